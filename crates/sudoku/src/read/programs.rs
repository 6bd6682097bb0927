//! What other programs write around a grid. A game in progress gives the grid that it began with.

use crate::Grid;

/// Follows the sections of a `.sdk` file, where `[State]` and others come after `[Puzzle]`.
#[derive(Debug, Default)]
pub struct Sections {
    has_puzzle: bool,
    is_past_puzzle: bool,
}

impl Sections {
    /// Whether the next line may hold cells of a puzzle.
    pub fn keeps(&mut self, line: &str) -> bool {
        let name = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        // A row such as `[x x x x x x x x x]` is no name.
        let is_word = |name: &&str| {
            name.chars().all(|c| c.is_alphabetic() || c == ' ') && super::is_title(name)
        };
        let Some(name) = name.filter(is_word) else { return !self.is_past_puzzle };
        let is_puzzle = name.eq_ignore_ascii_case("puzzle");
        self.has_puzzle |= is_puzzle;
        self.is_past_puzzle = self.has_puzzle && !is_puzzle;
        false
    }
}

/// A line of HoDoKu's library, `:0000:x:CELLS:::`, where a digit after `+` was placed by the player.
pub fn hodoku(line: &str) -> Option<Grid> {
    let cells = line.trim().strip_prefix(':')?.split(':').nth(2)?;
    let mut parts = cells.split('+');
    let mut givens = parts.next()?.to_owned();
    for part in parts {
        givens.extend([".", part.strip_prefix(|c: char| c.is_ascii_digit())?]);
    }
    givens.parse().ok()
}
