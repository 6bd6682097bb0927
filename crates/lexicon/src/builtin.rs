//! The files of `dictionaries/`, read in place. Each is first touched when it is first needed.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::graph::WordSet;
use crate::{Language, Lexicon, Mark, Usage, fold};

pub(crate) struct Builtin {
    pub lexicon: LazyLock<Lexicon>,
    usage: File,
    marks: &'static [u8],
    /// Unkind words that the list lacks, and an imported one may hold.
    unkind_elsewhere: LazyLock<BTreeSet<String>>,
    pub forms: File,
    pub meanings: File,
}

type File = LazyLock<&'static [u8]>;

#[cfg(feature = "external-data")]
static SUPPLIER: std::sync::OnceLock<fn(&str) -> &'static [u8]> = std::sync::OnceLock::new();

/// Names the function that gives a file's bytes, from its path such as `fr/words.bin`. It is asked
/// once for each file.
#[cfg(feature = "external-data")]
pub fn supply_files(supplier: fn(&str) -> &'static [u8]) {
    SUPPLIER.get_or_init(|| supplier);
}

#[cfg(feature = "external-data")]
macro_rules! data_of {
    ($folder:literal, $file:literal) => {
        SUPPLIER.get().expect("`supply_files` comes first")(concat!($folder, "/", $file))
    };
}

#[cfg(not(feature = "external-data"))]
macro_rules! data_of {
    ($folder:literal, $file:literal) => {
        file_of!($folder, $file)
    };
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
                let words = WordSet::from_static(data_of!($folder, "words.bin"));
                Lexicon::new($language, words.expect("xtask writes a valid list"))
            }),
            usage: LazyLock::new(|| data_of!($folder, "usage.bin")),
            marks: file_of!($folder, "marks.bin"),
            unkind_elsewhere: LazyLock::new(|| {
                Builtin::of($language).missing_from_list(file_of!($folder, "unkind.txt"))
            }),
            forms: LazyLock::new(|| data_of!($folder, "forms.bin")),
            meanings: LazyLock::new(|| data_of!($folder, "meanings.bin")),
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

    pub fn has_mark(&self, word: &str, mark: Mark) -> bool {
        self.lexicon.rank(word).is_some_and(|rank| mark.is_on(rank, self.marks))
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = String> {
        mark.ranks(self.marks).filter_map(|rank| self.lexicon.word(rank))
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
