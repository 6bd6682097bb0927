//! Propagation and backtracking on band bitboards.

use std::ops::ControlFlow;

use super::bands::{self, Bands, EVERYWHERE, NOWHERE};
use crate::{Candidate, Cell, Cells, Digit, Grid, Unit};

/// For each digit, the cells where it stands or may stand.
#[derive(Clone, Copy)]
pub struct Places([Bands; 9]);

/// The cells that allow at least one digit, and at least two.
#[derive(Clone, Copy)]
struct CandidateCounts {
    once: Bands,
    twice: Bands,
}

impl CandidateCounts {
    #[inline(always)]
    fn of(layers: &[Bands; 9]) -> Self {
        let (mut once, mut twice) = (NOWHERE, NOWHERE);
        for &layer in layers {
            twice |= once & layer;
            once |= layer;
        }
        Self { once, twice }
    }
}

impl Places {
    pub fn new(grid: &Grid) -> Self {
        let (mut own, mut seen) = ([NOWHERE; 10], [NOWHERE; 10]);
        for cell in Cell::all() {
            let slot = usize::from(grid[cell].map_or(0, Digit::get));
            own[slot] |= bands::only(cell);
            seen[slot] |= bands::peers(cell);
        }
        Self(std::array::from_fn(|index| (own[0] | own[index + 1]) & !seen[index + 1]))
    }

    pub fn of(&self, digit: Digit) -> Cells {
        bands::cells(self.0[digit.index()])
    }

    pub fn forbid(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()] &= !bands::only(candidate.cell);
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let own = self.0[digit.index()] & !bands::peers(cell);
        self.0.iter_mut().for_each(|layer| *layer &= !bands::only(cell));
        self.0[digit.index()] = own;
    }

    /// The grid that a solution stands for.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digit::all() {
            self.of(digit).iter().for_each(|cell| grid[cell] = Some(digit));
        }
        grid
    }

    pub fn has_solution(self) -> bool {
        self.solutions(|_| ControlFlow::Break(())).is_break()
    }

    /// Whether that many guesses are enough to show that there is no solution.
    pub fn is_refuted_within(self, mut guesses: u64) -> bool {
        self.search(&mut guesses, &mut |_| ControlFlow::Break(())).is_continue()
    }

    /// Hands each solution to `visit`, until it breaks.
    pub fn solutions(self, mut visit: impl FnMut(&Self) -> ControlFlow<()>) -> ControlFlow<()> {
        self.search(&mut { u64::MAX }, &mut visit)
    }

    /// Also breaks when `guesses` run out.
    fn search(
        mut self,
        guesses: &mut u64,
        visit: &mut impl FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while let Some(open) = self.propagate() {
            if bands::is_empty(open) {
                return visit(&self);
            }
            let Some(left) = guesses.checked_sub(1) else { return ControlFlow::Break(()) };
            *guesses = left;
            let guess = self.best_guess(open);
            let mut trial = self;
            trial.place(guess);
            trial.search(guesses, visit)?;
            self.forbid(guess);
        }
        ControlFlow::Continue(())
    }

    /// Applies singles, pointing and claiming while they decide cells. Gives the cells that are
    /// still open, or `None` on a contradiction.
    fn propagate(&mut self) -> Option<Bands> {
        let mut open = CandidateCounts::of(&self.0).twice;
        loop {
            let before = self.0;
            let mut dead = NOWHERE;
            for layer in &mut self.0 {
                *layer = bands::pair_rows_with_blocks(bands::clear_rows_around(*layer, !open));
                dead |= layer.simd_eq(NOWHERE);
            }
            for layer in &mut self.0 {
                *layer = bands::pair_columns_with_blocks(*layer);
            }
            let settled = self.0.map(bands::alone_in_row);
            let taken = CandidateCounts::of(&settled);
            let mut changed = NOWHERE;
            for index in 0..9 {
                self.0[index] = self.0[index] & !taken.once | settled[index];
                changed |= self.0[index] ^ before[index];
            }
            let allowed = CandidateCounts::of(&self.0);
            if !bands::is_empty(dead | taken.twice | (allowed.once ^ EVERYWHERE)) {
                return None;
            }
            // A full grid takes one more round, which checks it.
            let stalled = bands::is_empty(open ^ allowed.twice) && !bands::is_empty(open);
            open = allowed.twice;
            if stalled || bands::is_empty(changed) {
                return Some(open);
            }
        }
    }

    /// A digit of the two-digit cell that sees the most open cells: either way, much follows.
    fn best_guess(&self, open: Bands) -> Candidate {
        let (mut once, mut twice, mut thrice) = (NOWHERE, NOWHERE, NOWHERE);
        for &layer in &self.0 {
            thrice |= twice & layer;
            twice |= once & layer;
            once |= layer;
        }
        let (pairs, open) = (bands::cells(open & !thrice), bands::cells(open));
        let Some(cell) = pairs.iter().max_by_key(|cell| (cell.peers() & open).len()) else {
            return self.scarcest(open);
        };
        let fits = |layer: &Bands| !bands::is_empty(*layer & bands::only(cell));
        let index = self.0.iter().position(fits).expect("an open cell allows a digit");
        Candidate { cell, digit: Digit::from_index(index as u32) }
    }

    /// A place of the digit that has the fewest in some unit.
    #[cold]
    fn scarcest(&self, open: Cells) -> Candidate {
        let mut best = None;
        for digit in Digit::all() {
            let places = self.of(digit) & open;
            for places in Unit::all().map(|unit| places & unit.cells()) {
                let Some(cell) = places.first() else { continue };
                match places.len() {
                    2 => return Candidate { cell, digit },
                    count if best.is_none_or(|(fewest, _)| count < fewest) => {
                        best = Some((count, Candidate { cell, digit }));
                    }
                    _ => {}
                }
            }
        }
        best.expect("an open cell allows a digit").1
    }
}
