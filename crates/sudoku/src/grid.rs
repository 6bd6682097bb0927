use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Candidate, Cell, Cells, Digit, Digits};

/// 81 cells, each empty or holding a digit. As text and in JSON, 81 characters with `.` for empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(as = "String")]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);

    pub fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit(Cell::from_index(index as u32))))
    }

    /// Each digit with its cell, in reading order.
    pub fn clues(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().filter_map(|cell| Some(Candidate { cell, digit: self[cell]? }))
    }

    pub fn filled(&self) -> Cells {
        self.clues().map(|clue| clue.cell).collect()
    }

    pub fn empty(&self) -> Cells {
        Cells::ALL - self.filled()
    }

    pub fn holding(&self, digit: Digit) -> Cells {
        Cell::all().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// The digits that the row, column and block of an empty cell allow; none for a full cell.
    pub fn allowed(&self, cell: Cell) -> Digits {
        match self[cell] {
            Some(_) => Digits::NONE,
            None => Digits::ALL - cell.peers().iter().filter_map(|peer| self[peer]).collect(),
        }
    }

    /// The cells whose digit stands twice in a row, column or block.
    pub fn conflicts(&self) -> Cells {
        let repeats = |cell: Cell| cell.peers().iter().any(|peer| self[peer] == self[cell]);
        self.clues().map(|clue| clue.cell).filter(|&cell| repeats(cell)).collect()
    }

    /// The cells that hold a digit here and something else in `other`.
    pub fn differences(&self, other: &Self) -> Cells {
        self.filled().iter().filter(|&cell| self[cell] != other[cell]).collect()
    }

    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self[cell] = digit;
        self
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

/// The strict form, with `.` or `0` for an empty cell. [`crate::read`] takes what people paste.
impl FromStr for Grid {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bytes = text.as_bytes();
        if bytes.len() != 81 || !bytes.iter().all(|byte| matches!(byte, b'.' | b'0'..=b'9')) {
            return Err("a grid is 81 digits or dots");
        }
        Ok(Self::from_fn(|cell| Digit::new(bytes[cell.index()].wrapping_sub(b'0'))))
    }
}

impl TryFrom<String> for Grid {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        let symbol = |cell: Option<Digit>| cell.map_or(b'.', |digit| b'0' + digit.get());
        grid.0.into_iter().map(|cell| char::from(symbol(cell))).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from(*self))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
