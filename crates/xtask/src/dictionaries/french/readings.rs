//! Parts a word's forms into one reading for each class, and orders them by use.

use std::collections::{BTreeMap, HashMap, HashSet};

use mallette_lexicon::Feature::{self, *};
use mallette_lexicon::{Form, Meaning, fold};

use super::lexique::{Lexique, untied};
use super::{estimate, merge};
use crate::dictionaries::written::Written;
use crate::dictionaries::{Reading, Word};

fn classes(form: &Form) -> impl Iterator<Item = Feature> + use<> {
    form.grammar.features().filter(|feature| feature.is_word_class())
}

pub fn class_of(form: &Form) -> Feature {
    classes(form).next().unwrap_or(Phrase)
}

/// That form in one class, keeping its gender and number.
fn as_class(form: &Form, class: Feature, lemma: &str) -> Form {
    let is_kept = |feature: &Feature| match feature {
        Masculine | Feminine | Plural => true,
        _ => !feature.is_word_class() && form.grammar.has(class),
    };
    let grammar = form.grammar.features().filter(is_kept).chain([class]).collect();
    Form { spelling: form.spelling.clone(), lemma: lemma.to_owned(), grammar }
}

/// The readings of one word's forms, commonest first.
pub fn by_class(forms: &[Form], lexique: &Lexique, written: &Written) -> Vec<Reading> {
    let mut parted = Vec::new();
    for form in forms {
        let own = classes(form).chain(classes(form).next().is_none().then_some(Phrase));
        for class in own {
            merge(&mut parted, as_class(form, class, &form.lemma), |it| class_of(it) == class);
        }
    }
    super::drop_respellings(&mut parted);
    let mut added: Vec<Form> = Vec::new();
    for form in parted.iter().flat_map(|form| further_readings(form, lexique, written)) {
        let is_same = |other: &Form| {
            (&other.spelling, &other.lemma, class_of(other))
                == (&form.spelling, &form.lemma, class_of(&form))
        };
        if !parted.iter().chain(&added).any(is_same) {
            added.push(form);
        }
    }
    let all = [added, parted].concat();
    let reading = |form: &Form| Reading { form: form.clone(), weight: weight(form, &all, lexique) };
    let mut readings: Vec<_> = all.iter().map(reading).collect();
    let heaviest = readings.iter().map(|reading| reading.weight).fold(0.0, f64::max);
    for reading in readings.iter_mut().filter(|reading| leads(&reading.form, written)) {
        reading.weight = heaviest * 2.0 + f64::EPSILON;
    }
    readings.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    readings
}

fn leads(form: &Form, written: &Written) -> bool {
    let mut entries = written.get(&form.lemma).into_iter().flatten();
    let is_headword = form.spelling.strip_suffix('s') == Some(&form.lemma)
        && !form.grammar.has(Verb)
        || form.spelling == form.lemma;
    is_headword
        && entries.any(|it| it.leads && it.class.is_none_or(|class| form.grammar.has(class)))
}

/// Readings that Grammalecte files under another lemma: the adjective "fatigué", which is a
/// participle there, and those that have a written meaning of their own, such as "vacances".
fn further_readings(form: &Form, lexique: &Lexique, written: &Written) -> Vec<Form> {
    let mut further = Vec::new();
    let spelling = form.spelling.as_str();
    if form.grammar.has(PastParticiple)
        && lexique.usual_reading(spelling).is_some_and(|(class, _)| class == Adjective)
        && let Some(lemma) = lexique.adjective_lemma(spelling)
        && spelling.starts_with(lemma)
    {
        further.push(as_class(form, Adjective, lemma));
    }
    for ending in ["", "s", "e", "es"] {
        let Some(lemma) = spelling.strip_suffix(ending) else { continue };
        for class in written.get(lemma).into_iter().flatten().filter_map(|entry| entry.class) {
            let agrees = |feature, letter| form.grammar.has(feature) || !ending.contains(letter);
            let is_inflected = agrees(Plural, 's')
                && agrees(Feminine, 'e')
                && (class == Adjective || (class == Noun && ending == "s"));
            // A conjugation has no gender to lend, and a participle lends it to adjectives only.
            let can_lend = !form.grammar.has(Verb) || form.grammar.has(PastParticiple);
            if ending.is_empty() && !(can_lend && matches!(class, Noun | Adjective)) {
                let grammar = [class].into_iter().collect();
                further.push(Form { grammar, lemma: lemma.into(), spelling: spelling.into() });
            } else if can_lend && (ending.is_empty() || is_inflected) {
                further.push(as_class(form, class, lemma));
            }
        }
    }
    further
}

/// Lexique's count in that class. The two sources do not always name the same lemma.
fn weight(form: &Form, all: &[Form], lexique: &Lexique) -> f64 {
    let (class, lemma) = (class_of(form), untied(&form.lemma));
    let is_anothers = |other: &str| {
        all.iter().any(|it| class_of(it) == class && untied(&it.lemma) == other && other != lemma)
    };
    let counted = lexique.reading(&form.spelling, class, |other| !is_anothers(other));
    counted.unwrap_or_else(|| match lexique.form(&form.spelling, Some(&form.lemma)) {
        Some(count) => (count / 100.0).min(0.02),
        None => (estimate(form, lexique) / 10.0).min(0.01),
    })
}

/// Each lemma's classes, commonest first.
pub fn lemma_classes(words: &BTreeMap<String, Word>) -> BTreeMap<String, Vec<Feature>> {
    let mut weights = BTreeMap::<&str, BTreeMap<Feature, f64>>::new();
    for Reading { form, weight } in words.values().flat_map(|word| &word.readings) {
        *weights.entry(&form.lemma).or_default().entry(class_of(form)).or_default() += weight;
    }
    let ordered =
        weights.into_iter().filter(|(lemma, _)| fold(lemma).is_some()).map(|(lemma, weights)| {
            let mut classes: Vec<_> = weights.keys().copied().collect();
            classes.sort_by(|a, b| weights[b].total_cmp(&weights[a]));
            (lemma.to_owned(), classes)
        });
    ordered.collect()
}

/// A class with no sense of its own joins one that has: "nom ou adjectif". A reading that still has
/// none goes last, and an added one is dropped again.
pub fn join_unexplained(words: &mut BTreeMap<String, Word>, meanings: &[Meaning]) {
    let mut explained = HashMap::<&str, HashSet<Feature>>::new();
    for meaning in meanings {
        explained.entry(&meaning.lemma).or_default().extend(meaning.class);
    }
    let has_sense = |form: &Form| {
        explained.get(&*form.lemma).is_some_and(|known| classes(form).any(|it| known.contains(&it)))
    };
    for word in words.values_mut() {
        let (mut kept, mut bare): (Vec<_>, Vec<_>) =
            word.readings.drain(..).partition(|reading| has_sense(&reading.form));
        bare.retain(|Reading { form, weight }| {
            let is_twin = |other: &&mut Reading| {
                (&other.form.spelling, &other.form.lemma) == (&form.spelling, &form.lemma)
                    && !other.form.grammar.has(Verb)
                    && !form.grammar.has(Verb)
            };
            if let Some(twin) = kept.iter_mut().find(is_twin) {
                twin.form.grammar = twin.form.grammar.features().chain(classes(form)).collect();
                twin.weight = twin.weight.max(*weight);
                return false;
            }
            let is_participle = |other: &Reading| {
                other.form.spelling == form.spelling && other.form.grammar.has(PastParticiple)
            };
            !(form.grammar.has(Adjective) && kept.iter().any(is_participle))
        });
        kept.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        word.readings = kept.into_iter().chain(bare).collect();
    }
}
