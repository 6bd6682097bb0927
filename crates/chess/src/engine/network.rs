//! Turns the men on the board into a score.
//!
//! Each man feeds one layer of neurons for each side. Their outputs and the material are then
//! weighed, with weights that taper from the opening to the pawn ending.

use std::sync::LazyLock;

use cozy_chess::Color;

use super::men::{Men, Outlook, PLACEMENTS, ZONES};

/// For each side's point of view.
pub const NEURONS: usize = 256;
/// A neuron's input at which it saturates.
pub const FULL_INPUT: i16 = 255;
/// A neuron's output is its input squared, less these bits.
pub const SQUARE_SHIFT: u32 = 4;
/// Output weights are kept in finer units than a hundredth of a pawn.
pub const OUTPUT_GRAIN: i32 = 16_384;
/// The phases that have weights of their own. Those between are blended.
pub const STAGES: [usize; 4] = [0, 5, 13, 24];
/// The neurons of the side to move and of the other, five kinds of material, and the move.
pub const STAGE_WEIGHTS: usize = 2 * NEURONS + 6;

type Row = [i16; NEURONS];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned<T>(T);

struct Network {
    /// By zone, then by placement.
    inputs: Vec<Aligned<Row>>,
    /// By phase.
    outputs: Vec<Aligned<[i16; STAGE_WEIGHTS]>>,
}

#[cfg(feature = "external-data")]
static SUPPLIER: std::sync::OnceLock<fn() -> Vec<u8>> = std::sync::OnceLock::new();

/// Names the function that gives the bytes of `network.bin`. It is asked once, at the first search.
#[cfg(feature = "external-data")]
pub fn supply_network(supplier: fn() -> Vec<u8>) {
    SUPPLIER.get_or_init(|| supplier);
}

/// `network.bin`, which `xtask chess tune` writes, holds the inputs then the stages, in 16 bits each.
static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    #[cfg(feature = "external-data")]
    let bytes = SUPPLIER.get().expect("`supply_network` comes first")();
    #[cfg(not(feature = "external-data"))]
    let bytes = include_bytes!("network.bin");
    let (pairs, _) = bytes.as_chunks::<2>();
    let (inputs, stages) = pairs.split_at(ZONES * PLACEMENTS * NEURONS);
    let row = |pairs: &[[u8; 2]; NEURONS]| Aligned(pairs.map(i16::from_le_bytes));
    let blend = |phase| {
        Aligned(std::array::from_fn(|at| {
            let weight = |stage| i32::from(i16::from_le_bytes(stages[stage * STAGE_WEIGHTS + at]));
            let [(low, by_low), (high, by_high)] = taper(phase);
            ((weight(low) * by_low + weight(high) * by_high) / (by_low + by_high)) as i16
        }))
    };
    Network {
        inputs: inputs.as_chunks().0.iter().map(row).collect(),
        outputs: (0..=STAGES[STAGES.len() - 1]).map(blend).collect(),
    }
});

/// The two stages around a phase, each with its share.
pub fn taper(phase: usize) -> [(usize, i32); 2] {
    let high = STAGES.partition_point(|stage| *stage < phase).max(1);
    [(high - 1, (STAGES[high] - phase) as i32), (high, (phase - STAGES[high - 1]) as i32)]
}

/// The neurons' inputs for the last position seen from each outlook. The next one differs by a few
/// men, and only those are added and taken away.
pub struct Neurons {
    network: &'static Network,
    memories: Vec<(Aligned<Row>, Men)>,
}

impl Default for Neurons {
    fn default() -> Self {
        let empty = (Aligned([0; NEURONS]), Men::default());
        Self { network: &NETWORK, memories: vec![empty; 4 * ZONES] }
    }
}

impl Neurons {
    /// In hundredths of a pawn, for `mover`.
    #[inline(always)]
    pub fn score(&mut self, men: &Men, mover: Color) -> i32 {
        let (rows, worths) = self.network.outputs[men.phase()].0.as_chunks::<NEURONS>();
        let mut together = 0;
        for (side, weights) in [mover, !mover].into_iter().zip(rows) {
            for (input, weight) in self.inputs(men, Outlook::new(men, side)).iter().zip(weights) {
                together += fire(*input) * i32::from(*weight);
            }
        }
        let material = men.surplus(mover).into_iter().zip(worths);
        let material: i32 = material.map(|(more, worth)| more * i32::from(*worth)).sum();
        together / OUTPUT_GRAIN + material + i32::from(worths[5])
    }

    #[inline(always)]
    fn inputs(&mut self, men: &Men, outlook: Outlook) -> &Row {
        let rows = &self.network.inputs[outlook.zone() * PLACEMENTS..][..PLACEMENTS];
        let (Aligned(inputs), last) = &mut self.memories[4 * outlook.zone() + outlook.turning()];
        let mut sums = *inputs;
        for square in last.beyond(men) {
            add(&mut sums, &rows[outlook.placement(last, square as usize)].0, -1);
        }
        for square in men.beyond(last) {
            add(&mut sums, &rows[outlook.placement(men, square as usize)].0, 1);
        }
        (*inputs, *last) = (sums, *men);
        inputs
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row, sign: i16) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(weight.wrapping_mul(sign));
    }
}

#[inline(always)]
fn fire(input: i16) -> i32 {
    let level = input.clamp(0, FULL_INPUT) as u16;
    (((level * level) >> SQUARE_SHIFT) as i16).into()
}
