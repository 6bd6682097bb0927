//! Builds a graph, or amends one, from sorted paths. Equal states are written once.

use super::{Cell, ENDS_WORD, Graph, MAX_LETTERS, SYMBOLS, State, Stored, TURN, spell};

/// The words that fit on a board; a GADDAG holds no other.
const PLAYABLE: std::ops::RangeInclusive<usize> = 2..=15;
const BITS: usize = 5;

/// A path to add or to remove, packed so that numeric order is alphabetical order: five bits a
/// symbol from the top (0 past the end), and the lowest bit set for a removal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change(u128);

impl Change {
    /// `None` unless the word is folded and fits.
    pub fn add(word: &str) -> Option<Self> {
        let fits = (1..=MAX_LETTERS).contains(&word.len());
        (fits && spell(word).all(|symbol| symbol < TURN))
            .then(|| spell(word).enumerate().fold(Self(0), |path, (n, s)| path.with(n, s)))
    }

    pub fn remove(word: &str) -> Option<Self> {
        Self::add(word).map(|path| Self(path.0 | 1))
    }

    fn removes(self) -> bool {
        self.0 & 1 != 0
    }

    fn with(self, depth: usize, symbol: u8) -> Self {
        Self(self.0 | u128::from(symbol + 1) << (128 - BITS * (depth + 1)))
    }

    fn symbol(self, depth: usize) -> Option<u8> {
        let shift = 128usize.checked_sub(BITS * (depth + 1))?;
        ((self.0 >> shift) as u8 & 31).checked_sub(1)
    }

    fn len(self) -> usize {
        (128 - (self.0 & !1).trailing_zeros() as usize).div_ceil(BITS)
    }

    /// The GADDAG paths of this word that start with `first`.
    fn push_rotations(self, first: u8, paths: &mut Vec<Change>) {
        let len = self.len();
        if !PLAYABLE.contains(&len) {
            return;
        }
        let mut reversed = 0;
        for depth in 0..len {
            let rest = (self.0 & !1) << (BITS * depth);
            let letter = rest >> (128 - BITS);
            reversed = reversed >> BITS | letter << (128 - BITS);
            if letter == u128::from(first + 1) {
                let path = Self(reversed | rest << BITS >> (BITS * (depth + 2)) | self.0 & 1);
                paths.push(if depth + 1 < len { path.with(depth + 1, TURN) } else { path });
            }
        }
    }

    fn letters(self) -> u32 {
        (0..).map_while(|depth| self.symbol(depth)).fold(0, |mask, symbol| mask | 1 << symbol)
    }
}

/// The forward graph after these sorted changes. A removal wins over an addition.
pub fn forward(base: Graph, changes: &[Change]) -> Stored {
    let mut builder = Builder::on(base);
    let root = builder.merge(base.root(), changes, 0);
    builder.finish(root)
}

/// The GADDAG after these changes of words. One first letter at a time keeps the paths few.
/// Before each, `go_on` is given that letter and the bytes written so far; the result is whole only
/// if it always agreed.
pub fn gaddag(base: Graph, changes: &[Change], mut go_on: impl FnMut(u8, usize) -> bool) -> Stored {
    let mut builder = Builder::on(base);
    let letters: Vec<u32> = changes.iter().map(|change| change.letters()).collect();
    let mut paths = Vec::new();
    let root = builder.write(0, super::LETTERS, |builder, first| {
        if !go_on(first, size_of_val(&*builder.cells)) {
            return 0;
        }
        paths.clear();
        for (change, _) in changes.iter().zip(&letters).filter(|(_, has)| *has >> first & 1 != 0) {
            change.push_rotations(first, &mut paths);
        }
        paths.sort_unstable();
        builder.merge(base.step(base.root(), first), &paths, 1)
    });
    builder.finish(root)
}

struct Builder<'a> {
    base: Graph<'a>,
    cells: Vec<Cell>,
    /// The new states, by hash, with open addressing; 0 is a free slot.
    slots: Vec<u32>,
    states: usize,
    /// The state written last, which has no parent yet.
    newest: u32,
}

impl<'a> Builder<'a> {
    fn on(base: Graph<'a>) -> Self {
        Self { base, cells: base.cells.to_vec(), slots: vec![0; 1 << 10], states: 0, newest: 0 }
    }

    fn finish(mut self, root: u32) -> Stored {
        self.cells.shrink_to_fit();
        Stored { cells: self.cells.into(), root }
    }

    /// The state that stands for `old` after the changes, which share their first `depth` symbols.
    fn merge(&mut self, old: State, changes: &[Change], depth: usize) -> u32 {
        if changes.is_empty() {
            return old.index;
        }
        let ending = changes.iter().take_while(|change| change.symbol(depth).is_none()).count();
        let (ending, mut longer) = changes.split_at(ending);
        let ends_word = ending.last().map_or(old.ends_word(), |change| !change.removes());
        let changed = longer.iter().filter_map(|change| change.symbol(depth));
        let symbols = changed.fold(old.head & SYMBOLS, |mask, symbol| mask | 1 << symbol);
        self.write(if ends_word { ENDS_WORD } else { 0 }, symbols, |builder, symbol| {
            let count = longer.iter().take_while(|c| c.symbol(depth) == Some(symbol)).count();
            let (below, rest) = longer.split_at(count);
            longer = rest;
            builder.merge(builder.base.step(old, symbol), below, depth + 1)
        })
    }

    /// Writes a state with the children of these symbols, less those that lead nowhere.
    fn write(
        &mut self,
        mut head: u32,
        symbols: u32,
        mut child: impl FnMut(&mut Self, u8) -> u32,
    ) -> u32 {
        let mut state = [[0; 4]; TURN as usize + 2];
        let mut len = 1;
        for symbol in super::symbols_of(symbols) {
            let child = child(self, symbol);
            if child != 0 {
                head |= 1 << symbol;
                state[len] = child.to_le_bytes();
                len += 1;
            }
        }
        state[0] = head.to_le_bytes();
        if head == 0 { 0 } else { self.intern(&state[..len]) }
    }

    fn intern(&mut self, state: &[Cell]) -> u32 {
        // Most states of unlike words are known to be new, which spares a cache miss a probe.
        let is_new = state[1..].last() == Some(&self.newest.to_le_bytes());
        let mut slot = self.home(state);
        while self.slots[slot] != 0 {
            if !is_new && self.cells[self.slots[slot] as usize..].starts_with(state) {
                return self.slots[slot];
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        let index = self.cells.len() as u32;
        self.cells.extend_from_slice(state);
        self.slots[slot] = index;
        self.newest = index;
        self.states += 1;
        if self.states * 2 > self.slots.len() {
            self.grow();
        }
        index
    }

    fn home(&self, state: &[Cell]) -> usize {
        let hash = state.iter().fold(0u64, |hash, cell| {
            let mixed = hash.rotate_left(23) ^ u64::from(u32::from_le_bytes(*cell));
            mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        (hash >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    fn grow(&mut self) {
        let len = self.slots.len() * 2;
        self.slots = Vec::new();
        self.slots.resize(len, 0);
        let mut index = self.base.cells.len();
        while let Some(head) = self.cells.get(index) {
            let end = index + 1 + (u32::from_le_bytes(*head) & SYMBOLS).count_ones() as usize;
            let mut slot = self.home(&self.cells[index..end]);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (len - 1);
            }
            self.slots[slot] = index as u32;
            index = end;
        }
    }
}
