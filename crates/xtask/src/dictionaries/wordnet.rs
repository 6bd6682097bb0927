//! WordNet's headwords, with their first senses, their counts and their irregular forms.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use mallette_lexicon::Feature;

use super::{packages, read_text};

/// A second sense is kept if both fit in this many bytes.
const MEANING_LENGTH: usize = 110;

/// Each class with the name of its files and its digits in a sense key.
const CLASSES: [(Feature, &str, &str); 4] = [
    (Feature::Noun, "noun", "1"),
    (Feature::Verb, "verb", "2"),
    (Feature::Adjective, "adj", "35"),
    (Feature::Adverb, "adv", "4"),
];

pub struct Headword {
    pub lemma: String,
    pub class: Feature,
    pub senses: Vec<String>,
    /// How often WordNet's tagged texts use it.
    pub count: u32,
    pub irregular_forms: Vec<String>,
}

/// Single words in lower case: the senses of a name or an acronym are left out.
pub fn load() -> Result<Vec<Headword>> {
    let folder = packages::WORDNET.unpack()?.join("usr/share/wordnet");
    let counted = read_text(&folder.join("cntlist.rev"))?;
    let mut headwords = Vec::new();
    for (class, name, digits) in CLASSES {
        let counts = counts(&counted, digits);
        let data = read_text(&folder.join(format!("data.{name}")))?;
        let synsets: HashMap<_, _> = data.lines().filter_map(|line| line.split_once(' ')).collect();
        let exceptions = read_text(&folder.join(format!("{name}.exc")))?;
        let mut irregular = BTreeMap::<_, Vec<_>>::new();
        for (form, lemmas) in exceptions.lines().filter_map(|line| line.split_once(' ')) {
            for lemma in lemmas.split_whitespace().filter(|lemma| *lemma != form) {
                irregular.entry(lemma).or_default().push(form.to_owned());
            }
        }
        for line in read_text(&folder.join(format!("index.{name}")))?.lines() {
            let Some((lemma, rest)) = line.split_once(' ') else { continue };
            let offsets = rest.split(' ').filter(|field| field.len() == 8);
            let senses = offsets.filter_map(|offset| sense(synsets.get(offset)?, lemma));
            let mut senses: Vec<_> = senses.take(2).collect();
            if senses.concat().len() > MEANING_LENGTH {
                senses.truncate(1);
            }
            if !senses.is_empty() && lemma.bytes().all(|byte| byte.is_ascii_lowercase()) {
                headwords.push(Headword {
                    lemma: lemma.to_owned(),
                    class,
                    senses,
                    count: counts.get(lemma).copied().unwrap_or(0),
                    irregular_forms: irregular.remove(lemma).unwrap_or_default(),
                });
            }
        }
    }
    Ok(headwords)
}

/// Lines are `run%1:04:01:: 1 18`: lemma, class, then the sense's number and its count.
fn counts<'a>(list: &'a str, class_digits: &str) -> HashMap<&'a str, u32> {
    let mut counts = HashMap::new();
    for (lemma, rest) in list.lines().filter_map(|line| line.split_once('%')) {
        if rest.starts_with(|digit| class_digits.contains(digit)) {
            let count = rest.rsplit(' ').next().and_then(|count| count.parse().ok());
            *counts.entry(lemma).or_default() += count.unwrap_or(0);
        }
    }
    counts
}

/// A synset's gloss without its examples, if it spells the lemma in lower case.
fn sense(synset: &str, lemma: &str) -> Option<String> {
    let (fields, gloss) = synset.split_once(" | ")?;
    let mut words = fields.split(' ').skip(3).step_by(2);
    words.find(|word| word.split('(').next() == Some(lemma))?;
    let gloss = gloss.split('"').next()?.trim_end_matches([' ', ';', ':', ',', '.']);
    let mut letters = gloss.chars();
    Some(format!("{}{}.", letters.next()?.to_uppercase(), letters.as_str().replace('`', "'")))
}
