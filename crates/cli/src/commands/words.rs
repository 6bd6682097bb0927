//! `words`: checking, listing and defining words; house words; imported lists.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mallette_app::requests::words::{
    DeleteWordList, Dictionaries, ListHouseWords, LookUp, RuleWord, WordCard, WordsFault,
};
use mallette_lexicon::import::as_word;
use mallette_lexicon::{Hooks, Language, Lexicon, LexiconId, Pattern, Ruling, fold};

use crate::lexicon::{self, Source};
use crate::output::{self, inert, quoted};
use crate::{Console, Result, input, out, refused, t, tr};

#[derive(clap::Args)]
pub(super) struct Flags {
    #[arg(long, global = true, value_name = "L", help = lexicon::help())]
    lexicon: Option<String>,
    #[command(subcommand)]
    tool: Tool,
}

#[derive(clap::Args)]
struct Words {
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
}

#[derive(clap::Subcommand)]
enum Tool {
    #[command(about = t(
        "Dit si chaque mot est valable ; sans mot, lit l’entrée standard",
        "Say whether each word is valid; with no word, read standard input",
    ))]
    Check {
        #[arg(value_name = "WORD")]
        words: Vec<String>,
    },
    #[command(about = t("Tous les mots, ou ceux d’un motif tel que C?R*", "Every word, or those of a pattern such as C?R*"))]
    List { pattern: Option<String> },
    #[command(about = t("Orthographe, lemme, grammaire et sens d’un mot", "A word’s spelling, lemma, grammar and meaning"))]
    Define { word: String },
    #[command(about = t("Rallonges, benjamins et anagrammes d’un mot", "A word’s hooks, benjamins and anagrams"))]
    Hooks { word: String },
    #[command(about = t("Accepte des mots pour de bon", "Accept words for good"))]
    Accept(Words),
    #[command(about = t("Interdit des mots", "Ban words"))]
    Ban(Words),
    #[command(about = t("Rend des mots au verdict du dictionnaire", "Leave words to the dictionary again"))]
    Forget(Words),
    #[command(about = t("Les mots acceptés et interdits", "The accepted and banned words"))]
    House,
    #[command(about = t("Importe une liste d’un mot par ligne", "Import a list with one word a line"))]
    Import {
        file: PathBuf,
        #[arg(long, help = t("Par défaut, celui du fichier", "By default, that of the file"))]
        name: Option<String>,
        #[arg(long, value_parser = language_parser(), help = t("Par défaut, devinée d’après les mots", "By default, guessed from the words"))]
        language: Option<Language>,
        #[arg(long, value_name = "N", help = t("La colonne des mots, à partir de 1 ; 0 pour toutes", "The column of words, from 1; 0 for all"))]
        column: Option<u32>,
    },
    #[command(about = t("Les dictionnaires disponibles", "The available dictionaries"))]
    Dictionaries,
    #[command(about = t("Supprime une liste importée", "Delete an imported list"))]
    Delete { name: String },
}

pub(super) fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::code))
        .map(|code| Language::from_code(&code).unwrap_or_default())
}

pub(super) fn run(Flags { lexicon: given, tool }: Flags, console: &Console) -> Result<()> {
    let given = given.as_deref();
    let rule_all = |Words { words }, ruling| {
        let id = saved_id(given, console)?;
        words.iter().try_for_each(|word: &String| folded(word).map(drop))?;
        words.iter().try_for_each(|word| rule(word, &id, ruling, console))
    };
    match tool {
        Tool::Check { words } => check(&words, &lexicon::open(given, console)?),
        Tool::List { pattern } => list(pattern.as_deref(), &lexicon::open(given, console)?),
        Tool::Define { word } => define(&word, given, console),
        Tool::Hooks { word } => {
            let hooks = Hooks::of(&folded(&word)?, &*lexicon::open(given, console)?);
            let (benjamins, anagrams) = (hooks.benjamins.join(" "), hooks.anagrams.join(" "));
            out!(
                "front\t{}\nback\t{}\nbenjamins\t{benjamins}\nanagrams\t{anagrams}",
                hooks.front,
                hooks.back
            )
        }
        Tool::Accept(words) => rule_all(words, Some(Ruling::Accepted)),
        Tool::Ban(words) => rule_all(words, Some(Ruling::Banned)),
        Tool::Forget(words) => rule_all(words, None),
        Tool::House => {
            let house = console.run(ListHouseWords { lexicon: saved_id(given, console)? })?;
            let accepted = house.accepted.iter().map(|word| format!("{word}\taccepted"));
            output::lines(accepted.chain(house.banned.iter().map(|word| format!("{word}\tbanned"))))
        }
        Tool::Import { file, name, language, column } => {
            out!("{}", lexicon::summary(&lexicon::import(&file, name, language, column, console)?))
        }
        Tool::Dictionaries => output::lines(console.run(Dictionaries {})?.iter().map(|it| {
            format!("{}\t{}\t{}", inert(&it.id.to_string()), it.language.code(), it.words)
        })),
        Tool::Delete { name } => {
            console.run(DeleteWordList { name: name.strip_prefix("list:").unwrap_or(&name).into() })
        }
    }
}

fn saved_id(given: Option<&str>, console: &Console) -> Result<LexiconId> {
    match lexicon::source(given, console)? {
        Source::Saved(id) => Ok(id),
        Source::File(path) => Ok(LexiconId::Builtin(lexicon::read_file(path)?.language())),
    }
}

fn folded(word: &str) -> Result<String> {
    let refusal = |flaw| lexicon::refusal(WordsFault::NotAWord { flaw }).at(quoted(word));
    as_word(word.trim()).map_err(refusal)
}

fn check(words: &[String], lexicon: &Lexicon) -> Result<()> {
    let verdict = |typed: &str| {
        let word = fold(typed.trim()).unwrap_or_else(|| fold_letters(typed.trim()));
        format!("{word}\t{}", if lexicon.contains(&word) { "yes" } else { "no" })
    };
    match words {
        [] => input::answer_lines(None, |line| Ok(verdict(line))),
        words => output::lines(words.iter().map(|word| verdict(word))),
    }
}

/// Folds what can be, and keeps the hyphens, digits and spaces that make it no word.
fn fold_letters(text: &str) -> String {
    let fold_one = |c: char| fold(&format!("A{c}")).map_or(c.to_string(), |pair| pair[1..].into());
    inert(text).chars().map(fold_one).collect()
}

fn list(pattern: Option<&str>, lexicon: &Lexicon) -> Result<()> {
    let Some(pattern) = pattern else { return output::lines(lexicon.words()) };
    let pattern = Pattern::parse(pattern).map_err(|bad| lexicon::refusal(bad.into()))?;
    let mut words = Vec::new();
    pattern.for_each_match(lexicon, |word| words.push(word.to_owned()));
    output::lines(words)
}

fn define(word: &str, given: Option<&str>, console: &Console) -> Result<()> {
    let plain = |lexicon: Lexicon| {
        Ok::<_, crate::Stop>(WordCard::new(folded(word)?, &lexicon, None, wording()))
    };
    let card = match (lexicon::source(given, console)?, lexicon::saved_data(console)?) {
        (Source::File(path), _) => plain(lexicon::read_file(path)?)?,
        (Source::Saved(LexiconId::Builtin(language)), None) => plain(Lexicon::builtin(language))?,
        (Source::Saved(id), _) => look_up(word, &id, console)?,
    };
    match card {
        WordCard { valid: false, ruling: Some(_), word, .. } => {
            Err(refused!("{word} est interdit par la maison.", "{word} is banned by the house."))
        }
        WordCard { valid: false, word, .. } => Err(refused!(
            "{word} n’est pas dans le dictionnaire.",
            "{word} is not in the dictionary."
        )),
        card => out!("{}", describe(&card)),
    }
}

fn wording() -> Language {
    t(Language::Fr, Language::En)
}

fn look_up(word: &str, id: &LexiconId, console: &Console) -> Result<WordCard> {
    console.run(LookUp { word: word.into(), lexicon: id.clone(), wording: wording() })
}

/// Each reading of a word with its senses, for a game to print.
pub fn definition(word: &str, id: &LexiconId, console: &Console) -> Result<String> {
    Ok(describe(&look_up(word, id, console)?))
}

/// Accepts or bans a word for good, or leaves it to the dictionary again.
pub fn rule(word: &str, id: &LexiconId, ruling: Option<Ruling>, console: &Console) -> Result<()> {
    console.run(RuleWord { lexicon: id.clone(), word: word.into(), ruling }).map(drop)
}

fn describe(card: &WordCard) -> String {
    let mut lines = Vec::new();
    for reading in &card.readings {
        let (spelling, lemma) = (&reading.spelling, &reading.lemma);
        let head = tr!("{spelling} : {lemma}", "{spelling}: {lemma}");
        lines.push(if reading.grammar.is_empty() {
            head
        } else {
            format!("{head}, {}", reading.grammar)
        });
        lines.extend(reading.senses.iter().map(|sense| format!("  {sense}")));
    }
    if card.readings.iter().all(|reading| reading.senses.is_empty()) {
        let word = &card.word;
        lines.push(match card.valid {
            true => {
                tr!("{word} est valable, sans définition.", "{word} is valid, with no definition.")
            }
            false => tr!("{word} n’est pas valable.", "{word} is not valid."),
        });
    }
    lines.join("\n")
}
