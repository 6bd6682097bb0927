//! Level 6 before the endgame: plays out its best candidates against guesses at the hidden tiles,
//! and keeps the one that wins most often.
//!
//! Every candidate meets the same guesses. A few trials are mostly noise, so they move a
//! candidate's static equity only as far as their number warrants.

use std::sync::atomic::{AtomicU64, Ordering};

use mallette_game::{Budget, Rng, seeded};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::playout::Playout;
use super::{Choice, Move, Situation, Stage};
use crate::Tile;
use crate::engine::{Equity, Generator, POINT, Position};

/// How a position is searched, far from the end and near it.
struct Plan {
    candidates: usize,
    /// How far behind the best a candidate may start.
    reach: Equity,
    to_the_end: bool,
}

const MIDGAME: Plan = Plan { candidates: 14, reach: 14 * POINT, to_the_end: false };
const LATE: Plan = Plan { candidates: 24, reach: 35 * POINT, to_the_end: true };
/// The largest bag with which trials go to the end of the game.
const LATE_BAG: usize = 9;

/// The trials after which their mean weighs as much as the static equity: for the reply, and for
/// the thinker's next turn, which the leave already predicts.
const TRUST: [f32; 2] = [14.0, 70.0];
/// A candidate is dropped when it trails the leader by this many standard errors.
const DOUBT: f32 = 2.0;
const FIRST_TRIALS: usize = 12;
/// Candidates still level after this many are as good as each other.
const MAX_TRIALS: usize = 5000;
/// About half of a turn, which is what having the move is worth.
const TEMPO: f32 = 18.0;

struct Candidate<'a> {
    choice: Choice,
    after: Position<'a>,
    /// What each trial adds to the equity, in points, by entry of [`TRUST`].
    trials: Vec<[f32; 2]>,
}

struct Simulation<'a> {
    situation: &'a Situation,
    stage: Stage<'a>,
    plan: Plan,
    seed: u64,
    nodes: AtomicU64,
}

pub(super) fn choose(
    situation: &Situation,
    stage: Stage,
    position: &Position,
    rng: &mut Rng,
    budget: &Budget,
) -> Move {
    let plan = if stage.bag <= LATE_BAG { LATE } else { MIDGAME };
    let hand = stage.hand(&situation.rack, situation.set);
    let choices = stage.best_moves(position, &hand, situation.may_exchange(), plan.candidates);
    let Some(&best) = choices.first() else { return Move::Pass };
    let candidate = |choice: Choice| {
        let mut after = position.clone();
        if let Move::Play(play) = &choice.action {
            after.play(play);
        }
        Candidate { choice, after, trials: Vec::new() }
    };
    let close = choices.into_iter().filter(|choice| best.equity - choice.equity <= plan.reach);
    let mut candidates: Vec<_> = close.map(candidate).collect();

    let simulation = Simulation { situation, stage, plan, seed: rng.random(), nodes: 0.into() };
    while candidates.len() > 1 && simulation.add_trials(&mut candidates, budget) {
        simulation.sort_and_thin(&mut candidates);
    }
    candidates[0].choice.action
}

impl Simulation<'_> {
    /// Gives every candidate the same further trials, and says whether there was budget for any.
    fn add_trials(&self, candidates: &mut [Candidate], budget: &Budget) -> bool {
        let done = candidates[0].trials.len();
        let more = (done / 3).max(FIRST_TRIALS).max(budget.threads());
        let numbers = done..(done + more).min(MAX_TRIALS);
        let rows = budget.on_each_thread(|thread| {
            let mut generator = Generator::default();
            let mut rows = Vec::new();
            for number in numbers.clone().skip(thread).step_by(budget.threads()) {
                if budget.is_spent(self.nodes.load(Ordering::Relaxed)) {
                    break;
                }
                let mut unseen: Vec<Tile> = self.situation.unseen.tiles().collect();
                unseen.shuffle(&mut seeded(self.seed.wrapping_add(number as u64)));
                let row = candidates.iter().map(|c| self.trial(c, &unseen, &mut generator));
                rows.push(row.collect::<Vec<_>>());
            }
            rows
        });
        for row in rows.into_iter().flatten() {
            candidates
                .iter_mut()
                .zip(row)
                .for_each(|(candidate, trial)| candidate.trials.push(trial));
        }
        candidates[0].trials.len() > done
    }

    fn trial(&self, candidate: &Candidate, unseen: &[Tile], generator: &mut Generator) -> [f32; 2] {
        let Choice { action, equity } = candidate.choice;
        let mut playout = Playout::new(self.stage, self.situation.rack, unseen);
        let mut position = candidate.after.clone();
        playout.make(&action, &position);
        let mut think = |playout: &Playout, position: &Position| {
            self.nodes.fetch_add(1, Ordering::Relaxed);
            playout.choose(generator, position)
        };
        while !playout.is_over {
            let reply = think(&playout, &position);
            if let Move::Play(play) = &reply.action {
                position.play(play);
            }
            playout.make(&reply.action, &position);
            if !self.plan.to_the_end {
                let leave = equity - action.score() * POINT;
                let next = if playout.is_over { 0 } else { think(&playout, &position).equity };
                return [-points(reply.equity), points(next - leave)];
            }
        }
        [playout.spread as f32 - points(equity), 0.0]
    }

    /// Puts the leader first, and drops those who are unlikely to catch up.
    fn sort_and_thin(&self, candidates: &mut Vec<Candidate>) {
        let count = candidates[0].trials.len() as f32;
        let usual = [0, 1].map(|part| {
            let all = candidates.iter().flat_map(|c| &c.trials).map(|trial| trial[part]);
            all.sum::<f32>() / (count * candidates.len() as f32)
        });
        let outcomes = |candidate: &Candidate| -> Vec<f32> {
            let outcome = |trial: &[f32; 2]| {
                let trusted =
                    |n: usize| usual[n] + (trial[n] - usual[n]) * count / (count + TRUST[n]);
                self.utility(points(candidate.choice.equity) + trusted(0) + trusted(1))
            };
            candidate.trials.iter().map(outcome).collect()
        };
        let mut rated: Vec<_> = candidates.drain(..).map(|c| (outcomes(&c), c)).collect();
        rated.sort_by(|(a, _), (b, _)| b.iter().sum::<f32>().total_cmp(&a.iter().sum()));
        let leader = rated[0].0.clone();
        // What a point is worth here: the trials not yet trusted could still bring a few.
        let level = points(rated[0].1.choice.equity) + usual[0] + usual[1];
        let untrusted =
            (self.utility(level + 1.0) - self.utility(level)) * 4.0 * TRUST[0] / (count + TRUST[0]);
        for (rank, (outcomes, candidate)) in rated.into_iter().enumerate() {
            let gaps = || leader.iter().zip(&outcomes).map(|(leader, other)| leader - other);
            let mean = gaps().sum::<f32>() / count;
            let variance = gaps().map(|gap| (gap - mean).powi(2)).sum::<f32>() / count;
            if rank == 0 || mean < DOUBT * (variance / count + untrusted.powi(2)).sqrt() {
                candidates.push(candidate);
            }
        }
    }

    /// The chance of winning after gaining that much, and a little for the points themselves.
    fn utility(&self, gain: f32) -> f32 {
        let lead = self.situation.lead as f32 + gain;
        let (lead, swing) = match self.plan.to_the_end {
            true => (lead, 9.0),
            false => (lead - TEMPO, 6.5 * (self.stage.bag as f32).sqrt()),
        };
        1.0 / (1.0 + (-lead / swing).exp()) + gain * 2e-4
    }
}

fn points(equity: Equity) -> f32 {
    equity as f32 / POINT as f32
}
