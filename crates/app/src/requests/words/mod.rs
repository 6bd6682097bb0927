//! Dictionaries: looking a word up, searching, house words and imported lists.

mod house;
pub(crate) mod lists;
mod look_up;
mod search;

use mallette_lexicon::import::{Flaw, Report, as_word};
use mallette_text::Unreadable;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use house::{ListHouseWords, RuleWord};
pub use lists::{
    DeleteWordList, Dictionaries, Dictionary, ImportProgress, ImportWordList, ImportedList,
    read_word_list,
};
pub use look_up::{LookUp, Reading, WordCard};
pub use search::{FindWords, FoundWord, WordPage, WordSearch, read_rack};

use super::Route;
use crate::Failure;

pub(super) const ROUTES: &[Route] = &[
    Route::of::<LookUp>(),
    Route::of::<FindWords>(),
    Route::of::<ListHouseWords>(),
    Route::of::<RuleWord>(),
    Route::of::<Dictionaries>(),
    Route::of::<ImportWordList>(),
    Route::of::<ImportProgress>(),
    Route::of::<DeleteWordList>(),
];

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

impl From<WordsFault> for Failure {
    fn from(fault: WordsFault) -> Self {
        Self::Words { fault }
    }
}

fn typed_word(text: &str) -> Result<String, WordsFault> {
    as_word(text.trim()).map_err(|flaw| WordsFault::NotAWord { flaw })
}
