//! Fits the evaluation's weights to scored positions.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mallette_game::{Rng, seeded};
use rand::seq::SliceRandom;

use super::descent::Descent;
use super::model::Model;
use super::sample::{Record, Sample};
use crate::in_repository;

pub const NETWORK_FILE: &str = "crates/chess/src/engine/network.bin";

/// The last positions of the file are kept out of the fit.
const HELD_OUT: usize = 300_000;
/// The lead, in pawns, beyond which a pawn more matters less and less.
const SPREAD: f32 = 2.5;
const BATCH: usize = 8192;
const RATE: f32 = 0.003;
/// A larger miss pulls no harder: it is mostly a tactic, which this evaluation cannot see.
const MAX_PULL: f32 = 0.2;

#[derive(clap::Args)]
pub struct Tune {
    /// A file written by `lessons`.
    positions: PathBuf,
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Tune {
    pub fn run(&self) -> Result<()> {
        let mut file = fs::read(&self.positions)
            .with_context(|| format!("cannot read {}", self.positions.display()))?;
        let (records, _) = file.as_chunks_mut();
        ensure!(records.len() >= 2 * HELD_OUT, "too few positions: play more games");
        let (training, held_out) = records.split_at_mut(records.len() - HELD_OUT);
        let before = error(held_out, &fs::read(in_repository(NETWORK_FILE))?);
        let weights = fit(training, self.epochs, &mut seeded(self.seed)).bytes();
        let after = error(held_out, &weights);
        println!(
            "error {:.5} on {} positions; on {HELD_OUT} others, {before:.5} before and {after:.5} after",
            error(&training[..HELD_OUT], &weights),
            training.len(),
        );
        ensure!(after < before, "no better than the present weights, which are kept");
        Ok(fs::write(in_repository(NETWORK_FILE), weights)?)
    }
}

/// A score between −1 and 1, and its slope there.
fn squash(score: f32) -> (f32, f32) {
    let length = (score * score + SPREAD * SPREAD).sqrt();
    (score / length, SPREAD * SPREAD / length.powi(3))
}

fn miss(sample: &Sample, guess: f32) -> f32 {
    squash(guess).0 - squash(f32::from(sample.score) / 100.0).0
}

/// The mean squared miss of the weights as the engine has them, rounded.
fn error(records: &[Record], weights: &[u8]) -> f64 {
    let model = Model::from_bytes(weights);
    let misses = records.iter().map(Sample::of).map(|one| miss(&one, model.judge(&one).score));
    misses.map(|miss| f64::from(miss).powi(2)).sum::<f64>() / records.len() as f64
}

/// The rate falls evenly to nothing.
fn fit(records: &mut [Record], epochs: usize, rng: &mut Rng) -> Model {
    let (mut descent, mut model, mut slopes) = (Descent::random(rng), Model::zero(), Model::zero());
    let (steps, mut step) = (epochs * records.len().div_ceil(BATCH), 0);
    descent.write(&mut model);
    for _ in 0..epochs {
        records.shuffle(rng);
        for batch in records.chunks(BATCH) {
            slopes.0.fill(0.0);
            for sample in batch.iter().map(Sample::of) {
                let pass = model.judge(&sample);
                let pull = miss(&sample, pass.score).clamp(-MAX_PULL, MAX_PULL);
                slopes.add_gradient(&pass, pull * squash(pass.score).1);
            }
            step += 1;
            // Adam's first estimates are poor, so the first steps are short.
            let rate = RATE * (1.0 - step as f32 / steps as f32).min(step as f32 / 200.0);
            descent.step(&slopes, rate);
            descent.write(&mut model);
        }
    }
    model
}
