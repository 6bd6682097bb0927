//! The evaluation network of Stockfish 15.1, read from the file that its `export_net` writes.
//!
//! Asking the program through UCI is a hundred times slower than the fit can learn.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use cozy_chess::Color;
use mallette_chess::engine::tuning::{Men, Outlook};

const VERSION: i32 = 0x7af3_2f20;
const WIDTH: usize = 1024;
/// Ten kinds of man and the kings, on each square, for each of 32 squares of the king.
const ROWS: usize = 32 * 11 * 64;
/// One set of upper layers for each four men on the board.
const STACKS: usize = 8;
/// The network's units in the pawn that Stockfish reports.
const PAWN: i32 = 16 * 361;

pub struct Teacher {
    rows: Vec<[i16; WIDTH]>,
    worths: Vec<[i32; STACKS]>,
    stacks: Vec<Stack>,
    /// The last position seen from each outlook.
    memories: Vec<Memory>,
}

struct Stack(Layer<WIDTH, 16>, Layer<32, 32>, Layer<32, 1>);

struct Layer<const IN: usize, const OUT: usize> {
    biases: [i32; OUT],
    weights: Vec<[i16; IN]>,
}

#[derive(Clone)]
struct Memory {
    men: Men,
    sums: [i16; WIDTH],
    worths: [i32; STACKS],
}

impl Teacher {
    pub fn open(path: &Path) -> Result<Self> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Self::read(&mut Reader(&bytes))
            .with_context(|| format!("{} is not a network of Stockfish 15.1", path.display()))
    }

    fn read(file: &mut Reader) -> Result<Self> {
        let [version, _checksum, comment] = file.array(i32::from_le_bytes)?;
        ensure!(version == VERSION, "unknown version");
        file.take(usize::try_from(comment)? + 4)?;
        let sums = file.array(i16::from_le_bytes)?;
        let rows = (0..ROWS).map(|_| file.array(i16::from_le_bytes)).collect::<Result<_>>()?;
        let worths = (0..ROWS).map(|_| file.array(i32::from_le_bytes)).collect::<Result<_>>()?;
        let mut stack = |_| {
            file.take(4)?;
            Ok(Stack(Layer::read(file)?, Layer::read(file)?, Layer::read(file)?))
        };
        let stacks = (0..STACKS).map(&mut stack).collect::<Result<_>>()?;
        ensure!(file.0.is_empty(), "it is too long");
        let empty = Memory { men: Men::default(), sums, worths: [0; STACKS] };
        Ok(Self { rows, worths, stacks, memories: vec![empty; 4 * 64] })
    }

    /// In hundredths of a pawn, for `mover`.
    pub fn score(&mut self, men: &Men, mover: Color) -> i32 {
        let stack = (men.occupied().len() as usize - 1) / 4;
        let (mut signals, mut worth) = ([0; WIDTH], 0);
        let halves = signals.chunks_exact_mut(WIDTH / 2);
        for ((side, sign), half) in [(mover, 1), (!mover, -1)].into_iter().zip(halves) {
            let memory = self.recall(men, Outlook::new(men, side));
            let (left, right) = memory.sums.split_at(WIDTH / 2);
            for ((signal, left), right) in half.iter_mut().zip(left).zip(right) {
                *signal = ((*left).clamp(0, 127) * (*right).clamp(0, 127)) >> 7;
            }
            worth += sign * memory.worths[stack];
        }

        let Stack(first, second, last) = &self.stacks[stack];
        let clipped = |sum: i32| (sum >> 6).clamp(0, 127) as i16;
        let sums = first.apply(&signals);
        let mut signals = [0; 32];
        for (at, sum) in sums[..15].iter().enumerate() {
            signals[at] = (i64::from(*sum).pow(2) >> 19).min(127) as i16;
            signals[15 + at] = clipped(*sum);
        }
        let [judged] = last.apply(&second.apply(&signals).map(clipped));
        // The last sum of the first layer goes straight to the score.
        let score = (worth / 2 + judged + sums[15] * 150 / 127) * 100 / PAWN;
        // Stockfish counts a lead for more while the pieces are on.
        score * (84 + men.phase() as i32) / 80
    }

    fn recall(&mut self, men: &Men, outlook: Outlook) -> &Memory {
        let memory = &mut self.memories[4 * outlook.king + outlook.turning()];
        let king = 4 * (7 - outlook.king / 8) + 7 - outlook.king % 8;
        let last = std::mem::replace(&mut memory.men, *men);
        for (men, squares, sign) in [(&last, last.beyond(men), -1), (men, men.beyond(&last), 1)] {
            for square in squares {
                let placement = outlook.placement(men, square as usize);
                let row = (11 * king + (placement / 64).min(10)) * 64 + placement % 64;
                for (sum, weight) in memory.sums.iter_mut().zip(&self.rows[row]) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
                for (sum, worth) in memory.worths.iter_mut().zip(self.worths[row]) {
                    *sum += worth * i32::from(sign);
                }
            }
        }
        memory
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn read(file: &mut Reader) -> Result<Self> {
        let biases = file.array(i32::from_le_bytes)?;
        let row = |_| file.array(|byte| i8::from_le_bytes(byte).into());
        Ok(Self { biases, weights: (0..OUT).map(row).collect::<Result<_>>()? })
    }

    fn apply(&self, signals: &[i16; IN]) -> [i32; OUT] {
        std::array::from_fn(|at| {
            let weighed = signals.iter().zip(&self.weights[at]);
            self.biases[at] + weighed.map(|(a, b)| i32::from(*a) * i32::from(*b)).sum::<i32>()
        })
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).context("it is cut short")
    }

    fn array<T, const SIZE: usize, const N: usize>(
        &mut self,
        number: impl Fn([u8; SIZE]) -> T,
    ) -> Result<[T; N]> {
        let (numbers, _) = self.take(SIZE * N)?.as_chunks();
        Ok(std::array::from_fn(|at| number(numbers[at])))
    }
}
