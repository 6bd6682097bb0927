//! Digits, cells, and the rows, columns and blocks that they form.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Cells;

/// From 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Digit(u8);

impl Digit {
    pub fn new(number: u8) -> Option<Self> {
        (1..=9).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=9).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// From 0 to 8.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub(crate) fn from_index(index: u32) -> Self {
        Self(index as u8 + 1)
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a digit is from 1 to 9")
    }
}

/// From 0 to 80, row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

impl Cell {
    /// Rows and columns count from 0.
    pub fn at(row: u8, column: u8) -> Option<Self> {
        (row < 9 && column < 9).then(|| Self(row * 9 + column))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn from_index(index: u32) -> Self {
        Self(index as u8)
    }

    pub fn row(self) -> u8 {
        self.0 / 9
    }

    pub fn column(self) -> u8 {
        self.0 % 9
    }

    pub fn block(self) -> u8 {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its block, row and column.
    pub fn units(self) -> [Unit; 3] {
        [Unit::Block(self.block()), Unit::Row(self.row()), Unit::Column(self.column())]
    }

    /// The twenty other cells of its row, column and block.
    pub fn peers(self) -> Cells {
        Cells::from_bits(PEERS[self.index()])
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (index < 81).then_some(Self(index)).ok_or("a cell is from 0 to 80")
    }
}

/// Nine cells that hold each digit once. Each kind counts from 0, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "index", rename_all = "snake_case")]
pub enum Unit {
    Block(u8),
    Row(u8),
    Column(u8),
}

impl Unit {
    pub fn blocks() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Block)
    }

    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Row).chain((0..9).map(Self::Column))
    }

    /// Blocks first, as the eye finds things there sooner.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::blocks().chain(Self::lines())
    }

    pub fn cells(self) -> Cells {
        let (table, index) = match self {
            Self::Block(index) => (&BLOCKS, index),
            Self::Row(index) => (&ROWS, index),
            Self::Column(index) => (&COLUMNS, index),
        };
        table.get(usize::from(index)).map_or(Cells::NONE, |&bits| Cells::from_bits(bits))
    }

    pub fn is_block(self) -> bool {
        matches!(self, Self::Block(_))
    }
}

/// A digit in a cell: placed there, or still possible there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// Nine copies of `first`, `step` bits apart within a group of three and `leap` between groups.
const fn repeated(first: u128, step: usize, leap: usize) -> [u128; 9] {
    let mut units = [0; 9];
    let mut index = 0;
    while index < 9 {
        units[index] = first << (index % 3 * step + index / 3 * leap);
        index += 1;
    }
    units
}

static ROWS: [u128; 9] = repeated(0o777, 9, 27);
static COLUMNS: [u128; 9] = repeated(0o001_001_001_001_001_001_001_001_001, 1, 3);
static BLOCKS: [u128; 9] = repeated(0o007_007_007, 3, 27);

pub(crate) static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let units = ROWS[row] | COLUMNS[column] | BLOCKS[row / 3 * 3 + column / 3];
        peers[cell] = units & !(1 << cell);
        cell += 1;
    }
    peers
};
