//! Judges a move by the chance of winning that it gives away.

use mallette_game::{Budget, Effort};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Advice, TABLE_KILOBYTES};
use crate::engine::{Engine, Scope, Score};
use crate::{Diagram, Line, Move, Refusal, Side, Written};

/// In nodes, so that a game gets the same review each time and on every device.
const NODES: u64 = 120_000;
/// The limit for a very slow device.
const MILLIS: u32 = 1500;
/// The lead, in hundredths of a pawn, at which a player's odds are e to 1.
const SPREAD: f64 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Mark {
    pub side: Side,
    pub grade: Grade,
    /// From 0 to 100.
    pub accuracy: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Judgement {
    pub played: Written,
    pub after: Diagram,
    pub mark: Mark,
    /// For White, after the move.
    pub score: Score,
    /// White's chance of winning after the move, a draw counting half, from 0 to 100.
    pub chance: u8,
    /// What should have been played, unless the move was good enough.
    pub better: Option<Advice>,
    /// How the opponent can punish a move that has a better one.
    pub reply: Option<Advice>,
}

/// One side's whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tally {
    /// From 0 to 100; none without a move.
    pub accuracy: Option<u8>,
    pub inaccuracies: u32,
    pub mistakes: u32,
    pub blunders: u32,
}

impl Tally {
    /// Accuracy is halfway between the plain and the harmonic mean, so one blunder shows.
    pub(super) fn of(marks: &[Mark], side: Side) -> Self {
        let own = || marks.iter().filter(|mark| mark.side == side);
        let count = |grade| own().filter(|mark| mark.grade == grade).count() as u32;
        let moves = own().count() as f64;
        let plain = own().map(|mark| f64::from(mark.accuracy)).sum::<f64>() / moves;
        let harmonic =
            moves / own().map(|mark| 1.0 / f64::from(mark.accuracy.max(10))).sum::<f64>();
        Self {
            accuracy: (moves > 0.0).then_some(plain.midpoint(harmonic).round() as u8),
            inaccuracies: count(Grade::Inaccuracy),
            mistakes: count(Grade::Mistake),
            blunders: count(Grade::Blunder),
        }
    }
}

fn chance(score: Score) -> f64 {
    100.0 / (1.0 + (-f64::from(score.centipawns()) / SPREAD).exp())
}

pub(super) fn judge(line: &Line, mv: Move, budget: &Budget) -> Result<Judgement, Refusal> {
    let before = line.now();
    before.judge(mv)?;
    let mut next = line.clone();
    if !next.play(mv) {
        return Err(Refusal::IllegalMove);
    }
    let mut engine = Engine::new(TABLE_KILOBYTES);
    let mut think = |line: &Line, among: Vec<Move>, depth: u8| {
        let scope = Scope { depth, among, nodes: NODES / 2, ..Scope::default() };
        engine.analyse(line, &scope, &budget.within(Effort { millis: MILLIS, nodes: 4 * NODES }))
    };
    let best = think(line, Vec::new(), u8::MAX).ok_or(Refusal::IllegalMove)?;
    // At the same depth, so that the two scores can be compared.
    let own = if best.best == mv { None } else { think(line, vec![mv], best.depth) };
    let score = own.map_or(best.score, |own| own.score);

    let lost = (chance(best.score) - chance(score)).max(0.0);
    let misses_mate = matches!(best.score, Score::Mate { moves: 1..=2 })
        && !matches!(score, Score::Mate { moves: 1.. });
    let grade = match lost {
        _ if best.best == mv || next.now().is_mate() => Grade::Best,
        20.0.. => Grade::Blunder,
        11.0.. => Grade::Mistake,
        6.0.. => Grade::Inaccuracy,
        _ if misses_mate => Grade::Inaccuracy,
        _ => Grade::Good,
    };
    let faulty = grade > Grade::Good;
    let reply = faulty.then(|| think(&next, Vec::new(), best.depth)).flatten();
    let score = if before.turn() == Side::White { score } else { -score };
    Ok(Judgement {
        played: Written::new(before, mv),
        after: Diagram::of(next.now()),
        mark: Mark {
            side: before.turn(),
            grade,
            accuracy: (100.0 * (-lost / 22.0).exp()).round() as u8,
        },
        score,
        chance: chance(score).round() as u8,
        better: faulty.then(|| Advice::new(before, &best)),
        reply: reply.map(|reply| Advice::new(next.now(), &reply)),
    })
}
