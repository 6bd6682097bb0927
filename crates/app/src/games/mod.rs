//! The registry of games: one module and one line each.

mod chess;
mod kind;
mod morpion;
mod motus;
mod record;
mod scrabble;
mod sudoku;

pub use kind::{Host, Kind, Occasion};
pub(crate) use record::AnyRecord;
pub use record::{Declined, Format, Reading, Record};

use crate::{Failure, Result};

pub const KINDS: &[Kind] = &[
    Kind::of::<mallette_scrabble::Scrabble>(),
    Kind::of::<mallette_motus::Motus>(),
    Kind::of::<mallette_sudoku::Sudoku>(),
    Kind::of::<mallette_chess::Chess>(),
    Kind::of::<mallette_morpion::Morpion>(),
];

pub fn kind(id: &str) -> Result<&'static Kind> {
    let known = KINDS.iter().find(|kind| kind.id == id);
    known.ok_or_else(|| Failure::UnknownGame { game: id.to_owned() })
}
