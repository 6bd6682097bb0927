use mallette_lexicon::BadPattern;
use mallette_lexicon::graph::MAX_LETTERS;
use mallette_lexicon::import::{Flaw, Report};
use mallette_text::Unreadable;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum WordsFault {
    NotAWord {
        flaw: Flaw,
    },
    /// In a rack or a pattern.
    BadCharacter {
        character: char,
    },
    TooManyLetters {
        most: u8,
    },
    UnreadableList {
        cause: Unreadable,
    },
    /// The file is empty, or the report says why its entries were skipped.
    NoWords {
        report: Report,
    },
    /// Its words are too many and too unlike each other to be compiled.
    ListTooLarge,
    NoSuchList {
        name: String,
    },
    DamagedList {
        name: String,
    },
}

impl From<BadPattern> for WordsFault {
    fn from(bad: BadPattern) -> Self {
        match bad {
            BadPattern::Character(character) => Self::BadCharacter { character },
            BadPattern::TooLong => Self::TooManyLetters { most: MAX_LETTERS as u8 },
        }
    }
}
