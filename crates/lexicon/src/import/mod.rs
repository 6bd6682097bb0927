//! Reads a player's own word list, however it was typed or exported.

mod entry;
mod guess;
mod rows;
mod table;
mod title;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::graph::MAX_LETTERS;
use crate::{Language, Lexicon, WordSet, fold};
use table::Table;
use title::Look;

/// The largest file that is read: more than ten times the French list.
pub const MOST_LIST_BYTES: u32 = 64 << 20;

const EXAMPLES: usize = 3;
const FIRST_WORDS: usize = 12;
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

/// Which cells of a table hold its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ColumnPick")]
#[non_exhaustive]
pub enum Pick {
    All,
    /// From 1.
    Column(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WordListColumn")]
#[non_exhaustive]
pub struct Column {
    /// From 1.
    pub number: u32,
    pub heading: Option<String>,
    /// Its first cells.
    pub examples: Vec<String>,
}

/// How a file was understood, for its owner to check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WordListLayout")]
#[non_exhaustive]
pub struct Layout {
    /// In the order of the file.
    pub first_words: Vec<String>,
    /// Empty unless there are several.
    pub columns: Vec<Column>,
    pub pick: Pick,
    /// The first few rows that were taken for a total, or that stand above the header.
    pub set_aside: Vec<String>,
    /// A spelling checker's dictionary: its suffix rules are not applied, so it lacks most forms.
    pub has_suffix_rules: bool,
}

/// The words of a list or a table, in the language that they look like.
pub fn read_list(text: &str) -> (Lexicon, Report) {
    let (lexicon, report, _) = read_table(text, None, &Language::ALL.map(Lexicon::builtin));
    (lexicon, report)
}

/// As [`read_list`], from the cells that the user picked, or else from the likeliest.
///
/// The language, and whether a first line is a word or a title, are judged by the `known`
/// lexicons alone, so that no other dictionary has to be loaded.
pub fn read_table(text: &str, pick: Option<Pick>, known: &[Lexicon]) -> (Lexicon, Report, Layout) {
    let table = Table::sample(text);
    let mut layout = Layout {
        first_words: Vec::new(),
        columns: table.columns(),
        pick: pick.unwrap_or_else(|| table.likeliest()),
        set_aside: Vec::new(),
        has_suffix_rules: table.has_affixes,
    };
    let mut report = Report::default();
    let entries = entries(text, &table, known, &mut report, &mut layout);
    let words = WordSet::from_words(entries.lines());
    report.words = words.len() as u32;
    report.duplicates = entries.lines().count() as u32 - report.words;
    report.skipped.sort_by_key(|skipped| skipped.flaw);
    (Lexicon::new(guess::language(&words, known), words), report, layout)
}

/// The folded words, one a line.
fn entries(
    text: &str,
    table: &Table,
    known: &[Lexicon],
    report: &mut Report,
    layout: &mut Layout,
) -> String {
    let (column, count) = match layout.pick {
        Pick::All => (0, usize::MAX),
        Pick::Column(number) => ((number as usize).saturating_sub(1), 1),
    };
    let style = table.style(column);
    let title = match table.header {
        None if table.has_affixes => Some(0),
        None if table.separator == b' ' => None,
        header => header.or_else(|| title::find(&table.rows, column, style, known)),
    };
    let heading = title.and_then(|at| table.rows.get(at));
    let named = heading.map(|row| style.word_in(row.cell(column)));
    report.title = named.filter(|entry| as_word(entry).is_ok()).map(str::to_owned);

    let (mut words, mut number, mut previous) = (String::new(), 0, None);
    rows::each(text, table.separator, &mut |row| {
        let at = number;
        number += 1;
        let filled = || row.cells.iter().map(entry::trim).filter(|cell| !cell.is_empty());
        let is_header = table.header.and(heading).is_some_and(|it| it.filled().eq(filled()));
        if Some(at) == title || is_header {
            return true;
        }
        let first = style.word_in(filled().next().unwrap_or_default());
        let look = Look::of(first, row.cells.as_slice());
        let is_total = previous.is_some_and(|it| title::is_total(first, look, it, row.after));
        if is_total || Some(at) < title {
            if layout.set_aside.len() < EXAMPLES {
                layout.set_aside.push(shortened(&filled().take(3).collect::<Vec<_>>().join(" ")));
            }
            return true;
        }
        previous = Some(look);
        for cell in row.cells.iter().skip(column).take(count) {
            // Words between commas may end as a sentence does.
            let cell = if count > 1 { cell.trim_end_matches('.') } else { cell };
            let entry = style.word_in(cell);
            match as_word(entry) {
                Ok(word) => {
                    words.extend([&word, "\n"]);
                    if layout.first_words.len() < FIRST_WORDS && !layout.first_words.contains(&word)
                    {
                        layout.first_words.push(word);
                    }
                }
                Err(flaw) => report.skip(entry, flaw),
            }
        }
        true
    });
    words
}

fn shortened(text: &str) -> String {
    let signs = text.chars().take(EXAMPLE_CHARACTERS);
    signs.map(|sign| if sign.is_control() { ' ' } else { sign }).collect()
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
            skipped.examples.push(shortened(entry));
        }
    }
}
