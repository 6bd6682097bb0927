//! House words and imported lists in a backup. A list travels as its words, which outlive any
//! compiled form.

use std::collections::{BTreeMap, BTreeSet};

use mallette_lexicon::{Language, WordSet};
use mallette_store::{Name, Store};
use serde::{Deserialize, Serialize};

use super::envelope::{Reader, Writer};
use super::merge::LocalList;
use super::saved_game::is_name;
use crate::Result;
use crate::failure::FileFault;
use crate::failure::WordsFault;
use crate::words::{MAX_GRAPH_BYTES, language_of_list, save_list};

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
    /// By which the file's games name it. Format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    uid: Option<String>,
}

/// Returns how many lists could not be read.
pub fn save(store: &Store, file: &mut Writer) -> Result<u32> {
    for language in [Language::Fr, Language::En] {
        for row in store.house_words(language.code())?.into_iter().filter(|row| is_word(&row.word))
        {
            let saved = SavedHouseWord { language, word: row.word, accepted: row.accepted };
            file.record("house_words", &saved)?;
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
        drop(set);
        let uid = store.word_list_uid(list.id)?;
        let saved = SavedList { language: language_of_list(&list), name: list.name, words, uid };
        file.record("word_lists", &saved)?;
    }
    Ok(unreadable)
}

fn is_word(word: &str) -> bool {
    (1..=mallette_lexicon::graph::MAX_LETTERS).contains(&word.len())
        && word.bytes().all(|letter| letter.is_ascii_uppercase())
}

/// Returns how many were new. This device's ruling on a word stands.
pub fn merge_house_words(store: &Store, file: &Reader) -> Result<u32> {
    let mut ruled = BTreeSet::new();
    for code in Language::ALL.map(Language::code) {
        ruled.extend(store.house_words(code)?.into_iter().map(|row| (code, row.word)));
    }
    let before = ruled.len();
    file.each("house_words", |record| {
        let saved = serde_json::from_str(record).ok();
        let SavedHouseWord { language, word, accepted } = saved
            .filter(|saved: &SavedHouseWord| is_word(&saved.word))
            .ok_or_else(|| FileFault::bad_entry("bad house word"))?;
        if ruled.insert((language.code(), word.clone())) {
            store.set_house_word(language.code(), &word, Some(accepted))?;
        }
        Ok(())
    })?;
    Ok((ruled.len() - before) as u32)
}

/// Returns what each list is here, and how many were new. A different list of the same name is
/// kept beside this device's.
pub fn merge_lists(store: &Store, file: &Reader) -> Result<(BTreeMap<String, LocalList>, u32)> {
    let (before, mut locals) = (store.word_lists()?, BTreeMap::new());
    file.each("word_lists", |record| {
        let saved: SavedList = serde_json::from_str(record).map_err(FileFault::bad_entry)?;
        let keys = [saved.uid.clone(), Some(format!("list:{}", saved.name.to_lowercase()))];
        let alike = saved.uid.as_ref().map(|uid| store.word_lists_with_uid(uid)).transpose()?;
        let name = match alike.into_iter().flatten().find(|list| before.contains(list)) {
            Some(list) => list.name,
            None => compile_and_save(store, saved)?,
        };
        let list = store.word_list(&Name::or_placeholder(&name))?;
        if let Some(uid) = list.map(|list| store.word_list_uid(list.id)).transpose()?.flatten() {
            let local = LocalList { name, uid };
            locals.extend(keys.into_iter().flatten().map(|key| (key, local.clone())));
        }
        Ok(())
    })?;
    Ok((locals, (store.word_lists()?.len() - before.len()) as u32))
}

/// Returns the name that the list has here.
fn compile_and_save(
    store: &Store,
    SavedList { name, language, words, .. }: SavedList,
) -> Result<String> {
    if !is_name(&name) {
        return Err(FileFault::bad_entry("bad list name").into());
    }
    let name = Name::or_placeholder(&name);
    if !words.split(' ').all(is_word) {
        return Err(FileFault::bad_entry(format!("bad word in {}", name.as_str())).into());
    }
    let set = WordSet::from_words(words.split(' '));
    drop(words);
    set.prepare_gaddag(MAX_GRAPH_BYTES, |_| {}).map_err(|_| WordsFault::ListTooLarge)?;
    save_list(store, &name, language, set.len() as u32, &set.to_bytes())
}
