//! What players choose, and what a game is dealt.

use mallette_lexicon::{Language, LexiconId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Word;

pub(crate) const MAX_GRIDS: u8 = 50;
pub(crate) const MOST_SECONDS: u16 = 600;

/// Which forms of a word are answers, and which are valid tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Forms {
    /// Answers are base forms; any form is a valid try.
    #[default]
    Mixed,
    All,
    /// No conjugations and no plurals, in answers or in tries.
    Base,
}

/// How common the answers are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Options {
    pub lexicon: LexiconId,
    pub length: u8,
    pub level: Level,
    pub forms: Forms,
    /// In a duel, like the two options after it.
    pub grids: u8,
    /// For each try; 0 is no limit.
    pub seconds: u16,
    /// The seats start the grids in turn, whoever found the last word.
    pub alternate: bool,
    /// Fixes the answers, and with them the length and the number of grids.
    pub answers: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            lexicon: LexiconId::default(),
            length: 7,
            level: Level::default(),
            forms: Forms::default(),
            grids: 5,
            seconds: 30,
            alternate: false,
            answers: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub lexicon: LexiconId,
    pub language: Language,
    pub forms: Forms,
    /// One for each grid.
    pub answers: Vec<Word>,
    pub duel: bool,
    /// For each try; 0 is no limit.
    pub seconds: u16,
    pub alternate: bool,
}

/// Options beside [`Options`], under the key `extras`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Extras {
    /// Answers rarer than those of any level.
    pub expert: bool,
}
