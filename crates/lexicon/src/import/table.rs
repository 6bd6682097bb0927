//! What the first rows of a file show: its header, and the column that holds its words.

use std::collections::BTreeSet;

use super::entry::{Style, is_number, trim};
use super::title::{is_heading, is_named};
use super::{Column, Pick, as_word, rows, shortened};

const SAMPLE_ROWS: usize = 200;
/// Later columns are not offered, though a list of several words a line is read whole.
const MAX_COLUMNS: usize = 40;
/// A header may stand under a title or two that have cells of their own.
const HEADER_CANDIDATES: usize = 4;
/// What the column of words is called, the surest first.
const WORD_HEADINGS: [&str; 2] =
    ["MOT MOTS WORD WORDS ORTHO GRAPHIE", "FORME TERME TERM ENTREE ENTRY LEMME LEMMA"];

pub(super) struct SampleRow {
    cells: Vec<String>,
    /// A blank line or a rule follows it.
    pub is_set_off: bool,
}

impl SampleRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }
}

pub(super) struct Table {
    pub separator: u8,
    pub rows: Vec<SampleRow>,
    /// Which of `rows` names the columns.
    pub header: Option<usize>,
    /// A spelling checker's dictionary, whose first line counts its words.
    pub has_affixes: bool,
}

impl Table {
    pub fn sample(text: &str) -> Self {
        let first = text.trim_start().lines().next().unwrap_or_default();
        let has_affixes = first.trim().parse::<u32>().is_ok() && text.contains('/');
        let separator = if has_affixes { Some(b'\t') } else { rows::separator(text) };
        let separator = separator.unwrap_or(if is_spaced_list(text) { b' ' } else { b',' });
        let mut rows = Vec::new();
        rows::each(text, separator, &mut |row| {
            let cells = row.cells.iter().take(MAX_COLUMNS).map(|cell| trim(cell).to_owned());
            let under = row.after.lines().nth(1).unwrap_or_default();
            let is_set_off = !under.contains(char::is_alphanumeric);
            rows.push(SampleRow { cells: cells.collect(), is_set_off });
            rows.len() < SAMPLE_ROWS
        });
        let header = if has_affixes || separator == b' ' { None } else { header(&rows) };
        Self { separator, rows, header, has_affixes }
    }

    /// The rows under the header.
    pub fn body(&self) -> &[SampleRow] {
        &self.rows[self.header.map_or(0, |at| at + 1)..]
    }

    fn width(&self) -> usize {
        self.body().iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body().iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |at| self.rows[at].cell(column))
    }

    pub fn style(&self, column: usize) -> Style {
        Style { has_affixes: self.has_affixes, ..Style::of(self.cells(column)) }
    }

    /// What the user may choose among: nothing unless two columns have something in them.
    pub fn columns(&self) -> Vec<Column> {
        let column = |at: usize| Column {
            number: at as u32 + 1,
            heading: Some(shortened(self.heading(at))).filter(|heading| !heading.is_empty()),
            examples: self.cells(at).take(super::EXAMPLES).map(shortened).collect(),
        };
        let columns: Vec<_> =
            (0..self.width()).map(column).filter(|it| !it.examples.is_empty()).collect();
        if columns.len() > 1 && !self.has_affixes { columns } else { Vec::new() }
    }

    pub fn likeliest(&self) -> Pick {
        if self.has_affixes {
            return Pick::Column(1);
        } else if self.separator == b' ' || self.is_all_words() {
            return Pick::All;
        }
        let has_text = |column: &usize| {
            let style = self.style(*column);
            let is_text =
                |entry: &&str| entry.chars().nth(1).is_some() && !entry.contains(char::is_numeric);
            let texts = self.cells(*column).map(|cell| style.word_in(cell)).filter(is_text);
            2 * texts.count() >= self.body().len()
        };
        let with_text: Vec<_> = (0..self.width()).filter(has_text).collect();
        let named = |names: &&str| (0..self.width()).find(|at| is_named(self.heading(*at), names));
        let varied = with_text.iter().copied().find(|at| self.variety(*at) > 0.5);
        let column = WORD_HEADINGS.iter().find_map(named).or(varied).or(with_text.first().copied());
        Pick::Column(column.unwrap_or(0) as u32 + 1)
    }

    /// The share of a column's cells that differ from all the others.
    fn variety(&self, column: usize) -> f32 {
        let distinct: BTreeSet<_> = self.cells(column).collect();
        distinct.len() as f32 / self.cells(column).count().max(1) as f32
    }

    /// Whether these are words between commas rather than a table. Two even columns are as likely
    /// to be words and their meanings.
    fn is_all_words(&self) -> bool {
        let wide = || self.rows.iter().filter(|row| row.is_wide());
        let cells: Vec<_> = wide().flat_map(SampleRow::filled).collect();
        let is_single = |cell: &&&str| !cell.contains(|c: char| c == ' ' || c.is_numeric());
        let singles: BTreeSet<_> = cells.iter().filter(is_single).collect();
        self.header.is_none()
            && (cells.len() > 2 * wide().count() || (self.rows.len() == 1 && cells.len() > 1))
            && 10 * singles.len() >= 8 * cells.len()
    }
}

/// Lines of many words in one case, as lists of short words are printed: `AA AH AI AN`.
fn is_spaced_list(text: &str) -> bool {
    const WORDS_A_LINE: usize = 4;
    let lines = || text.lines().filter(|line| !trim(line).is_empty()).take(SAMPLE_ROWS);
    let words = || lines().flat_map(|line| line.split_whitespace().take(MAX_COLUMNS));
    let lacks = |case: fn(char) -> bool| !words().any(|word| word.contains(case));
    words().count() >= WORDS_A_LINE * lines().count()
        && words().all(|word| as_word(word).is_ok())
        && (lacks(char::is_lowercase) || lacks(char::is_uppercase))
}

/// The last of the first rows that names its columns, such as `id,mot` or `animal;poids`.
fn header(rows: &[SampleRow]) -> Option<usize> {
    let wide = rows.iter().enumerate().filter(|(_, row)| row.is_wide()).take(HEADER_CANDIDATES);
    let mut found: Option<usize> = None;
    let mut is_above_numbers = true;
    for (rank, (at, row)) in wide.enumerate() {
        let below = &rows[at + 1..];
        let is_repeat = found.is_some_and(|first| rows[first].cells == row.cells);
        is_above_numbers &= !row.filled().any(is_number);
        if below.is_empty() || is_repeat || row.filled().any(is_number) {
            continue;
        }
        // In a column of grammar, `nom` is a value like any other.
        let is_own = |column: usize| {
            rows.iter()
                .all(|other| other.cells == row.cells || other.cell(column) != row.cell(column))
        };
        let columns = || (0..row.cells.len()).filter(|column| is_own(*column));
        let headings: Vec<_> = columns().filter(|column| is_heading(row.cell(*column))).collect();
        let tops_numbers = |column: usize| {
            let cells = || below.iter().map(|it| it.cell(column)).filter(|cell| !cell.is_empty());
            row.cell(column).chars().filter(|c| c.is_alphabetic()).count() > 2
                && 10 * cells().filter(|cell| is_number(cell)).count() > 7 * cells().count()
        };
        let is_header = match headings[..] {
            [_, _, ..] => true,
            [column] if rank == 0 && !is_named(row.cell(column), "NOM") && below[0].is_wide() => {
                row.filled().count() == 2 || is_named(row.cell(column), WORD_HEADINGS[0])
            }
            _ => false,
        };
        if is_header || (is_above_numbers && found.is_none() && columns().any(tops_numbers)) {
            found = Some(at);
        }
    }
    found
}
