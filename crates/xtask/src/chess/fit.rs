//! Fits the evaluation's weights so that it predicts how each position turned out.

use std::fmt::Write;

use mallette_chess::engine::tuning::{TERMS, Trace, WEIGHT_COUNT, WEIGHTS, trace};
use mallette_game::Rng;
use rand::seq::SliceRandom;

/// The lead, in hundredths of a pawn, at which the odds of winning are e to 1.
const SPREAD: f32 = 190.0;
/// The rest of a target is the search's own forecast, which is less noisy than the result.
const RESULT_SHARE: f32 = 0.2;
/// Pulls each weight back to where it started, so that rare terms do not fit noise.
const PULL: f32 = 2e-8;
const BATCH: usize = 4096;
const EPOCHS: u8 = 24;

/// The middlegame and endgame value of each weight.
pub type Weights = Vec<[f32; 2]>;

pub struct Sample {
    trace: Trace,
    /// White's expected share of the point.
    target: f32,
}

impl Sample {
    /// Reads a line of [`super::self_play`]; `None` if the weights do not judge that position.
    pub fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(';');
        let trace = trace(&fields.next()?.parse().ok()?)?;
        let score: f32 = fields.next()?.parse().ok()?;
        let result: f32 = fields.next()?.parse().ok()?;
        let target = RESULT_SHARE * (result + 1.0) / 2.0 + (1.0 - RESULT_SHARE) * forecast(score);
        Some(Self { trace, target })
    }

    fn predict(&self, weights: &Weights) -> f32 {
        let [middle, end] = self.trace.shares;
        let worth = |&(at, times): &(u16, i16)| {
            let weight = weights[usize::from(at)];
            f32::from(times) * (weight[0] * middle + weight[1] * end)
        };
        forecast(self.trace.counts.iter().map(worth).sum())
    }
}

fn forecast(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SPREAD).exp())
}

pub fn shipped() -> Weights {
    WEIGHTS.iter().map(|weight| weight.map(f32::from)).collect()
}

/// The mean squared error.
pub fn error(samples: &[Sample], weights: &Weights) -> f64 {
    let miss = |sample: &Sample| f64::from(sample.predict(weights) - sample.target).powi(2);
    samples.iter().map(miss).sum::<f64>() / samples.len() as f64
}

/// Gradient descent with Adam, from the shipped weights.
pub fn fit(samples: &mut [Sample], rng: &mut Rng) -> Weights {
    let start = shipped();
    let mut weights = start.clone();
    let mut mean = vec![[0.0; 2]; WEIGHT_COUNT];
    let mut square = mean.clone();
    for epoch in 0..EPOCHS {
        let rate = 0.5 * f32::from(EPOCHS - epoch) / f32::from(EPOCHS);
        samples.shuffle(rng);
        for batch in samples.chunks(BATCH) {
            let slopes = gradient(batch, &weights);
            for (at, half) in (0..WEIGHT_COUNT).flat_map(|at| [(at, 0), (at, 1)]) {
                let slope = slopes[at][half] + PULL * (weights[at][half] - start[at][half]);
                mean[at][half] = 0.9 * mean[at][half] + 0.1 * slope;
                square[at][half] = 0.99 * square[at][half] + 0.01 * slope * slope;
                weights[at][half] -= rate * mean[at][half] / (f32::sqrt(square[at][half]) + 1e-9);
            }
        }
    }
    weights
}

fn gradient(batch: &[Sample], weights: &Weights) -> Weights {
    let mut slopes = vec![[0.0; 2]; WEIGHT_COUNT];
    for sample in batch {
        let guess = sample.predict(weights);
        let slope = 2.0 * (guess - sample.target) * guess * (1.0 - guess) / SPREAD / BATCH as f32;
        let [middle, end] = sample.trace.shares.map(|share| share * slope);
        for &(at, times) in &sample.trace.counts {
            slopes[usize::from(at)][0] += f32::from(times) * middle;
            slopes[usize::from(at)][1] += f32::from(times) * end;
        }
    }
    slopes
}

/// The text of `weights.rs`.
pub fn source(weights: &Weights) -> String {
    let mut text = String::from(
        "//! Written by `xtask chess tune`: middlegame and endgame, in hundredths of a pawn.\n\n\
         use super::terms::WEIGHT_COUNT;\n\n\
         pub const WEIGHTS: [[i16; 2]; WEIGHT_COUNT] = [\n",
    );
    let mut rest = &weights[..];
    for term in TERMS {
        let (own, others) = rest.split_at(term.len);
        rest = others;
        let _ = writeln!(text, "    // {}", term.name);
        for row in own.chunks(8) {
            let cell = |weight: &[f32; 2]| format!("{:?},", weight.map(|half| half.round() as i16));
            let _ = writeln!(text, "    {}", row.iter().map(cell).collect::<Vec<_>>().join(" "));
        }
    }
    text + "];\n"
}
