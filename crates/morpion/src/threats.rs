//! What each side can still do on a grid: the one scan that the solver and the bots share.

use crate::grid::{Cells, each};
use crate::{Cell, Grid, Shape};

/// A position from the side of the player to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Sides {
    pub mine: Cells,
    pub theirs: Cells,
}

impl Sides {
    pub fn of(grid: &Grid) -> Self {
        Self { mine: grid.of(grid.next()), theirs: grid.of(grid.next().other()) }
    }

    /// After the mover plays there, as the opponent sees it.
    pub fn play(self, cell: Cell) -> Self {
        Self { mine: self.theirs, theirs: self.mine | cell.bit() }
    }
}

/// The lines still open to one side.
#[derive(Clone, Copy, Default)]
pub(crate) struct Prospects {
    /// Cells that complete a line.
    pub wins: Cells,
    /// Cells that make two different winning cells at once.
    pub forks: Cells,
    /// Free cells of open lines.
    pub useful: Cells,
    /// The sum over open lines of 2^marks, as in the Erdős–Selfridge theorem.
    pub potential: u32,
    /// The sum over open lines of [`WORTH`].
    pub worth: i32,
}

/// What an open line is worth, by the number of marks that it lacks.
const WORTH: [i32; 6] = [0, 400, 80, 16, 4, 1];

pub(crate) struct Lines {
    lines: Vec<Cells>,
    align: u32,
}

impl Lines {
    pub fn of(shape: Shape) -> Self {
        Self { lines: shape.lines(), align: shape.align().into() }
    }

    /// The potential of a complete line.
    pub fn complete(&self) -> u32 {
        1 << self.align
    }

    /// The prospects of the mover, then of the opponent.
    pub fn scan(&self, sides: Sides) -> [Prospects; 2] {
        [self.prospects(sides.mine, sides.theirs), self.prospects(sides.theirs, sides.mine)]
    }

    fn prospects(&self, own: Cells, other: Cells) -> Prospects {
        let mut found = Prospects::default();
        let mut pairs = Vec::new();
        for gap in self.gaps(own, other) {
            let lacking = gap.count_ones();
            found.useful |= gap;
            found.potential += 1 << (self.align - lacking);
            found.worth += WORTH[lacking as usize];
            if lacking == 1 {
                found.wins |= gap;
            } else if lacking == 2 && !pairs.contains(&gap) {
                found.forks |= pairs.iter().fold(0, |forks, pair| forks | pair & gap);
                pairs.push(gap);
            }
        }
        found
    }

    /// What each line open to `own` lacks.
    fn gaps(&self, own: Cells, other: Cells) -> impl Iterator<Item = Cells> {
        self.lines.iter().filter(move |&line| line & other == 0).map(move |line| line & !own)
    }

    /// Those cells with what they build and block, the most promising first.
    pub fn ranked(&self, sides: Sides, cells: Cells) -> Vec<(Cell, i32)> {
        let mut promise = [0; 100];
        for (own, other, weight) in [(sides.mine, sides.theirs, 5), (sides.theirs, sides.mine, 4)] {
            for gap in self.gaps(own, other) {
                let worth = weight * WORTH[gap.count_ones() as usize];
                each(gap & cells).for_each(|cell| promise[usize::from(cell.0)] += worth);
            }
        }
        let mut ranked: Vec<_> = each(cells).map(|c| (c, promise[usize::from(c.0)])).collect();
        ranked.sort_by_key(|&(_, promise)| -promise);
        ranked
    }
}
