//! The shipped puzzles, which `xtask chess mine` finds in the bots' games.

pub mod difficulty;

use std::fmt;

use crate::tactics::{Motif, theme_names};
use std::sync::LazyLock;

use crate::{Move, Position};

#[cfg(feature = "external-data")]
static SUPPLIER: std::sync::OnceLock<fn() -> String> = std::sync::OnceLock::new();

/// Names the function that gives the text of `puzzles.tsv`. It is asked once, for the first puzzle.
#[cfg(feature = "external-data")]
pub fn supply(supplier: fn() -> String) {
    SUPPLIER.get_or_init(|| supplier);
}

/// A line is a position, its solution, its rating and its themes, separated by tabs.
static SHIPPED: LazyLock<&str> = LazyLock::new(|| {
    #[cfg(feature = "external-data")]
    return SUPPLIER.get().expect("`supply` comes first")().leak();
    #[cfg(not(feature = "external-data"))]
    include_str!("../../data/puzzles.tsv")
});

/// The first puzzles of the file are the daily ones, and are served in no other way.
pub const DAILY_COUNT: usize = 400;

/// One line of the file, read no further than it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle<'a> {
    pub fen: &'a str,
    solution: &'a str,
    /// On the scale of Lichess's puzzles.
    pub rating: u16,
    themes: &'a str,
}

impl<'a> Puzzle<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let mut fields = line.split('\t');
        let (fen, solution) = (fields.next()?, fields.next()?);
        Some(Self { fen, solution, rating: fields.next()?.parse().ok()?, themes: fields.next()? })
    }

    /// The solver's moves, with the best defence between them.
    pub fn solution(&self) -> Vec<Move> {
        self.solution.split(' ').filter_map(|mv| mv.parse().ok()).collect()
    }

    pub fn plainest_theme(&self) -> &'a str {
        self.themes.split(' ').next().unwrap_or_default()
    }

    pub fn has(&self, motif: Motif) -> bool {
        self.themes.split(' ').any(|theme| theme == motif.name())
    }
}

impl fmt::Display for Puzzle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t{}", self.fen, self.solution, self.rating, self.themes)
    }
}

pub fn all() -> impl Iterator<Item = Puzzle<'static>> + Clone {
    SHIPPED.lines().filter_map(Puzzle::parse)
}

/// The challenge of a day, counted from 1970.
pub fn of_day(day: u32) -> Option<Puzzle<'static>> {
    all().nth(day as usize % DAILY_COUNT)
}

/// The line of the file for a puzzle, rated and with its themes.
pub fn written(position: &Position, solution: &[Move]) -> String {
    let moves: Vec<_> = solution.iter().map(Move::to_string).collect();
    let rating = difficulty::estimate(position, solution);
    let themes = theme_names(position, solution).join(" ");
    Puzzle { fen: &position.fen(), solution: &moves.join(" "), rating, themes: &themes }.to_string()
}
