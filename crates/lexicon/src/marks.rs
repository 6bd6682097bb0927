//! Facts about few words, kept in `marks.bin`.
//!
//! Marked words are mostly the forms of one lemma, and so neighbours. Each run of them is a
//! little-endian `u32`: the mark in the top 3 bits, the first rank in 21, the length less one in 8.

/// A fact about a word of a built-in list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mark {
    /// No answer or drill for a child, though a bot may play it.
    Unfit,
    /// It joined the list after the daily challenges were drawn.
    Recent,
    /// It is common enough to be drawn as an answer, and has no meaning to show.
    Unexplained,
}

const RANK_BITS: u32 = 21;
const LENGTH_BITS: u32 = 8;
const MAX_RUN: usize = 1 << LENGTH_BITS;

impl Mark {
    /// The content of `marks.bin`, from the marks of words and their ranks.
    pub fn compile(marked: impl IntoIterator<Item = (Self, u32)>) -> Vec<u8> {
        let mut keys: Vec<_> = marked.into_iter().map(|(mark, rank)| mark.key(rank)).collect();
        keys.sort_unstable();
        let runs = keys.chunk_by(|a, b| a + 1 == *b).flat_map(|run| run.chunks(MAX_RUN));
        runs.flat_map(|run| (run[0] << LENGTH_BITS | (run.len() as u32 - 1)).to_le_bytes())
            .collect()
    }

    pub(crate) fn is_on(self, rank: u32, runs: &[u8]) -> bool {
        let (runs, key) = (runs.as_chunks().0, self.key(rank));
        let started = runs.partition_point(|run| *keys_of(run).start() <= key);
        runs[..started].last().is_some_and(|run| keys_of(run).contains(&key))
    }

    pub(crate) fn ranks(self, runs: &[u8]) -> impl Iterator<Item = u32> {
        let keys = runs.as_chunks().0.iter().flat_map(keys_of);
        keys.filter(move |key| key >> RANK_BITS == self as u32).map(move |key| key - self.key(0))
    }

    fn key(self, rank: u32) -> u32 {
        (self as u32) << RANK_BITS | rank
    }
}

fn keys_of(run: &[u8; 4]) -> std::ops::RangeInclusive<u32> {
    let first = u32::from_le_bytes(*run) >> LENGTH_BITS;
    first..=first + u32::from(run[0])
}

#[cfg(test)]
mod tests {
    use super::Mark::{self, Recent, Unfit};

    #[test]
    fn each_mark_is_found_on_its_own_ranks_and_no_other() {
        let unfit: Vec<u32> = [0, 2, 3].into_iter().chain(100..700).collect();
        let runs = Mark::compile(unfit.iter().map(|&rank| (Unfit, rank)).chain([(Recent, 1)]));
        assert_eq!(Vec::from_iter(Unfit.ranks(&runs)), unfit);
        assert_eq!(Vec::from_iter(Recent.ranks(&runs)), [1]);
        for rank in 0..800 {
            assert_eq!(Unfit.is_on(rank, &runs), unfit.contains(&rank), "{rank}");
            assert_eq!(Recent.is_on(rank, &runs), rank == 1, "{rank}");
        }
    }
}
