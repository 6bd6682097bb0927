//! Imported word lists in the store.

use mallette_lexicon::Language;
use mallette_store::{Name, Store, WordList};

use crate::Result;

/// Real lists take about 20 bytes a word; only millions of random strings come near this.
pub(crate) const MAX_GRAPH_BYTES: usize = 400 << 20;

pub(crate) fn language_of_list(list: &WordList) -> Language {
    Language::from_code(&list.language).unwrap_or_default()
}

/// Returns the name that the list now has.
pub(crate) fn save_list(
    store: &Store,
    wish: &Name,
    language: Language,
    words: u32,
    bytes: &[u8],
) -> Result<String> {
    for name in wish.numbered() {
        let Some(list) = store.word_list(&name)?.filter(|list| !list.deleted) else {
            store.save_word_list(&name, language.code(), words, bytes)?;
            return Ok(name.as_str().to_owned());
        };
        let is_alike = (language_of_list(&list), list.words) == (language, words);
        if is_alike && store.word_list_bytes(list.id)? == bytes {
            return Ok(list.name);
        }
    }
    unreachable!("the numbers do not run out")
}
