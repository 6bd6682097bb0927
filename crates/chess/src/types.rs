//! Sides, pieces, squares and moves, as saves and fronts spell them.

use std::fmt;
use std::ops::{Index, IndexMut, Not};
use std::str::FromStr;

use cozy_chess::{Color, File, Piece, Rank};
use mallette_game::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// White has the first seat.
    pub fn at(seat: Seat) -> Self {
        if seat == Seat(0) { Self::White } else { Self::Black }
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub(crate) fn of(color: Color) -> Self {
        Self::BOTH[color as usize]
    }

    pub(crate) fn color(self) -> Color {
        Color::ALL[self as usize]
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        Self::of(!self.color())
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BySide<T> {
    pub white: T,
    pub black: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { white: value(Side::White), black: value(Side::Black) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::White => &mut self.white,
            Side::Black => &mut self.black,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// Its worth in pawns, as players count it.
    pub fn points(self) -> i32 {
        [1, 3, 3, 5, 9, 0][self as usize]
    }

    pub(crate) fn of(piece: Piece) -> Self {
        Self::ALL[piece as usize]
    }

    pub(crate) fn piece(self) -> Piece {
        Piece::ALL[self as usize]
    }
}

/// Text that is not a square (`e4`) or not a move in coordinates (`e7e8q`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadCoordinates;

impl fmt::Display for BadCoordinates {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("expected coordinates such as e4 or e2e4")
    }
}

/// Written `e4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct Square(pub(crate) cozy_chess::Square);

impl Square {
    /// Files and ranks count from 0.
    pub fn new(file: usize, rank: usize) -> Option<Self> {
        Some(Self(cozy_chess::Square::new(File::try_index(file)?, Rank::try_index(rank)?)))
    }
}

impl FromStr for Square {
    type Err = BadCoordinates;

    fn from_str(text: &str) -> Result<Self, BadCoordinates> {
        match *text.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
                Self::new((file - b'a').into(), (rank - b'1').into()).ok_or(BadCoordinates)
            }
            _ => Err(BadCoordinates),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Written as in UCI: `e2e4`, `e7e8q`, and `e1g1` to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl FromStr for Move {
    type Err = BadCoordinates;

    fn from_str(text: &str) -> Result<Self, BadCoordinates> {
        let square = |at: usize| text.get(at..at + 2).ok_or(BadCoordinates)?.parse();
        let promotion = match text.get(4..).ok_or(BadCoordinates)? {
            "" => None,
            "n" => Some(Role::Knight),
            "b" => Some(Role::Bishop),
            "r" => Some(Role::Rook),
            "q" => Some(Role::Queen),
            _ => return Err(BadCoordinates),
        };
        Ok(Self { from: square(0)?, to: square(2)?, promotion })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| role.piece().fmt(f))
    }
}

macro_rules! saved_as_text {
    ($($name:ty),*) => {$(
        impl TryFrom<String> for $name {
            type Error = BadCoordinates;

            fn try_from(text: String) -> Result<Self, BadCoordinates> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }
    )*};
}
saved_as_text!(Square, Move);
