//! The files of `dictionaries/`, embedded and read in place.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::graph::WordSet;
use crate::{Language, Lexicon, Usage, fold};

pub(crate) struct Builtin {
    pub lexicon: LazyLock<Lexicon>,
    usage: &'static [u8],
    /// Unkind words that the list lacks, and an imported one may hold.
    unkind_elsewhere: LazyLock<BTreeSet<String>>,
    pub forms: &'static [u8],
    pub meanings: &'static [u8],
}

macro_rules! file_of {
    ($folder:literal, $file:literal) => {
        include_bytes!(concat!("../../../dictionaries/", $folder, "/", $file))
    };
}

macro_rules! embed {
    ($language:path, $folder:literal) => {
        Builtin {
            lexicon: LazyLock::new(|| {
                let words = WordSet::from_static(file_of!($folder, "words.bin"));
                Lexicon::new($language, words.expect("xtask writes a valid list"))
            }),
            usage: file_of!($folder, "usage.bin"),
            unkind_elsewhere: LazyLock::new(|| {
                Builtin::of($language).missing_from_list(file_of!($folder, "unkind.txt"))
            }),
            forms: file_of!($folder, "forms.bin"),
            meanings: file_of!($folder, "meanings.bin"),
        }
    };
}

static FRENCH: Builtin = embed!(Language::Fr, "fr");
static ENGLISH: Builtin = embed!(Language::En, "en");

impl Builtin {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Fr => &FRENCH,
            Language::En => &ENGLISH,
        }
    }

    pub fn usage(&self, word: &str) -> Usage {
        let bytes = self.lexicon.rank(word).and_then(|r| self.usage.as_chunks().0.get(r as usize));
        match bytes {
            Some(bytes) => Usage::from_bytes(*bytes),
            None => Usage { unkind: self.unkind_elsewhere.contains(word), ..Usage::UNKNOWN },
        }
    }

    pub fn unkind(&self) -> impl Iterator<Item = String> {
        let usages = self.usage.as_chunks().0.iter().map(|bytes| Usage::from_bytes(*bytes));
        let ranks = (0..).zip(usages).filter(|(_, usage)| usage.unkind);
        let listed = ranks.filter_map(|(rank, _)| self.lexicon.word(rank));
        listed.chain(self.unkind_elsewhere.iter().cloned())
    }

    /// Lemmas with their plain feminine and plural.
    fn missing_from_list(&self, lemmas: &[u8]) -> BTreeSet<String> {
        let text = String::from_utf8_lossy(lemmas);
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let lemmas = lines.flat_map(str::split_whitespace).filter_map(fold);
        let missing = lemmas.filter(|lemma| !self.lexicon.contains(lemma));
        let forms = missing.flat_map(|lemma| ["", "S", "E", "ES"].map(|end| lemma.clone() + end));
        forms.filter(|form| !self.lexicon.contains(form)).collect()
    }
}
