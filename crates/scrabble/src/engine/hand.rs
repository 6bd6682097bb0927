//! A rack made ready for a search. Its tiles sit in slots, so any part of it is a 7-bit mask and
//! whatever depends on that part is a table of 128 entries.

use mallette_lexicon::graph::LetterSum;

use super::Found;
use super::position::ANY_LETTER;
use crate::{Rack, Tile, TileSet};

/// A set of a hand's slots.
pub type Slots = u8;
pub const SUBSETS: usize = 1 << Rack::SIZE;

/// Points scored plus the worth of the tiles kept, in hundredths of a point.
pub type Equity = i32;
pub const POINT: Equity = 100;

#[derive(Clone)]
pub struct Hand {
    /// Sorted, so blanks come last.
    tiles: [Tile; Rack::SIZE],
    len: usize,
    blanks: Slots,
    /// For each letter, the slots that can play it: its own tiles, then the blanks.
    sources: [Slots; 32],
    /// By slots used: the letters that the others can play.
    playable: [u32; SUBSETS],
    /// By slots kept.
    leaves: [Equity; SUBSETS],
    /// By letter, from 1 for A.
    pub(super) values: [u8; 32],
}

impl Hand {
    /// The first seven tiles of the rack. What is kept is worth nothing until [`Hand::value_leaves`].
    pub fn new(rack: &Rack, set: TileSet) -> Self {
        let mut hand = Self {
            tiles: [Tile::BLANK; Rack::SIZE],
            len: 0,
            blanks: 0,
            sources: [0; 32],
            playable: [0; SUBSETS],
            leaves: [0; SUBSETS],
            values: [0; 32],
        };
        hand.values[1..=Tile::KINDS].copy_from_slice(set.values());
        let mut letters_kept = [0; SUBSETS];
        for (slot, tile) in rack.tiles().take(Rack::SIZE).enumerate() {
            hand.tiles[slot] = tile;
            hand.len += 1;
            hand.sources[tile.index()] |= 1 << slot;
            let letters = if tile.is_blank() { ANY_LETTER } else { 1 << tile.index() };
            for kept in 0..1 << slot {
                letters_kept[kept | 1 << slot] = letters_kept[kept] | letters;
            }
        }
        hand.blanks = hand.sources[Tile::BLANK.index()];
        hand.sources = hand.sources.map(|slots| slots | hand.blanks);
        let subsets = 1 << hand.len;
        hand.playable[..subsets].copy_from_slice(&letters_kept[..subsets]);
        hand.playable[..subsets].reverse();
        hand
    }

    /// A hand for which only points count, and a blank kept breaks a tie.
    pub fn keeping_blanks(rack: &Rack, set: TileSet) -> Self {
        let mut hand = Self::new(rack, set);
        let blanks = hand.blanks;
        hand.value_leaves(|kept| (kept & blanks).count_ones() as Equity);
        hand
    }

    pub fn equity(&self, play: &Found) -> Equity {
        play.score() * POINT + self.leave_value(play.used())
    }

    /// Sets the worth of each set of slots kept.
    pub fn value_leaves(&mut self, mut worth: impl FnMut(Slots) -> Equity) {
        for kept in 0..=self.all() {
            self.leaves[usize::from(kept)] = worth(kept);
        }
    }

    /// The worth of what stays when these slots are used.
    #[inline]
    pub fn leave_value(&self, used: Slots) -> Equity {
        self.leaves[usize::from(self.all() ^ used) % SUBSETS]
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles[..self.len]
    }

    #[inline]
    pub fn all(&self) -> Slots {
        (1 << self.len) - 1
    }

    #[inline]
    pub fn blanks(&self) -> Slots {
        self.blanks
    }

    /// The tiles in those slots.
    pub fn part(&self, slots: Slots) -> Rack {
        let chosen = self.tiles().iter().enumerate().filter(|(slot, _)| slots >> slot & 1 != 0);
        chosen.map(|(_, tile)| *tile).collect()
    }

    /// The slots that hold those tiles.
    pub fn slots_of(&self, part: &Rack) -> Slots {
        let mut left = *part;
        self.tiles()
            .iter()
            .enumerate()
            .fold(0, |slots, (n, tile)| slots | Slots::from(left.remove(*tile)) << n)
    }

    /// The points of each set of slots.
    pub fn points(&self) -> [i32; SUBSETS] {
        let mut points = [0; SUBSETS];
        for (slot, tile) in self.tiles().iter().enumerate() {
            for slots in 0..1 << slot {
                points[slots | 1 << slot] = points[slots] + self.value(*tile);
            }
        }
        points
    }

    pub(super) fn value(&self, tile: Tile) -> i32 {
        self.values[tile.index() + 1].into()
    }

    #[inline]
    pub(super) fn playable(&self, used: Slots) -> u32 {
        self.playable[usize::from(used) % SUBSETS]
    }

    #[inline]
    pub(super) fn sources(&self, letter: u8) -> Slots {
        self.sources[usize::from(letter) % 32]
    }

    /// The slot that plays this letter next: its own tile if one is left, else a blank.
    #[inline]
    pub(super) fn slot_for(&self, letter: u8, used: Slots) -> Slots {
        lowest(self.sources(letter) & !used)
    }

    /// Its letters, without the blanks.
    pub(super) fn letter_sum(&self) -> LetterSum {
        let letters = self.tiles().iter().filter(|tile| !tile.is_blank());
        letters.fold(LetterSum::default(), |sum, tile| sum + LetterSum::of(tile.index() as u8))
    }
}

#[inline]
pub(super) fn lowest(slots: Slots) -> Slots {
    slots & slots.wrapping_neg()
}
