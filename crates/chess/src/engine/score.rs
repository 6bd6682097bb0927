//! Scores inside the search, and as they are shown.

use std::ops::Neg;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(super) const MAX_PLIES: usize = 96;
/// A mate on the board; each ply before it takes one off.
pub(super) const MATE: i32 = 30_000;
pub(super) const INFINITE: i32 = MATE + 1;

pub(super) fn is_mate(score: i32) -> bool {
    score.abs() >= MATE - 2 * MAX_PLIES as i32
}

/// The table counts a mate from its own position, the search from the root.
pub(super) fn to_table(score: i32, ply: usize) -> i16 {
    (if is_mate(score) { score + score.signum() * ply as i32 } else { score }) as i16
}

pub(super) fn from_table(score: i16, ply: usize) -> i32 {
    let score = i32::from(score);
    if is_mate(score) { score - score.signum() * ply as i32 } else { score }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Score {
    Centipawns {
        value: i32,
    },
    /// Mates in that many moves, or is mated if it is negative.
    Mate {
        moves: i32,
    },
}

impl Score {
    pub(super) fn of(score: i32) -> Self {
        if is_mate(score) {
            Self::Mate { moves: score.signum() * ((MATE - score.abs() + 1) / 2) }
        } else {
            Self::Centipawns { value: score }
        }
    }

    /// A mate counts as a hundred pawns.
    pub fn centipawns(self) -> i32 {
        match self {
            Self::Centipawns { value } => value,
            Self::Mate { moves } => 10_000 * moves.signum(),
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns { value } => Self::Centipawns { value: -value },
            Self::Mate { moves } => Self::Mate { moves: -moves },
        }
    }
}
