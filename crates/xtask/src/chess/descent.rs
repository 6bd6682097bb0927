//! Gradient descent with Adam.
//!
//! An input weight is learnt as a sum of three: one for its kind of man, one for the placement, and
//! one for the placement in its zone. What holds in general is so learnt from every position.

use mallette_chess::engine::tuning::{NEURONS, PLACEMENTS, STAGE_WEIGHTS, ZONES};
use mallette_game::Rng;
use rand::RngExt;

use super::model::{INPUT_WEIGHTS, Model, WEIGHT_COUNT};

/// Shrinks every weight a little at each step, so that rare placements do not fit noise.
const DECAY: f32 = 0.02;

pub struct Descent {
    by_kind: Adam,
    by_placement: Adam,
    by_zone: Adam,
    outputs: Adam,
}

impl Descent {
    /// Small weights that leave most neurons neither silent nor saturated, and the usual material.
    pub fn random(rng: &mut Rng) -> Self {
        let mut some = |count, most: f32| -> Vec<_> {
            (0..count).map(|_| rng.random_range(-most..most)).collect()
        };
        let mut outputs = some(2 * NEURONS, 0.2);
        outputs.extend([0.8, 2.5, 2.7, 3.8, 7.0, 0.0]);
        let mut by_kind = some(12 * NEURONS, 0.02);
        // A side's own king is always there, so its weights serve as the neurons' bias.
        by_kind[10 * NEURONS..][..NEURONS].fill(0.15);
        Self {
            by_kind: Adam::new(by_kind),
            by_placement: Adam::new(some(PLACEMENTS * NEURONS, 0.04)),
            by_zone: Adam::new(vec![0.0; INPUT_WEIGHTS]),
            outputs: Adam::new(outputs.repeat((WEIGHT_COUNT - INPUT_WEIGHTS) / STAGE_WEIGHTS)),
        }
    }

    pub fn step(&mut self, slopes: &Model, rate: f32) {
        let (by_zone, outputs) = slopes.0.split_at(INPUT_WEIGHTS);
        let by_placement = sum_of_runs(by_zone, PLACEMENTS * NEURONS);
        let kinds = by_placement.chunks(64 * NEURONS);
        let by_kind: Vec<_> = kinds.flat_map(|kind| sum_of_runs(kind, NEURONS)).collect();
        self.by_kind.step(&by_kind, rate / 2.0, 0.0);
        self.by_placement.step(&by_placement, rate, DECAY);
        self.by_zone.step(by_zone, rate / 2.0, 4.0 * DECAY);
        self.outputs.step(outputs, 2.0 * rate, 0.0);
    }

    pub fn write(&self, model: &mut Model) {
        let (inputs, outputs) = model.0.split_at_mut(INPUT_WEIGHTS);
        for row in 0..ZONES * PLACEMENTS {
            let placement = row % PLACEMENTS;
            let parts = (self.by_zone.row(row).iter())
                .zip(self.by_placement.row(placement))
                .zip(self.by_kind.row(placement / 64));
            for (weight, ((zone, placement), kind)) in inputs[row * NEURONS..].iter_mut().zip(parts)
            {
                *weight = zone + placement + kind;
            }
        }
        outputs.copy_from_slice(&self.outputs.weights);
    }
}

fn sum_of_runs(values: &[f32], length: usize) -> Vec<f32> {
    let mut sums = vec![0.0; length];
    for run in values.chunks(length) {
        sums.iter_mut().zip(run).for_each(|(sum, value)| *sum += value);
    }
    sums
}

struct Adam {
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    fn new(weights: Vec<f32>) -> Self {
        Self { means: vec![0.0; weights.len()], squares: vec![0.0; weights.len()], weights }
    }

    fn row(&self, row: usize) -> &[f32] {
        &self.weights[row * NEURONS..][..NEURONS]
    }

    fn step(&mut self, slopes: &[f32], rate: f32, decay: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in self.weights.iter_mut().zip(slopes).zip(moments) {
            // The floor keeps unused weights away from subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.995 * *square + 0.005 * slope * slope + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 1e-4) + decay * *weight);
        }
    }
}
