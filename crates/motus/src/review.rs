//! A finished grid, try by try, beside what the solver would have played.

use mallette_lexicon::Lexicon;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Refusal, Solver, TRIES, View};

const EXAMPLES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Query {
    /// Of a finished grid, counted from 0.
    Review { grid: u8 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Answer {
    /// One for each row.
    Review { tries: Vec<TryReview> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TryReview {
    /// Words that could have been the answer, at any level or none, before the try and after it.
    pub possible: u32,
    pub left: u32,
    /// The commonest of those that were left.
    pub examples: Vec<String>,
    /// What the solver would have played instead.
    pub solver: Option<String>,
}

pub(crate) fn answer(view: &View, query: Query, lexicon: &Lexicon) -> Result<Answer, Refusal> {
    let Query::Review { grid } = query;
    let grid = view.earlier.iter().chain([&view.grid]).nth(grid.into());
    let (grid, answer) =
        grid.and_then(|grid| Some((grid, grid.answer.as_ref()?))).ok_or(Refusal::GridNotOver)?;
    let possible = |solver: &Solver| {
        let drawable = solver.candidates.iter().filter(|word| word.commonness.is_some());
        let mut words: Vec<_> = drawable.map(|candidate| candidate.word.to_string()).collect();
        if !words.contains(answer) {
            words.push(answer.clone());
        }
        words
    };

    let mut solver = Solver::opening(lexicon, view.forms, grid);
    let tries = (0..).zip(&grid.rows).map(|(used, row)| {
        let before = possible(&solver).len() as u32;
        let best = solver.best_try(TRIES.saturating_sub(used));
        solver.learn(row, grid);
        let mut examples = possible(&solver);
        let left = examples.len() as u32;
        examples.retain(|word| word == answer || !lexicon.is_unfit(word));
        examples.truncate(EXAMPLES);
        let solver = best.map(String::from).filter(|word| !lexicon.is_unfit(word));
        TryReview { possible: before, left, examples, solver }
    });
    Ok(Answer::Review { tries: tries.collect() })
}
