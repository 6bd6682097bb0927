//! Whether a grid that someone entered can be played, and if not, where to look.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::solver::Places;
use crate::{Cells, Grid, Solutions, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Flaw {
    /// These cells repeat a digit within a row, column or block.
    Repeats {
        cells: Cells,
    },
    /// These clues alone already leave no solution, so one of them is wrong.
    NoSolution {
        cells: Cells,
    },
    /// These empty cells can be filled in two ways.
    Several {
        cells: Cells,
    },
    Full,
}

impl Flaw {
    pub fn cells(self) -> Cells {
        match self {
            Self::Repeats { cells } | Self::NoSolution { cells } | Self::Several { cells } => cells,
            Self::Full => Cells::NONE,
        }
    }
}

/// The solution of a grid that has exactly one, and at least one empty cell.
pub fn check(grid: &Grid) -> Result<Grid, Flaw> {
    match solve(grid) {
        Solutions::One(solution) if solution == *grid => Err(Flaw::Full),
        Solutions::One(solution) => Ok(solution),
        Solutions::Several(one, other) => Err(Flaw::Several { cells: one.differences(&other) }),
        Solutions::None => Err(match grid.conflicts() {
            Cells::NONE => Flaw::NoSolution { cells: contradiction(*grid) },
            cells => Flaw::Repeats { cells },
        }),
    }
}

/// Drops each clue without which the grid is still plainly unsolvable.
fn contradiction(mut grid: Grid) -> Cells {
    const GUESSES: u64 = 1000;
    for cell in grid.filled().iter() {
        if Places::new(&grid.with(cell, None)).is_refuted_within(GUESSES) {
            grid[cell] = None;
        }
    }
    grid.filled()
}
