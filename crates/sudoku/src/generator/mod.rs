//! New grids.
//!
//! The daily challenge needs a seed to give the same grid for ever and on every device. So chance
//! comes from [`Dice`] alone, the solver is asked only questions whose answer does not depend on
//! its search order, and a test pins the result.

mod dice;
mod walk;

pub(crate) use dice::Dice;

use crate::solver::Places;
use crate::{Candidate, Cell, Grid, Level};

/// A grid of that level, with exactly one solution.
pub fn generate(level: Level, seed: u64) -> Grid {
    let dice = &mut Dice::new(seed);
    let clues = level.empty_cells().map_or(0, |empty| 81 - empty);
    loop {
        let found = match level {
            Level::Expert => walk::down_to(clues, dice, |grid| level.fits(grid)),
            _ => Some(dig_in_pairs(full_grid(dice), clues, dice)).filter(|grid| level.fits(grid)),
        };
        if let Some(grid) = found {
            return grid;
        }
    }
}

fn full_grid(dice: &mut Dice) -> Grid {
    fn fill(
        grid: &mut Grid,
        mut rest: impl Iterator<Item = Cell> + Clone,
        dice: &mut Dice,
    ) -> bool {
        let Some(cell) = rest.next() else { return true };
        for digit in dice.shuffled(grid.allowed(cell).iter()) {
            grid[cell] = Some(digit);
            if fill(grid, rest.clone(), dice) {
                return true;
            }
        }
        grid[cell] = None;
        false
    }
    let mut grid = Grid::EMPTY;
    fill(&mut grid, Cell::all(), dice);
    grid
}

/// The grid without that clue, if it still has one solution only.
fn without(grid: &Grid, cell: Cell) -> Option<Grid> {
    let rest = grid.with(cell, None);
    let mut places = Places::new(&rest);
    places.forbid(Candidate { cell, digit: grid[cell]? });
    (!places.has_solution()).then_some(rest)
}

/// Empties opposite cells together, as printed grids do, until `clues` remain or none can go.
fn dig_in_pairs(mut grid: Grid, clues: usize, dice: &mut Dice) -> Grid {
    for index in dice.shuffled(0..40) {
        if grid.filled().len() <= clues {
            break;
        }
        let [cell, opposite] = [index, 80 - index].map(Cell::from_index);
        grid = without(&grid, cell).and_then(|rest| without(&rest, opposite)).unwrap_or(grid);
    }
    grid
}

/// Empties cells until `clues` remain or none can go.
fn dig(mut grid: Grid, clues: usize, dice: &mut Dice) -> Grid {
    let mut left = grid.filled().len();
    for cell in dice.shuffled(grid.filled().iter()) {
        if left > clues
            && let Some(rest) = without(&grid, cell)
        {
            grid = rest;
            left -= 1;
        }
    }
    grid
}
