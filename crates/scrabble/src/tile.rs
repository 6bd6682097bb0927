//! Letters, the tiles that carry them, and the two sets.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::{Expected, only_char, saved_as_text};
use crate::{Notation, Rack};

/// A tile off the board: a letter, or the blank `?`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Tile(u8);

impl Tile {
    /// How many different tiles there are.
    pub const KINDS: usize = 27;
    pub const BLANK: Self = Self(26);

    /// From 0 for A to 25 for Z, then 26 for the blank.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < Self::KINDS).then_some(Self(index as u8))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=Self::BLANK.0).map(Self)
    }

    /// A letter in either case, or `?`.
    pub fn from_char(c: char) -> Option<Self> {
        match c {
            '?' => Some(Self::BLANK),
            _ => Face::from_char(c).map(|face| Self(face.letter())),
        }
    }

    pub fn to_char(self) -> char {
        if self.is_blank() { '?' } else { char::from(b'A' + self.0) }
    }

    pub fn is_blank(self) -> bool {
        self == Self::BLANK
    }

    /// Y and the blank are both vowels and consonants.
    pub fn can_be_vowel(self) -> bool {
        "AEIOUY?".contains(self.to_char())
    }

    pub fn can_be_consonant(self) -> bool {
        !"AEIOU".contains(self.to_char())
    }
}

impl Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

impl FromStr for Tile {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        only_char(text).and_then(Self::from_char).ok_or(Expected("a letter or ?"))
    }
}

saved_as_text!(Tile);

/// What a tile shows on the board: its letter, written in lower case if it is a blank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Face(u8);

impl Face {
    /// `letter` counts from 0 for A.
    pub fn new(letter: u8, blank: bool) -> Option<Self> {
        (letter < 26).then(|| Self(letter + if blank { b'a' } else { b'A' }))
    }

    pub fn from_char(c: char) -> Option<Self> {
        c.is_ascii_alphabetic().then_some(Self(c as u8))
    }

    pub fn to_char(self) -> char {
        char::from(self.0)
    }

    /// From 0 for A, blank or not.
    pub fn letter(self) -> u8 {
        self.0.to_ascii_uppercase() - b'A'
    }

    pub fn is_blank(self) -> bool {
        self.0.is_ascii_lowercase()
    }

    /// The same letter, on a blank or on its own tile.
    pub fn on_blank(self, blank: bool) -> Self {
        Self(if blank { self.0.to_ascii_lowercase() } else { self.0.to_ascii_uppercase() })
    }

    /// The tile that it takes from a rack.
    pub fn tile(self) -> Tile {
        if self.is_blank() { Tile::BLANK } else { Tile(self.letter()) }
    }
}

impl Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

impl FromStr for Face {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        only_char(text).and_then(Self::from_char).ok_or(Expected("a letter"))
    }
}

saved_as_text!(Face);

/// How many there are of each tile, and what each is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TileSet {
    #[default]
    Fr,
    En,
}

type ByTile = [u8; Tile::KINDS];

#[rustfmt::skip]
mod tables {
    use super::ByTile;
    //                             A  B  C  D   E  F  G  H  I  J   K  L  M  N  O  P   Q  R  S  T  U  V   W   X   Y   Z  ?
    pub const FR_COUNTS: ByTile = [9, 2, 2, 3, 15, 2, 2, 2, 8, 1,  1, 5, 3, 6, 6, 2,  1, 6, 6, 6, 6, 2,  1,  1,  1,  1, 2];
    pub const FR_VALUES: ByTile = [1, 3, 3, 2,  1, 4, 2, 4, 1, 8, 10, 1, 2, 1, 1, 3,  8, 1, 1, 1, 1, 4, 10, 10, 10, 10, 0];
    pub const EN_COUNTS: ByTile = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1,  1, 4, 2, 6, 8, 2,  1, 6, 4, 6, 4, 2,  2,  1,  2,  1, 2];
    pub const EN_VALUES: ByTile = [1, 3, 3, 2,  1, 4, 2, 4, 1, 8,  5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4,  4,  8,  4, 10, 0];
}

impl TileSet {
    /// The points of each tile, by [`Tile::index`].
    pub fn values(self) -> &'static [u8; Tile::KINDS] {
        match self {
            Self::Fr => &tables::FR_VALUES,
            Self::En => &tables::EN_VALUES,
        }
    }

    pub fn value(self, tile: Tile) -> i32 {
        self.values()[tile.index()].into()
    }

    /// Every tile of the set.
    pub fn all(self) -> Rack {
        Rack::from_counts(match self {
            Self::Fr => tables::FR_COUNTS,
            Self::En => tables::EN_COUNTS,
        })
    }

    /// How those who play with this set write coordinates.
    pub fn notation(self) -> Notation {
        match self {
            Self::Fr => Notation::French,
            Self::En => Notation::English,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_french_set_has_102_tiles_worth_197_and_the_english_100_worth_187() {
        let (fr, en) = (TileSet::Fr, TileSet::En);
        assert_eq!((fr.all().len(), fr.all().value(fr)), (102, 197));
        assert_eq!((en.all().len(), en.all().value(en)), (100, 187));
    }

    #[test]
    fn each_french_tile_has_its_printed_count_and_value() {
        let printed = "A9x1 B2x3 C2x3 D3x2 E15x1 F2x4 G2x2 H2x4 I8x1 J1x8 K1x10 L5x1 M3x2 N6x1 \
            O6x1 P2x3 Q1x8 R6x1 S6x1 T6x1 U6x1 V2x4 W1x10 X1x10 Y1x10 Z1x10 ?2x0";
        let set = TileSet::Fr;
        let line = |tile| format!("{tile}{}x{}", set.all().count(tile), set.value(tile));
        assert_eq!(Tile::all().map(line).collect::<Vec<_>>().join(" "), printed);
    }
}
