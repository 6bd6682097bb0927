//! The evaluation in floating point, with its gradient. Scores are in pawns, and a neuron
//! saturates at 1.

use mallette_chess::engine::tuning::{
    FULL_INPUT, NEURONS, OUTPUT_GRAIN, Outlook, PLACEMENTS, SQUARE_SHIFT, STAGE_WEIGHTS, STAGES,
    ZONES, taper,
};

use super::sample::Sample;

pub const INPUT_WEIGHTS: usize = ZONES * PLACEMENTS * NEURONS;
pub const WEIGHT_COUNT: usize = INPUT_WEIGHTS + STAGES.len() * STAGE_WEIGHTS;
/// As many numbers as stay in the processor's registers.
const LANES: usize = 64;

/// Every weight, or every slope, in the order of the engine's file.
pub struct Model(pub Vec<f32>);

/// What judging a position leaves for its gradient.
pub struct Pass {
    pub score: f32,
    /// For each side, the row of inputs of each man.
    rows: [[u16; 32]; 2],
    men: usize,
    stages: [(usize, f32); 2],
    levels: [f32; 2 * NEURONS],
    signals: [f32; STAGE_WEIGHTS],
    /// The output weights, tapered for this position.
    blend: [f32; STAGE_WEIGHTS],
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![0.0; WEIGHT_COUNT])
    }

    pub fn judge(&self, &Sample { men, mover, .. }: &Sample) -> Pass {
        let (inputs, outputs) = self.0.split_at(INPUT_WEIGHTS);
        let inputs = inputs.as_chunks::<LANES>().0;
        let count = men.occupied().len() as usize;
        let (mut rows, mut levels) = ([[0; 32]; 2], [0.0; 2 * NEURONS]);
        for (at, side) in [mover, !mover].into_iter().enumerate() {
            let outlook = Outlook::new(&men, side);
            for (row, square) in rows[at].iter_mut().zip(men.occupied()) {
                *row = (outlook.zone() * PLACEMENTS + outlook.placement(&men, square as _)) as u16;
            }
            for (part, levels) in levels[at * NEURONS..][..NEURONS].chunks_mut(LANES).enumerate() {
                let mut sums = [0.0; LANES];
                for row in &rows[at][..count] {
                    add(&mut sums, &inputs[usize::from(*row) * NEURONS / LANES + part], 1.0);
                }
                levels.iter_mut().zip(sums).for_each(|(level, sum)| *level = sum.clamp(0.0, 1.0));
            }
        }

        let mut signals = [1.0; STAGE_WEIGHTS];
        signals.iter_mut().zip(&levels).for_each(|(signal, level)| *signal = level * level);
        for (signal, more) in signals[2 * NEURONS..].iter_mut().zip(men.surplus(mover)) {
            *signal = more as f32;
        }
        let shares = taper(men.phase());
        let stages =
            shares.map(|(at, share)| (at, share as f32 / (shares[0].1 + shares[1].1) as f32));
        let mut blend = [0.0; STAGE_WEIGHTS];
        for (stage, share) in stages {
            add(&mut blend, &outputs.as_chunks().0[stage], share);
        }
        Pass { score: dot(&signals, &blend), rows, men: count, stages, levels, signals, blend }
    }

    /// Adds the gradient of that pass's score, times `slope`.
    pub fn add_gradient(&mut self, pass: &Pass, slope: f32) {
        let (inputs, outputs) = self.0.split_at_mut(INPUT_WEIGHTS);
        for (stage, share) in pass.stages {
            add(&mut outputs.as_chunks_mut().0[stage], &pass.signals, share * slope);
        }
        let inputs = inputs.as_chunks_mut::<LANES>().0;
        let parts =
            pass.levels.as_chunks::<LANES>().0.iter().zip(pass.blend.as_chunks::<LANES>().0);
        for (at, (levels, blend)) in parts.enumerate() {
            let mut slopes = [0.0; LANES];
            for ((part, level), weight) in slopes.iter_mut().zip(levels).zip(blend) {
                *part = if *level < 1.0 { 2.0 * level * weight * slope } else { 0.0 };
            }
            let (side, part) = (at * LANES / NEURONS, at % (NEURONS / LANES));
            for row in &pass.rows[side][..pass.men] {
                add(&mut inputs[usize::from(*row) * NEURONS / LANES + part], &slopes, 1.0);
            }
        }
    }

    /// The engine's file.
    pub fn bytes(&self) -> Vec<u8> {
        let whole = |(at, weight): (usize, &f32)| (weight * unit(at)).round() as i16;
        self.0.iter().enumerate().map(whole).flat_map(i16::to_le_bytes).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weight =
            |(at, pair): (usize, &[u8; 2])| f32::from(i16::from_le_bytes(*pair)) / unit(at);
        Self(bytes.as_chunks().0.iter().enumerate().map(weight).collect())
    }
}

/// What a weight of 1 is in the engine's file.
fn unit(at: usize) -> f32 {
    let full_signal = f32::from(FULL_INPUT).powi(2) / (1 << SQUARE_SHIFT) as f32;
    match at.checked_sub(INPUT_WEIGHTS).map(|at| at % STAGE_WEIGHTS / NEURONS) {
        None => FULL_INPUT.into(),
        Some(0 | 1) => 100.0 * OUTPUT_GRAIN as f32 / full_signal,
        Some(_) => 100.0,
    }
}

fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value * times);
}

/// In sixteen running sums, because floating-point additions are not reordered for us.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut sums = [0.0; 16];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|at| sums[at] + a[at] * b[at]);
    }
    sums.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b)).sum()
}

#[cfg(test)]
mod tests {
    use cozy_chess::Board;
    use mallette_chess::engine::tuning::{Men, Neurons};

    use super::*;

    const MIDDLEGAME: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

    fn sample(fen: &str) -> Sample {
        let board: Board = fen.parse().unwrap();
        Sample { men: Men::of(&board), mover: board.side_to_move(), score: 0 }
    }

    fn shipped() -> Model {
        let file = crate::in_repository(crate::chess::fit::NETWORK_FILE);
        Model::from_bytes(&std::fs::read(file).unwrap())
    }

    #[test]
    fn the_tuner_sees_what_the_search_sees() {
        for fen in [MIDDLEGAME, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - - 0 1"] {
            let sample = sample(fen);
            let score = Neurons::default().score(&sample.men, sample.mover);
            assert!((100.0 * shipped().judge(&sample).score - score as f32).abs() < 4.0, "{fen}");
        }
    }

    #[test]
    fn a_small_step_along_the_gradient_moves_the_score_as_it_foretells() {
        let (mut model, sample) = (shipped(), sample(MIDDLEGAME));
        let (before, mut slopes) = (model.judge(&sample), Model::zero());
        slopes.add_gradient(&before, 1.0);
        let step = 0.01 / slopes.0.iter().map(|slope| slope * slope).sum::<f32>();
        model.0.iter_mut().zip(slopes.0).for_each(|(weight, slope)| *weight += step * slope);
        assert!((model.judge(&sample).score - before.score - 0.01).abs() < 0.0005);
    }
}
