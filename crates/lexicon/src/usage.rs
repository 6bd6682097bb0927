//! How a language uses each of its words: two bytes a word, in alphabetical order.

/// How often a word is met, as ten times its Zipf value: 30 is once in a million words, and each
/// 10 more is ten times as often. 0 is a word that no source has counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Frequency(pub u8);

impl Frequency {
    pub const UNKNOWN: Self = Self(0);

    pub fn from_per_million(count: f64) -> Self {
        if count > 0.0 {
            Self((30.0 + 10.0 * count.log10()).round().clamp(1.0, 90.0) as u8)
        } else {
            Self::UNKNOWN
        }
    }
}

/// What bots and the choice of answers need to know of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    /// Of this very form; estimated from its lemma and tense where no source counted it.
    pub frequency: Frequency,
    /// For a base form, of that headword with all its forms; else of its commonest lemma.
    pub lemma_frequency: Frequency,
    /// A headword: not only a conjugation, a plural or an agreement.
    pub base_form: bool,
    /// A slur or a crude word. People may play it; bots, hints and answers never use it.
    pub unkind: bool,
}

const FLAG: u8 = 0x80;

impl Usage {
    /// A word that the built-in list lacks: nothing says that it is inflected or unkind.
    pub const UNKNOWN: Self = Self {
        frequency: Frequency::UNKNOWN,
        lemma_frequency: Frequency::UNKNOWN,
        base_form: true,
        unkind: false,
    };

    pub fn to_bytes(self) -> [u8; 2] {
        let pack = |frequency: Frequency, flag| frequency.0 & !FLAG | if flag { FLAG } else { 0 };
        [pack(self.frequency, self.base_form), pack(self.lemma_frequency, self.unkind)]
    }

    pub(crate) fn from_bytes([form, lemma]: [u8; 2]) -> Self {
        Self {
            frequency: Frequency(form & !FLAG),
            lemma_frequency: Frequency(lemma & !FLAG),
            base_form: form & FLAG != 0,
            unkind: lemma & FLAG != 0,
        }
    }
}

/// A folded word and its usage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub word: String,
    pub usage: Usage,
}
