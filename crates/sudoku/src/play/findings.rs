//! The techniques that stalled a player, needed a hint or gave way to a guess.

use mallette_game::coach::{Finding, Log, percent};
use mallette_game::{Game, Seat, Verdict};

use super::review::LONG_SEARCH_MS;
use super::{Deed, Hint, Sudoku};
use crate::exercise::{Cause, Exercise};
use crate::themes::{CLASH, theme_of};
use crate::{Grid, Technique};

/// Costs are in seconds. These are what a hint, a wrong digit and a lost game count for.
const SETBACK_COST: u32 = 60;
/// A longer wait is a phone put down, not a harder search.
const MAX_WAIT_COST: u32 = 180;

impl Sudoku {
    fn right_digits(&self) -> Grid {
        Grid::from_fn(|cell| self.solution[cell].filter(|d| self.sheet.digits[cell] == Some(*d)))
    }

    /// The findings of a finished game, and the share of its empty cells filled without one.
    pub(crate) fn findings(log: &Log<Self>) -> (Vec<Finding<Exercise>>, Option<u8>) {
        let Ok(mut game) = Self::start(&log.setup) else { return (Vec::new(), None) };
        let to_fill = game.right_digits().empty().len() as u32;
        let mut findings = Vec::new();
        // One difficulty counts once, however many hints and guesses it took.
        let mut troubled = None;
        let mut note = |grid: Grid, exercise: Option<Exercise>, cost: u32| {
            let Some(exercise) = exercise.filter(|_| troubled != Some(grid)) else { return };
            troubled = Some(grid);
            let technique = exercise.technique();
            // The first go at a grid gave its exercises, or was a daily challenge, which gives none.
            let teaches = technique != Technique::LastCell && log.setup.retry.is_none();
            let exercise = teaches.then_some(exercise);
            findings.push(Finding::new(Seat(0), theme_of(technique), cost, exercise));
        };
        let (mut clashes, mut since) = (0, game.used_ms);
        for event in &log.events {
            let grid = game.right_digits();
            if game.apply(event).is_err() {
                break;
            }
            match event.deed {
                Deed::Hinted => {
                    if let Some(Hint::Step { explained }) = game.hint() {
                        let technique = explained.step.technique;
                        note(
                            grid,
                            Exercise::stuck_at(grid, Cause::Hint, Some(technique)),
                            SETBACK_COST,
                        );
                    }
                }
                Deed::Placed { cell, digit } if game.solution[cell] == Some(digit) => {
                    let waited = game.used_ms - std::mem::replace(&mut since, game.used_ms);
                    if waited >= LONG_SEARCH_MS {
                        let cost = (waited / 1000).min(MAX_WAIT_COST);
                        note(
                            grid,
                            Exercise::stuck_at(
                                grid,
                                Cause::Search { seconds: waited / 1000 },
                                None,
                            ),
                            cost,
                        );
                    }
                }
                Deed::Placed { cell, digit } | Deed::Missed { cell, digit } => {
                    match grid.holding(digit).meets(cell.peers()) {
                        true => clashes += 1,
                        false => {
                            note(grid, Exercise::stuck_at(grid, Cause::Guess, None), SETBACK_COST)
                        }
                    }
                }
                _ => {}
            }
        }
        let last = game.right_digits();
        // Giving up an untouched grid says nothing of the player.
        let filled = to_fill.saturating_sub(last.empty().len() as u32);
        if game.gave_up && filled > 0 {
            note(last, Exercise::stuck_at(last, Cause::GaveUp, None), SETBACK_COST);
        }
        findings.extend((0..clashes).map(|_| Finding::new(Seat(0), CLASH, SETBACK_COST, None)));
        let was_played = filled > 0 || game.verdict() == Some(Verdict::Won) || !findings.is_empty();
        let quality = percent(filled.saturating_sub(findings.len() as u32), to_fill);
        (findings, quality.filter(|_| was_played))
    }
}
