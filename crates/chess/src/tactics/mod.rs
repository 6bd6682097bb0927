//! The motifs of a line, found on the board alone: no search is needed once the line is known.

mod attacks;
mod gain;
mod mates;
mod patterns;

use cozy_chess::{Board, Piece};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use attacks::{attackers, is_loose};
pub use gain::decisive_part;
pub(crate) use gain::{best_capture, material_after};

use crate::{Move, Position, Role, Square};

/// In the order in which they make the plainest reason for a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Motif {
    SmotheredMate,
    BackRankMate,
    Mate,
    HangingPiece,
    DoubleCheck,
    Fork,
    Skewer,
    DiscoveredAttack,
    TrappedPiece,
    Pin,
    CapturingDefender,
    Deflection,
    Attraction,
    Promotion,
}

impl Motif {
    pub const ALL: [Self; 14] = [
        Self::SmotheredMate,
        Self::BackRankMate,
        Self::Mate,
        Self::HangingPiece,
        Self::DoubleCheck,
        Self::Fork,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::TrappedPiece,
        Self::Pin,
        Self::CapturingDefender,
        Self::Deflection,
        Self::Attraction,
        Self::Promotion,
    ];

    /// Its name among Lichess's puzzle themes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SmotheredMate => "smotheredMate",
            Self::BackRankMate => "backRankMate",
            Self::Mate => "mate",
            Self::HangingPiece => "hangingPiece",
            Self::DoubleCheck => "doubleCheck",
            Self::Fork => "fork",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discoveredAttack",
            Self::TrappedPiece => "trappedPiece",
            Self::Pin => "pin",
            Self::CapturingDefender => "capturingDefender",
            Self::Deflection => "deflection",
            Self::Attraction => "attraction",
            Self::Promotion => "promotion",
        }
    }
}

/// A piece where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Man {
    pub role: Role,
    pub square: Square,
}

impl Man {
    pub(crate) fn on(board: &Board, square: cozy_chess::Square) -> Option<Self> {
        Some(Self { role: Role::of(board.piece_on(square)?), square: Square(square) })
    }
}

/// A motif at one move of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tactic {
    pub motif: Motif,
    /// The move of the line that sets it up, from 0.
    pub ply: usize,
    /// The piece that does it.
    pub actor: Man,
    /// What it bears on; each pattern says in which order.
    pub targets: Vec<Man>,
}

/// One move of a line, with the board on either side of it.
pub(crate) struct Step {
    pub before: Board,
    pub after: Board,
    pub from: cozy_chess::Square,
    pub to: cozy_chess::Square,
    pub piece: Piece,
    pub taken: Option<Piece>,
    pub promotes: bool,
    pub castles: bool,
}

impl Step {
    pub(crate) fn checks(&self) -> bool {
        !self.after.checkers().is_empty()
    }

    pub(crate) fn mates(&self) -> bool {
        self.checks() && !self.after.generate_moves(|_| true)
    }
}

/// As far as the moves are legal.
pub(crate) fn steps_of(start: &Position, line: &[Move]) -> Vec<Step> {
    let mut position = start.clone();
    let step = |&mv: &Move| {
        let next = position.play(mv)?;
        let before = std::mem::replace(&mut position, next);
        Some(Step {
            after: position.board.clone(),
            from: mv.from.0,
            to: mv.to.0,
            piece: before.board.piece_on(mv.from.0)?,
            taken: before.captured_by(mv).map(Role::piece),
            promotes: mv.promotion.is_some(),
            castles: before.is_castling(mv),
            before: before.board,
        })
    };
    line.iter().map_while(step).collect()
}

/// Each motif of the side that moves first, where it first shows, the plainest first.
pub(crate) fn tactics(start: &Position, line: &[Move]) -> Vec<Tactic> {
    let steps = steps_of(start, line);
    let own_plies = || (0..steps.len()).step_by(2);
    let first = |pattern: &patterns::Pattern| own_plies().find_map(|ply| pattern(&steps, ply));
    let mut found: Vec<_> = patterns::ALL.iter().filter_map(first).collect();
    found.extend(mates::of(&steps));
    found.sort_by_key(|tactic| tactic.motif);
    found
}

/// The motifs of the side that moves first, the plainest first.
pub fn motifs(start: &Position, line: &[Move]) -> Vec<Motif> {
    tactics(start, line).into_iter().map(|tactic| tactic.motif).collect()
}

/// The motifs under Lichess's names, where a mate is also `mateIn` its number of moves.
pub fn theme_names(start: &Position, line: &[Move]) -> Vec<String> {
    let motifs = motifs(start, line);
    let length = motifs.contains(&Motif::Mate).then(|| line.len().div_ceil(2).min(5));
    let names = motifs.iter().map(|motif| motif.name().to_owned());
    names.chain(length.map(|moves| format!("mateIn{moves}"))).collect()
}
