//! The 225 squares, their premiums and their names.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::Expected;

/// Squares along one side of the board.
pub const SIDE: u8 = 15;

/// A square, numbered row by row from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Square(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Premium {
    LetterDouble,
    LetterTriple,
    WordDouble,
    WordTriple,
}

/// The top left quarter; the rest mirrors it. Lower case is for letters, upper case for words.
const QUARTER: [&[u8; 8]; 8] = [
    b"T..d...T", //
    b".D...t..",
    b"..D...d.",
    b"d..D...d",
    b"....D...",
    b".t...t..",
    b"..d...d.",
    b"T..d...D",
];

impl Square {
    pub const COUNT: usize = SIDE as usize * SIDE as usize;
    pub const CENTRE: Self = Self(7 * SIDE + 7);

    /// Rows and columns count from 0 at the top left.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row < SIDE && column < SIDE).then(|| Self(row * SIDE + column))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SIDE * SIDE).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub fn column(self) -> u8 {
        self.0 % SIDE
    }

    pub fn next(self, direction: Direction) -> Option<Self> {
        match direction {
            Direction::Across => Self::new(self.row(), self.column() + 1),
            Direction::Down => Self::new(self.row() + 1, self.column()),
        }
    }

    pub fn previous(self, direction: Direction) -> Option<Self> {
        match direction {
            Direction::Across => Self::new(self.row(), self.column().checked_sub(1)?),
            Direction::Down => Self::new(self.row().checked_sub(1)?, self.column()),
        }
    }

    /// This square and those after it, up to the edge.
    pub fn onwards(self, direction: Direction) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |square| square.next(direction))
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::BOTH.into_iter().flat_map(move |d| [self.previous(d), self.next(d)]).flatten()
    }

    pub fn premium(self) -> Option<Premium> {
        let mirrored = |line: u8| usize::from(line.min(SIDE - 1 - line));
        match QUARTER[mirrored(self.row())][mirrored(self.column())] {
            b'd' => Some(Premium::LetterDouble),
            b't' => Some(Premium::LetterTriple),
            b'D' => Some(Premium::WordDouble),
            b'T' => Some(Premium::WordTriple),
            _ => None,
        }
    }

    pub fn letter_multiplier(self) -> u8 {
        match self.premium() {
            Some(Premium::LetterDouble) => 2,
            Some(Premium::LetterTriple) => 3,
            _ => 1,
        }
    }

    pub fn word_multiplier(self) -> u8 {
        match self.premium() {
            Some(Premium::WordDouble) => 2,
            Some(Premium::WordTriple) => 3,
            _ => 1,
        }
    }
}

impl TryFrom<u8> for Square {
    type Error = Expected;

    fn try_from(index: u8) -> Result<Self, Expected> {
        Self::new(index / SIDE, index % SIDE).ok_or(Expected("a square from 0 to 224"))
    }
}

/// How the start of a word is written. In both, the row comes first for a word across.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Rows A to O and columns 1 to 15: `H4` across, `4H` down.
    French,
    /// Rows 1 to 15 and columns A to O: `8D` across, `D8` down. GCG and saved games use it.
    English,
}

impl Notation {
    pub fn row_name(self, row: u8) -> String {
        line_name(row, self == Self::French)
    }

    pub fn column_name(self, column: u8) -> String {
        line_name(column, self == Self::English)
    }

    pub fn write(self, start: Square, direction: Direction) -> String {
        let (row, column) = (self.row_name(start.row()), self.column_name(start.column()));
        match direction {
            Direction::Across => row + &column,
            Direction::Down => column + &row,
        }
    }

    /// Reads coordinates in either case.
    pub fn read(self, text: &str) -> Option<(Square, Direction)> {
        let letter_first = text.starts_with(|c: char| c.is_ascii_alphabetic());
        let (letter, number) = match text.as_bytes() {
            [letter, number @ ..] if letter_first => (letter, number),
            [number @ .., letter] => (letter, number),
            [] => return None,
        };
        let letter = letter.to_ascii_uppercase().checked_sub(b'A')?;
        let number = str::from_utf8(number).ok().filter(|digits| !digits.starts_with('+'))?;
        let number = number.parse::<u8>().ok()?.checked_sub(1)?;
        let (square, across) = match self {
            Self::French => (Square::new(letter, number)?, letter_first),
            Self::English => (Square::new(number, letter)?, !letter_first),
        };
        Some((square, if across { Direction::Across } else { Direction::Down }))
    }
}

fn line_name(line: u8, lettered: bool) -> String {
    if lettered { char::from(b'A' + line).to_string() } else { (line + 1).to_string() }
}

#[cfg(test)]
mod tests {
    use super::Direction::*;
    use super::*;

    #[test]
    fn the_board_has_the_standard_premiums_and_the_centre_doubles_the_word() {
        use Premium::*;
        let count = |kind| Square::all().filter(|square| square.premium() == Some(kind)).count();
        assert_eq!(
            [WordTriple, WordDouble, LetterTriple, LetterDouble].map(count),
            [8, 17, 12, 24]
        );
        assert_eq!(Square::CENTRE.premium(), Some(WordDouble));
    }

    #[test]
    fn french_h4_is_english_8d_and_french_4h_is_english_d8() {
        let square = Square::new(7, 3).unwrap();
        for (direction, french, english) in [(Across, "H4", "8D"), (Down, "4H", "D8")] {
            for (notation, text) in [(Notation::French, french), (Notation::English, english)] {
                assert_eq!(notation.write(square, direction), text);
                assert_eq!(notation.read(&text.to_lowercase()), Some((square, direction)));
            }
        }
    }

    #[test]
    fn coordinates_off_the_board_are_not_read() {
        for text in ["", "H", "8", "H0", "H16", "P1", "HH", "88", "é4", "4é", "H+4", "H4H"] {
            assert_eq!(Notation::French.read(text), None, "{text}");
        }
    }
}
