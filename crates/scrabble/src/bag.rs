use std::fmt::{self, Display, Write};
use std::str::FromStr;

use mallette_game::Rng;
use rand::seq::SliceRandom;

use crate::text::{Expected, saved_as_text};
use crate::{Rack, Tile};

/// Tiles in the order in which they will be drawn.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Bag(Vec<Tile>);

impl Bag {
    pub fn shuffled(tiles: &Rack, rng: &mut Rng) -> Self {
        let mut tiles: Vec<_> = tiles.tiles().collect();
        tiles.shuffle(rng);
        Self(tiles)
    }

    /// This bag, then the tiles of `rest`.
    pub fn followed_by(mut self, rest: Self) -> Self {
        self.0.extend(rest.0);
        self
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn tiles(&self) -> Rack {
        self.0.iter().copied().collect()
    }

    /// The next tiles to be drawn.
    pub fn first(&self, count: usize) -> &[Tile] {
        &self.0[..count.min(self.len())]
    }

    /// Takes the last such tile out, and says whether there was one.
    pub(crate) fn take(&mut self, tile: Tile) -> bool {
        self.0.iter().rposition(|other| *other == tile).map(|place| self.0.remove(place)).is_some()
    }

    /// Brings `kept` back to seven tiles, or as near as the bag allows.
    pub fn refill(&mut self, kept: Rack) -> Rack {
        let wanted = Rack::SIZE.saturating_sub(kept.len()).min(self.len());
        kept.plus(&self.0.drain(..wanted).collect())
    }
}

impl FromIterator<Tile> for Bag {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        Self(tiles.into_iter().collect())
    }
}

impl Display for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|tile| f.write_char(tile.to_char()))
    }
}

impl FromStr for Bag {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        text.chars().map(Tile::from_char).collect::<Option<_>>().ok_or(Expected("letters or ?"))
    }
}

saved_as_text!(Bag);
