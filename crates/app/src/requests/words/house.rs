use mallette_lexicon::{HouseWords, LexiconId, Ruling};
use serde::Deserialize;
use ts_rs::TS;

use crate::words::typed_word;
use crate::{App, Request, Result};

/// House words belong to a language: they apply to all its dictionaries.
#[derive(Debug, Deserialize, TS)]
pub struct ListHouseWords {
    pub lexicon: LexiconId,
}

impl Request for ListHouseWords {
    const NAME: &'static str = "house_words";
    type Answer = HouseWords;

    fn run(self, app: &App) -> Result<HouseWords> {
        app.house_words(app.device.words().language_of(&self.lexicon)?)
    }
}

/// Accepts or bans a word for good; with no ruling, leaves it to the dictionary again.
#[derive(Debug, Deserialize, TS)]
pub struct RuleWord {
    pub lexicon: LexiconId,
    pub word: String,
    #[serde(default)]
    pub ruling: Option<Ruling>,
}

impl Request for RuleWord {
    const NAME: &'static str = "rule_word";
    type Answer = HouseWords;

    fn run(self, app: &App) -> Result<HouseWords> {
        let (word, language) =
            (typed_word(&self.word)?, app.device.words().language_of(&self.lexicon)?);
        let accepted = self.ruling.map(|ruling| ruling == Ruling::Accepted);
        app.store().set_house_word(language.code(), &word, accepted)?;
        app.house_words(language)
    }
}
