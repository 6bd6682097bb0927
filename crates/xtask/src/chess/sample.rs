//! A scored position, as `lessons` writes it and `tune` reads it.

use cozy_chess::Color;
use mallette_chess::engine::tuning::Men;

/// The four planes of the men, the score in 16 bits, then the side to move; little-endian.
pub type Record = [u8; 35];

#[derive(Debug, PartialEq)]
pub struct Sample {
    pub men: Men,
    pub mover: Color,
    /// In hundredths of a pawn, for the side to move.
    pub score: i16,
}

impl Sample {
    pub fn record(&self) -> Record {
        let mut record = [0; _];
        record[..32].copy_from_slice(self.men.0.map(u64::to_le_bytes).as_flattened());
        record[32..34].copy_from_slice(&self.score.to_le_bytes());
        record[34] = self.mover as u8;
        record
    }

    pub fn of(record: &Record) -> Self {
        let (planes, _) = record.as_chunks();
        Self {
            men: Men(std::array::from_fn(|at| u64::from_le_bytes(planes[at]))),
            mover: if record[34] == 0 { Color::White } else { Color::Black },
            score: i16::from_le_bytes([record[32], record[33]]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_reads_back_as_written() {
        let sample = Sample { men: Men::of(&Default::default()), mover: Color::Black, score: -321 };
        assert_eq!(Sample::of(&sample.record()), sample);
    }
}
