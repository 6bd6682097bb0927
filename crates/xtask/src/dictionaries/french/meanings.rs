//! Gives each class of a lemma its own senses, the everyday one first.

use std::collections::BTreeMap;

use mallette_lexicon::Feature::{self, *};
use mallette_lexicon::{Frequency, Meaning};

use super::lexique::Lexique;
use super::wiktionary::{Wiktionary, referred_word};
use super::word_class;
use crate::dictionaries::audience::Audience;
use crate::dictionaries::max_senses;
use crate::dictionaries::written::Written;

/// Wiktionary lists senses from the oldest. A word this common is seldom known by a dated one.
const COMMON: Frequency = Frequency(35);
const DATED: &[&str] = &[
    "autrefois",
    "anciennement",
    "jadis",
    "antiquité",
    "moyen âge",
    "ancien régime",
    "rome antique",
    "romains",
    "féodal",
    "se disait",
    "désignait",
    "ancienne mesure",
    "ancienne unité",
];
/// Senses that few readers look for.
const NICHE: &[&str] = &[
    "armoiries",
    "héraldique",
    "langue parlée",
    "langue papoue",
    "langue bantoue",
    "code iso",
    "commune ",
    "habitant d",
    "cépage",
    "univers fictif",
];
/// Openings that lean on the sense before.
const FOLLOW_ONS: &[&str] = &[
    "se dit aussi",
    "se dit également",
    "se dit encore",
    "il ",
    "elle ",
    "idem",
    "même ",
    "ce même",
    "cette ",
    "cet ",
    "ces ",
    "s’emploie aussi",
    "signifie aussi",
    "désigne aussi",
    "on dit",
    "voir ",
    "voyez ",
    "définition manquante",
];

pub struct Sources<'a> {
    pub lexique: &'a Lexique,
    pub wiktionary: &'a Wiktionary,
    pub written: &'a Written,
}

struct Sense {
    text: String,
    /// How many places it moves back.
    handicap: usize,
}

impl Sources<'_> {
    /// One meaning for each class that has a sense. `classes` are the lemma's, commonest first.
    pub fn meanings(
        &self,
        lemma: &str,
        classes: &[Feature],
        audience: &mut Audience,
    ) -> Vec<Meaning> {
        let frequency = Frequency::from_per_million(self.lexique.lemma(lemma));
        let mut by_class = self.senses_by_class(lemma, classes, frequency);
        let entries = self.written.get(lemma).map_or(&[][..], Vec::as_slice);
        let main_sense = classes.iter().find_map(|class| by_class.get(class)?.first());
        if let Some(sense) = main_sense.filter(|_| entries.is_empty()) {
            audience.judge(lemma, &sense.text, false);
        }
        entries
            .iter()
            .flat_map(|entry| entry.senses.first())
            .for_each(|sense| audience.judge_written(lemma, sense));
        let meanings = classes.iter().map(|&class| {
            let entry = entries.iter().find(|entry| entry.class.unwrap_or(classes[0]) == class);
            let written = entry.map_or(&[][..], |entry| &entry.senses);
            let found = by_class.remove(&class).unwrap_or_default().into_iter().enumerate();
            // A doubtful sense is better than none, and worse than one fewer.
            let found = found.filter(|(place, it)| it.handicap == 0 || place + written.len() == 0);
            let found = found.map(|(_, Sense { text, .. })| {
                let is_crude = audience.is_crude_sense(&text);
                (text, is_crude)
            });
            let found: Vec<_> = found.take(2 * max_senses(frequency)).collect();
            let mut senses = audience.shown(lemma, written, &found);
            senses.truncate(max_senses(frequency).max(written.len()));
            Meaning { lemma: lemma.to_owned(), class: Some(class), senses }
        });
        meanings.filter(|meaning| !meaning.senses.is_empty()).collect()
    }

    /// The senses of one class stand together, so one of unclear class follows the sense before.
    fn senses_by_class(
        &self,
        lemma: &str,
        classes: &[Feature],
        frequency: Frequency,
    ) -> BTreeMap<Feature, Vec<Sense>> {
        let (mut by_class, mut current) = (BTreeMap::<_, Vec<_>>::new(), classes[0]);
        for text in self.wiktionary.senses(lemma) {
            let worded = word_class::of_sense(&text, self.lexique);
            let mut handicap = handicap(&text, frequency);
            match worded {
                Some(class) if classes.contains(&class) => current = class,
                // Verbs never share a sense with another class, as nouns and adjectives do.
                Some(class) if (class == Verb) != (current == Verb) => {
                    match classes.iter().find(|other| class != Verb && **other != Verb) {
                        Some(other) => current = *other,
                        None => handicap += 4,
                    }
                }
                Some(Adjective) if current == Noun && by_class.is_empty() => handicap += 1,
                _ => {}
            }
            by_class.entry(current).or_default().push(Sense { text, handicap });
        }
        by_class.into_iter().map(|(class, senses)| (class, ranked(senses))).collect()
    }
}

fn ranked(senses: Vec<Sense>) -> Vec<Sense> {
    let mut senses: Vec<_> = senses.into_iter().enumerate().collect();
    senses.sort_by_key(|(place, sense)| (place + sense.handicap, sense.handicap));
    senses.into_iter().map(|(_, sense)| sense).collect()
}

fn handicap(sense: &str, frequency: Frequency) -> usize {
    let lower = sense.to_lowercase();
    let mentions = |signs: &[&str]| signs.iter().any(|sign| lower.contains(sign));
    let faults = [
        (FOLLOW_ONS.iter().any(|start| lower.starts_with(start)), 6),
        (referred_word(sense).is_some(), 4),
        (mentions(NICHE) && frequency > Frequency::UNKNOWN, 2),
        (mentions(DATED) && frequency >= COMMON, 3),
    ];
    faults.iter().filter(|(applies, _)| *applies).map(|(_, places)| places).sum()
}
