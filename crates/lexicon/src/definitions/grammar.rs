//! What a form is, worded in either language.

use crate::Language;

macro_rules! features {
    ($($name:ident $code:literal $french:literal $english:literal,)*) => {
        /// One fact of grammar. The order is that of a description.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Feature { $($name,)* }

        impl Feature {
            const ALL: &[Self] = &[$(Self::$name,)*];

            /// Its character in the compiled files.
            pub(super) fn code(self) -> char {
                match self { $(Self::$name => $code,)* }
            }

            fn name(self, language: Language) -> &'static str {
                match (self, language) {
                    $((Self::$name, Language::Fr) => $french,
                      (Self::$name, Language::En) => $english,)*
                }
            }
        }
    };
}

features! {
    Noun 'N' "nom" "noun",
    Adjective 'A' "adjectif" "adjective",
    Verb 'V' "verbe" "verb",
    Adverb 'D' "adverbe" "adverb",
    Pronoun 'O' "pronom" "pronoun",
    Determiner 'T' "déterminant" "determiner",
    Preposition 'P' "préposition" "preposition",
    Conjunction 'C' "conjonction" "conjunction",
    Interjection 'I' "interjection" "interjection",
    Numeral 'U' "nombre" "number",
    Phrase 'L' "mot d’une locution" "part of a phrase",
    Present 'p' "présent" "present",
    Imperfect 'i' "imparfait" "imperfect",
    SimplePast 'h' "passé simple" "past historic",
    Future 'f' "futur" "future",
    Conditional 'c' "conditionnel" "conditional",
    Subjunctive 's' "subjonctif présent" "present subjunctive",
    PastSubjunctive 'j' "subjonctif imparfait" "imperfect subjunctive",
    Imperative 'e' "impératif" "imperative",
    Preterite 't' "prétérit" "past tense",
    PresentParticiple 'g' "participe présent" "present participle",
    PastParticiple 'q' "participe passé" "past participle",
    Comparative 'r' "comparatif" "comparative",
    Superlative 'u' "superlatif" "superlative",
    Masculine 'm' "masculin" "masculine",
    Feminine 'w' "féminin" "feminine",
    Plural 'x' "pluriel" "plural",
    FirstSingular '1' "1re personne du singulier" "1st person singular",
    SecondSingular '2' "2e personne du singulier" "2nd person singular",
    ThirdSingular '3' "3e personne du singulier" "3rd person singular",
    FirstPlural '4' "1re personne du pluriel" "1st person plural",
    SecondPlural '5' "2e personne du pluriel" "2nd person plural",
    ThirdPlural '6' "3e personne du pluriel" "3rd person plural",
}

impl Feature {
    pub(super) fn from_code(code: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|feature| feature.code() == code)
    }

    pub fn is_word_class(self) -> bool {
        self <= Self::Phrase
    }
}

/// Every reading of one spelling of one lemma: `chante` is present, subjunctive and imperative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grammar(u64);

impl Grammar {
    pub fn has(self, feature: Feature) -> bool {
        self.0 >> feature as u8 & 1 != 0
    }

    pub fn features(self) -> impl Iterator<Item = Feature> {
        Feature::ALL.iter().copied().filter(move |feature| self.has(*feature))
    }

    /// "nom féminin pluriel", or "imparfait ou subjonctif présent, 1re personne du pluriel".
    pub fn describe(self, language: Language) -> String {
        use Feature::*;
        let names = |first: Feature, last: Feature| -> Vec<_> {
            let features = self.features().filter(|feature| (first..=last).contains(feature));
            features.map(|feature| feature.name(language)).collect()
        };
        let sole = |names: Vec<&'static str>| if let [name] = names[..] { name } else { "" };
        let inflections = names(Present, Superlative);
        let kinds = if inflections.is_empty() { names(Noun, Phrase) } else { inflections };
        let kind = match kinds.split_last() {
            Some((last, [])) => (*last).to_owned(),
            Some((last, others)) => {
                let or = if language == Language::Fr { "ou" } else { "or" };
                format!("{} {or} {last}", others.join(", "))
            }
            None => String::new(),
        };
        let (gender, number) = (sole(names(Masculine, Feminine)), sole(names(Plural, Plural)));
        let mut parts = match language {
            Language::Fr => vec![kind.as_str(), gender, number],
            Language::En => vec![gender, number, kind.as_str()],
        };
        parts.retain(|part| !part.is_empty());
        match sole(names(FirstSingular, ThirdPlural)) {
            "" => parts.join(" "),
            person => format!("{}, {person}", parts.join(" ")),
        }
    }
}

impl FromIterator<Feature> for Grammar {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Self {
        Self(features.into_iter().fold(0, |bits, feature| bits | 1 << feature as u8))
    }
}
