//! Cuts a text into rows of cells. A plain list is a table of one column.

use csv::{ReaderBuilder, StringRecord};

use super::entry::{is_number, trim};

/// The later one wins a tie, since prose has commas too.
const SEPARATORS: [char; 4] = [',', '|', ';', '\t'];
/// Each stray quote costs a reader of its own. After so many, quotes are taken to mean nothing.
const MAX_STRAY_QUOTES: u32 = 100;

/// The separator that ends the first cell of the most lines, if any line has one.
pub(super) fn separator(text: &str) -> Option<u8> {
    let mut votes = [0_u32; SEPARATORS.len()];
    for line in text.lines().map(str::trim_start) {
        let after_quotes = line.strip_prefix('"').and_then(|rest| Some(rest.split_once('"')?.1));
        let line = after_quotes.unwrap_or(line);
        let Some(first) = line.find(SEPARATORS) else { continue };
        // The comma of `12,5;chat` is a decimal one.
        let at = line.find([';', '\t']).filter(|at| is_number(&line[..*at])).unwrap_or(first);
        for (sign, count) in SEPARATORS.iter().zip(&mut votes) {
            *count += u32::from(line[at..].starts_with(*sign));
        }
    }
    let best = SEPARATORS.into_iter().zip(votes).max_by_key(|(_, count)| *count);
    best.filter(|(_, count)| *count > 0).map(|(sign, _)| sign as u8)
}

pub(super) struct Row<'a> {
    pub cells: &'a StringRecord,
    /// The text that follows it, from its own line end.
    pub after: &'a str,
}

/// Shows `visit` each row that has something in it, until it answers false.
pub(super) fn each(text: &str, separator: u8, visit: &mut dyn FnMut(Row) -> bool) {
    each_in(text, 0..text.len(), separator, true, visit);
}

fn each_in(
    text: &str,
    part: std::ops::Range<usize>,
    separator: u8,
    quoting: bool,
    visit: &mut dyn FnMut(Row) -> bool,
) -> bool {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(quoting);
    let mut reader = builder.from_reader(text[part.clone()].as_bytes());
    let (mut cells, mut start, mut strays) = (StringRecord::new(), part.start, 0);
    // Text in memory, in rows of any length, cannot fail to be read.
    while reader.read_record(&mut cells).unwrap_or(false) {
        let end = part.start + reader.position().byte() as usize;
        let written = text[start..end].trim_end_matches(['\n', '\r']);
        let goes_on = if quoting && has_stray_quote(&cells, written) {
            strays += 1;
            if strays > MAX_STRAY_QUOTES {
                return each_in(text, start..part.end, separator, false, visit);
            }
            each_in(text, start..end, separator, false, visit)
        } else {
            cells.iter().all(|cell| trim(cell).is_empty())
                || visit(Row { cells: &cells, after: &text[start + written.len()..] })
        };
        if !goes_on {
            return false;
        }
        start = end;
    }
    true
}

/// Whether a quote that was never closed has made one cell of the lines after it.
fn has_stray_quote(cells: &StringRecord, mut written: &str) -> bool {
    cells.iter().filter(|cell| cell.contains('\n')).any(|cell| {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        written.split_once(&quoted).map(|(_, rest)| written = rest).is_none()
    })
}
