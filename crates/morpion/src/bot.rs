//! Three opponents: a distracted one, a careful one, and one that looks ahead.

use mallette_game::{Budget, Rng};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::grid::each;
use crate::solver::{SOLVED_AREA, Solver};
use crate::threats::{Lines, Sides};
use crate::{Cell, Grid, search};

/// `None` on a full grid.
pub(crate) fn choose(grid: &Grid, level: u8, rng: &mut Rng, budget: &Budget) -> Option<Cell> {
    let lines = Lines::of(grid.shape());
    let sides = Sides::of(grid);
    let [mine, theirs] = lines.scan(sides);
    let notices_threats = level > 1 || rng.random_ratio(1, 3);
    let urgent = each(mine.wins).chain(each(theirs.wins).filter(|_| notices_threats)).next();
    if urgent.is_some() {
        return urgent;
    }

    let mut ranked = lines.ranked(sides, grid.free());
    ranked.shuffle(rng);
    ranked.sort_by_key(|&(_, promise)| -promise);
    let mut cells: Vec<_> = ranked.into_iter().map(|(cell, _)| cell).collect();
    match level {
        ..=1 => {
            cells.truncate(12);
            cells.choose(rng).copied()
        }
        2 => {
            cells.truncate(if rng.random_ratio(1, 3) { 3 } else { 1 });
            cells.choose(rng).copied()
        }
        _ if grid.shape().area() <= SOLVED_AREA => {
            // Any opening that keeps the value will do, and games differ from one another.
            if sides.theirs == 0 {
                cells.shuffle(rng);
            }
            let mut solver = Solver::new(grid.shape(), Budget::counted(u64::MAX));
            cells.into_iter().min_by_key(|&cell| -solver.value_of(sides, cell))
        }
        _ => search::best(&lines, sides, cells, budget),
    }
}
