//! The headwords of the English list: WordNet's, the written ones, and their other spellings.

use std::collections::BTreeMap;

use mallette_lexicon::{Frequency, Meaning};

use super::inflection::Candidate;
use super::wordnet::{Headword, Sources};
use crate::dictionaries::audience::Audience;
use crate::dictionaries::max_senses;
use crate::dictionaries::written::{Entry, Written};

/// British spellings that WordNet often has only in their American form.
const RESPELLINGS: [(&str, &str); 9] = [
    ("ise", "ize"),
    ("isation", "ization"),
    ("iser", "izer"),
    ("isable", "izable"),
    ("yse", "yze"),
    ("our", "or"),
    ("tre", "ter"),
    ("aem", "em"),
    ("aed", "ed"),
];
/// A shorter word may look like a respelling by chance.
const SHORTEST_RESPELLING: usize = 7;

/// The headwords among these words, by lemma, and the commonest class of each first.
pub fn of<'a>(
    words: impl Iterator<Item = &'a str>,
    Sources { headwords, newer, .. }: Sources,
    written: &Written,
) -> Vec<Headword> {
    let mut by_lemma = BTreeMap::<String, Vec<Headword>>::new();
    headwords.into_iter().for_each(|it| by_lemma.entry(it.lemma.clone()).or_default().push(it));
    let mut all = Vec::new();
    for word in words {
        let mut found = by_lemma.get(word).cloned().or_else(|| respelt(word, &by_lemma));
        let entries = written.get(word).map_or(&[][..], Vec::as_slice);
        if found.is_none() && entries.is_empty() {
            found = newer.get(word).map(|senses| vec![classless(word, senses)]);
        }
        let mut found = found.unwrap_or_default();
        sort(&mut found);
        apply(word, entries, &mut found);
        all.extend(found);
    }
    all
}

fn sort(headwords: &mut [Headword]) {
    headwords.sort_by(|a, b| b.weight.total_cmp(&a.weight));
}

fn classless(word: &str, senses: &[String]) -> Headword {
    let senses = senses.iter().map(|sense| (sense.clone(), false)).collect();
    Headword { lemma: word.to_owned(), senses, weight: 0.1, ..Headword::default() }
}

fn respelt(word: &str, by_lemma: &BTreeMap<String, Vec<Headword>>) -> Option<Vec<Headword>> {
    let fitting = RESPELLINGS.iter().filter(|(british, _)| word.contains(british));
    let mut others = fitting.map(|(british, american)| word.replace(british, american));
    let found =
        others.find_map(|it| by_lemma.get(&it)).filter(|_| word.len() >= SHORTEST_RESPELLING)?;
    let own = |other: &Headword| Headword {
        lemma: word.to_owned(),
        count: 0,
        irregular_forms: Vec::new(),
        ..other.clone()
    };
    Some(found.iter().map(own).collect())
}

/// The written classes come first, in the order of their lines.
fn apply(word: &str, entries: &[Entry], found: &mut Vec<Headword>) {
    let usual_class = found.first().and_then(|headword| headword.class);
    for entry in entries.iter().rev() {
        let class = entry.class.or(usual_class);
        let place =
            found.iter().position(|headword| headword.class == class).unwrap_or_else(|| {
                found.push(Headword { class, ..classless(word, &[]) });
                found.len() - 1
            });
        found[place].weight = found[0].weight + 0.01;
        found[place].written.clone_from(&entry.senses);
        sort(found);
    }
}

/// A word with a written meaning is read that way first, even if it looks like a form of another.
pub fn put_written_first(spelling: &str, candidates: &mut [Candidate], written: &Written) {
    for entry in written.get(spelling).into_iter().flatten().rev() {
        let heaviest = candidates.iter().map(|it| it.weight).fold(0.0, f64::max);
        let is_meant = |it: &&mut Candidate| {
            it.form.lemma == spelling && entry.class.is_none_or(|class| it.form.grammar.has(class))
        };
        if let Some(candidate) = candidates.iter_mut().find(is_meant) {
            candidate.weight = heaviest * 1.01;
        }
    }
}

pub fn meanings(
    headwords: Vec<Headword>,
    size: impl Fn(&str) -> u8,
    audience: &mut Audience,
) -> Vec<Meaning> {
    for classes in headwords.chunk_by(|a, b| a.lemma == b.lemma) {
        let Headword { lemma, senses, written, .. } = &classes[0];
        if let Some((sense, is_labelled)) = senses.first().filter(|_| written.is_empty()) {
            audience.judge(lemma, sense, *is_labelled);
        }
        written.iter().take(1).for_each(|sense| audience.judge_written(lemma, sense));
    }
    let meanings =
        headwords.into_iter().map(|Headword { lemma, class, senses, written, .. }| {
            let found = senses.into_iter().map(|(sense, is_labelled)| {
                let is_crude = is_labelled || audience.is_crude_sense(&sense);
                (sense, is_crude)
            });
            let mut senses = audience.shown(&lemma, &written, &Vec::from_iter(found));
            senses.truncate(max_senses(Frequency(size(&lemma))).max(written.len()));
            Meaning { lemma, class, senses }
        });
    meanings.filter(|meaning| !meaning.senses.is_empty()).collect()
}
