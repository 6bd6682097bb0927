use mallette_game::Verdict;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{HEARTS, Hint, Judging, Options, Pencilled, Query, Refusal, Retry, Sudoku};
use crate::{Candidate, Cell, Cells, Digit, Digits, Grid, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CellView {
    #[serde(default)]
    pub digit: Option<Digit>,
    pub given: bool,
    pub notes: Digits,
    /// What its row, column and block allow; nothing in a full cell.
    pub allowed: Digits,
    /// Its digit stands twice in a row, column or block.
    pub conflict: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct View {
    /// `None` for an entered grid.
    #[serde(default)]
    pub level: Option<Level>,
    pub cells: Vec<CellView>,
    /// How many of each digit, from 1 to 9, remain to be placed.
    pub remaining: Vec<u8>,
    pub judging: Judging,
    /// Those left, in a game with hearts.
    #[serde(default)]
    pub hearts: Option<u8>,
    pub help: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The cells that the last event wrote in, or the wrong digit that it tried.
    pub changed: Cells,
    #[serde(default)]
    pub missed: Option<Candidate>,
    #[serde(default)]
    pub hint: Option<Hint>,
    pub hints: u32,
    pub mistakes: u32,
    pub used_ms: u32,
    /// The game sets no record.
    pub assisted: bool,
    /// Both are known once the game is over.
    #[serde(default)]
    pub verdict: Option<Verdict>,
    #[serde(default)]
    pub solution: Option<Grid>,
}

impl View {
    pub(super) fn of(game: &Sudoku) -> Self {
        let digits = &game.sheet.digits;
        let conflicts = digits.conflicts();
        let cell = |cell: Cell| CellView {
            digit: digits[cell],
            given: game.givens[cell].is_some(),
            notes: game.sheet.notes(cell),
            allowed: digits.allowed(cell),
            conflict: conflicts.contains(cell),
        };
        let remaining = |digit| 9u8.saturating_sub(digits.holding(digit).len() as u8);
        let verdict = game.verdict();
        Self {
            level: game.level,
            cells: Cell::all().map(cell).collect(),
            remaining: Digit::all().map(remaining).collect(),
            judging: game.judging,
            hearts: (game.judging == Judging::Hearts).then(|| HEARTS - game.mistakes as u8),
            help: game.help,
            can_undo: verdict.is_none() && !game.undone_to.is_empty(),
            can_redo: verdict.is_none() && !game.redone_to.is_empty(),
            changed: game.changed,
            missed: game.missed,
            hint: game.hint(),
            hints: game.hints,
            mistakes: game.mistakes,
            used_ms: game.used_ms,
            assisted: game.is_assisted(),
            verdict,
            solution: verdict.map(|_| game.solution),
        }
    }

    pub fn cell(&self, cell: Cell) -> &CellView {
        &self.cells[cell.index()]
    }

    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self.cell(cell).digit)
    }

    pub fn givens(&self) -> Grid {
        Grid::from_fn(|cell| self.cell(cell).digit.filter(|_| self.cell(cell).given))
    }

    pub(super) fn retry(&self, query: Query) -> Result<Options, Refusal> {
        if self.verdict != Some(Verdict::Lost) {
            return Err(Refusal::BadRetry);
        }
        let notes = Cell::all().map(|cell| Pencilled { cell, notes: self.cell(cell).notes });
        let retry = match query {
            Query::Again => Retry::Again,
            Query::GoOn => Retry::GoOn {
                digits: self.digits(),
                notes: notes.filter(|cell| !cell.notes.is_empty()).collect(),
                used_ms: self.used_ms,
            },
        };
        Ok(Options {
            level: self.level.unwrap_or_default(),
            free: self.judging == Judging::Free,
            help: self.help,
            grid: Some(self.givens()),
            retry: Some(retry),
        })
    }
}
