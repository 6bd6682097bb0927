use std::ops::Deref;
use std::sync::Arc;

use crate::graph::WordSet;

/// The words that a game accepts. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Lexicon {
    words: Arc<WordSet>,
}

impl Lexicon {
    /// Takes folded words in any order, repeated or not.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        WordSet::from_words(words).into()
    }
}

impl From<WordSet> for Lexicon {
    fn from(words: WordSet) -> Self {
        Self { words: Arc::new(words) }
    }
}

impl Deref for Lexicon {
    type Target = WordSet;

    fn deref(&self) -> &WordSet {
        &self.words
    }
}
