//! The logical solver: the steps that a person would take, easiest first.

mod board;
mod chains;
mod rating;
mod singles;
mod step;
mod subsets;
mod unique;
mod wings;

pub use board::Board;
pub(crate) use rating::rate_up_to;
pub use rating::{Rated, rate};
pub use step::{Escape, Node, Rating, Step, Technique};

use crate::{Grid, Unit};

/// Kinds of reasoning, in the order in which levels call for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    HiddenSingles,
    NakedSingles,
    /// Pointing, claiming and pairs.
    Pairs,
    LargerSubsets,
    Uniqueness,
    /// Fish, wings and chains.
    Patterns,
}

/// One search, and the lowest rating that its steps can have.
struct Rung {
    floor: Rating,
    family: Family,
    find: fn(&Board) -> Vec<Step>,
}

const fn rung(tenths: u8, family: Family, find: fn(&Board) -> Vec<Step>) -> Rung {
    Rung { floor: Rating(tenths), family, find }
}

/// Longer chains are more than a hint can explain.
const LONGEST_CHAIN: usize = 6;

static LADDER: [Rung; 22] = [
    rung(10, Family::HiddenSingles, singles::last_cell),
    rung(12, Family::HiddenSingles, |board| singles::hidden(board, Unit::blocks(), 12)),
    rung(15, Family::HiddenSingles, |board| singles::hidden(board, Unit::lines(), 15)),
    rung(23, Family::NakedSingles, singles::naked),
    rung(26, Family::Pairs, subsets::pointing),
    rung(28, Family::Pairs, subsets::claiming),
    rung(30, Family::Pairs, |board| subsets::naked(board, 2)),
    rung(32, Family::Patterns, |board| subsets::fish(board, 2)),
    rung(34, Family::Pairs, |board| subsets::hidden(board, 2)),
    rung(36, Family::LargerSubsets, |board| subsets::naked(board, 3)),
    rung(38, Family::Patterns, |board| subsets::fish(board, 3)),
    rung(40, Family::LargerSubsets, |board| subsets::hidden(board, 3)),
    rung(40, Family::Patterns, |board| chains::of_one_digit(board, 2)),
    rung(42, Family::Patterns, wings::xy),
    rung(44, Family::Patterns, wings::xyz),
    rung(45, Family::Uniqueness, unique::rings),
    rung(50, Family::LargerSubsets, |board| subsets::naked(board, 4)),
    rung(52, Family::Patterns, |board| subsets::fish(board, 4)),
    rung(54, Family::LargerSubsets, |board| subsets::hidden(board, 4)),
    rung(54, Family::Patterns, |board| chains::of_one_digit(board, LONGEST_CHAIN)),
    rung(66, Family::Patterns, |board| chains::of_pairs(board, LONGEST_CHAIN)),
    rung(68, Family::Patterns, |board| chains::mixed(board, LONGEST_CHAIN)),
];

impl Board {
    /// The easiest step, if one is known. The grid must have exactly one solution.
    pub fn next_step(&self) -> Option<Step> {
        self.easiest_steps(|_| true).into_iter().next()
    }

    /// Every step known up to that rating, easiest first.
    pub fn steps_up_to(&self, ceiling: Rating) -> Vec<Step> {
        let rungs = LADDER.iter().filter(|rung| rung.floor <= ceiling);
        let mut steps: Vec<_> = rungs.flat_map(|rung| (rung.find)(self)).collect();
        steps.retain(|step| step.rating <= ceiling);
        steps.sort_by_key(|step| step.rating);
        steps
    }

    /// The steps that share the lowest rating; they all hold together.
    fn easiest_steps(&self, allowed: impl Fn(&Rung) -> bool) -> Vec<Step> {
        let mut easiest: Vec<Step> = Vec::new();
        for rung in LADDER.iter().filter(|rung| allowed(rung)) {
            if self.open().is_empty() || easiest.first().is_some_and(|s| s.rating <= rung.floor) {
                break;
            }
            easiest.extend((rung.find)(self));
            let lowest = easiest.iter().map(|step| step.rating).min();
            easiest.retain(|step| Some(step.rating) == lowest);
        }
        easiest
    }
}

/// Whether those kinds of reasoning alone fill the grid.
pub(crate) fn yields_to(grid: &Grid, allowed: impl Fn(Family) -> bool) -> bool {
    let mut board = Board::new(grid);
    loop {
        let steps = board.easiest_steps(|rung| allowed(rung.family));
        if steps.is_empty() {
            return board.open().is_empty();
        }
        steps.iter().for_each(|step| board.apply(step));
    }
}
