use super::hand::Slots;
use super::position::square_at;
use crate::{Board, Face, Laid, Placement, Rack, Scored, TileSet};

/// Up to seven tiles in reading order, a byte each (1 for A, 0 past the end, [`Self::BLANK`] set on
/// a blank), and in the top byte the rack's slots that they come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Tiles(u64);

impl Tiles {
    const BLANK: u64 = 32;
    const FACES: u64 = u64::MAX >> 8;

    #[inline]
    pub fn used(self) -> Slots {
        (self.0 >> 56) as Slots & 127
    }

    /// 1 for A, or 0 if there is no such tile.
    #[inline]
    pub fn code(self, place: usize) -> usize {
        (self.0 >> (8 * place)) as usize % 32
    }

    #[inline]
    pub fn with(self, place: usize, letter: u8, slot: Slots) -> Self {
        Self(self.0 | u64::from(letter + 1) << (8 * place) | u64::from(slot) << 56)
    }

    /// Makes that tile a blank; `traded` are the slots that change hands.
    #[inline]
    pub fn with_blank(self, place: usize, traded: Slots) -> Self {
        Self((self.0 | Self::BLANK << (8 * place)) ^ u64::from(traded) << 56)
    }

    /// Moves the tiles that many places towards the first.
    #[inline]
    pub fn shifted(self, places: usize) -> Self {
        Self((self.0 & Self::FACES) >> (8 * places) | self.0 & !Self::FACES)
    }

    fn face(self, place: usize) -> Option<Face> {
        let letter = (self.code(place) as u8).checked_sub(1)?;
        Face::new(letter, self.0 >> (8 * place) & Self::BLANK != 0)
    }
}

/// A legal play, in 16 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Found {
    pub(super) lane: u8,
    /// The squares of its lane that it covers.
    pub(super) squares: u16,
    pub(super) tiles: Tiles,
    pub(super) score: i16,
}

impl Found {
    pub fn score(&self) -> i32 {
        self.score.into()
    }

    pub fn tile_count(&self) -> usize {
        self.squares.count_ones() as usize
    }

    /// The slots that it takes from the hand for which it was found.
    pub fn used(&self) -> Slots {
        self.tiles.used()
    }

    pub fn laid(&self) -> impl Iterator<Item = Laid> + use<> {
        let Self { lane, squares, tiles, .. } = *self;
        super::position::places(squares).enumerate().filter_map(move |(place, at)| {
            Some(Laid { square: square_at(lane.into(), at)?, face: tiles.face(place)? })
        })
    }

    pub fn placement(&self) -> Placement {
        self.laid().collect()
    }

    /// With its words and their arithmetic, on the board for which it was found.
    pub fn scored(&self, board: &Board, set: TileSet) -> Option<Scored> {
        board.score(&self.placement(), set).ok()
    }

    /// The tiles that it takes from a rack.
    pub fn rack(&self) -> Rack {
        self.laid().map(|laid| laid.face.tile()).collect()
    }
}
