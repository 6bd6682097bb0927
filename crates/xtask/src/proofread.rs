//! Prints the words as players meet them, to be read after a change to `dictionaries/`.

use std::collections::{BTreeSet, HashSet};

use mallette_game::seeded;
use mallette_lexicon::{Definition, Entry, Language, Lexicon, define};
use mallette_motus::{Forms, LENGTHS, Level, answers, expert_answers};
use rand::seq::SliceRandom;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = Language::ALL.map(Language::code))]
    language: String,
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// The first sense shown for each of the commonest words, once for each lemma.
    Common { count: usize },
    /// The first sense shown for 200 words drawn from the 5,000 commonest.
    Sample { seed: u64 },
    /// The first sense shown for each word of two or three letters.
    Short,
    /// The lemma of every Motus answer.
    Answers,
    /// The lemmas that are kept from bots (`unkind`) or from answers (`unfit`).
    Withheld,
}

fn first_reading(language: Language, word: &str) -> Option<Definition> {
    define(language, word).into_iter().next()
}

fn line(Definition { form, senses }: &Definition) -> String {
    let classes = form.grammar.features().filter(|feature| feature.is_word_class());
    let classes: Vec<_> = classes.map(|class| format!("{class:?}").to_lowercase()).collect();
    let lemma =
        if form.lemma == form.spelling { String::new() } else { format!("<{}", form.lemma) };
    let sense = senses.first().map_or("NO MEANING", String::as_str);
    format!("{}{lemma} {}: {sense}", form.spelling, classes.join("/"))
}

pub fn run(Args { language, what }: &Args) -> anyhow::Result<()> {
    let language = Language::from_code(language).unwrap_or_default();
    let lexicon = Lexicon::builtin(language);
    let mut entries: Vec<Entry> = (2..=15).flat_map(|length| lexicon.entries("", length)).collect();
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.usage.frequency));
    let words = entries.iter().map(|entry| entry.word.as_str());
    let read = |word: &str| first_reading(language, word);
    let mut seen = HashSet::new();
    let is_new = |it: &Definition| seen.insert((it.form.lemma.clone(), it.senses.clone()));
    let lines: Vec<String> = match *what {
        What::Common { count } => {
            words.take(count).filter_map(read).filter(is_new).map(|it| line(&it)).collect()
        }
        What::Short => {
            words.filter(|word| word.len() <= 3).filter_map(read).map(|it| line(&it)).collect()
        }
        What::Sample { seed } => {
            let mut common: Vec<_> = words.take(5000).collect();
            common.shuffle(&mut seeded(seed));
            common.into_iter().take(200).filter_map(read).map(|it| line(&it)).collect()
        }
        What::Answers => {
            let pools =
                LENGTHS.flat_map(|length| [Forms::Mixed, Forms::All].map(|forms| (length, forms)));
            let pools = pools.flat_map(|(length, forms)| {
                let levels = Level::ALL.map(|level| answers(&lexicon, length, level, forms));
                [levels.concat(), expert_answers(&lexicon, length, forms)].concat()
            });
            let lemmas = pools.filter_map(|word| Some(read(&word.to_string())?.form.lemma));
            lemmas.collect::<BTreeSet<_>>().into_iter().collect()
        }
        What::Withheld => {
            let withheld = words.filter(|word| lexicon.is_unfit(word)).filter_map(|word| {
                let kind = if lexicon.is_unkind(word) { "unkind" } else { "unfit" };
                Some(format!("{kind} {}", read(word)?.form.lemma))
            });
            withheld.collect::<BTreeSet<_>>().into_iter().collect()
        }
    };
    println!("{}", lines.join("\n"));
    Ok(())
}
