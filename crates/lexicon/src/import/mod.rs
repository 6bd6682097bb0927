//! Reads a player's own word list, however it was typed or exported.

mod title;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::graph::MAX_LETTERS;
use crate::{Language, Lexicon, WordSet, fold};

/// The largest file that is read: more than ten times the French list.
pub const MOST_LIST_BYTES: u32 = 64 << 20;

const EXAMPLES: usize = 3;
const EXAMPLE_CHARACTERS: usize = 30;

/// Why an entry is not a word. It is skipped whole, never cut into pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    Hyphen,
    Digit,
    Space,
    /// An apostrophe, a full stop, a letter of another alphabet.
    Symbol,
    /// One letter, or more than any game can hold.
    Length,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "SkippedEntries")]
pub struct Skipped {
    pub flaw: Flaw,
    pub count: u32,
    pub examples: Vec<String>,
}

/// What became of each entry of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WordListReport")]
pub struct Report {
    pub words: u32,
    /// Entries that fold to an earlier word.
    pub duplicates: u32,
    /// A first entry that was taken for a heading, though it is made of letters.
    pub title: Option<String>,
    pub skipped: Vec<Skipped>,
}

/// The words of a text with one entry a line, in the language that they look like.
pub fn read_list(text: &str) -> (Lexicon, Report) {
    let title = title::find(text);
    let mut report = Report { title: title.map(|(_, word)| word.to_owned()), ..Report::default() };
    let mut entries = 0;
    let lines = text.lines().skip(title.map_or(0, |(number, _)| number + 1));
    let words = lines.filter_map(|line| {
        let entry = Row::of(line).entry;
        let word = as_word(entry).map_err(|flaw| report.skip(entry, flaw)).ok()?;
        entries += 1;
        Some(word)
    });
    let words = WordSet::from_words(words);
    report.words = words.len() as u32;
    report.duplicates = entries - report.words;
    report.skipped.sort_by_key(|skipped| skipped.flaw);
    (Lexicon::new(guess_language(&words), words), report)
}

/// The folded word of a typed or imported entry.
pub fn as_word(entry: &str) -> Result<String, Flaw> {
    let has = |test: fn(char) -> bool| entry.contains(test);
    match fold(entry) {
        Some(word) if (2..=MAX_LETTERS).contains(&word.len()) => Ok(word),
        Some(_) => Err(Flaw::Length),
        None if has(char::is_whitespace) => Err(Flaw::Space),
        None if has(|c| matches!(c, '-' | '\u{2010}'..='\u{2015}')) => Err(Flaw::Hyphen),
        None if has(char::is_numeric) => Err(Flaw::Digit),
        None => Err(Flaw::Symbol),
    }
}

/// A line's first column, and the others if it has any.
#[derive(Clone, Copy)]
struct Row<'a> {
    entry: &'a str,
    rest: &'a str,
}

impl<'a> Row<'a> {
    fn of(line: &'a str) -> Self {
        const SEPARATORS: [char; 3] = ['\t', ',', ';'];
        let trim =
            |text: &'a str| text.trim_matches(|c: char| c.is_whitespace() || c == '\u{200B}');
        let line = trim(line);
        let quoted = line.strip_prefix('"').and_then(|line| line.split_once('"')).filter(|split| {
            split.1.is_empty() || split.1.trim_start_matches(' ').starts_with(SEPARATORS)
        });
        let (entry, rest) = quoted.or_else(|| line.split_once(SEPARATORS)).unwrap_or((line, ""));
        Self { entry: trim(entry), rest: trim(rest.trim_matches(SEPARATORS)) }
    }
}

impl Report {
    fn skip(&mut self, entry: &str, flaw: Flaw) {
        if entry.is_empty() {
            return;
        }
        let known = self.skipped.iter().position(|skipped| skipped.flaw == flaw);
        let index = known.unwrap_or_else(|| {
            self.skipped.push(Skipped { flaw, count: 0, examples: Vec::new() });
            self.skipped.len() - 1
        });
        let skipped = &mut self.skipped[index];
        skipped.count += 1;
        if skipped.examples.len() < EXAMPLES {
            skipped.examples.push(entry.chars().take(EXAMPLE_CHARACTERS).collect());
        }
    }
}

/// French, unless a fair sample is clearly English.
fn guess_language(words: &WordSet) -> Language {
    const SAMPLE: usize = 1000;
    const EVIDENCE: usize = 20;
    let ranks = (0..words.len() as u32).step_by(words.len().div_ceil(SAMPLE).max(1));
    let sample: Vec<_> = ranks.filter_map(|rank| words.word(rank)).collect();
    let [french, english] = Language::ALL.map(Lexicon::builtin);
    let only = |own: &Lexicon, other: &Lexicon| {
        sample.iter().filter(|word| own.contains(word) && !other.contains(word)).count()
    };
    let is_english = only(&english, &french) >= EVIDENCE.max(2 * only(&french, &english));
    if is_english { Language::En } else { Language::Fr }
}
