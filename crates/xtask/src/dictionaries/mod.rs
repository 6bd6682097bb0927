//! Compiles the French and English lists. The same packages always give the same bytes.

mod edits;
mod english;
mod french;
mod hunspell;
mod lexique;
mod packages;
mod wiktionary;
mod wordnet;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mallette_lexicon::{Form, Frequency, Language, Meaning, Usage, WordSet};

use crate::in_repository;

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing; fail if a committed file differs from what the sources give.
    #[arg(long)]
    check: bool,
}

/// A language's words before they are packed.
struct Dictionary {
    words: BTreeMap<String, Word>,
    meanings: Vec<Meaning>,
}

struct Word {
    /// Commonest first.
    forms: Vec<Form>,
    frequency: Frequency,
    lemma_frequency: Frequency,
    base_form: bool,
}

pub fn run(args: &Args) -> Result<()> {
    for language in Language::ALL {
        let folder = in_repository("dictionaries").join(language.code());
        let unkind = edits::word_set(&folder.join("unkind.txt"))?;
        let dictionary = match language {
            Language::Fr => french::build(&folder, &unkind)?,
            Language::En => english::build()?,
        };
        dictionary.report(language);
        for (name, bytes) in dictionary.compile(&unkind) {
            deliver(&folder.join(name), &bytes, args.check)?;
        }
    }
    Ok(())
}

impl Dictionary {
    fn forms(&self) -> impl Iterator<Item = &Form> {
        self.words.values().flat_map(|word| &word.forms)
    }

    fn compile(&self, unkind: &BTreeSet<String>) -> [(&'static str, Vec<u8>); 4] {
        let usage = self.words.values().map(|word| Usage {
            frequency: word.frequency,
            lemma_frequency: word.lemma_frequency,
            base_form: word.base_form,
            unkind: (word.forms.iter())
                .any(|form| unkind.contains(&form.lemma) || unkind.contains(&form.spelling)),
        });
        [
            ("words.bin", WordSet::from_words(self.words.keys()).to_bytes()),
            ("usage.bin", usage.flat_map(Usage::to_bytes).collect()),
            ("forms.bin", Form::compile(&self.forms().cloned().collect::<Vec<_>>())),
            ("meanings.bin", Meaning::compile(&self.meanings)),
        ]
    }

    fn report(&self, language: Language) {
        let explained: BTreeSet<_> = self.meanings.iter().map(|meaning| &meaning.lemma).collect();
        let has_meaning = |word: &&Word| word.forms.iter().any(|f| explained.contains(&f.lemma));
        let (code, words) = (language.code(), self.words.len());
        let share = self.words.values().filter(has_meaning).count() as f64 / words as f64;
        println!("{code}: {words} words, {:.1}% with a meaning", 100.0 * share);
    }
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
