//! The engine's lines for a player to read: a hint, and the best few of a position.

use mallette_game::Budget;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::analyst::{Analyst, Variation};
use super::review::chance;
use super::{Advice, Reason};
use crate::engine::{MOST_DEPTH, Score};
use crate::tactics::decisive_part;
use crate::{Line, Move, Ply, Refusal, Side, View};

const HINT_NODES: u64 = 80_000;
const ANALYSIS_NODES: u64 = 50_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Suggestion {
    pub advice: Advice,
    pub reason: Option<Reason>,
    pub line: Vec<Ply>,
    /// For White, as is the chance of winning, from 0 to 100.
    pub score: Score,
    pub chance: u8,
}

/// The best line for the side to move, once the hint action was taken.
pub fn hint(view: &View, budget: &Budget) -> Result<Suggestion, Refusal> {
    if view.end.is_some() || !view.hinted {
        return Err(if view.end.is_some() { Refusal::GameOver } else { Refusal::HintNotTaken });
    }
    let line = view.line().ok_or(Refusal::NoSuchMove)?;
    suggest(&line, 1, Analyst::new(HINT_NODES, budget)).pop().ok_or(Refusal::GameOver)
}

/// The best lines, as many as are asked, each from another first move.
pub fn best_lines(line: &Line, count: usize, budget: &Budget) -> Vec<Suggestion> {
    suggest(line, count, Analyst::new(ANALYSIS_NODES, budget))
}

/// The engine's line as far as its point or, if it has none, its first move.
pub fn line_to_explain(line: &Line, budget: &Budget) -> Vec<Move> {
    let moves =
        Analyst::new(HINT_NODES, budget).best(line).map(|best| best.moves).unwrap_or_default();
    decisive_part(line.now(), &moves).unwrap_or(&moves[..moves.len().min(1)]).to_vec()
}

fn suggest(line: &Line, count: usize, mut analyst: Analyst) -> Vec<Suggestion> {
    let (position, mut left, mut found) = (line.now(), line.now().legal_moves(), Vec::new());
    while found.len() < count && !left.is_empty() {
        let depth = found.first().map_or(MOST_DEPTH, |best: &Variation| best.depth);
        let Some(best) = analyst.best_among(line, left.clone(), depth) else { break };
        left.retain(|mv| *mv != best.first());
        found.push(best);
    }
    found.sort_by_key(|variation| -variation.score.centipawns());
    let suggestion = |(rank, variation): (usize, &Variation)| {
        let score = if position.turn() == Side::White { variation.score } else { -variation.score };
        Suggestion {
            advice: Advice::new(position, variation),
            reason: (rank == 0).then(|| analyst.merit(line, variation)).flatten(),
            line: variation.plies(position),
            score,
            chance: chance(score).round() as u8,
        }
    };
    found.iter().enumerate().map(suggestion).collect()
}
