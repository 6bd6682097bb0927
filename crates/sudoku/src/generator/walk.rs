//! Grids with fewer clues than digging reaches: swap one clue for another, dig again, and so on.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::{Dice, dig, full_grid};
use crate::solver::Places;
use crate::{Candidate, Cells, Digit, Grid};

/// Grids explored before the walk starts afresh.
const MAX_VISITS: usize = 80;
/// A clue whose removal leaves more solutions than this is not worth swapping.
const MAX_SOLUTIONS: usize = 200;
const SWAPS_TRIED_PER_CLUE: usize = 2;

struct Stop {
    grid: Grid,
    /// Clues not worth swapping. They seldom become so again, so neighbours inherit them.
    anchors: Cells,
    candidates: usize,
}

/// Walks from a new grid until one with exactly that many clues is `wanted`. It goes on from the
/// grid with the fewest candidates, whose clues do the most work and so can best spare one.
pub fn down_to(clues: usize, dice: &mut Dice, wanted: impl Fn(&Grid) -> bool) -> Option<Grid> {
    let first = dig(full_grid(dice), clues, dice);
    let mut seen = HashSet::from([first]);
    let mut stops = vec![Stop { grid: first, anchors: Cells::NONE, candidates: 0 }];
    for _ in 0..MAX_VISITS {
        let best = (0..stops.len()).rev().min_by_key(|&index| stops[index].candidates)?;
        let Stop { grid, mut anchors, .. } = stops.remove(best);
        let mut neighbours = Vec::new();
        'clues: for cell in dice.shuffled((grid.filled() - anchors).iter()) {
            let rest = grid.with(cell, None);
            if !seen.insert(rest) {
                continue;
            }
            let Some(swaps) = deciding_clues(&rest) else {
                anchors |= Cells::only(cell);
                continue;
            };
            let mut swaps = dice.shuffled(swaps.iter().map(|c| rest.with(c.cell, Some(c.digit))));
            swaps.sort_by_cached_key(candidates);
            for swapped in swaps.into_iter().take(SWAPS_TRIED_PER_CLUE).filter(|s| seen.insert(*s))
            {
                let next = dig(swapped, clues, dice);
                if next.filled().len() == clues && wanted(&next) {
                    return Some(next);
                }
                if next != swapped {
                    // One clue fewer: nothing of the level above is of use any more.
                    (stops, neighbours, anchors) = (Vec::new(), vec![next], Cells::NONE);
                    break 'clues;
                }
                neighbours.push(next);
            }
        }
        let stop = |grid| Stop { grid, anchors, candidates: candidates(&grid) };
        stops.extend(neighbours.into_iter().map(stop));
    }
    None
}

fn candidates(grid: &Grid) -> usize {
    let places = Places::new(grid);
    Digit::all().map(|digit| places.of(digit).len()).sum()
}

/// The clues that would leave the grid with one solution: those found in exactly one of them.
/// `None` if it has too many.
fn deciding_clues(grid: &Grid) -> Option<Vec<Candidate>> {
    let (mut once, mut twice) = ([Cells::NONE; 9], [Cells::NONE; 9]);
    let mut count = 0;
    let search = Places::new(grid).solutions(|solution| {
        for digit in Digit::all() {
            twice[digit.index()] |= once[digit.index()] & solution.of(digit);
            once[digit.index()] |= solution.of(digit);
        }
        count += 1;
        if count > MAX_SOLUTIONS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let empty = grid.empty();
    let of = |digit: Digit| {
        let cells = (once[digit.index()] - twice[digit.index()]) & empty;
        cells.iter().map(move |cell| Candidate { cell, digit })
    };
    search.is_continue().then(|| Digit::all().flat_map(of).collect())
}
