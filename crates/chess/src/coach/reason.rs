//! Why a line works, in a beginner's sentence and as marks on the board.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::sentence::{self, Fact};
use crate::engine::wins_at_least;
use crate::tactics::{Man, Motif, Tactic, is_loose, tactics};
use crate::{Letters, Move, Ply, Position, Square, Written};

const LANGUAGES: [Letters; 2] = [Letters::French, Letters::English];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Reason {
    /// Of the line or, for a defence, of the threat that it stops.
    pub motif: Motif,
    pub is_defence: bool,
    pub fr: String,
    pub en: String,
    /// The arrows are drawn after that many moves of the line.
    pub after_plies: u8,
    pub arrows: Vec<(Square, Square)>,
}

impl Reason {
    pub fn text(&self, letters: Letters) -> &str {
        if letters == Letters::French { &self.fr } else { &self.en }
    }

    /// `line` ends on the move that makes its point. `None` if it shows no motif.
    pub fn of_line(start: &Position, line: &[Move]) -> Option<Self> {
        let found = tactics(start, line).into_iter().next();
        let is_mate = found.as_ref().is_some_and(|tactic| tactic.motif <= Motif::Mate);
        let (fact, tactic) = match plain_capture(start, line).filter(|_| !is_mate) {
            Some(capture) => capture,
            None => (Fact::Motif, found?),
        };
        let plies = Ply::all(start, line);
        let [fr, en] = LANGUAGES.map(|letters| sentence::of(fact, &tactic, &plies, letters));
        let is_drawn_before =
            matches!(tactic.motif, Motif::HangingPiece | Motif::CapturingDefender);
        let (after_plies, arrows) = match is_mate {
            true => (0, vec![(line.first()?.from, line.first()?.to)]),
            false => (tactic.ply as u8 + u8::from(!is_drawn_before), arrows(&tactic)),
        };
        Some(Self { motif: tactic.motif, is_defence: false, fr, en, after_plies, arrows })
    }

    /// From the reason of a threat, made in `passed`, to that of the move that stops it.
    pub(super) fn stopped_by(
        self,
        position: &Position,
        defence: Move,
        passed: &Position,
        threat: Move,
    ) -> Self {
        let moves = [Written::new(position, defence), Written::new(passed, threat)];
        let [fr, en] =
            LANGUAGES.map(|letters| sentence::defence(&moves, self.text(letters), letters));
        Self {
            is_defence: true,
            fr,
            en,
            after_plies: 0,
            arrows: vec![(threat.from, threat.to)],
            ..self
        }
    }
}

/// A first move that wins by the count of attackers and defenders alone.
fn plain_capture(start: &Position, line: &[Move]) -> Option<(Fact, Tactic)> {
    let (board, &[mv]) = (&start.board, line) else { return None };
    let (actor, target) = (Man::on(board, mv.from.0)?, Man::on(board, mv.to.0)?);
    let fact = match is_loose(board, mv.to.0) {
        true => Fact::Undefended,
        false if target.role.points() > actor.role.points() => Fact::Dearer,
        false => Fact::Outnumbered,
    };
    let tactic = Tactic { motif: Motif::HangingPiece, ply: 0, actor, targets: vec![target] };
    wins_at_least(board, start.board_move(mv)?, 90).then_some((fact, tactic))
}

fn arrows(Tactic { motif, actor, targets, .. }: &Tactic) -> Vec<(Square, Square)> {
    let at = |index: usize| targets.get(index).map(|man| man.square);
    let pairs = match motif {
        Motif::Fork => vec![(Some(actor.square), at(0)), (Some(actor.square), at(1))],
        Motif::Skewer | Motif::Pin => vec![(Some(actor.square), at(1))],
        Motif::DoubleCheck => vec![(Some(actor.square), at(0)), (at(1), at(0))],
        Motif::CapturingDefender => vec![(Some(actor.square), at(0)), (at(0), at(1))],
        Motif::Deflection => vec![(at(0), at(1))],
        Motif::Attraction => vec![(at(0), Some(actor.square))],
        _ => vec![(Some(actor.square), at(0))],
    };
    pairs.into_iter().filter_map(|(from, to)| from.zip(to)).collect()
}
