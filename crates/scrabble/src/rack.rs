use std::fmt::{self, Display, Write};
use std::iter;
use std::str::FromStr;

use ts_rs::TS;

use crate::text::{Expected, saved_as_text};
use crate::{Refusal, Tile, TileSet};

/// Tiles in no order: a rack, a leave, the unseen tiles. Written sorted, blanks last: `AEIRST?`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Rack([u8; Tile::KINDS]);

impl Rack {
    /// The tiles of a full rack.
    pub const SIZE: usize = 7;

    pub fn from_counts(counts: [u8; Tile::KINDS]) -> Self {
        Self(counts)
    }

    /// How many of each tile, by [`Tile::index`].
    pub fn counts(&self) -> &[u8; Tile::KINDS] {
        &self.0
    }

    pub fn count(&self, tile: Tile) -> u8 {
        self.0[tile.index()]
    }

    pub fn len(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn add(&mut self, tile: Tile) {
        self.0[tile.index()] = self.count(tile).saturating_add(1);
    }

    /// Whether there was such a tile to remove.
    pub fn remove(&mut self, tile: Tile) -> bool {
        let held = self.count(tile) > 0;
        self.0[tile.index()] -= u8::from(held);
        held
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_add(other.0[kind])))
    }

    /// What is left once the tiles of `other` that are here have gone.
    pub fn minus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_sub(other.0[kind])))
    }

    pub fn holds(&self, other: &Self) -> bool {
        other.minus(self).is_empty()
    }

    /// Refuses by naming the tiles that are missing.
    pub fn require(&self, tiles: &Self) -> Result<(), Refusal> {
        let missing = tiles.minus(self);
        if missing.is_empty() { Ok(()) } else { Err(Refusal::NotInRack { tiles: missing }) }
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        let rack = *self;
        Tile::all().flat_map(move |tile| iter::repeat_n(tile, rack.count(tile).into()))
    }

    pub fn value(&self, set: TileSet) -> i32 {
        self.tiles().map(|tile| set.value(tile)).sum()
    }
}

impl FromIterator<Tile> for Rack {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut rack = Self::default();
        tiles.into_iter().for_each(|tile| rack.add(tile));
        rack
    }
}

impl Display for Rack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles().try_for_each(|tile| f.write_char(tile.to_char()))
    }
}

impl FromStr for Rack {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        text.chars().map(Tile::from_char).collect::<Option<_>>().ok_or(Expected("letters or ?"))
    }
}

saved_as_text!(Rack);
