use mallette_lexicon::{Lexicon, LexiconId, Pattern, fold};
use mallette_scrabble::{Rack, SIDE, TileSet, count_best, rack_words, typed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::look_up::letter_values;
use crate::failure::WordsFault;
use crate::{App, Request, Result};

const PAGE: usize = 100;
/// A tile of this value or more is costly: J K Q W X Y Z in French.
const COSTLY: i32 = 8;

/// One page of a search.
#[derive(Debug, Deserialize, TS)]
pub struct FindWords {
    #[serde(default)]
    pub lexicon: LexiconId,
    pub search: WordSearch,
    /// From 0.
    #[serde(default)]
    pub page: u32,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum WordSearch {
    /// By value. `?` is a blank, and up to `extra` letters come from the board.
    Rack { tiles: String, extra: u8 },
    /// Alphabetical. `?` is any letter and `*` any run of letters.
    Pattern { pattern: String },
    /// The words of two to four letters with a costly tile, or with that letter; shortest first.
    Costly {
        #[serde(default)]
        letter: Option<char>,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct WordPage {
    pub words: Vec<FoundWord>,
    pub total: u32,
    pub pages: u32,
}

#[derive(Debug, Default, Serialize, TS)]
pub struct FoundWord {
    pub word: String,
    pub value: i32,
    /// Tied for the top value of a rack.
    pub best: bool,
    pub scrabble: bool,
    /// The letters played by a blank, then those from the board; bit 0 is the first letter.
    pub blanks: u32,
    pub borrowed: u32,
}

/// Counts every word of a search, and keeps those of one page.
struct Pager {
    page: usize,
    total: usize,
    words: Vec<FoundWord>,
}

impl Pager {
    fn offer(&mut self, word: impl FnOnce() -> FoundWord) {
        if self.total / PAGE == self.page {
            self.words.push(word());
        }
        self.total += 1;
    }

    fn offer_matches(
        &mut self,
        pattern: &str,
        lexicon: &Lexicon,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<()> {
        let pattern = Pattern::parse(pattern).map_err(WordsFault::from)?;
        pattern.for_each_match(lexicon, |word| {
            if wanted(word) {
                let value = || letter_values(word, lexicon.language().into()).sum();
                self.offer(|| FoundWord {
                    word: word.into(),
                    value: value(),
                    ..Default::default()
                });
            }
        });
        Ok(())
    }
}

/// Letters in any case, with `?` for a blank; spaces are ignored.
pub fn read_rack(text: &str) -> std::result::Result<Rack, WordsFault> {
    let text: String = text.split_whitespace().collect();
    let tiles = typed::tiles(&text).map_err(|_| {
        let is_bad = |c: &char| *c != '?' && fold(&format!("a{c}")).is_none();
        WordsFault::BadCharacter { character: text.chars().find(is_bad).unwrap_or('\u{FFFD}') }
    })?;
    if tiles.len() > usize::from(SIDE) {
        return Err(WordsFault::TooManyLetters { most: SIDE });
    }
    Ok(tiles.into_iter().collect())
}

impl Request for FindWords {
    const NAME: &'static str = "find_words";
    type Answer = WordPage;

    fn run(self, app: &App) -> Result<WordPage> {
        let lexicon = app.house_lexicon(&self.lexicon)?;
        let set = TileSet::from(lexicon.language());
        let mut pager = Pager { page: self.page as usize, total: 0, words: Vec::new() };
        match self.search {
            WordSearch::Rack { tiles, extra } => {
                let found = rack_words(&read_rack(&tiles)?, extra, set, &lexicon);
                let best = count_best(&found);
                for (rank, found) in found.into_iter().enumerate() {
                    pager.offer(|| FoundWord {
                        word: found.word,
                        value: found.value,
                        best: rank < best,
                        scrabble: found.scrabble,
                        blanks: found.blanks,
                        borrowed: found.borrowed,
                    });
                }
            }
            WordSearch::Pattern { pattern } => pager.offer_matches(&pattern, &lexicon, |_| true)?,
            WordSearch::Costly { letter } => {
                let is_wanted = |word: &str| match letter {
                    Some(letter) => word.contains(letter.to_ascii_uppercase()),
                    None => letter_values(word, set).any(|value| value >= COSTLY),
                };
                for pattern in ["??", "???", "????"] {
                    pager.offer_matches(pattern, &lexicon, is_wanted)?;
                }
            }
        }
        let (total, pages) = (pager.total as u32, pager.total.div_ceil(PAGE) as u32);
        Ok(WordPage { words: pager.words, total, pages })
    }
}
