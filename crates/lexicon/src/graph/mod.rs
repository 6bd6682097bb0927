//! Minimal acyclic word graphs, and the [`WordSet`] made of two of them.
//!
//! A graph is an array of little-endian 32-bit cells. A state is one cell (a bit for each symbol
//! that leaves it, and one that ends a word) followed by the index of a child for each of those
//! symbols. Children come before their parents, and cell 0 is the state that leads nowhere.

mod anagrams;
mod build;
mod bytes;
mod rank;
mod set;
#[cfg(test)]
mod tests;
mod words;

use std::borrow::Cow;

pub use anagrams::{Anagrams, LetterSum};
pub use bytes::Damaged;
pub use set::{TooLarge, WordSet};
pub use words::Words;

/// The longest word that a set holds.
pub const MAX_LETTERS: usize = 25;
/// In a GADDAG, the symbol between a reversed prefix and the rest of the word. A to Z are 0 to 25.
pub const TURN: u8 = 26;

const LETTERS: u32 = (1 << TURN) - 1;
const SYMBOLS: u32 = LETTERS | 1 << TURN;
const ENDS_WORD: u32 = 1 << 31;

/// Bytes rather than `u32`, so that embedded data needs no alignment.
type Cell = [u8; 4];

/// A graph that owns its cells or finds them in the program.
#[derive(Clone)]
struct Stored {
    cells: Cow<'static, [Cell]>,
    root: u32,
}

impl Stored {
    fn empty() -> Self {
        Self { cells: Cow::Borrowed(&[[0; 4]]), root: 0 }
    }

    fn graph(&self) -> Graph<'_> {
        Graph { cells: &self.cells, root: self.root }
    }
}

/// A place in a [`Graph`], with what leaves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    index: u32,
    head: u32,
}

impl State {
    /// Where a path that is not in the graph ends.
    pub const DEAD: Self = Self { index: 0, head: 0 };

    /// The letters that leave this state, A as bit 0.
    #[inline]
    pub fn letters(self) -> u32 {
        self.head & LETTERS
    }

    #[inline]
    pub fn has(self, symbol: u8) -> bool {
        symbol <= TURN && self.head >> symbol & 1 != 0
    }

    #[inline]
    pub fn ends_word(self) -> bool {
        self.head & ENDS_WORD != 0
    }

    #[inline]
    pub fn is_dead(self) -> bool {
        self.head == 0
    }

    /// The cell that holds the child for this symbol.
    #[inline]
    fn edge(self, symbol: u8) -> usize {
        self.index as usize + 1 + count_symbols(self.head & ((1 << (symbol & 31)) - 1))
    }
}

/// Counts the bits of a mask of letters. Phones and baseline x86-64 have no fast instruction for it.
#[inline]
fn count_symbols(mask: u32) -> usize {
    const HALF: usize = 1 << 13;
    static ONES: [u8; HALF] = {
        let mut ones = [0; HALF];
        let mut n = 0;
        while n < HALF {
            ones[n] = n.count_ones() as u8;
            n += 1;
        }
        ones
    };
    usize::from(ONES[mask as usize % HALF]) + usize::from(ONES[(mask >> 13) as usize % HALF])
}

/// A graph to walk. A [`State`] means something only in the graph that gave it.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    cells: &'a [Cell],
    root: u32,
}

impl Graph<'_> {
    #[inline]
    pub fn root(self) -> State {
        self.state(self.root)
    }

    /// Where the symbol leads, or [`State::DEAD`].
    #[inline]
    pub fn step(self, state: State, symbol: u8) -> State {
        if state.has(symbol) { self.child(state, symbol) } else { State::DEAD }
    }

    /// [`Graph::step`] for a symbol that the state is known to have.
    #[inline]
    pub fn child(self, state: State, symbol: u8) -> State {
        self.state(self.cell(state.edge(symbol)))
    }

    /// Follows the symbols in turn.
    #[inline]
    pub fn walk(self, state: State, symbols: impl IntoIterator<Item = u8>) -> State {
        symbols.into_iter().fold(state, |state, symbol| self.step(state, symbol))
    }

    pub fn size_in_bytes(self) -> usize {
        size_of_val(self.cells)
    }

    #[inline]
    fn cell(self, index: usize) -> u32 {
        u32::from_le_bytes(self.cells[index])
    }

    #[inline]
    fn state(self, index: u32) -> State {
        State { index, head: self.cell(index as usize) }
    }
}

/// The symbols of a mask, in order.
#[inline]
pub fn symbols_of(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let symbol = (mask != 0).then(|| mask.trailing_zeros() as u8);
        mask &= mask.wrapping_sub(1);
        symbol
    })
}

/// The symbols of a folded word. Any other byte gives a symbol that no state has.
fn spell(word: &str) -> impl Iterator<Item = u8> {
    word.bytes().map(|byte| if byte.is_ascii_uppercase() { byte - b'A' } else { u8::MAX })
}
