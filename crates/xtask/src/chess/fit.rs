//! Fits the evaluation's weights to scored positions.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mallette_chess::engine::tuning::trace;
use mallette_game::{Rng, seeded};
use rand::seq::SliceRandom;

use super::model::{Model, PLACEMENT_INPUTS, Sample, WEIGHT_COUNT};
use crate::in_repository;

pub const NETWORK_FILE: &str = "crates/chess/src/engine/network.bin";

/// One run of positions in forty is kept out of the fit. A run is long enough to hold whole games.
const RUN: usize = 1000;
const HELD_OUT: usize = 40;
/// The lead, in pawns, beyond which a pawn more matters less and less.
const SPREAD: f32 = 3.5;
const BATCH: usize = 4096;
const RATE: f32 = 0.006;
/// Shrinks every weight a little at each step, so that rare terms do not fit noise.
const DECAY: f32 = 0.02;
/// These weights are so many that they would learn whole games by heart.
const PLACEMENT_DECAY: f32 = 0.4;
/// A larger miss pulls no harder: it is mostly a tactic, which no evaluation sees.
const MOST_PULL: f32 = 0.05;

#[derive(clap::Args)]
pub struct Tune {
    /// A file written by `lessons`.
    positions: PathBuf,
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Tune {
    pub fn run(&self) -> Result<()> {
        let (mut training, mut held_out, mut before) = (Vec::new(), Vec::new(), 0.0);
        let file = File::open(&self.positions)
            .with_context(|| format!("cannot read {}", self.positions.display()))?;
        for (nth, line) in BufReader::new(file).lines().enumerate() {
            let Some((sample, present)) = parse(&line?) else { continue };
            if nth / RUN % HELD_OUT == HELD_OUT - 1 {
                before += miss(&sample, present);
                held_out.push(sample);
            } else {
                training.push(sample);
            }
        }
        ensure!(!held_out.is_empty(), "too few positions: play more games");
        let model = fit(&mut training, self.epochs, &mut seeded(self.seed));
        let (before, after) = (before / held_out.len() as f64, error(&held_out, &model));
        println!(
            "error {:.5} on {} positions; on {} others, {before:.5} before and {after:.5} after",
            error(&training, &model),
            training.len(),
            held_out.len()
        );
        ensure!(after < before, "no better than the present weights, which are kept");
        Ok(fs::write(in_repository(NETWORK_FILE), model.bytes())?)
    }
}

/// Also gives the engine's present score. `None` if the weights do not judge that position.
fn parse(line: &str) -> Option<(Sample, f32)> {
    let (fen, score) = line.split_once(';')?;
    let score: i32 = score.parse().ok()?;
    let trace = trace(&fen.parse().ok()?, score)?;
    let sample = Sample {
        counts: trace.counts.concat().into(),
        own_counts: trace.counts[0].len().try_into().ok()?,
        shares: trace.shares,
        score: score as f32 / 100.0,
    };
    Some((sample, trace.score as f32 / 100.0))
}

/// A score between −1 and 1, and its slope there.
fn squash(score: f32) -> (f32, f32) {
    let length = (score * score + SPREAD * SPREAD).sqrt();
    (score / length, SPREAD * SPREAD / length.powi(3))
}

fn miss(sample: &Sample, guess: f32) -> f64 {
    f64::from(squash(guess).0 - squash(sample.score).0).powi(2)
}

fn error(samples: &[Sample], model: &Model) -> f64 {
    let misses = samples.iter().map(|sample| miss(sample, model.judge(sample).score));
    misses.sum::<f64>() / samples.len() as f64
}

/// Gradient descent with Adam, at a rate that falls evenly to nothing.
fn fit(samples: &mut [Sample], epochs: usize, rng: &mut Rng) -> Model {
    let mut model = Model::random(rng);
    let mut moments = vec![(0.0, 0.0); WEIGHT_COUNT];
    let (steps, mut step) = (epochs * samples.len().div_ceil(BATCH), 0);
    for _ in 0..epochs {
        samples.shuffle(rng);
        for batch in samples.chunks(BATCH) {
            step += 1;
            // Adam's first estimates are poor, so the first steps are short.
            let rate = RATE * (1.0 - step as f32 / steps as f32).min(step as f32 / 200.0);
            let slopes = gradient(batch, &model).0.into_iter().zip(&mut moments);
            for ((at, weight), (slope, (mean, square))) in
                model.0.iter_mut().enumerate().zip(slopes)
            {
                let decay = if PLACEMENT_INPUTS.contains(&at) { PLACEMENT_DECAY } else { DECAY };
                // The floor keeps unused weights away from subnormal numbers, which are slow.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.995 * *square + 0.005 * slope * slope + 1e-20;
                *weight -= rate * (*mean / (f32::sqrt(*square) + 1e-3) + decay * *weight);
            }
        }
    }
    model
}

fn gradient(batch: &[Sample], model: &Model) -> Model {
    let mut slopes = Model::zero();
    for sample in batch {
        let pass = model.judge(sample);
        let (guess, slope) = squash(pass.score);
        let pull = (guess - squash(sample.score).0).clamp(-MOST_PULL, MOST_PULL);
        slopes.add_gradient(sample, &pass, pull * slope);
    }
    slopes
}
