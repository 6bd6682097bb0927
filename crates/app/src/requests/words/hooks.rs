use mallette_lexicon::{Hooks, Lexicon, LexiconId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::words::typed_word;
use crate::{App, Request, Result};

/// The words that one word leads to, in a dictionary as the house plays it.
#[derive(Debug, Deserialize, TS)]
pub struct FindHooks {
    pub word: String,
    #[serde(default)]
    pub lexicon: LexiconId,
}

/// Each group is in alphabetical order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct WordHooks {
    /// The letters that make a word when put in front, and behind.
    pub front: String,
    pub back: String,
    /// The words made by three letters in front.
    pub benjamins: Vec<String>,
    pub anagrams: Vec<String>,
    /// For each letter that gives any, the anagrams with that letter more.
    pub with_one_more: Vec<(char, Vec<String>)>,
}

impl WordHooks {
    pub(crate) fn of(word: &str, lexicon: &Lexicon) -> Self {
        let Hooks { front, back, benjamins, anagrams, with_one_more, .. } =
            Hooks::of(word, lexicon);
        Self { front, back, benjamins, anagrams, with_one_more }
    }
}

impl Request for FindHooks {
    const NAME: &'static str = "hooks";
    type Answer = WordHooks;

    fn run(self, app: &App) -> Result<WordHooks> {
        Ok(WordHooks::of(&typed_word(&self.word)?, &app.house_lexicon(&self.lexicon)?))
    }
}
