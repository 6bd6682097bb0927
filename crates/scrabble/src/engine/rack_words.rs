//! The words of the rack alone, indexed by the letter at each place.

use std::ops::Range;

use mallette_lexicon::graph::{Graph, symbols_of};

use super::Hand;
use super::found::Tiles;
use super::frontier::Frontier;
use super::position::{ANY_LETTER, Lane, places};
use crate::Rack;

/// Up to 64 words of one length.
#[derive(Default)]
struct Block {
    words: Range<usize>,
    /// For each place, the letters met there, and for each of them the words that have it.
    letters: [u32; Rack::SIZE],
    having: [[u64; 26]; Rack::SIZE],
}

#[derive(Default)]
pub(super) struct RackWords {
    words: Vec<Tiles>,
    blocks: Vec<Block>,
    by_length: [Range<usize>; Rack::SIZE + 1],
}

impl RackWords {
    pub fn list(&mut self, forward: Graph, hand: &Hand, frontier: &mut Frontier) {
        self.words.clear();
        self.blocks.clear();
        frontier.start(forward.root());
        frontier.lay(forward, hand, ANY_LETTER, 0);
        for length in 2..=Rack::SIZE {
            frontier.lay(forward, hand, ANY_LETTER, length - 1);
            let (first_word, first_block) = (self.words.len(), self.blocks.len());
            self.words.extend(frontier.words());
            for start in (first_word..self.words.len()).step_by(64) {
                self.index(start..self.words.len().min(start + 64), length);
            }
            self.by_length[length] = first_block..self.blocks.len();
        }
    }

    fn index(&mut self, words: Range<usize>, length: usize) {
        let last = self.blocks.len();
        self.blocks.resize_with(last + 1, Block::default);
        let block = &mut self.blocks[last];
        for place in 0..length {
            for (bit, word) in self.words[words.clone()].iter().enumerate() {
                let letter = word.code(place) - 1;
                block.letters[place] |= 1 << letter;
                block.having[place][letter] |= 1 << bit;
            }
        }
        block.words = words;
    }

    pub fn all(&self) -> &[Tiles] {
        &self.words
    }

    /// A bit for each length that has a word.
    pub fn lengths(&self) -> u8 {
        (2..=Rack::SIZE).fold(0, |mask, n| mask | u8::from(!self.by_length[n].is_empty()) << n)
    }

    /// Visits the words of that length whose cross words are valid when they start at `start`.
    #[inline]
    pub fn each_fitting(
        &self,
        lane: &Lane,
        start: usize,
        length: usize,
        mut visit: impl FnMut(Tiles),
    ) {
        let crossed = lane.crossed >> start & ((1 << length) - 1);
        for block in &self.blocks[self.by_length[length].clone()] {
            let mut fitting = u64::MAX >> (64 - block.words.len());
            for place in places(crossed) {
                let letters = symbols_of(lane.allowed[start + place] & block.letters[place]);
                fitting &= letters.fold(0, |words, l| words | block.having[place][usize::from(l)]);
            }
            while fitting != 0 {
                visit(self.words[block.words.start + fitting.trailing_zeros() as usize]);
                fitting &= fitting - 1;
            }
        }
    }
}
