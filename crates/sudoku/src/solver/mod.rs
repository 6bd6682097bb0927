//! The fast solver: how many solutions a grid has, with no regard for how a person finds them.

mod bands;
mod search;

use std::ops::ControlFlow;

pub(crate) use search::Places;

use crate::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    /// Two of them.
    Several(Grid, Grid),
}

/// Solves a grid and checks that it has no other solution.
pub fn solve(grid: &Grid) -> Solutions {
    let mut found = Solutions::None;
    let _ = Places::new(grid).solutions(|solution| match found {
        Solutions::One(first) => {
            found = Solutions::Several(first, solution.grid());
            ControlFlow::Break(())
        }
        _ => {
            found = Solutions::One(solution.grid());
            ControlFlow::Continue(())
        }
    });
    found
}
