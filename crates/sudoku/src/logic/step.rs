//! One deduction, with all that a front needs to draw it and to word it.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Candidate, Cells, Digit, Digits, Unit};

/// From the easiest to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    LastCell,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    XyWing,
    XyzWing,
    UniqueRectangle,
    UniqueLoop,
    Skyscraper,
    Kite,
    XChain,
    XyChain,
    Chain,
}

impl Technique {
    pub const ALL: [Self; 23] = [
        Self::LastCell,
        Self::HiddenSingle,
        Self::NakedSingle,
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
        Self::NakedQuad,
        Self::HiddenQuad,
        Self::XWing,
        Self::Swordfish,
        Self::Jellyfish,
        Self::XyWing,
        Self::XyzWing,
        Self::UniqueRectangle,
        Self::UniqueLoop,
        Self::Skyscraper,
        Self::Kite,
        Self::XChain,
        Self::XyChain,
        Self::Chain,
    ];
}

/// Difficulty on Sudoku Explainer's scale, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Rating(pub u8);

impl Rating {
    pub const HIGHEST: Self = Self(u8::MAX);
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A digit in one cell, or in one of a few cells that share a block and a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Node {
    pub digit: Digit,
    pub cells: Cells,
}

/// How a unique rectangle or loop avoids leaving the grid with two solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Escape {
    /// One cell alone has other candidates, so it takes one of them.
    OneCell,
    /// Several cells have the same other candidate, so one of them takes it.
    OneDigit,
    /// The other candidates of two cells form a naked subset with their neighbours.
    Subset,
    /// One digit of the pair must be in one of two cells, so the other digit is in neither.
    LockedDigit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    /// The pattern is these digits in these cells.
    pub digits: Digits,
    pub cells: Cells,
    /// Cells with a part of their own: a wing's pivot, those through which a rectangle escapes.
    pub key: Cells,
    /// Where the pattern lies, and the units that it acts on.
    pub base: Vec<Unit>,
    pub cover: Vec<Unit>,
    /// If the first node is false the second is true, then the third is false, and so on.
    pub chain: Vec<Node>,
    #[serde(default)]
    pub escape: Option<Escape>,
    /// What follows: a digit is placed, or else candidates are removed.
    #[serde(default)]
    pub placed: Option<Candidate>,
    pub removed: Vec<Candidate>,
}

impl Step {
    /// The candidates that it settles, as true or as false.
    pub fn conclusions(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.placed.iter().chain(&self.removed).copied()
    }

    pub(crate) fn new(technique: Technique, tenths: u8, digits: Digits, cells: Cells) -> Self {
        Self {
            technique,
            rating: Rating(tenths),
            digits,
            cells,
            key: Cells::NONE,
            base: Vec::new(),
            cover: Vec::new(),
            chain: Vec::new(),
            escape: None,
            placed: None,
            removed: Vec::new(),
        }
    }
}
