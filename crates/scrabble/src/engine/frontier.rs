//! All the ways to fill the same squares, grown together one square at a time. Their reads of the
//! graph do not wait for each other, and what concerns the square is worked out once.

use mallette_lexicon::graph::{Graph, State, symbols_of};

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
        self.spare.clear();
        for &Path { state, tiles } in &self.paths {
            let used = tiles.used();
            for letter in symbols_of(state.letters() & allowed & hand.playable(used)) {
                let tiles = tiles.with(place, letter, hand.slot_for(letter, used));
                self.spare.push(Path { state: graph.child(state, letter), tiles });
            }
        }
        std::mem::swap(&mut self.paths, &mut self.spare);
    }

    /// Crosses a tile of the board.
    #[inline]
    pub fn cross(&mut self, graph: Graph, letter: u8) {
        self.keep(|path| path.state.has(letter));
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

    /// `retain` without a branch, which would be guessed wrong half of the time.
    #[inline]
    fn keep(&mut self, wanted: impl Fn(&Path) -> bool) {
        let mut kept = 0;
        for index in 0..self.paths.len() {
            let path = self.paths[index];
            self.paths[kept] = path;
            kept += usize::from(wanted(&path));
        }
        self.paths.truncate(kept);
    }
}
