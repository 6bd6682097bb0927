//! The words of a reason, in French and in English. Each says only what its pattern has checked.

use crate::tactics::{Man, Motif, Tactic};
use crate::{Letters, Ply, Role, Written};

/// What there is to say: the tactic's motif, or why a plain capture wins.
#[derive(Clone, Copy)]
pub(super) enum Fact {
    Motif,
    Undefended,
    Dearer,
    Outnumbered,
}

fn french(
    fact: Fact,
    Tactic { motif, actor, targets, .. }: &Tactic,
    moves: usize,
) -> Option<String> {
    let the = |man: &Man| {
        ["le pion", "le cavalier", "le fou", "la tour", "la dame", "le roi"][man.role as usize]
    };
    let on = |man: &Man| format!("{} en {}", the(man), man.square);
    let is_feminine = |man: &Man| matches!(man.role, Role::Rook | Role::Queen);
    let agreed =
        |man: &Man, masculine, feminine| if is_feminine(man) { feminine } else { masculine };
    let (by, length) =
        (the(actor), if moves > 1 { format!(" en {moves} coups") } else { String::new() });
    let Some(first) = targets.first() else {
        return Some(format!("le pion va à la promotion en {}", actor.square));
    };
    let (it, e) = (agreed(first, "le", "la"), agreed(first, "", "e"));
    Some(match (fact, motif, targets.get(1)) {
        (Fact::Dearer, ..) => format!("{by} prend {}, qui vaut davantage", on(first)),
        (Fact::Outnumbered, ..) => format!("{} est mal défendu{e} : {by} {it} prend", on(first)),
        (_, Motif::HangingPiece, _) => format!("rien ne défend {} : {by} {it} prend", on(first)),
        (_, Motif::Mate, _) => format!(
            "{by} fait mat{} en {}",
            if moves > 1 { format!("{length},") } else { length },
            actor.square
        ),
        (_, Motif::BackRankMate, _) => {
            format!("{by} fait mat{length} : le roi est enfermé sur sa première rangée")
        }
        (_, Motif::SmotheredMate, _) => {
            format!("le cavalier fait mat{length} : le roi est étouffé par ses propres pièces")
        }
        (_, Motif::DoubleCheck, Some(other)) => {
            format!("{} et {} font échec ensemble : le roi doit bouger", on(actor), on(other))
        }
        (_, Motif::Fork, Some(other)) => {
            format!("{} attaque à la fois {} et {}", on(actor), on(first), on(other))
        }
        (_, Motif::Skewer, Some(behind)) => format!(
            "{} attaque {}, qui s’écarte et laisse prendre {}",
            on(actor),
            the(first),
            on(behind)
        ),
        (_, Motif::DiscoveredAttack, Some(moved)) => format!(
            "en allant en {}, {} démasque {}, qui attaque {}",
            moved.square,
            the(moved),
            on(actor),
            on(first)
        ),
        (_, Motif::TrappedPiece, _) => {
            format!("{by} attaque {}, qui n’a aucune case sûre où fuir", on(first))
        }
        (_, Motif::Pin, _) => {
            let pinned = format!("{by} cloue {} devant son roi", on(first));
            let ending = |spared| {
                format!("{} ne peut pas prendre {}", agreed(first, "il", "elle"), on(spared))
            };
            format!(
                "{pinned} : {}",
                targets.get(2).map_or(
                    format!("{} ne peut pas s’échapper", agreed(first, "il", "elle")),
                    ending
                )
            )
        }
        (_, Motif::CapturingDefender, guarded) => format!(
            "{by} élimine {}, qui {}",
            on(first),
            guarded.map_or("empêchait le mat".to_owned(), |man| format!("défendait {}", on(man)))
        ),
        (_, Motif::Deflection, guarded) => format!(
            "{by} force {} à abandonner {}",
            on(first),
            guarded.map_or("la case de promotion".to_owned(), on)
        ),
        (_, Motif::Attraction, _) => {
            format!("{by} s’offre en {} pour y attirer {}", actor.square, the(first))
        }
        _ => return None,
    })
}

fn english(
    fact: Fact,
    Tactic { motif, actor, targets, .. }: &Tactic,
    moves: usize,
) -> Option<String> {
    let the = |man: &Man| {
        ["the pawn", "the knight", "the bishop", "the rook", "the queen", "the king"]
            [man.role as usize]
    };
    let on = |man: &Man| format!("{} on {}", the(man), man.square);
    let (by, length) =
        (the(actor), if moves > 1 { format!(" in {moves} moves") } else { String::new() });
    let Some(first) = targets.first() else {
        return Some(format!("the pawn promotes on {}", actor.square));
    };
    Some(match (fact, motif, targets.get(1)) {
        (Fact::Dearer, ..) => format!("{by} takes {}, which is worth more", on(first)),
        (Fact::Outnumbered, ..) => format!("{} is not defended enough: {by} takes it", on(first)),
        (_, Motif::HangingPiece, _) => format!("nothing defends {}: {by} takes it", on(first)),
        (_, Motif::Mate, _) => format!("{by} mates on {}{length}", actor.square),
        (_, Motif::BackRankMate, _) => {
            format!("{by} mates{length}: the king is shut in on its back rank")
        }
        (_, Motif::SmotheredMate, _) => {
            format!("the knight mates{length}: the king is smothered by its own pieces")
        }
        (_, Motif::DoubleCheck, Some(other)) => {
            format!("{} and {} check together: the king must move", on(actor), on(other))
        }
        (_, Motif::Fork, Some(other)) => {
            format!("{} attacks both {} and {}", on(actor), on(first), on(other))
        }
        (_, Motif::Skewer, Some(behind)) => format!(
            "{} attacks {}, which steps aside and gives up {}",
            on(actor),
            the(first),
            on(behind)
        ),
        (_, Motif::DiscoveredAttack, Some(moved)) => format!(
            "by going to {}, {} uncovers {}, which attacks {}",
            moved.square,
            the(moved),
            on(actor),
            on(first)
        ),
        (_, Motif::TrappedPiece, _) => {
            format!("{by} attacks {}, which has no safe square to go to", on(first))
        }
        (_, Motif::Pin, _) => {
            let ending =
                targets.get(2).map_or("escape".to_owned(), |spared| format!("take {}", on(spared)));
            format!("{by} pins {} to its king: it cannot {ending}", on(first))
        }
        (_, Motif::CapturingDefender, guarded) => format!(
            "{by} removes {}, which {}",
            on(first),
            guarded.map_or("stopped the mate".to_owned(), |man| format!("defended {}", on(man)))
        ),
        (_, Motif::Deflection, guarded) => format!(
            "{by} forces {} away from {}",
            on(first),
            guarded.map_or("the promotion square".to_owned(), on)
        ),
        (_, Motif::Attraction, _) => {
            format!("{by} offers itself on {} to lure {} there", actor.square, the(first))
        }
        _ => return None,
    })
}

fn with_first_letter(text: &str, change: fn(&char) -> char) -> String {
    text.chars().take(1).map(|first| change(&first)).chain(text.chars().skip(1)).collect()
}

/// A tactic that comes later in its line is led by the moves before it.
pub(super) fn of(fact: Fact, tactic: &Tactic, line: &[Ply], letters: Letters) -> String {
    let moves = line.len().div_ceil(2);
    let (clause, after) = match letters {
        Letters::French => (french(fact, tactic, moves).unwrap_or_default(), "après"),
        Letters::English => (english(fact, tactic, moves).unwrap_or_default(), "after"),
    };
    let earlier: Vec<_> = line[..tactic.ply].iter().map(|ply| ply.played.text(letters)).collect();
    let sentence = match earlier.is_empty() || tactic.motif <= Motif::Mate {
        true => format!("{clause}."),
        false => format!("{after} {}, {clause}.", earlier.join(" ")),
    };
    with_first_letter(&sentence, char::to_ascii_uppercase).replace(" :", "\u{a0}:")
}

pub(super) fn defence(
    [defence, threat]: &[Written; 2],
    otherwise: &str,
    letters: Letters,
) -> String {
    let (defence, threat) = (defence.text(letters), threat.text(letters));
    let otherwise = with_first_letter(otherwise, char::to_ascii_lowercase);
    match letters {
        Letters::French => format!("{defence} pare la menace {threat}. Sinon, {otherwise}"),
        Letters::English => {
            format!("{defence} stops the threat of {threat}. Otherwise {otherwise}")
        }
    }
}
