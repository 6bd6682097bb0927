//! What the players see. It is the same for all of them.

use std::collections::BTreeMap;

use mallette_game::Seat;
use mallette_lexicon::{Language, LexiconId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::grid::Grid;
use crate::{Fault, Forms, Mark};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct View {
    pub lexicon: LexiconId,
    pub language: Language,
    pub forms: Forms,
    pub duel: bool,
    /// For each try; 0 is no limit.
    pub seconds: u16,
    pub grid_count: u8,
    /// The grids before the current one.
    pub earlier: Vec<GridView>,
    /// The grid in play, or the one that has just ended.
    pub grid: GridView,
    pub scores: Vec<i32>,
    /// Who tries now or, between two grids, who starts the next; `None` once the game is over.
    pub hand: Option<Seat>,
    pub resigned: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GridView {
    /// One for each column: the letter, if it was given or found.
    pub known: Vec<Option<char>>,
    pub rows: Vec<Row>,
    /// Six rows, or seven when the hand was taken after the sixth.
    pub height: u8,
    /// The best that is known of each letter.
    pub letters: BTreeMap<char, Mark>,
    /// Only once the grid is over.
    pub answer: Option<String>,
    pub finder: Option<Seat>,
    /// The marks as coloured squares, a line for each row and no letter.
    pub squares: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Row {
    pub seat: Seat,
    pub word: String,
    /// Empty after a fault.
    pub marks: Vec<Mark>,
    pub fault: Option<Fault>,
    /// The column of the letter offered to the opponent after this row.
    pub bonus: Option<u8>,
}

impl GridView {
    pub(crate) fn of(grid: &Grid) -> Self {
        let columns = grid.answer.as_str().chars().zip(&grid.found);
        let known: Vec<_> = columns.map(|(letter, found)| found.then_some(letter)).collect();
        let mut letters: BTreeMap<_, _> =
            known.iter().flatten().map(|&letter| (letter, Mark::Placed)).collect();
        for (letter, &mark) in grid.rows.iter().flat_map(|row| row.word.chars().zip(&row.marks)) {
            let best = letters.entry(letter).or_insert(mark);
            *best = mark.max(*best);
        }
        let squares: Vec<_> = grid.rows.iter().map(|row| squares(row, known.len())).collect();
        Self {
            known,
            rows: grid.rows.clone(),
            height: grid.height,
            letters,
            answer: grid.over.then(|| grid.answer.to_string()),
            finder: grid.finder(),
            squares: squares.join("\n"),
        }
    }

    pub fn tries_left(&self) -> u8 {
        self.height.saturating_sub(self.rows.len() as u8)
    }
}

fn squares(row: &Row, length: usize) -> String {
    let square = |column| match row.marks.get(column) {
        Some(Mark::Placed) => '🟥',
        Some(Mark::Misplaced) => '🟡',
        Some(Mark::Absent) => '🟦',
        None => '⬛',
    };
    (0..length).map(square).collect()
}
