use super::Pencilled;
use crate::{Cell, Cells, Digit, Digits, Grid};

/// What is written on the grid: its digits, given or placed, and the notes of its empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub digits: Grid,
    notes: [Digits; 81],
}

impl Sheet {
    pub fn new(digits: Grid) -> Self {
        Self { digits, notes: [Digits::NONE; 81] }
    }

    pub fn notes(&self, cell: Cell) -> Digits {
        self.notes[cell.index()]
    }

    /// The digit also leaves the notes of its row, column and block.
    pub fn placing(mut self, cell: Cell, digit: Digit) -> Self {
        self.digits[cell] = Some(digit);
        self.notes[cell.index()] = Digits::NONE;
        cell.peers().iter().for_each(|peer| self.notes[peer.index()] -= Digits::only(digit));
        self
    }

    /// Leaves each of those cells with no digit and its notes.
    pub fn pencilling(mut self, cells: impl IntoIterator<Item = Pencilled>) -> Self {
        for Pencilled { cell, notes } in cells {
            self.digits[cell] = None;
            self.notes[cell.index()] = notes;
        }
        self
    }

    /// The cells whose digit differs or, if there is none, whose notes do.
    pub fn changes(&self, other: &Self) -> Cells {
        match self.digits.differences(&other.digits) | other.digits.differences(&self.digits) {
            Cells::NONE => Cell::all().filter(|&c| self.notes(c) != other.notes(c)).collect(),
            cells => cells,
        }
    }
}
