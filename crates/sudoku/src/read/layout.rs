//! Grids whose empty cells are not written, so that only the layout tells where a digit stands.

use super::{cell_or_dash, grid_of, is_bar};
use crate::Grid;

/// Fields between tabs, commas, semicolons or bars, as a spreadsheet or a table gives them.
pub fn separated(rows: &[&str]) -> Option<Grid> {
    let is_separator = |symbol| matches!(symbol, '\t' | ',' | ';') || is_bar(symbol);
    let mut cells = Vec::new();
    for row in rows.iter().filter(|row| row.contains(is_separator)) {
        let mut fields: Vec<&str> = row.split(is_separator).collect();
        if let [before, .., after] = fields[..]
            && fields.len() == 11
            && (before.trim(), after.trim()) == ("", "")
            && row.contains(is_bar)
        {
            fields = fields[1..10].to_vec();
        }
        if fields.len() != 9 && fields.len() != 81 {
            return None;
        }
        for field in fields {
            let mut written = field.chars().filter_map(cell_or_dash);
            cells.push(written.next().flatten());
            if written.next().is_some() {
                return None;
            }
        }
    }
    grid_of(cells.into_iter())
}

/// Spaces for empty cells: 81 characters in a line, or nine rows in fixed columns.
pub fn spaced(rows: &[&str]) -> Option<Grid> {
    let visible = |row: &str| !row.trim().is_empty();
    let first = rows.iter().position(|row| visible(row))?;
    let last = rows.iter().rposition(|row| visible(row))?;
    if first == last {
        return grid_of(rows[first].chars().map(|symbol| cell_or_dash(symbol).flatten()));
    }
    // A line with nothing to see may part the bands, or be an empty row.
    let choices = [
        rows.iter().copied().filter(|row| visible(row)).collect(),
        rows.iter().copied().filter(|row| !row.is_empty()).collect(),
        rows[first..=last].to_vec(),
    ];
    let nine = choices.into_iter().find(|rows: &Vec<&str>| rows.len() == 9)?;
    let nine: Vec<Vec<char>> = nine.iter().map(|row| row.chars().collect()).collect();
    let columns = columns(&nine)?;
    let at = |row: &[char], column: usize| cell_or_dash(*row.get(column)?).flatten();
    grid_of(nine.iter().flat_map(|row| columns.map(|column| at(row, column))))
}

/// The tightest nine columns, evenly spaced within and between blocks, that hold every digit and
/// no bar. Rows that write their empty cells have just lost one, and fit no layout.
fn columns(rows: &[Vec<char>]) -> Option<[usize; 9]> {
    let symbols = || rows.iter().flat_map(|row| row.iter().copied().enumerate());
    let is_all_digits = rows.iter().flatten().all(|symbol| !symbol.is_whitespace());
    if is_all_digits || symbols().any(|(_, symbol)| cell_or_dash(symbol) == Some(None)) {
        return None;
    }
    let indent = symbols().filter(|(_, symbol)| symbol.is_ascii_digit()).map(|(at, _)| at).min()?;
    let fits = |columns: &[usize; 9]| {
        symbols().all(|(at, symbol)| {
            symbol.is_whitespace() || columns.contains(&at) == symbol.is_ascii_digit()
        })
    };
    let spacings = (1..=4).flat_map(|pitch| (0..=3).map(move |gap| (pitch, gap)));
    let layouts = spacings.flat_map(|(pitch, gap)| {
        let starts = indent.saturating_sub(16)..=indent;
        starts.map(move |start| std::array::from_fn(|n| start + n * pitch + n / 3 * gap))
    });
    layouts.into_iter().find(fits)
}
