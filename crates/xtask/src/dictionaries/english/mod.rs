//! The English list: Wordnik's words, ranked by SCOWL and explained by WordNet.

mod headwords;
mod inflection;
mod wordnet;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use anyhow::Result;
use mallette_lexicon::Feature::*;
use mallette_lexicon::Frequency;

use self::inflection::{Candidate, Ending, inflect, regular};
use super::audience::Audience;
use super::{Dictionary, Reading, Word, edits, packages, read_text, refuse_any, written};

/// SCOWL's sizes, commonest first, with the frequency that stands for each. WordNet's counts add
/// up to [`MAX_BONUS`], which orders the words of one size.
const SIZES: [(u8, u8); 8] =
    [(10, 45), (20, 37), (35, 29), (40, 24), (50, 20), (55, 17), (60, 15), (70, 8)];
const MAX_BONUS: u8 = 7;

type Candidates<'a> = BTreeMap<&'a str, Vec<Candidate>>;

pub fn build(folder: &Path, audience: &mut Audience) -> Result<Dictionary> {
    let list = read_text(&packages::WORDNIK.unpack()?.join("src/words/all.txt"))?;
    let listed: BTreeSet<_> = list.lines().filter(|word| (2..=15).contains(&word.len())).collect();
    let scowl = packages::SCOWL.unpack()?.join("usr/share/dict/scowl");
    let (sizes, sources) = (sizes(&scowl)?, wordnet::Sources::load()?);
    let size = |word: &str| sizes.get(word).copied().unwrap_or(0);
    let recent = recent_words(folder, &scowl, &sources)?;
    let words = listed.iter().copied().chain(recent.iter().map(String::as_str));
    let mut candidates: Candidates = words.map(|word| (word, Vec::new())).collect();

    let written = written::load(folder)?;
    let strays = written.keys().filter(|word| !candidates.contains_key(word.as_str()));
    refuse_any("en/meanings.txt: no such words", strays.map(String::as_str))?;
    let headwords = headwords::of(candidates.keys().copied(), sources, &written);
    for candidate in headwords.iter().flat_map(inflect) {
        if let Some(found) = candidates.get_mut(candidate.form.spelling.as_str()) {
            found.push(candidate);
        }
    }
    link_by_endings(&mut candidates, size);

    let words = candidates.into_iter().map(|(spelling, mut found)| {
        headwords::put_written_first(spelling, &mut found, &written);
        let word = Word { recent: !listed.contains(spelling), ..word(spelling, found, size) };
        (spelling.to_ascii_uppercase(), word)
    });
    Ok(Dictionary {
        words: words.collect(),
        meanings: headwords::meanings(headwords, size, audience),
    })
}

/// The words of `recent.txt`. Each line is a word that a source attests, then its forms.
fn recent_words(
    folder: &Path,
    scowl: &Path,
    sources: &wordnet::Sources,
) -> Result<BTreeSet<String>> {
    let mut texts = Vec::new();
    for file in fs::read_dir(scowl)? {
        let path = file?.path();
        if path.file_stem().is_some_and(|name| name.to_string_lossy().ends_with("-words")) {
            texts.push(read_text(&path)?);
        }
    }
    let lines = edits::lines(&folder.join("recent.txt"))?;
    let mut unknown: BTreeSet<_> = lines.iter().filter_map(|line| line.split(' ').next()).collect();
    texts.iter().flat_map(|text| text.lines()).for_each(|word| _ = unknown.remove(word));
    // As in French, the two-letter words are settled by what players know.
    unknown.retain(|word| word.len() > 2 && !sources.has(word));
    refuse_any("en/recent.txt: in neither SCOWL nor a WordNet", unknown)?;
    edits::word_set(&folder.join("recent.txt"))
}

/// WordNet lacks many words: these are linked by their endings alone, and claim no grammar.
fn link_by_endings(candidates: &mut Candidates, size: impl Fn(&str) -> u8) {
    for stem in Vec::from_iter(candidates.keys().copied()) {
        // The plural "cravings" is linked to "crave" if WordNet has no "craving".
        let found = &candidates[stem];
        let root = found.first().filter(|_| found.iter().all(|it| it.form.lemma != stem));
        let lemma = root.map_or(stem.to_owned(), |it| it.form.lemma.clone());
        let endings = [Ending::S, Ending::Ed, Ending::Ing, Ending::Est];
        for spelling in endings.into_iter().flat_map(|ending| regular(stem, ending)) {
            if let Some(found) = candidates.get_mut(spelling.as_str())
                && found.is_empty()
                && stem.len() > 2
                && size(stem) + 9 >= size(&spelling)
            {
                found.push(Candidate::bare(&spelling, &lemma));
            }
        }
    }
}

fn sizes(folder: &Path) -> Result<HashMap<String, u8>> {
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

fn word(spelling: &str, mut readings: Vec<Candidate>, size: impl Fn(&str) -> u8) -> Word {
    let is_surer = |reading: &Candidate| {
        !reading.doubtful
            && (reading.form.lemma != spelling || !reading.form.grammar.has(Adjective))
    };
    if readings.iter().any(is_surer) {
        readings.retain(|reading| !reading.doubtful);
    }
    if readings.is_empty() {
        readings.push(Candidate::bare(spelling, spelling));
    }
    readings.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let (own, inflected): (Vec<_>, Vec<_>) =
        readings.iter().partition(|reading| reading.form.lemma == spelling);
    // WordNet lists "added" and "arms" too: beside an inflection, a headword must be in real use.
    let stands_alone = |reading: &&Candidate| {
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
        recent: false,
        readings: readings
            .into_iter()
            .map(|it| Reading { form: it.form, weight: it.weight })
            .collect(),
    }
}
