//! Exact values, by proving that one side can or cannot force a line.

use std::collections::HashMap;

use mallette_game::Budget;

use crate::threats::{Lines, Sides};
use crate::{Cell, Grid, Mark, Shape};

/// How a game ends under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Mark),
    Draw,
}

/// The value of the empty grid; `None` if the budget ran out first. A node is a position.
pub fn solve(shape: Shape, budget: &Budget) -> Option<Outcome> {
    // An extra mark never hurts, so O cannot force a win: X would steal the strategy.
    let mut solver = Solver::new(shape, budget.clone());
    let wins = solver.quickest_win(Sides::of(&Grid::empty(shape))).is_some();
    (!solver.gave_up).then_some(if wins { Outcome::Win(Mark::X) } else { Outcome::Draw })
}

/// Grids up to this area are solved at each move in a few milliseconds.
pub(crate) const SOLVED_AREA: u8 = 16;
/// Keeps the table of proofs under about 100 MB.
const MAX_PROOFS: usize = 1_500_000;
/// Short wins are looked for one length at a time; past this, any win will do.
const SHORT_WIN: u8 = 6;
const NO_LIMIT: u8 = u8::MAX;

#[derive(Clone, Copy)]
enum Proof {
    WinsIn(u8),
    NotWithin(u8),
}

pub(crate) struct Solver {
    lines: Lines,
    proofs: HashMap<Sides, Proof>,
    budget: Budget,
    nodes: u64,
    gave_up: bool,
}

impl Solver {
    pub fn new(shape: Shape, budget: Budget) -> Self {
        Self { lines: Lines::of(shape), proofs: HashMap::new(), budget, nodes: 0, gave_up: false }
    }

    /// What playing there is worth: 0 for a draw, more for a quicker win or a slower loss.
    pub fn value_of(&mut self, sides: Sides, cell: Cell) -> i32 {
        const WON: i32 = 1000;
        if self.lines.scan(sides)[0].wins & cell.bit() != 0 {
            return WON;
        }
        let next = sides.play(cell);
        if let Some(moves) = lengths().find(|&moves| self.loses(next, moves)) {
            return WON - i32::from(moves);
        }
        self.quickest_win(next).map_or(0, |moves| i32::from(moves) - WON)
    }

    fn quickest_win(&mut self, sides: Sides) -> Option<u8> {
        lengths().find(|&moves| self.wins(sides, moves))
    }

    /// Whether the mover forces a line within that many of their own moves.
    fn wins(&mut self, sides: Sides, moves: u8) -> bool {
        match self.proofs.get(&sides) {
            Some(&Proof::WinsIn(needed)) if needed <= moves => return true,
            Some(&Proof::NotWithin(tried)) if tried >= moves => return false,
            _ => {}
        }
        self.nodes += 1;
        self.gave_up |= self.nodes.is_multiple_of(1024) && self.budget.is_spent(self.nodes);
        let [mine, theirs] = self.lines.scan(sides);
        if mine.wins != 0 {
            return true;
        }
        // Erdős–Selfridge: under half a line of potential, the defender blocks everything.
        let hopeless = 2 * mine.potential < self.lines.complete() || theirs.wins.count_ones() > 1;
        if hopeless || moves == 1 || self.gave_up {
            return false;
        }
        let choices = if theirs.wins != 0 { theirs.wins } else { mine.useful | theirs.useful };
        if mine.forks & choices != 0 {
            return true;
        }
        let left = if moves == NO_LIMIT { moves } else { moves - 1 };
        let won = moves > 2 && {
            let choices = self.lines.ranked(sides, choices);
            choices.into_iter().any(|(cell, _)| self.loses(sides.play(cell), left))
        };
        if self.proofs.len() >= MAX_PROOFS {
            self.proofs.clear();
        }
        self.proofs.insert(sides, if won { Proof::WinsIn(moves) } else { Proof::NotWithin(moves) });
        won
    }

    /// Whether every move lets the opponent force a line within that many moves.
    fn loses(&mut self, sides: Sides, moves: u8) -> bool {
        let [mine, theirs] = self.lines.scan(sides);
        if mine.wins != 0 || theirs.potential < self.lines.complete() {
            return false;
        }
        let choices = if theirs.wins != 0 { theirs.wins } else { mine.useful | theirs.useful };
        let choices = self.lines.ranked(sides, choices);
        choices.into_iter().all(|(cell, _)| self.wins(sides.play(cell), moves))
    }
}

fn lengths() -> impl Iterator<Item = u8> {
    (1..=SHORT_WIN).chain([NO_LIMIT])
}
