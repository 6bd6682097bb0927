use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use crate::builtin::Builtin;
use crate::graph::WordSet;
use crate::{Entry, HouseWords, Language, Mark, Pattern, Usage};

/// The words that a game accepts, in a language that says how they are used. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Lexicon {
    language: Language,
    words: Arc<WordSet>,
    kind: Arc<OnceLock<WordSet>>,
    /// The words with this mark are left out of `kind` too.
    withheld: Option<Mark>,
}

impl Lexicon {
    /// The list shipped for that language. Nothing is parsed or copied.
    pub fn builtin(language: Language) -> Self {
        Builtin::of(language).lexicon.clone()
    }

    /// The shipped list, whose [`Lexicon::kind`] lacks the words that joined it after the daily
    /// challenges were drawn: people may play them, and every version finds the same top.
    pub fn for_challenges(language: Language) -> Self {
        static KINDS: LazyLock<[Arc<OnceLock<WordSet>>; 2]> = LazyLock::new(Default::default);
        let kind = KINDS[language as usize].clone();
        Self { kind, withheld: Some(Mark::Recent), ..Self::builtin(language) }
    }

    pub fn new(language: Language, words: WordSet) -> Self {
        Self { language, words: Arc::new(words), kind: Arc::default(), withheld: None }
    }

    /// A French list of these folded words.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        WordSet::from_words(words).into()
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, kind: Arc::default(), ..self }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// With more words and without others; a word in both lists is left out. It copies the graphs,
    /// so keep the result.
    pub fn amended(
        &self,
        added: impl IntoIterator<Item = impl AsRef<str>>,
        removed: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        Self::new(self.language, self.words.amended(added, removed))
    }

    /// The list as the house plays it. The graphs themselves change, so whatever walks them follows.
    pub fn with_house_words(&self, house: &HouseWords) -> Self {
        if house.is_empty() { self.clone() } else { self.amended(&house.accepted, &house.banned) }
    }

    /// Usage belongs to the language, so an imported list has it too for the words we know.
    pub fn usage(&self, word: &str) -> Usage {
        Builtin::of(self.language).usage(word)
    }

    pub fn is_unkind(&self, word: &str) -> bool {
        self.usage(word).unkind
    }

    /// Whether a word is no answer or drill for a child. Every unkind word is unfit.
    pub fn is_unfit(&self, word: &str) -> bool {
        self.is_unkind(word) || Builtin::of(self.language).has_mark(word, Mark::Unfit)
    }

    /// Whether a word may be set as a question: it is fit for a child and, if it is a word of the
    /// built-in list that people use, it has a meaning.
    pub fn is_askable(&self, word: &str) -> bool {
        !self.is_unfit(word) && !Builtin::of(self.language).has_mark(word, Mark::Unexplained)
    }

    /// The list without its unkind words, for bots and hints to walk. Made once, on first use.
    pub fn kind(&self) -> &WordSet {
        self.kind.get_or_init(|| {
            let builtin = Builtin::of(self.language);
            let withheld = self.withheld.into_iter().flat_map(|mark| builtin.marked(mark));
            self.words.amended([""; 0], builtin.unkind().chain(withheld))
        })
    }

    /// The words of that length that start with a folded prefix, in alphabetical order.
    pub fn entries(&self, prefix: &str, length: usize) -> Vec<Entry> {
        let mut entries = Vec::new();
        if let Some(pattern) = Pattern::starting(prefix, length) {
            pattern.for_each_match(self, |word| {
                entries.push(Entry { word: word.to_owned(), usage: self.usage(word) });
            });
        }
        entries
    }
}

impl From<WordSet> for Lexicon {
    fn from(words: WordSet) -> Self {
        Self::new(Language::default(), words)
    }
}

impl Deref for Lexicon {
    type Target = WordSet;

    fn deref(&self) -> &WordSet {
        &self.words
    }
}
