//! The grid and what is drawn on it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// Counted row by row from 0, the top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Cell(pub u8);

impl Cell {
    /// A cell of the 3×3 grid, as on a keypad: 1 is bottom left, 9 top right.
    pub fn from_keypad(digit: u8) -> Option<Self> {
        (1..=9).contains(&digit).then(|| Self((2 - (digit - 1) / 3) * 3 + (digit - 1) % 3))
    }

    pub(crate) fn bit(self) -> Cells {
        1 << self.0
    }
}

/// A set of cells, one bit each.
pub(crate) type Cells = u128;

pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| Cell(cells.trailing_zeros() as u8))?;
        cells &= cells - 1;
        Some(first)
    })
}

/// The side of a grid and the length of a winning line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    size: u8,
    align: u8,
}

impl Shape {
    pub const SIZES: RangeInclusive<u8> = 3..=10;

    pub fn new(size: u8, align: u8) -> Option<Self> {
        let fits = Self::SIZES.contains(&size) && Self::alignments(size).contains(&align);
        fits.then_some(Self { size, align })
    }

    pub fn alignments(size: u8) -> RangeInclusive<u8> {
        3..=size.min(5)
    }

    /// The alignment that makes the fairest game on that size.
    pub fn usual_alignment(size: u8) -> u8 {
        match size {
            ..=3 => 3,
            4..=6 => 4,
            _ => 5,
        }
    }

    pub fn size(self) -> u8 {
        self.size
    }

    pub fn align(self) -> u8 {
        self.align
    }

    pub fn area(self) -> u8 {
        self.size * self.size
    }

    /// Row and column count from 0, top left.
    pub fn cell(self, row: u8, column: u8) -> Option<Cell> {
        (row < self.size && column < self.size).then(|| Cell(row * self.size + column))
    }

    /// The cell that many steps away, unless it is off the grid.
    fn step(self, from: Cell, (down, right): (i8, i8), steps: i8) -> Option<Cell> {
        let row = (from.0 / self.size).checked_add_signed(down * steps)?;
        self.cell(row, (from.0 % self.size).checked_add_signed(right * steps)?)
    }

    /// Every set of cells that wins.
    pub(crate) fn lines(self) -> Vec<Cells> {
        let line = |from, direction| {
            let mut cells = (0..self.align as i8).map(|n| self.step(from, direction, n));
            cells.try_fold(0, |line, cell| Some(line | cell?.bit()))
        };
        (0..self.area()).flat_map(|n| DIRECTIONS.map(|to| line(Cell(n), to))).flatten().collect()
    }
}

const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A position. X starts, so the marks tell whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    shape: Shape,
    marks: [Cells; 2],
}

impl Grid {
    pub fn empty(shape: Shape) -> Self {
        Self { shape, marks: [0; 2] }
    }

    /// The position after those moves, unless one is off the grid or on a taken cell.
    pub fn after(shape: Shape, moves: &[Cell]) -> Option<Self> {
        moves.iter().try_fold(Self::empty(shape), |grid, &cell| grid.with(cell))
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn next(&self) -> Mark {
        if self.marks[0].count_ones() > self.marks[1].count_ones() { Mark::O } else { Mark::X }
    }

    pub fn at(&self, cell: Cell) -> Option<Mark> {
        let holds = |mark: &Mark| cell.0 < self.shape.area() && self.of(*mark) & cell.bit() != 0;
        [Mark::X, Mark::O].into_iter().find(holds)
    }

    /// This position with the next mark in `cell`, unless it is off the grid or taken.
    pub fn with(mut self, cell: Cell) -> Option<Self> {
        (cell.0 < self.shape.area() && self.at(cell).is_none()).then(|| {
            self.marks[self.next() as usize] |= cell.bit();
            self
        })
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        each(self.free())
    }

    pub fn is_full(&self) -> bool {
        self.free() == 0
    }

    /// The whole winning run through `cell`, from one end to the other.
    pub fn line_through(&self, cell: Cell) -> Option<Vec<Cell>> {
        let mark = self.at(cell)?;
        DIRECTIONS.into_iter().find_map(|direction| {
            let own = |n| self.shape.step(cell, direction, n).filter(|c| self.at(*c) == Some(mark));
            let behind = (1..).map_while(|n| own(-n)).count() as i8;
            let run: Vec<_> = (-behind..).map_while(own).collect();
            (run.len() >= usize::from(self.shape.align)).then_some(run)
        })
    }

    pub(crate) fn of(&self, mark: Mark) -> Cells {
        self.marks[mark as usize]
    }

    pub(crate) fn free(&self) -> Cells {
        ((1 << self.shape.area()) - 1) & !(self.marks[0] | self.marks[1])
    }
}
