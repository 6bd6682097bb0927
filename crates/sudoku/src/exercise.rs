//! A position in which to find one technique, by naming a candidate that it settles.

use std::ops::Range;

use mallette_game::coach::{Coach, Correctness, Log, ReviewedStep, Theme, Wish};
use mallette_game::{Budget, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::themes::theme_of;
use crate::{
    Board, Candidate, Cells, Digits, Explained, Grid, Look, Options, Practice, Prepared, Rating,
    Refusal, Review, Sudoku, Technique, check, themes,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    grid: Grid,
    /// The candidates that easier steps remove first.
    removed: Vec<Candidate>,
    technique: Technique,
    /// `None` for a drill.
    cause: Option<Cause>,
}

/// What happened in the game at that position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    Hint,
    Search { seconds: u32 },
    Guess,
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Prompt {
    pub grid: Grid,
    pub technique: Technique,
    pub cause: Option<Cause>,
    /// Each cell's notes, if the task is to remove one; without them it is to place a digit.
    pub candidates: Option<Vec<Digits>>,
    /// Where to look, for a player who asks.
    pub look: Look,
    pub area: Cells,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Explanation {
    /// The step that the reply names or, without a reply, the easiest.
    Step { explained: Box<Explained> },
    /// That cell cannot take that digit, as its row, column or block shows.
    RuledOut { candidate: Candidate },
    /// A wrong digit placed, or the true one removed.
    False { candidate: Candidate },
    /// True, but no single step shows it yet or, in a drill, only another technique does.
    OtherWay,
}

impl Exercise {
    /// Where the reasoning from that grid first needs `technique`; without one, its hardest step
    /// before the next digit.
    pub(crate) fn stuck_at(grid: Grid, cause: Cause, technique: Option<Technique>) -> Option<Self> {
        let (mut board, mut removed) = (Board::new(&grid), Vec::new());
        let mut hardest: Option<(Rating, Self)> = None;
        while let Some(step) = board.next_step() {
            // A single that rests on removed notes would not show on the bare grid that it is set on.
            if step.placed.is_some() && !removed.is_empty() {
                break;
            }
            let here = Self {
                grid,
                removed: removed.clone(),
                technique: step.technique,
                cause: Some(cause),
            };
            if Some(step.technique) == technique {
                return Some(here);
            }
            if hardest.as_ref().is_none_or(|(rating, _)| step.rating > *rating) {
                hardest = Some((step.rating, here));
            }
            if step.placed.is_some() {
                break;
            }
            removed.extend(&step.removed);
            board.apply(&step);
        }
        hardest.map(|(_, exercise)| exercise)
    }

    pub(crate) fn technique(&self) -> Technique {
        self.technique
    }

    fn places_a_digit(&self) -> bool {
        use Technique::{HiddenSingle, LastCell, NakedSingle};
        matches!(self.technique, LastCell | HiddenSingle | NakedSingle)
    }

    fn board(&self) -> Board {
        let mut board = Board::new(&self.grid);
        self.removed.iter().for_each(|&candidate| board.remove(candidate));
        board
    }

    /// The step that answers it, among those that settle `candidate` if there is one. A position
    /// from a game takes any technique that leads on; a drill takes only its own.
    fn step(&self, candidate: Option<Candidate>) -> Option<Explained> {
        let board = self.board();
        let mut steps = board.steps_up_to(Rating::HIGHEST);
        steps.retain(|step| {
            step.placed.is_some() == self.places_a_digit()
                && (step.technique == self.technique || self.cause.is_some())
                && candidate.is_none_or(|wanted| step.conclusions().any(|c| c == wanted))
        });
        let step = steps.into_iter().min_by_key(|step| step.technique != self.technique)?;
        Some(Explained::new(&board, step))
    }
}

impl Coach for Sudoku {
    const VERSION: u32 = 1;
    const THEMES: &'static [Theme] = &themes::ALL;

    /// The whole grid is one step.
    type Detail = Review;
    type Exercise = Exercise;
    type Prompt = Prompt;
    type Reply = Candidate;
    type Explanation = Explanation;

    fn step_count(_: &Log<Self>) -> usize {
        1
    }

    fn review(
        log: &Log<Self>,
        steps: Range<usize>,
        _: &Prepared,
        _: &Budget,
    ) -> Vec<ReviewedStep<Review, Exercise>> {
        let step = |_| {
            let review = Review::of(&log.setup, &log.events).ok()??;
            Some(ReviewedStep::new(review, Self::findings(log).0))
        };
        steps.filter_map(step).collect()
    }

    fn quality(log: &Log<Self>, _: &[Review], _: Seat) -> Option<u8> {
        Self::findings(log).1
    }

    fn drill(Wish { theme, seed, .. }: &Wish, _: &Options, _: &Prepared) -> Option<Exercise> {
        let technique = Technique::ALL.into_iter().find(|&one| theme_of(one).id == theme)?;
        let grid = Practice::new(technique, (*seed).into()).grid;
        Some(Exercise { grid, removed: Vec::new(), technique, cause: None })
    }

    /// A technique is learnt on fresh grids, and not on the one where it was missed.
    fn comes_back(_: &Exercise) -> bool {
        false
    }

    /// Being stuck on a technique is the same mistake in any grid.
    fn identity(exercise: &Exercise) -> String {
        let theme = theme_of(exercise.technique).id;
        match exercise.cause {
            Some(_) => theme.to_owned(),
            None => format!("{theme} {}", exercise.grid),
        }
    }

    fn prompt(exercise: &Exercise) -> Option<Prompt> {
        check(&exercise.grid).ok()?;
        let Explained { look, area, .. } = exercise.step(None)?;
        let &Exercise { grid, technique, cause, .. } = exercise;
        let candidates = (!exercise.places_a_digit()).then(|| exercise.board().all_options());
        Some(Prompt { grid, technique, cause, candidates, look, area })
    }

    fn correct(
        exercise: &Exercise,
        reply: Option<&Candidate>,
        _: &Prepared,
        _: &Budget,
    ) -> Result<(Correctness, Explanation), Refusal> {
        let solution = check(&exercise.grid).map_err(|flaw| Refusal::BadGrid { flaw })?;
        let step = exercise.step(reply.copied());
        let step = step.map(|step| Explanation::Step { explained: Box::new(step) });
        let Some(&candidate @ Candidate { cell, digit }) = reply else {
            return Ok((Correctness::Wrong, step.ok_or(Refusal::NothingToChange)?));
        };
        if exercise.grid[cell].is_some() {
            return Err(Refusal::CellIsFull { cell });
        }
        let places = exercise.places_a_digit();
        Ok(match step {
            Some(step) => (Correctness::Right, step),
            None if !exercise.board().options(cell).contains(digit) => {
                let correctness = if places { Correctness::Wrong } else { Correctness::Aside };
                (correctness, Explanation::RuledOut { candidate })
            }
            None if places == (solution[cell] == Some(digit)) => {
                (Correctness::Aside, Explanation::OtherWay)
            }
            None => (Correctness::Wrong, Explanation::False { candidate }),
        })
    }
}
