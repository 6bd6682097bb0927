//! Hints and the review. A review is one query a move, so a front shows progress and stops at will.

mod idea;
mod review;

use mallette_game::{Budget, Effort};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use idea::{Advice, Idea};
pub use review::{Grade, Judgement, Mark, Tally};

use crate::engine::{Engine, Scope};
use crate::{BySide, Move, Refusal, View};

const HINT: Effort = Effort { millis: 600, nodes: 300_000 };
const TABLE_KILOBYTES: usize = 2048;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Query {
    /// The best move now, once the hint action was taken.
    Hint,
    /// Judges a move of a finished game, from ply 0; or, with `instead`, another in its place.
    Judge {
        ply: u32,
        #[serde(default)]
        instead: Option<Move>,
    },
    /// The moves that were legal at that ply.
    Moves { ply: u32 },
    /// Sums up the marks of the judged moves.
    Tally { marks: Vec<Mark> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Answer {
    Hint { advice: Advice },
    Judge { judgement: Box<Judgement> },
    Moves { legal: Vec<Move> },
    Tally { sides: BySide<Tally> },
}

pub(crate) fn answer(view: &View, query: &Query, budget: &Budget) -> Result<Answer, Refusal> {
    let line_to = |ply: u32| view.line_to(ply as usize).ok_or(Refusal::NoSuchMove);
    match query {
        Query::Hint if view.end.is_some() => Err(Refusal::GameOver),
        Query::Hint if !view.hinted => Err(Refusal::HintNotTaken),
        Query::Hint => {
            let line = view.line().ok_or(Refusal::NoSuchMove)?;
            let mut engine = Engine::new(TABLE_KILOBYTES);
            let thought = engine.analyse(&line, &Scope::default(), &budget.within(HINT));
            Ok(Answer::Hint { advice: Advice::new(line.now(), &thought.ok_or(Refusal::GameOver)?) })
        }
        Query::Judge { .. } if view.end.is_none() && !view.imported => Err(Refusal::HintNotTaken),
        Query::Judge { ply, instead } => {
            let played = view.plies.get(*ply as usize).ok_or(Refusal::NoSuchMove)?.played.mv;
            let judgement = review::judge(&line_to(*ply)?, instead.unwrap_or(played), budget)?;
            Ok(Answer::Judge { judgement: Box::new(judgement) })
        }
        Query::Moves { ply } => Ok(Answer::Moves { legal: line_to(*ply)?.now().legal_moves() }),
        Query::Tally { marks } => {
            Ok(Answer::Tally { sides: BySide::from_fn(|side| Tally::of(marks, side)) })
        }
    }
}
