//! All the ways to fill the same squares, grown together one square at a time. Their reads of the
//! graph do not wait for each other, and what concerns the square is worked out once.

use mallette_lexicon::graph::{Graph, State};

use super::Hand;
use super::found::Tiles;

#[derive(Clone, Copy, Default)]
struct Path {
    state: State,
    tiles: Tiles,
}

/// Its buffers are kept from one search to the next.
#[derive(Default)]
pub(super) struct Frontier {
    paths: Vec<Path>,
    spare: Vec<Path>,
    /// The index of a path, and the letters that it has yet to try.
    growing: Vec<(u32, u32)>,
}

impl Frontier {
    pub fn start(&mut self, state: State) {
        self.paths.clear();
        self.paths.push(Path { state, tiles: Tiles::default() });
    }

    pub fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    /// Lays one more tile, as the `place`-th, on a square that accepts `allowed`.
    #[inline]
    pub fn lay(&mut self, graph: Graph, hand: &Hand, allowed: u32, place: usize) {
        let Self { paths, spare, growing } = self;
        spare.clear();
        growing.clear();
        growing.extend(paths.iter().zip(0..).map(|(path, index)| {
            (index, path.state.letters() & allowed & hand.playable(path.tiles.used()))
        }));
        // Each round gives every path its next letter, so no branch depends on a single path.
        while sieve(growing, |(_, letters)| *letters != 0) {
            spare.extend(growing.iter_mut().map(|(index, letters)| {
                let Path { state, tiles } = paths[*index as usize];
                let letter = letters.trailing_zeros() as u8;
                *letters &= *letters - 1;
                let tiles = tiles.with(place, letter, hand.slot_for(letter, tiles.used()));
                Path { state: graph.child(state, letter), tiles }
            }));
        }
        std::mem::swap(&mut self.paths, &mut self.spare);
    }

    /// Crosses a tile of the board.
    #[inline]
    pub fn cross(&mut self, graph: Graph, letter: u8) {
        sieve(&mut self.paths, |path| path.state.has(letter));
        self.paths.iter_mut().for_each(|path| path.state = graph.child(path.state, letter));
    }

    /// Becomes a copy of `other` with its tiles moved that many places towards the first.
    #[inline]
    pub fn copy_shifted(&mut self, other: &Self, places: usize) {
        self.paths.clear();
        let shifted = |path: &Path| Path { tiles: path.tiles.shifted(places), ..*path };
        self.paths.extend(other.paths.iter().map(shifted));
    }

    /// The tiles of the paths that have spelt a word.
    #[inline]
    pub fn words(&self) -> impl Iterator<Item = Tiles> {
        self.paths.iter().filter(|path| path.state.ends_word()).map(|path| path.tiles)
    }
}

/// `retain` without a branch, which would be guessed wrong half of the time. Whether any are left.
#[inline]
fn sieve<T: Copy>(items: &mut Vec<T>, wanted: impl Fn(&T) -> bool) -> bool {
    let (slice, mut kept) = (items.as_mut_slice(), 0);
    for index in 0..slice.len() {
        let item = slice[index];
        slice[kept] = item;
        kept += usize::from(wanted(&item));
    }
    items.truncate(kept);
    kept > 0
}
