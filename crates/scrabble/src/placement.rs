//! The two ways to say where tiles go: square by square, or as a word and its start.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::{Expected, saved_as_text};
use crate::{Board, Direction, Face, Notation, Rack, Refusal, Square};

/// One new tile on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Laid {
    pub square: Square,
    pub face: Face,
}

/// The new tiles of a turn, legal or not, in reading order.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(from = "Vec<Laid>")]
pub struct Placement(Vec<Laid>);

impl Placement {
    pub fn tiles(&self) -> &[Laid] {
        &self.0
    }

    pub fn covers(&self, square: Square) -> bool {
        self.0.iter().any(|laid| laid.square == square)
    }

    /// The tiles that it takes from a rack.
    pub fn rack(&self) -> Rack {
        self.0.iter().map(|laid| laid.face.tile()).collect()
    }
}

impl From<Vec<Laid>> for Placement {
    fn from(mut tiles: Vec<Laid>) -> Self {
        tiles.sort_unstable();
        Self(tiles)
    }
}

impl FromIterator<Laid> for Placement {
    fn from_iter<I: IntoIterator<Item = Laid>>(tiles: I) -> Self {
        Vec::from_iter(tiles).into()
    }
}

/// A whole word and its start, board letters included. Saved in English notation: `8D DEPiT`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Play {
    pub start: Square,
    pub direction: Direction,
    pub word: Vec<Face>,
}

impl Play {
    /// The tiles that the board lacks to spell this word. Case does not matter for the others.
    pub fn placement(&self, board: &Board) -> Result<Placement, Refusal> {
        let mut squares = self.start.onwards(self.direction);
        let mut tiles = Vec::new();
        for &face in &self.word {
            let square = squares.next().ok_or(Refusal::OffBoard)?;
            match board.get(square) {
                None => tiles.push(Laid { square, face }),
                Some(old) if old.letter() == face.letter() => {}
                Some(_) => return Err(Refusal::SquareTaken { square }),
            }
        }
        Ok(tiles.into())
    }

    pub fn written(&self, notation: Notation) -> String {
        let word: String = self.word.iter().map(|face| face.to_char()).collect();
        format!("{} {word}", notation.write(self.start, self.direction))
    }

    /// Reads exactly what [`Play::written`] writes.
    pub fn read(text: &str, notation: Notation) -> Option<Self> {
        let (start, word) = text.split_once(' ')?;
        let (start, direction) = notation.read(start)?;
        let word = word.chars().map(Face::from_char).collect::<Option<_>>()?;
        Some(Self { start, direction, word })
    }
}

impl Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(Notation::English))
    }
}

impl FromStr for Play {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        Self::read(text, Notation::English).ok_or(Expected("a play such as 8D DEPIT"))
    }
}

saved_as_text!(Play);
