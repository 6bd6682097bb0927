//! The kinds of mistake, and the puzzles that train each.

use mallette_game::coach::{Theme, Wish};
use mallette_game::seeded;
use rand::RngExt;

use super::course::LESSONS;
use crate::puzzles::{self, Puzzle};
use crate::tactics::Motif;

/// Any puzzle at the player's rating.
const PUZZLES: Theme = Theme::new("puzzles", "Problèmes à mon niveau", "Puzzles at my level");
pub(super) const MISSED_CAPTURE: Theme =
    Theme::new("missed_capture", "Prises manquées", "Missed captures");
pub(super) const ALLOWED_MATE: Theme = Theme::new("allowed_mate", "Menaces de mat", "Mate threats");
pub(super) const STALEMATE: Theme = Theme::new("stalemate", "Pats", "Stalemates");
pub(super) const WEAK_MOVE: Theme =
    Theme::new("weak_move", "Autres coups faibles", "Other weak moves").without_exercises();

/// In the order of [`Motif::ALL`].
const MOTIFS: [Theme; Motif::ALL.len()] = [
    Theme::new("smothered_mate", "Mats à l’étouffée", "Smothered mates"),
    Theme::new("back_rank_mate", "Mats du couloir", "Back-rank mates"),
    Theme::new("mate", "Mats à trouver", "Mates to find"),
    Theme::new("hanging_piece", "Pièces en prise", "Hanging pieces"),
    Theme::new("double_check", "Échecs doubles", "Double checks"),
    Theme::new("fork", "Fourchettes", "Forks"),
    Theme::new("skewer", "Enfilades", "Skewers"),
    Theme::new("discovered_attack", "Attaques à la découverte", "Discovered attacks"),
    Theme::new("trapped_piece", "Pièces enfermées", "Trapped pieces"),
    Theme::new("pin", "Clouages", "Pins"),
    Theme::new("capturing_defender", "Défenseurs éliminés", "Removing the defender"),
    Theme::new("deflection", "Déviations", "Deflections"),
    Theme::new("attraction", "Attractions", "Attractions"),
    Theme::new("promotion", "Promotions", "Promotions"),
];

const fn joined<const N: usize>(first: &[Theme], second: &[Theme], lessons: usize) -> [Theme; N] {
    let (mut all, mut place) = ([PUZZLES; N], 0);
    while place < N {
        all[place] = match place.checked_sub(first.len()) {
            None => first[place],
            Some(later) if later < second.len() => second[later],
            Some(_) => LESSONS[place + lessons - N].theme,
        };
        place += 1;
    }
    all
}

pub(super) const THEMES: [Theme; 18] =
    joined(&MOTIFS, &[MISSED_CAPTURE, ALLOWED_MATE, STALEMATE, WEAK_MOVE], 0);
pub(super) const DRILLS: [Theme; 33] = joined(&[PUZZLES], &MOTIFS, LESSONS.len());

/// A puzzle is drawn this many points around the player's rating.
const RATING_SPREAD: i32 = 120;

pub(super) fn theme_of(motif: Motif) -> Theme {
    MOTIFS[motif as usize]
}

/// The position, without its move counters.
pub(super) fn identity_of(fen: &str) -> String {
    fen.split(' ').take(4).collect::<Vec<_>>().join(" ")
}

/// The puzzles that train a theme; `None` if none does.
pub(super) fn puzzles_of(theme: &str) -> Option<impl Iterator<Item = Puzzle<'static>>> {
    let motif = match theme {
        _ if theme == PUZZLES.id => None,
        _ if theme == MISSED_CAPTURE.id => Some(Motif::HangingPiece),
        _ if theme == ALLOWED_MATE.id || theme == STALEMATE.id => Some(Motif::Mate),
        _ => Some(Motif::ALL.into_iter().find(|motif| theme_of(*motif).id == theme)?),
    };
    let open = puzzles::all().skip(puzzles::DAILY_COUNT);
    Some(open.filter(move |puzzle| motif.is_none_or(|motif| puzzle.has(motif))))
}

/// Near the player's rating, and new to them while any is.
pub(super) fn puzzle_for(wish: &Wish) -> Option<Puzzle<'static>> {
    let rng = &mut seeded(wish.seed.into());
    puzzles_of(&wish.theme)?.min_by_key(|puzzle| {
        let gap = (i32::from(puzzle.rating) - i32::from(wish.rating)).abs();
        (
            wish.history.contains_key(&identity_of(puzzle.fen)),
            gap.max(RATING_SPREAD) + rng.random_range(0..RATING_SPREAD),
            rng.random::<u16>(),
        )
    })
}
