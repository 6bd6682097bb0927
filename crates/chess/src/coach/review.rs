//! Judges a move by the chance of winning that it gives away, and by the material and the mates,
//! which still count once a game is lopsided.

use mallette_game::Budget;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::analyst::{Analyst, Variation};
use super::gift::{self, Gift};
use super::{Advice, Reason};
use crate::engine::Score;
use crate::{Diagram, Line, Move, Ply, Refusal, Side, Written};

/// In nodes, so that a game gets the same review each time and on every device.
const NODES: u64 = 20_000;
/// The chance of winning that costs a move e times its accuracy.
const ACCURACY_SPREAD: f64 = 22.0;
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
    pub fn of(marks: &[Mark], side: Side) -> Self {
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

/// A judgement with its reasons. Those of a move that is good enough are empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct MoveReview {
    #[serde(flatten)]
    pub judgement: Judgement,
    /// How the move is punished, and the moves that follow it.
    pub punishment: Option<Reason>,
    pub sequel: Vec<Ply>,
    /// What the better move does, and its line.
    pub merit: Option<Reason>,
    pub better_line: Vec<Ply>,
}

impl Mark {
    /// The chance of winning that the move gave away or, for a gift, what that would usually be.
    pub(super) fn cost(self) -> u32 {
        (-ACCURACY_SPREAD * (f64::from(self.accuracy.max(1)) / 100.0).ln()).round() as u32
    }
}

pub(super) fn chance(score: Score) -> f64 {
    100.0 / (1.0 + (-f64::from(score.centipawns()) / SPREAD).exp())
}

/// The chance of winning that is lost, raised to what a gift or a missed mate deserves.
fn loss(best: &Variation, own: &Variation, gift: Option<Gift>) -> f64 {
    let misses_mate = matches!(best.score, Score::Mate { moves: 1..=2 })
        && !matches!(own.score, Score::Mate { moves: 1.. });
    let least = match gift {
        Some(Gift::Mate | Gift::Material { pawns: 5.. }) => 20.0,
        Some(Gift::Material { .. }) => 11.0,
        None if misses_mate => 6.0,
        None => 0.0,
    };
    (chance(best.score) - chance(own.score)).max(least)
}

/// Judges `mv`, played at the end of `line`.
pub fn review_move(line: &Line, mv: Move, budget: &Budget) -> Result<MoveReview, Refusal> {
    let before = line.now();
    before.judge(mv)?;
    let mut next = line.clone();
    let mut analyst = Analyst::new(NODES, budget);
    let mut best = analyst.best(line).filter(|_| next.play(mv)).ok_or(Refusal::IllegalMove)?;
    // At the same depth, so that the two scores can be compared.
    let other = (best.first() != mv).then(|| analyst.best_among(line, vec![mv], best.depth));
    let own = other.flatten().unwrap_or_else(|| best.clone());
    let gift = gift::avoidable(&mut analyst, line, &own).map(|(gift, safe)| {
        if gift::of(before, best.first()).is_some() && best.first() == mv {
            best = safe;
        }
        gift
    });
    let lost = if next.now().is_mate() { 0.0 } else { loss(&best, &own, gift) };
    let grade = match lost {
        _ if best.first() == mv || next.now().is_mate() => Grade::Best,
        20.0.. => Grade::Blunder,
        11.0.. => Grade::Mistake,
        6.0.. => Grade::Inaccuracy,
        _ => Grade::Good,
    };
    let better = (grade > Grade::Good).then_some(&best);
    let reply = better.and_then(|_| analyst.best(&next));
    let score = if before.turn() == Side::White { own.score } else { -own.score };
    let accuracy = (100.0 * (-lost / ACCURACY_SPREAD).exp()).round() as u8;
    // Taking back what was just taken is no punishment.
    let taken = before.captured_by(mv).map_or(0, |role| role.points());
    let punishes = |reply: &&Variation| reply.mates() || reply.material(next.now()) > taken;
    let punishment = reply.as_ref().filter(punishes).and_then(|reply| reply.reason(next.now()));
    // Far enough behind, the taker loses more later on, but the gift is still the lesson.
    let taking =
        gift.filter(|_| punishment.is_none()).and_then(|_| gift::taken(&mut analyst, &next));
    let capture = taking.as_ref().and_then(|it| Reason::of_line(next.now(), &[it.first()]));
    let reply = taking.or(reply);
    Ok(MoveReview {
        punishment: punishment.or(capture),
        sequel: reply.as_ref().map(|reply| reply.plies(next.now())).unwrap_or_default(),
        merit: better.and_then(|better| analyst.merit(line, better)),
        better_line: better.map(|better| better.plies(before)).unwrap_or_default(),
        judgement: Judgement {
            played: Written::new(before, mv),
            after: Diagram::of(next.now()),
            mark: Mark { side: before.turn(), grade, accuracy },
            score,
            chance: chance(score).round() as u8,
            better: better.map(|better| Advice::new(before, better)),
            reply: reply.map(|reply| Advice::new(next.now(), &reply)),
        },
    })
}
