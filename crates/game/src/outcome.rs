use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Status {
    /// Every seat whose action is awaited; never empty.
    Playing { awaited: Vec<Seat> },
    /// One verdict for each seat, or none at all for a record that stops before its game's end.
    Over { verdicts: Vec<Verdict> },
}

impl Status {
    pub fn awaiting(seat: Seat) -> Self {
        Self::Playing { awaited: vec![seat] }
    }

    /// The highest score wins and equal highest scores draw. `None` has left the game, and loses.
    pub fn by_score(scores: &[Option<i32>]) -> Self {
        let top = scores.iter().flatten().max();
        let shared = scores.iter().flatten().filter(|score| Some(*score) == top).count() > 1;
        let verdict = |score: &Option<i32>| match score {
            Some(score) if Some(score) == top && shared => Verdict::Drawn,
            Some(score) if Some(score) == top => Verdict::Won,
            _ => Verdict::Lost,
        };
        Self::Over { verdicts: scores.iter().map(verdict).collect() }
    }

    pub fn awaited(&self) -> &[Seat] {
        match self {
            Self::Playing { awaited } => awaited,
            Self::Over { .. } => &[],
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Over { .. })
    }
}

/// Where a game stands, for lists and statistics. It holds no secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Standing {
    /// One for each seat; a game without points gives 1 to its winner and 0 otherwise.
    pub scores: Vec<i32>,
    /// Turns played, which hints and offers are not.
    pub turns: u32,
    /// A hint or a take-back was used: the game sets no record.
    pub assisted: bool,
    /// A record of a game played elsewhere stays out of the statistics.
    pub review_only: bool,
    /// Splits the statistics of a game: a Sudoku level, a Motus duel.
    pub variant: Option<String>,
}

/// How the statistics combine a fact over many games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fold {
    Sum,
    Mean,
    /// A record, which an assisted game never sets.
    Highest,
    /// Also a record.
    Lowest,
}

/// One thing that a finished game counted for one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    /// Its key in `stats --json`, in snake case.
    pub name: String,
    pub fold: Fold,
    pub value: i32,
    /// What set a record, such as the best word.
    pub label: Option<String>,
}

impl Fact {
    pub fn new(name: &str, fold: Fold, value: i32) -> Self {
        Self { name: name.to_owned(), fold, value, label: None }
    }

    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;

    #[test]
    fn equal_top_scores_draw_and_the_others_lose() {
        let verdicts = vec![Drawn, Lost, Drawn];
        assert_eq!(Status::by_score(&[Some(9), Some(3), Some(9)]), Status::Over { verdicts });
    }

    #[test]
    fn a_player_who_left_loses_even_to_a_negative_score() {
        assert_eq!(Status::by_score(&[None, Some(-4)]), Status::Over { verdicts: vec![Lost, Won] });
    }
}
