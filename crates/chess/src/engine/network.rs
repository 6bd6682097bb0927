//! Turns the counted terms into a middlegame and an endgame score.
//!
//! Each term has a worth of its own, and also feeds one layer of neurons, which weighs the terms
//! together: an open king matters only while pieces can reach it.

use std::sync::LazyLock;

use super::features::Tally;
use super::terms::TERM_COUNT;

/// For each side's point of view.
pub const NEURONS: usize = 64;
/// A neuron's input at which it saturates.
pub const FULL_INPUT: i16 = 255;
/// A neuron's output is its input squared, less these bits.
pub const SQUARE_SHIFT: u32 = 4;
/// Worths and outputs are kept in finer units than a hundredth of a pawn.
pub const WORTH_GRAIN: i32 = 4;
pub const OUTPUT_GRAIN: i32 = 4096;

/// What a term gives to its own side's neurons, then to the other side's.
type Row = [i16; 2 * NEURONS];

#[repr(align(64))]
struct Aligned(Row);

pub(super) struct Network {
    /// In the middlegame and the endgame, for each term.
    worths: Vec<[i16; 2]>,
    inputs: Vec<Aligned>,
    /// For the middlegame and the endgame: the neurons of the side to move, then the other's.
    outputs: [Row; 2],
}

/// `network.bin`, which `xtask chess tune` writes, holds the fields in order, in 16 bits each.
pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let (pairs, _) = include_bytes!("network.bin").as_chunks();
    let numbers: Vec<_> = pairs.iter().map(|pair| i16::from_le_bytes(*pair)).collect();
    let (worths, rows) = numbers.split_at(2 * TERM_COUNT);
    let (inputs, outputs) = rows.as_chunks().0.split_at(TERM_COUNT);
    Network {
        worths: worths.as_chunks().0.to_vec(),
        inputs: inputs.iter().map(|row| Aligned(*row)).collect(),
        outputs: [outputs[0], outputs[1]],
    }
});

impl Network {
    /// For the side to move, whose tally comes first.
    #[inline(always)]
    pub fn scores(&self, tallies: &[Tally; 2]) -> [i32; 2] {
        let (mut ours, mut theirs) = ([0; 2 * NEURONS], [0; 2 * NEURONS]);
        let (own_worth, their_worth) =
            (self.sum(&tallies[0], &mut ours), self.sum(&tallies[1], &mut theirs));
        let mut signals: Row = [0; 2 * NEURONS];
        for at in 0..NEURONS {
            signals[at] = fire(ours[at].wrapping_add(theirs[NEURONS + at]));
            signals[NEURONS + at] = fire(theirs[at].wrapping_add(ours[NEURONS + at]));
        }
        [0, 1].map(|half| {
            let weighed = signals.iter().zip(&self.outputs[half]);
            let together: i32 = weighed.map(|(a, b)| i32::from(*a) * i32::from(*b)).sum();
            (own_worth[half] - their_worth[half]) / WORTH_GRAIN + together / OUTPUT_GRAIN
        })
    }

    /// Gives one side's worth, and leaves in `inputs` what it gives to the neurons.
    #[inline(always)]
    fn sum(&self, tally: &Tally, inputs: &mut Row) -> [i32; 2] {
        let (mut worth, mut sums): (_, Row) = ([0; 2], [0; 2 * NEURONS]);
        for &(term, times) in tally.counts() {
            let [middle, end] = self.worths[usize::from(term)];
            worth[0] += i32::from(middle) * i32::from(times);
            worth[1] += i32::from(end) * i32::from(times);
            for (sum, weight) in sums.iter_mut().zip(&self.inputs[usize::from(term)].0) {
                *sum = sum.wrapping_add(weight.wrapping_mul(times));
            }
        }
        *inputs = sums;
        worth
    }
}

fn fire(input: i16) -> i16 {
    let level = input.clamp(0, FULL_INPUT) as u16;
    ((level * level) >> SQUARE_SHIFT) as i16
}
