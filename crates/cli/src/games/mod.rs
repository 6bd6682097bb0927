//! The registry of games: one module and one line each.

mod chess;
mod morpion;
mod motus;
mod scrabble;
mod sudoku;
mod terminal;
pub(crate) mod trainer;

use std::sync::LazyLock;

use serde_json::Value;

pub use terminal::{Entry, Terminal, explain};

use crate::{Lang, Result};

pub const ENTRIES: &[Entry] = &[
    // In the order of the menu.
    Entry::of::<mallette_scrabble::Scrabble>(),
    Entry::of::<mallette_motus::Motus>(),
    Entry::of::<mallette_sudoku::Sudoku>(),
    Entry::of::<mallette_chess::Chess>(),
    Entry::of::<mallette_morpion::Morpion>(),
];

/// The games that have exercises.
pub(crate) const TRAINERS: &[(&str, trainer::Exercising)] = &[
    ("scrabble", trainer::exercise::<mallette_scrabble::Scrabble>),
    ("motus", trainer::exercise::<mallette_motus::Motus>),
    ("sudoku", trainer::exercise::<mallette_sudoku::Sudoku>),
    ("chess", trainer::exercise::<mallette_chess::Chess>),
];

pub fn entry(id: &str) -> Result<&'static Entry> {
    let known = ENTRIES.iter().find(|entry| entry.id == id);
    known.ok_or_else(|| mallette_app::Failure::UnknownGame { game: id.to_owned() }.into())
}

/// A game's display name, or its id if it is from a later version.
pub fn title(id: &str) -> &str {
    static NAMES: LazyLock<Value> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../../names.json")).unwrap_or_default()
    });
    NAMES[id][Lang::current().code()].as_str().unwrap_or(id)
}
