//! Grids as people paste them and as programs write them.

mod collection;
mod layout;
mod programs;
mod stream;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use collection::{MAX_COLLECTION_BYTES, MisreadCollection, read_collection};
pub use stream::{GridStream, MisreadLine};

use crate::{Digit, Grid};

/// A grid drawn with every line of its frame takes about 2,000 bytes.
pub const MOST_BYTES: u32 = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Misread {
    TooLong {
        most: u32,
    },
    /// A character among the cells that is neither a digit, a blank nor part of the frame.
    Stranger {
        character: char,
    },
    /// The text has that many cells, not 81.
    CellCount {
        found: u32,
    },
}

/// Reads one grid: on one line or nine, with or without a frame and a title, its empty cells
/// written as dots, zeros, dashes, stars, underscores or spaces, or left out between separators.
pub fn read(text: &str) -> Result<Grid, Misread> {
    if text.len() > MOST_BYTES as usize {
        return Err(Misread::TooLong { most: MOST_BYTES });
    }
    let lines: Vec<&str> = text.split("\r\n").flat_map(|part| part.split(['\n', '\r'])).collect();
    let mut sections = programs::Sections::default();
    let lines: Vec<&str> =
        lines.into_iter().filter(|line| sections.keeps(line) && !is_title(line)).collect();
    if let [line] = lines.iter().filter(|line| !line.trim().is_empty()).collect::<Vec<_>>()[..]
        && let Some(grid) = programs::hodoku(line).or_else(|| among_fields(line))
    {
        return Ok(grid);
    }
    let rows: Vec<&str> = lines.iter().copied().filter(|line| !is_rule(line)).collect();
    let symbols = || rows.iter().flat_map(|row| row.chars());
    if let Some(character) = symbols().find(|&symbol| !is_known(symbol)) {
        return Err(Misread::Stranger { character });
    }
    let written = || symbols().filter_map(cell);
    // A row of nine dashes is an empty row, though it looks like a rule.
    let dashed = lines.iter().filter(|line| !is_rule(line) || is_dashed_row(line));
    let dashed = dashed.flat_map(|row| row.chars()).filter_map(cell_or_dash);
    (grid_of(written()).or_else(|| grid_of(dashed)))
        .or_else(|| layout::separated(&rows))
        .or_else(|| layout::spaced(&rows))
        .ok_or_else(|| Misread::CellCount {
            found: symbols().filter_map(cell_or_dash).count() as u32,
        })
}

/// A line of a collection, where the grid stands beside a name, a rating or its solution.
fn among_fields(line: &str) -> Option<Grid> {
    line.split([' ', '\t', ',', ';', '"', '=']).find_map(|field| field.parse().ok())
}

fn grid_of(cells: impl Iterator<Item = Option<Digit>>) -> Option<Grid> {
    let cells: Vec<_> = cells.take(82).collect();
    (cells.len() == 81).then(|| Grid::from_fn(|cell| cells[cell.index()]))
}

/// What a character says of a cell, if it stands for one.
fn cell(symbol: char) -> Option<Option<Digit>> {
    match symbol {
        '0'..='9' => Some(Digit::new(symbol as u8 - b'0')),
        '.' | '_' | '*' | '?' | 'x' | 'X' | '·' | '•' => Some(None),
        _ => None,
    }
}

fn cell_or_dash(symbol: char) -> Option<Option<Digit>> {
    if is_dash(symbol) { Some(None) } else { cell(symbol) }
}

fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '–' | '—')
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | ':' | '\u{2500}'..='\u{257f}')
}

fn is_known(symbol: char) -> bool {
    let is_punctuation = ",;/+=[](){}\"'`\u{feff}\u{200b}".contains(symbol);
    cell_or_dash(symbol).is_some() || is_bar(symbol) || symbol.is_whitespace() || is_punctuation
}

/// A horizontal line of the frame.
fn is_rule(line: &str) -> bool {
    let strokes = line.chars().filter(|symbol| "-–—=─━═┄┅╌".contains(*symbol)).count();
    (strokes >= 3 || line.contains("__________"))
        && !line.contains(|symbol: char| symbol.is_ascii_digit())
}

fn is_dashed_row(line: &str) -> bool {
    line.chars().filter(|&symbol| is_dash(symbol)).count() == 9 && !line.contains('+')
}

/// A comment, or words with too few cells beside them to be a grid.
fn is_title(line: &str) -> bool {
    let letters = line.chars().filter(|&symbol| symbol.is_alphabetic() && cell(symbol).is_none());
    line.trim_start().starts_with('#')
        || letters.count() >= 2 && line.chars().filter_map(cell).count() < 40
}
