//! The forms of an English headword.

use std::collections::BTreeSet;

use mallette_lexicon::Feature::{self, *};
use mallette_lexicon::Form;

use super::wordnet::Headword;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    S,
    Ed,
    Ing,
    Er,
    Est,
}

/// A way to read a spelling, which the list may or may not hold.
pub struct Candidate {
    pub form: Form,
    /// How often WordNet met the lemma in this class.
    pub count: u32,
    /// How much this very form is likely to be used in this reading.
    pub weight: f64,
    /// A regular form of a word that has an irregular one: "seed" is hardly the past of "see".
    pub doubtful: bool,
}

impl Candidate {
    /// A form that claims no grammar.
    pub fn bare(spelling: &str, lemma: &str) -> Self {
        let form =
            Form { spelling: spelling.into(), lemma: lemma.into(), grammar: Default::default() };
        Self { form, count: 0, weight: 1.0, doubtful: false }
    }
}

/// The endings of a class, each with its grammar and its usual share of the headword's uses.
fn endings(class: Feature) -> &'static [(Ending, &'static [Feature], f64)] {
    match class {
        Noun => &[(Ending::S, &[Noun, Plural], 0.3)],
        Verb => &[
            (Ending::S, &[Verb, Present, ThirdSingular], 0.08),
            (Ending::Ed, &[Verb, Preterite, PastParticiple], 0.4),
            (Ending::Ing, &[Verb, PresentParticiple], 0.15),
        ],
        Adjective => &[
            (Ending::Er, &[Adjective, Comparative], 0.05),
            (Ending::Est, &[Adjective, Superlative], 0.05),
        ],
        _ => &[],
    }
}

pub fn inflect(headword: &Headword) -> Vec<Candidate> {
    let Headword { lemma, class, count, weight, irregular_forms, .. } = headword;
    let candidate = |spelling: String, grammar: &[Feature], share: f64, doubtful| Candidate {
        form: Form { spelling, lemma: lemma.clone(), grammar: grammar.iter().copied().collect() },
        count: *count,
        weight: weight * share,
        doubtful,
    };
    let bare_share = match class {
        Some(Verb) => 0.4,
        Some(Noun) => 0.7,
        _ => 0.9,
    };
    let mut candidates = vec![candidate(lemma.clone(), class.as_slice(), bare_share, false)];
    let Some(class) = *class else { return candidates };
    for &(ending, grammar, share) in endings(class) {
        let irregular = irregular_forms.iter().filter(|form| ending_of(form, class) == ending);
        let irregular: BTreeSet<_> = irregular.cloned().collect();
        for form in regular(lemma, ending).into_iter().filter(|form| !irregular.contains(form)) {
            candidates.push(candidate(form, grammar, share, !irregular.is_empty()));
        }
        for form in irregular {
            let grammar = if matches!(&*form, "am" | "are") { &[Verb, Present] } else { grammar };
            candidates.push(candidate(form, grammar, share, false));
        }
    }
    candidates
}

/// The regular ending that an irregular form stands in for.
fn ending_of(form: &str, class: Feature) -> Ending {
    match class {
        Verb if form.ends_with("ing") => Ending::Ing,
        Verb if !form.ends_with('s') || form == "was" => Ending::Ed,
        Adjective if form.ends_with("st") => Ending::Est,
        Adjective => Ending::Er,
        _ => Ending::S,
    }
}

/// The spellings that the ending may give; the list says which exist.
pub fn regular(lemma: &str, ending: Ending) -> Vec<String> {
    let is_vowel = |letter: char| "aeiou".contains(letter);
    let y_stem = lemma.strip_suffix('y').filter(|stem| !stem.ends_with(is_vowel));
    let suffix = match ending {
        Ending::S => {
            let hisses = ["s", "x", "z", "ch", "sh"].iter().any(|end| lemma.ends_with(end));
            return match y_stem {
                Some(stem) => vec![format!("{stem}ies")],
                None if lemma.ends_with("man") => {
                    vec![format!("{lemma}s"), format!("{}en", &lemma[..lemma.len() - 2])]
                }
                None if hisses => vec![format!("{lemma}es")],
                None if lemma.ends_with('o') => vec![format!("{lemma}s"), format!("{lemma}es")],
                None => vec![format!("{lemma}s")],
            };
        }
        Ending::Ed => "ed",
        Ending::Ing => "ing",
        Ending::Er => "er",
        Ending::Est => "est",
    };
    let mut ends = lemma.chars().rev();
    let stems = match (y_stem, ends.next(), ends.next()) {
        (Some(stem), ..) if ending != Ending::Ing => vec![format!("{stem}i")],
        (_, Some('e'), _) if ending == Ending::Ing => {
            vec![lemma[..lemma.len() - 1].into(), lemma.into()]
        }
        (_, Some('e'), _) => vec![lemma[..lemma.len() - 1].into()],
        (_, Some(last), Some(before)) if is_vowel(before) && !is_vowel(last) => {
            vec![lemma.into(), format!("{lemma}{last}")]
        }
        _ => vec![lemma.to_owned()],
    };
    stems.into_iter().map(|stem| stem + suffix).collect()
}
