//! Tells at once that some letters spell no long word, in any order.

use std::ops::Add;

use super::{Graph, State, symbols_of};

/// Letters in no order, as a sum of one odd number for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LetterSum(u64);

impl LetterSum {
    /// `letter` counts from 0 for A.
    #[inline]
    pub fn of(letter: u8) -> Self {
        static TERMS: [u64; 32] = {
            let mut terms = [0x9e37_79b9_7f4a_7c15u64; 32];
            let mut n = 1;
            while n < terms.len() {
                terms[n] = (terms[n - 1] ^ terms[n - 1] >> 29).wrapping_mul(terms[0]) | 1;
                n += 1;
            }
            terms
        };
        Self(TERMS[usize::from(letter) % TERMS.len()])
    }
}

impl Add for LetterSum {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

/// A Bloom filter of the words of at least [`Anagrams::SHORTEST`] letters.
#[derive(Clone)]
pub struct Anagrams(Vec<u64>);

impl Anagrams {
    pub const SHORTEST: usize = 8;

    pub(super) fn of(forward: Graph, words: usize) -> Self {
        let mut filter = Self(vec![0; (words / 4).clamp(1, 1 << 17).next_power_of_two()]);
        filter.insert_below(forward, forward.root(), LetterSum::default(), 0);
        filter
    }

    /// Never false for the letters of a long word, and seldom true for others.
    #[inline]
    pub fn may_spell(&self, letters: LetterSum) -> bool {
        let (slot, bits) = self.place(letters);
        self.0[slot] & bits == bits
    }

    pub fn size_in_bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    #[inline]
    fn place(&self, LetterSum(sum): LetterSum) -> (usize, u64) {
        let bits = 1 << (sum >> 58) | 1 << (sum >> 52 & 63) | 1 << (sum >> 46 & 63);
        ((sum >> 24) as usize & (self.0.len() - 1), bits)
    }

    fn insert_below(&mut self, graph: Graph, state: State, sum: LetterSum, depth: usize) {
        if state.ends_word() && depth >= Self::SHORTEST {
            let (slot, bits) = self.place(sum);
            self.0[slot] |= bits;
        }
        for letter in symbols_of(state.letters()) {
            let child = graph.child(state, letter);
            self.insert_below(graph, child, sum + LetterSum::of(letter), depth + 1);
        }
    }
}
