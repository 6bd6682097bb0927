//! What a finished game teaches: its wrong digits, its longest searches and its techniques.

use std::cmp::Reverse;

use mallette_game::{Game, Inconsistent, Verdict};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::sheet::Sheet;
use super::{Deed, Event, Hint, Setup, Sudoku};
use crate::{Board, Candidate, Cells, Digit, Grid, Technique};

const MAX_MISTAKES: usize = 5;
const MAX_SEARCHES: usize = 3;
/// A shorter wait between two digits is no difficulty.
pub(super) const LONG_SEARCH_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Review {
    /// The first few.
    pub mistakes: Vec<Mistake>,
    /// The longest first, then where a lost game stopped.
    pub searches: Vec<Search>,
    /// What the hints would use to solve the grid, from the easiest.
    pub techniques: Vec<Usage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Mistake {
    /// The right digits that stood then.
    pub grid: Grid,
    pub tried: Candidate,
    pub answer: Digit,
    /// Where its row, column or block had that digit already.
    pub clashes: Cells,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Search {
    pub grid: Grid,
    /// Until the next right digit; `None` if it never came.
    pub ms: Option<u32>,
    /// The easiest way on.
    pub hint: Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Usage {
    pub technique: Technique,
    pub times: u32,
}

impl Review {
    /// `None` until the game is over, since it gives digits away.
    pub fn of(setup: &Setup, events: &[Event]) -> Result<Option<Self>, Inconsistent> {
        let mut game = Sudoku::start(setup)?;
        let solution = game.solution;
        let right_digits = |game: &Sudoku| {
            Grid::from_fn(|cell| solution[cell].filter(|d| game.sheet.digits[cell] == Some(*d)))
        };
        let (mut mistakes, mut waits, mut since) = (Vec::new(), Vec::new(), game.used_ms);
        for event in events {
            let grid = right_digits(&game);
            game.apply(event)?;
            let (Deed::Placed { cell, digit } | Deed::Missed { cell, digit }) = event.deed else {
                continue;
            };
            if let Some(answer) = solution[cell].filter(|answer| *answer != digit) {
                let clashes = grid.holding(digit) & cell.peers();
                mistakes.push(Mistake { grid, tried: Candidate { cell, digit }, answer, clashes });
            } else {
                waits.push((grid, Some(game.used_ms - since)));
                since = game.used_ms;
            }
        }
        let Some(verdict) = game.verdict() else { return Ok(None) };
        mistakes.truncate(MAX_MISTAKES);
        waits.retain(|(_, ms)| *ms >= Some(LONG_SEARCH_MS));
        waits.sort_by_key(|(_, ms)| Reverse(*ms));
        waits.truncate(MAX_SEARCHES);
        waits.extend((verdict == Verdict::Lost).then(|| (right_digits(&game), None)));
        let search =
            |(grid, ms)| Some(Search { grid, ms, hint: Hint::new(&Sheet::new(grid), &solution)? });
        let searches = waits.into_iter().filter_map(search).collect();
        Ok(Some(Self { mistakes, searches, techniques: techniques(&game.givens) }))
    }
}

fn techniques(givens: &Grid) -> Vec<Usage> {
    let (mut board, mut used) = (Board::new(givens), Vec::new());
    while let Some(step) = board.next_step() {
        used.push(step.technique);
        board.apply(&step);
    }
    used.sort_by_key(|technique| *technique as u8);
    let usage = |same: &[Technique]| Usage { technique: same[0], times: same.len() as u32 };
    used.chunk_by(PartialEq::eq).map(usage).collect()
}
