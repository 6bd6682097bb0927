//! The English list: Wordnik's words, ranked by SCOWL and explained by WordNet.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use mallette_lexicon::Feature::{self, *};
use mallette_lexicon::{Form, Frequency, Meaning};

use super::wordnet::{self, Headword};
use super::{Dictionary, Word, packages, read_text};

/// SCOWL's sizes, commonest first, with the frequency that stands for each. WordNet's counts add
/// up to [`MAX_BONUS`], which orders the words of one size.
const SIZES: [(u8, u8); 8] =
    [(10, 45), (20, 37), (35, 29), (40, 24), (50, 20), (55, 17), (60, 15), (70, 8)];
const MAX_BONUS: u8 = 7;

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    S,
    Ed,
    Ing,
    Er,
    Est,
}

struct Reading {
    form: Form,
    /// How often WordNet met the lemma in this class.
    count: u32,
    /// A regular form of a word that has an irregular one: "seed" is hardly the past of "see".
    doubtful: bool,
}

pub fn build() -> Result<Dictionary> {
    let list = read_text(&packages::WORDNIK.unpack()?.join("src/words/all.txt"))?;
    let words = list.lines().filter(|word| (2..=15).contains(&word.len()));
    let mut readings: BTreeMap<_, Vec<Reading>> = words.map(|word| (word, Vec::new())).collect();
    let sizes = sizes()?;
    let size = |word: &str| sizes.get(word).copied().unwrap_or(0);

    let mut headwords = wordnet::load()?;
    headwords.retain(|headword| readings.contains_key(headword.lemma.as_str()));
    for reading in headwords.iter().flat_map(inflect) {
        if let Some(found) = readings.get_mut(reading.form.spelling.as_str()) {
            found.push(reading);
        }
    }
    for lemma in Vec::from_iter(readings.keys().copied()) {
        // WordNet lacks many words: link these by their endings alone, and claim no grammar.
        let endings = [Ending::S, Ending::Ed, Ending::Ing, Ending::Est];
        for spelling in endings.into_iter().flat_map(|ending| regular(lemma, ending)) {
            if let Some(found) = readings.get_mut(spelling.as_str())
                && found.is_empty()
                && lemma.len() > 2
                && size(lemma) + 9 >= size(&spelling)
            {
                found.push(reading(spelling, lemma, &[], 0, false));
            }
        }
    }

    let words = readings.into_iter().map(|(spelling, readings)| {
        (spelling.to_ascii_uppercase(), word(spelling, readings, size))
    });
    let words = words.collect();
    let meanings = headwords.into_iter().map(|Headword { lemma, class, senses, .. }| Meaning {
        lemma,
        class: Some(class),
        senses,
    });
    Ok(Dictionary { words, meanings: meanings.collect() })
}

fn sizes() -> Result<HashMap<String, u8>> {
    let folder = packages::SCOWL.unpack()?.join("usr/share/dict/scowl");
    let mut sizes = HashMap::new();
    for (size, frequency) in SIZES {
        for spelling in ["english", "american", "british"] {
            for word in read_text(&folder.join(format!("{spelling}-words.{size}")))?.lines() {
                sizes.entry(word.to_owned()).or_insert(frequency);
            }
        }
    }
    Ok(sizes)
}

fn reading(
    spelling: String,
    lemma: &str,
    grammar: &[Feature],
    count: u32,
    doubtful: bool,
) -> Reading {
    let grammar = grammar.iter().copied().collect();
    Reading { form: Form { spelling, lemma: lemma.to_owned(), grammar }, count, doubtful }
}

fn inflect(headword: &Headword) -> Vec<Reading> {
    let Headword { lemma, class, count, irregular_forms, .. } = headword;
    let endings: &[(Ending, &[Feature])] = match class {
        Noun => &[(Ending::S, &[Noun, Plural])],
        Verb => &[
            (Ending::S, &[Verb, Present, ThirdSingular]),
            (Ending::Ed, &[Verb, Preterite, PastParticiple]),
            (Ending::Ing, &[Verb, PresentParticiple]),
        ],
        Adjective => {
            &[(Ending::Er, &[Adjective, Comparative]), (Ending::Est, &[Adjective, Superlative])]
        }
        _ => &[],
    };
    let mut readings = vec![reading(lemma.clone(), lemma, &[*class], *count, false)];
    for &(ending, grammar) in endings {
        let irregular = irregular_forms.iter().filter(|form| ending_of(form, *class) == ending);
        let irregular: BTreeSet<_> = irregular.cloned().collect();
        for form in regular(lemma, ending).into_iter().filter(|form| !irregular.contains(form)) {
            readings.push(reading(form, lemma, grammar, *count, !irregular.is_empty()));
        }
        for form in irregular {
            let grammar = if matches!(&*form, "am" | "are") { &[Verb, Present] } else { grammar };
            readings.push(reading(form, lemma, grammar, *count, false));
        }
    }
    readings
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
fn regular(lemma: &str, ending: Ending) -> Vec<String> {
    let is_vowel = |letter: char| "aeiou".contains(letter);
    let y_stem = lemma.strip_suffix('y').filter(|stem| !stem.ends_with(is_vowel));
    let suffix = match ending {
        Ending::S => {
            let hisses = ["s", "x", "z", "ch", "sh"].iter().any(|end| lemma.ends_with(end));
            return match y_stem {
                Some(stem) => vec![format!("{stem}ies")],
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

fn word(spelling: &str, mut readings: Vec<Reading>, size: impl Fn(&str) -> u8) -> Word {
    let is_surer = |reading: &Reading| {
        !reading.doubtful
            && (reading.form.lemma != spelling || !reading.form.grammar.has(Adjective))
    };
    if readings.iter().any(is_surer) {
        readings.retain(|reading| !reading.doubtful);
    }
    if readings.is_empty() {
        readings.push(reading(spelling.to_owned(), spelling, &[], 0, false));
    }
    readings.sort_by_key(|reading| std::cmp::Reverse(reading.count));
    let (own, inflected): (Vec<_>, Vec<_>) =
        readings.iter().partition(|reading| reading.form.lemma == spelling);
    // WordNet lists "added" and "arms" too: beside an inflection, a headword must be in real use.
    let stands_alone = |reading: &&Reading| {
        let has = |class| reading.form.grammar.has(class);
        let verb_count = inflected.iter().map(|reading| reading.count).max().unwrap_or(0);
        let is_in_use =
            reading.count >= 3 && (!spelling.ends_with("ing") || reading.count * 4 >= verb_count);
        (has(Noun) || has(Verb)) && (is_in_use || spelling.ends_with("er"))
    };
    let base_form =
        inflected.is_empty() || (!spelling.ends_with('s') && own.iter().any(stands_alone));

    let frequency = |word: &str, count: u32| match size(word) {
        0 => Frequency::UNKNOWN,
        size => Frequency(size + ((count + 1).ilog2() as u8).min(MAX_BONUS)),
    };
    let own_frequency = frequency(spelling, own.iter().map(|reading| reading.count).sum());
    let lemmas = inflected.iter().map(|reading| frequency(&reading.form.lemma, reading.count));
    Word {
        frequency: own_frequency,
        lemma_frequency: lemmas.max().filter(|_| !base_form).unwrap_or(own_frequency),
        base_form,
        forms: readings.into_iter().map(|reading| reading.form).collect(),
    }
}
