//! The registry of games: one module and one line each.

pub(crate) mod chess;
pub(crate) mod coaching;
mod hosted;
mod kind;
mod measure;
mod morpion;
mod motus;
pub(crate) mod next_grids;
mod record;
mod scrabble;
mod sudoku;

pub use hosted::Occasion;
pub(crate) use hosted::{Hosted, edition_for, knowledge_for};
pub(crate) use kind::GameKind;
pub use measure::Measure;
pub(crate) use record::{AnyEntry, AnyRecord, format_of};
pub use record::{Declined, Format, Reading, Record};

use crate::{Failure, Result};

pub(crate) const KINDS: &[GameKind] = &[
    GameKind::of::<mallette_scrabble::Scrabble>(),
    GameKind::of::<mallette_motus::Motus>(),
    GameKind::of::<mallette_sudoku::Sudoku>(),
    GameKind::of::<mallette_chess::Chess>(),
    GameKind::of::<mallette_morpion::Morpion>(),
];

pub(crate) fn kind(id: &str) -> Result<&'static GameKind> {
    let known = KINDS.iter().find(|kind| kind.id == id);
    known.ok_or_else(|| Failure::UnknownGame { game: id.to_owned() })
}
