use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::Expected;
use crate::{Direction, Face, Placement, Rack, SIDE, Square};

/// The tiles that have been played. Saved as 15 rows of text, `.` for an empty square.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
#[ts(type = "string[]")]
pub struct Board([Option<Face>; Square::COUNT]);

impl Default for Board {
    fn default() -> Self {
        Self([None; Square::COUNT])
    }
}

impl Board {
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Expected> {
        let expected = Expected("15 rows of 15 letters or dots");
        let side = usize::from(SIDE);
        if rows.len() != side || rows.iter().any(|row| row.as_ref().len() != side) {
            return Err(expected);
        }
        let mut board = Self::default();
        for (cell, c) in board.0.iter_mut().zip(rows.iter().flat_map(|row| row.as_ref().chars())) {
            if c != '.' {
                *cell = Some(Face::from_char(c).ok_or(expected.clone())?);
            }
        }
        Ok(board)
    }

    pub fn rows(&self) -> Vec<String> {
        let text =
            |row: &[Option<Face>]| row.iter().map(|f| f.map_or('.', Face::to_char)).collect();
        self.0.chunks(SIDE.into()).map(text).collect()
    }

    pub fn get(&self, square: Square) -> Option<Face> {
        self.0[square.index()]
    }

    pub fn set(&mut self, square: Square, face: Option<Face>) {
        self.0[square.index()] = face;
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Puts the tiles down without judging them; [`Board::score`] does that.
    pub fn lay(&mut self, placement: &Placement) {
        placement.tiles().iter().for_each(|laid| self.set(laid.square, Some(laid.face)));
    }

    pub fn lift(&mut self, placement: &Placement) {
        placement.tiles().iter().for_each(|laid| self.set(laid.square, None));
    }

    /// Every tile on the board, a blank as a blank.
    pub fn tiles(&self) -> Rack {
        self.0.iter().flatten().map(|face| face.tile()).collect()
    }

    /// The unbroken line of tiles through a square, in reading order; empty if the square is.
    pub fn run(&self, through: Square, direction: Direction) -> Vec<(Square, Face)> {
        let backwards = std::iter::successors(Some(through), |square| square.previous(direction));
        let start = backwards.take_while(|square| self.get(*square).is_some()).last();
        let squares = start.into_iter().flat_map(|start| start.onwards(direction));
        squares.map_while(|square| Some((square, self.get(square)?))).collect()
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.rows()
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = Expected;

    fn try_from(rows: Vec<String>) -> Result<Self, Expected> {
        Self::from_rows(&rows)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().iter().try_for_each(|row| write!(f, "\n{row}"))
    }
}
