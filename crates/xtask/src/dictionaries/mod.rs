//! Compiles the French and English lists. The same packages always give the same bytes.

mod audience;
mod edits;
mod english;
mod french;
pub mod packages;
mod written;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mallette_lexicon::{Form, Frequency, Language, Mark, Meaning, Usage, WordSet};

use self::audience::Audience;
use crate::in_repository;

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing; fail if a committed file differs from what the sources give.
    #[arg(long)]
    check: bool,
    /// Only this language: `fr` or `en`.
    #[arg(long, value_parser = Language::ALL.map(Language::code))]
    only: Option<String>,
}

/// No rarer word is among the Motus answers of any level.
const ASKED_FROM: Frequency = Frequency(8);

/// A language's words before they are packed.
struct Dictionary {
    words: BTreeMap<String, Word>,
    meanings: Vec<Meaning>,
}

struct Word {
    /// Commonest first.
    readings: Vec<Reading>,
    frequency: Frequency,
    lemma_frequency: Frequency,
    base_form: bool,
    /// It comes from `recent.txt` alone.
    recent: bool,
}

struct Reading {
    form: Form,
    /// How much it is used, to be compared with the other readings of its word.
    weight: f64,
}

/// How many senses a lemma keeps in one class. The two languages must fit in 13 MB.
fn max_senses(frequency: Frequency) -> usize {
    match frequency.0 {
        29.. => 4,
        21.. => 2,
        _ => 1,
    }
}

pub fn run(args: &Args) -> Result<()> {
    let is_wanted = |it: &Language| args.only.as_ref().is_none_or(|code| code == it.code());
    for language in Language::ALL.into_iter().filter(is_wanted) {
        let folder = in_repository("dictionaries").join(language.code());
        let mut audience = Audience::load(&folder, language)?;
        let dictionary = match language {
            Language::Fr => french::build(&folder, &mut audience)?,
            Language::En => english::build(&folder, &mut audience)?,
        };
        audience.check_lists(dictionary.forms())?;
        dictionary.report(language);
        for (name, bytes) in dictionary.compile(&audience) {
            deliver(&folder.join(name), &bytes, args.check)?;
        }
    }
    Ok(())
}

impl Word {
    fn forms(&self) -> impl Iterator<Item = &Form> {
        self.readings.iter().map(|reading| &reading.form)
    }
}

impl Dictionary {
    fn forms(&self) -> impl Iterator<Item = &Form> {
        self.words.values().flat_map(Word::forms)
    }

    fn compile(&self, audience: &Audience) -> [(&'static str, Vec<u8>); 5] {
        let usage = self.words.values().map(|word| Usage {
            frequency: word.frequency,
            lemma_frequency: word.lemma_frequency,
            base_form: word.base_form,
            unkind: audience.is_unkind(word),
        });
        let is_explained = self.explainer();
        let marks = self.words.values().zip(0..).flat_map(|(word, rank)| {
            let is_used = word.frequency.max(word.lemma_frequency) >= ASKED_FROM;
            let marks = [
                (Mark::Unfit, audience.is_unfit(word)),
                (Mark::Recent, word.recent),
                (Mark::Unexplained, is_used && !word.forms().take(1).all(&is_explained)),
            ];
            marks.into_iter().filter_map(move |(mark, is_on)| is_on.then_some((mark, rank)))
        });
        [
            ("words.bin", WordSet::from_words(self.words.keys()).to_bytes()),
            ("usage.bin", usage.flat_map(Usage::to_bytes).collect()),
            ("marks.bin", Mark::compile(marks)),
            ("forms.bin", Form::compile(&self.forms().cloned().collect::<Vec<_>>())),
            ("meanings.bin", Meaning::compile(&self.meanings)),
        ]
    }

    /// Tells whether a form has a meaning.
    fn explainer(&self) -> impl Fn(&Form) -> bool {
        let mut by_lemma = HashMap::<_, Vec<_>>::new();
        self.meanings.iter().for_each(|it| by_lemma.entry(&it.lemma).or_default().push(it));
        move |form| {
            by_lemma.get(&form.lemma).is_some_and(|found| found.iter().any(|it| it.explains(form)))
        }
    }

    fn report(&self, language: Language) {
        let is_explained = self.explainer();
        let explained = self.words.values().filter(|word| word.forms().any(&is_explained)).count();
        let (code, words) = (language.code(), self.words.len());
        let share = 100.0 * explained as f64 / words as f64;
        println!("{code}: {words} words, {share:.1}% with a meaning");
    }
}

/// Fails with the names of all the entries of a text file that are at fault.
fn refuse_any<'a>(fault: &str, entries: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let entries = Vec::from_iter(BTreeSet::from_iter(entries));
    ensure!(entries.is_empty(), "{fault}: {}", entries.join(" "));
    Ok(())
}

fn deliver(path: &Path, bytes: &[u8], check: bool) -> Result<()> {
    if fs::read(path).is_ok_and(|committed| committed == bytes) {
        return Ok(());
    }
    ensure!(!check, "{} is not what its sources give", path.display());
    fs::write(path, bytes).with_context(|| format!("writing {}", path.display()))
}

fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
    Ok(mallette_text::decode(&bytes)?)
}
