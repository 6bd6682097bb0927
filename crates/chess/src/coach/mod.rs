//! Hints, the review and exercises, each with its reasons.

mod analyst;
mod course;
mod drills;
mod exercise;
mod gift;
mod idea;
mod lines;
mod reason;
mod review;
mod sentence;
mod teaching;

use mallette_game::Budget;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use course::Text;
pub use exercise::{Exercise, Explanation, Goal, Prompt};
pub use idea::{Advice, Idea};
pub use lines::{Suggestion, best_lines, hint, line_to_explain};
pub use reason::Reason;
pub use review::{Grade, Judgement, Mark, MoveReview, Tally, review_move};

use crate::{BySide, Move, Refusal, View};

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
        Query::Hint => Ok(Answer::Hint { advice: hint(view, budget)?.advice }),
        Query::Judge { .. } if view.end.is_none() && !view.imported => Err(Refusal::HintNotTaken),
        Query::Judge { ply, instead } => {
            let played = view.plies.get(*ply as usize).ok_or(Refusal::NoSuchMove)?.played.mv;
            let review = review_move(&line_to(*ply)?, instead.unwrap_or(played), budget)?;
            Ok(Answer::Judge { judgement: Box::new(review.judgement) })
        }
        Query::Moves { ply } => Ok(Answer::Moves { legal: line_to(*ply)?.now().legal_moves() }),
        Query::Tally { marks } => {
            Ok(Answer::Tally { sides: BySide::from_fn(|side| Tally::of(marks, side)) })
        }
    }
}
