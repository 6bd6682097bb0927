use mallette_lexicon::{Language, Lexicon, LexiconId, Ruling, define};
use mallette_scrabble::{Tile, TileSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::platform::DataFile;
use crate::words::typed_word;
use crate::{App, Request, Result};

/// Whether a word is valid, and what it means.
#[derive(Debug, Deserialize, TS)]
pub struct LookUp {
    pub word: String,
    #[serde(default)]
    pub lexicon: LexiconId,
    /// The language in which grammar is worded.
    #[serde(default)]
    pub wording: Language,
}

#[derive(Debug, Serialize, TS)]
pub struct WordCard {
    /// Folded.
    pub word: String,
    pub language: Language,
    /// In the dictionary itself, whatever the house says.
    pub listed: bool,
    pub ruling: Option<Ruling>,
    pub valid: bool,
    /// The value of each letter's tile.
    pub values: Vec<i32>,
    /// Commonest first.
    pub readings: Vec<Reading>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "WordReading")]
pub struct Reading {
    pub spelling: String,
    pub lemma: String,
    pub grammar: String,
    /// Empty if there is no meaning, or if an earlier reading gave it.
    pub senses: Vec<String>,
}

impl WordCard {
    /// `lexicon` is without its house words.
    pub fn new(word: String, lexicon: &Lexicon, ruling: Option<Ruling>, wording: Language) -> Self {
        let language = lexicon.language();
        let mut readings: Vec<Reading> = Vec::new();
        for mut definition in define(language, &word) {
            if readings.iter().any(|earlier| earlier.senses == definition.senses) {
                definition.senses.clear();
            }
            readings.push(Reading {
                grammar: definition.form.grammar.describe(wording),
                spelling: definition.form.spelling,
                lemma: definition.form.lemma,
                senses: definition.senses,
            });
        }
        let listed = lexicon.contains(&word);
        let valid = ruling.map_or(listed, |ruling| ruling == Ruling::Accepted);
        let values = letter_values(&word, language.into()).collect();
        Self { word, language, listed, ruling, valid, values, readings }
    }
}

pub(super) fn letter_values(word: &str, set: TileSet) -> impl Iterator<Item = i32> {
    word.chars().filter_map(Tile::from_char).map(move |tile| set.value(tile))
}

impl Request for LookUp {
    const NAME: &'static str = "look_up";
    type Answer = WordCard;

    fn run(self, app: &App) -> Result<WordCard> {
        let (word, lexicon) =
            (typed_word(&self.word)?, app.device.words().plain_lexicon(&self.lexicon)?);
        app.device.platform.require(DataFile::Meanings(lexicon.language()))?;
        let ruling = app.house_words(lexicon.language())?.ruling(&word);
        Ok(WordCard::new(word, &lexicon, ruling, self.wording))
    }
}
