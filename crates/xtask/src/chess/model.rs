//! The evaluation in floating point, with its gradient. Scores are in pawns, and a neuron
//! saturates at 1.

use std::ops::Range;

use mallette_chess::engine::tuning::{
    FULL_INPUT, NEURONS, OUTPUT_GRAIN, PLACEMENT_TERMS, SQUARE_SHIFT, TERM_COUNT, WORTH_GRAIN,
};
use mallette_game::Rng;
use rand::RngExt;

const ROW: usize = 2 * NEURONS;
const INPUTS_AT: usize = 2 * TERM_COUNT;
const OUTPUTS_AT: usize = INPUTS_AT + ROW * TERM_COUNT;
pub const WEIGHT_COUNT: usize = OUTPUTS_AT + 2 * ROW;
/// What the squares of the men give to the neurons.
pub const PLACEMENT_INPUTS: Range<usize> = INPUTS_AT..INPUTS_AT + ROW * PLACEMENT_TERMS;

type Row = [f32; ROW];

pub struct Sample {
    /// Each term and how often it counts. Those of the side to move come first.
    pub counts: Box<[(u16, i16)]>,
    pub own_counts: u8,
    pub shares: [f32; 2],
    pub score: f32,
}

impl Sample {
    fn sides(&self) -> [&[(u16, i16)]; 2] {
        self.counts.split_at(self.own_counts.into()).into()
    }
}

/// Every weight, or every slope, in the order of the engine's file.
pub struct Model(pub Vec<f32>);

pub struct Pass {
    pub score: f32,
    levels: Row,
    /// The output weights, blended for this position.
    blend: Row,
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![0.0; WEIGHT_COUNT])
    }

    /// Small weights that leave most neurons neither silent nor saturated.
    pub fn random(rng: &mut Rng) -> Self {
        let weight = |at| match at {
            0..INPUTS_AT => 0.0,
            INPUTS_AT..OUTPUTS_AT => rng.random_range(-0.007..0.011),
            _ => rng.random_range(-0.3..0.3),
        };
        Self((0..WEIGHT_COUNT).map(weight).collect())
    }

    pub fn judge(&self, sample: &Sample) -> Pass {
        let (worths, rows) = self.0.split_at(INPUTS_AT);
        let (worths, rows) = (worths.as_chunks::<2>().0, rows.as_chunks::<ROW>().0);
        let [middle, end] = sample.shares;
        let [(own_worth, ours), (their_worth, theirs)] = sample.sides().map(|counts| {
            let (mut worth, mut sums) = (0.0, [0.0; ROW]);
            for &(term, times) in counts {
                let (term, times) = (usize::from(term), f32::from(times));
                worth += times * (worths[term][0] * middle + worths[term][1] * end);
                add(&mut sums, &rows[term], times);
            }
            (worth, sums)
        });
        let (mut inputs, mut blend) = (ours, [0.0; ROW]);
        add(&mut inputs, &swapped(theirs), 1.0);
        add(&mut blend, &rows[TERM_COUNT], middle);
        add(&mut blend, &rows[TERM_COUNT + 1], end);
        let levels = inputs.map(|input| input.clamp(0.0, 1.0));
        let together: f32 = levels.iter().zip(blend).map(|(level, by)| level * level * by).sum();
        Pass { score: own_worth - their_worth + together, levels, blend }
    }

    /// Adds the gradient of that pass's score, times `slope`.
    pub fn add_gradient(&mut self, sample: &Sample, pass: &Pass, slope: f32) {
        let (worths, rows) = self.0.split_at_mut(INPUTS_AT);
        let (worths, rows) = (worths.as_chunks_mut::<2>().0, rows.as_chunks_mut::<ROW>().0);
        let [middle, end] = sample.shares.map(|share| share * slope);
        let signals = pass.levels.map(|level| level * level);
        add(&mut rows[TERM_COUNT], &signals, middle);
        add(&mut rows[TERM_COUNT + 1], &signals, end);
        let ours: Row = std::array::from_fn(|at| {
            let level = pass.levels[at];
            if level < 1.0 { 2.0 * level * pass.blend[at] * slope } else { 0.0 }
        });
        for (counts, (sign, slopes)) in
            sample.sides().into_iter().zip([(1.0, ours), (-1.0, swapped(ours))])
        {
            for &(term, times) in counts {
                let (term, times) = (usize::from(term), f32::from(times));
                worths[term][0] += sign * times * middle;
                worths[term][1] += sign * times * end;
                add(&mut rows[term], &slopes, times);
            }
        }
    }

    /// The engine's file.
    pub fn bytes(&self) -> Vec<u8> {
        let full_signal = f32::from(FULL_INPUT).powi(2) / (1 << SQUARE_SHIFT) as f32;
        let unit = |at| match at {
            0..INPUTS_AT => 100.0 * WORTH_GRAIN as f32,
            INPUTS_AT..OUTPUTS_AT => FULL_INPUT.into(),
            _ => 100.0 * OUTPUT_GRAIN as f32 / full_signal,
        };
        let whole = |(at, weight): (usize, &f32)| (weight * unit(at)).round() as i16;
        self.0.iter().enumerate().map(whole).flat_map(i16::to_le_bytes).collect()
    }
}

fn add(sums: &mut Row, row: &Row, times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value * times);
}

/// From one side's point of view to the other's.
fn swapped(row: Row) -> Row {
    std::array::from_fn(|at| row[(at + NEURONS) % ROW])
}

#[cfg(test)]
mod tests {
    use mallette_chess::engine::tuning::trace;
    use mallette_game::seeded;

    use super::*;

    fn sample(fen: &str) -> (Sample, i32) {
        let trace = trace(&fen.parse().unwrap(), 0).unwrap();
        let (counts, own_counts) = (trace.counts.concat().into(), trace.counts[0].len() as u8);
        (Sample { counts, own_counts, shares: trace.shares, score: 0.0 }, trace.score)
    }

    const MIDDLEGAME: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

    #[test]
    fn the_tuner_sees_what_the_search_sees() {
        let file = std::fs::read(crate::in_repository(crate::chess::fit::NETWORK_FILE)).unwrap();
        let numbers = |bytes: Vec<u8>| -> Vec<f32> {
            bytes.as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair).into()).collect()
        };
        let units = numbers(Model(vec![10.0; WEIGHT_COUNT]).bytes());
        let shipped =
            Model(numbers(file).iter().zip(units).map(|(n, ten)| 10.0 * n / ten).collect());
        for fen in [MIDDLEGAME, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - -"] {
            let (sample, score) = sample(fen);
            assert!((100.0 * shipped.judge(&sample).score - score as f32).abs() < 4.0, "{fen}");
        }
    }

    #[test]
    fn a_small_step_along_the_gradient_moves_the_score_as_it_foretells() {
        let (mut model, (sample, _)) = (Model::random(&mut seeded(1)), sample(MIDDLEGAME));
        let (before, mut slopes) = (model.judge(&sample), Model::zero());
        slopes.add_gradient(&sample, &before, 1.0);
        let step = 0.01 / slopes.0.iter().map(|slope| slope * slope).sum::<f32>();
        model.0.iter_mut().zip(slopes.0).for_each(|(weight, slope)| *weight += step * slope);
        assert!((model.judge(&sample).score - before.score - 0.01).abs() < 0.0005);
    }
}
