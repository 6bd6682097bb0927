//! House words and imported lists in a backup. A list travels as its words, which outlive any
//! compiled form.

use mallette_lexicon::{Language, WordSet};
use mallette_store::{Name, Store};
use serde::{Deserialize, Serialize};

use super::FileFault;
use super::envelope::{Canonical, Contents};
use crate::Result;
use crate::failure::WordsFault;
use crate::words::{MOST_GRAPH_BYTES, language_of_list, save_list};

#[derive(Serialize, Deserialize)]
struct SavedHouseWord {
    language: Language,
    word: String,
    accepted: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedList {
    name: String,
    language: Language,
    /// Separated by spaces.
    words: String,
}

/// Returns how many lists could not be read.
pub fn save(store: &Store, contents: &mut Contents) -> Result<u32> {
    for language in [Language::Fr, Language::En] {
        for row in store.house_words(language.code())?.into_iter().filter(|row| is_word(&row.word))
        {
            let saved = SavedHouseWord { language, word: row.word, accepted: row.accepted };
            contents.house_words.push(Canonical::of(&saved));
        }
    }
    let mut unreadable = 0;
    for list in store.word_lists()? {
        let Ok(set) = WordSet::from_bytes(&store.word_list_bytes(list.id)?) else {
            unreadable += 1;
            continue;
        };
        let mut words = set.words().fold(String::new(), |words, word| words + &word + " ");
        words.pop();
        let saved = SavedList { language: language_of_list(&list), name: list.name, words };
        contents.word_lists.push(Canonical::of(&saved));
    }
    Ok(unreadable)
}

fn is_word(word: &str) -> bool {
    (1..=mallette_lexicon::graph::MAX_LETTERS).contains(&word.len())
        && word.bytes().all(|letter| letter.is_ascii_uppercase())
}

struct CompiledList {
    name: Name,
    language: Language,
    words: u32,
    bytes: Vec<u8>,
}

/// A file's words, checked and compiled before the database is locked.
pub struct Prepared {
    house_words: Vec<SavedHouseWord>,
    lists: Vec<CompiledList>,
}

impl Prepared {
    pub fn read(contents: &Contents) -> Result<Self> {
        let house_word = |record: &Canonical| {
            let saved = record.parse::<SavedHouseWord>().ok().filter(|saved| is_word(&saved.word));
            Ok(saved.ok_or_else(|| FileFault::bad_entry("bad house word"))?)
        };
        Ok(Self {
            house_words: contents.house_words.iter().map(house_word).collect::<Result<_>>()?,
            lists: contents.word_lists.iter().map(compile).collect::<Result<_>>()?,
        })
    }

    /// Returns how many house words and lists were new. This device's ruling on a word stands, and
    /// a different list of the same name is kept beside this device's.
    pub fn merge(&self, store: &Store) -> Result<(u32, u32)> {
        let mut new_words = 0;
        for language in [Language::Fr, Language::En] {
            let rows = store.house_words(language.code())?;
            let mut ruled: std::collections::BTreeSet<_> =
                rows.iter().map(|row| &row.word).collect();
            for saved in self.house_words.iter().filter(|saved| saved.language == language) {
                if ruled.insert(&saved.word) {
                    store.set_house_word(language.code(), &saved.word, Some(saved.accepted))?;
                    new_words += 1;
                }
            }
        }
        let before = store.word_lists()?.len();
        for list in &self.lists {
            save_list(store, &list.name, list.language, list.words, &list.bytes)?;
        }
        Ok((new_words, (store.word_lists()?.len() - before) as u32))
    }
}

fn compile(record: &Canonical) -> Result<CompiledList> {
    let SavedList { name, language, words } = record.parse().map_err(FileFault::bad_entry)?;
    let name = Name::new(&name).map_err(|_| FileFault::bad_entry("bad list name"))?;
    if !words.split(' ').all(is_word) {
        return Err(FileFault::bad_entry(format!("bad word in {}", name.as_str())).into());
    }
    let set = WordSet::from_words(words.split(' '));
    set.prepare_gaddag(MOST_GRAPH_BYTES, |_| {}).map_err(|_| WordsFault::ListTooLarge)?;
    Ok(CompiledList { name, language, words: set.len() as u32, bytes: set.to_bytes() })
}
