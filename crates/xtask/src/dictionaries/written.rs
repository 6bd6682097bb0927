//! `meanings.txt`: the everyday senses that the sources lack or bury.
//!
//! A line is `word: Sense. | Sense.`, for the word's commonest class. `word n:` names the class,
//! and `word n!:` also puts that reading before those that the sources count more often.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mallette_lexicon::Feature;

use super::edits;

const CLASSES: [(&str, Feature); 10] = [
    ("n", Feature::Noun),
    ("v", Feature::Verb),
    ("adj", Feature::Adjective),
    ("adv", Feature::Adverb),
    ("pron", Feature::Pronoun),
    ("det", Feature::Determiner),
    ("prep", Feature::Preposition),
    ("conj", Feature::Conjunction),
    ("interj", Feature::Interjection),
    ("num", Feature::Numeral),
];

pub struct Entry {
    pub class: Option<Feature>,
    pub leads: bool,
    pub senses: Vec<String>,
}

/// The entries of each word, in the order of the file.
pub type Written = BTreeMap<String, Vec<Entry>>;

pub fn load(folder: &Path) -> Result<Written> {
    let mut written = Written::new();
    for line in edits::lines(&folder.join("meanings.txt"))? {
        let (word, entry) = parse(&line).with_context(|| format!("meanings.txt: {line}"))?;
        let entries = written.entry(word.to_owned()).or_default();
        ensure!(entries.iter().all(|it| it.class != entry.class), "meanings.txt has {word} twice");
        entries.push(entry);
    }
    Ok(written)
}

fn parse(line: &str) -> Option<(&str, Entry)> {
    let (head, senses) = line.split_once(':')?;
    let (word, class) = match head.trim_end_matches('!').split_once(' ') {
        Some((word, name)) => (word, Some(CLASSES.iter().find(|(code, _)| *code == name)?.1)),
        None => (head.trim_end_matches('!'), None),
    };
    let senses = senses.split(" | ").map(str::trim).filter(|sense| !sense.is_empty());
    let senses = senses.map(str::to_owned).collect();
    Some((word, Entry { class, leads: head.ends_with('!'), senses }))
}
