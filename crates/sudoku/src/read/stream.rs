use super::programs::Sections;
use super::{Misread, cell_or_dash, is_bar, is_dashed_row, is_rule, is_title, read};
use crate::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MisreadLine {
    /// From 1.
    pub line: u64,
    pub cause: Misread,
}

/// Reads a file of grids line by line, and gives each as soon as it is whole: one to a line, or
/// one to nine rows.
#[derive(Debug, Default)]
pub struct GridStream {
    line: u64,
    /// The rows so far of a grid, and the line of the first.
    rows: Vec<String>,
    first_row: u64,
    /// Words that no grid has followed yet.
    title: Option<MisreadLine>,
    has_read_a_grid: bool,
    sections: Sections,
}

impl GridStream {
    pub fn push(&mut self, line: &str) -> Result<Option<Grid>, MisreadLine> {
        self.line += 1;
        if !self.sections.keeps(line) {
            return Ok(None);
        }
        let is_padding = cells(line) == 0 && !is_title(line) && !may_be_empty_row(line);
        let is_frame = is_rule(line) && !is_dashed_row(line);
        if is_padding || is_frame || line.trim_start().starts_with('#') {
            return Ok(None);
        }
        if is_title(line) {
            let character = line.chars().find(|symbol| symbol.is_alphabetic()).unwrap_or('?');
            let cause = Misread::Stranger { character };
            self.title.get_or_insert(MisreadLine { line: self.line, cause });
            return Ok(None);
        }
        let grid = match read(line) {
            Err(Misread::CellCount { .. }) if cells(line) <= 9 => self.push_row(line)?,
            read => {
                self.check_no_rows()?;
                // In the midst of a list, words stand where a grid should: each line has an answer.
                if let Some(title) = self.title.filter(|_| self.has_read_a_grid) {
                    return Err(title);
                }
                Some(read.map_err(|cause| MisreadLine { line: self.line, cause })?)
            }
        };
        if grid.is_some() {
            (self.title, self.has_read_a_grid) = (None, true);
        }
        Ok(grid)
    }

    /// Fails if the text ended within a grid, or on words.
    pub fn finish(self) -> Result<(), MisreadLine> {
        self.check_no_rows()?;
        self.title.map_or(Ok(()), Err)
    }

    fn push_row(&mut self, row: &str) -> Result<Option<Grid>, MisreadLine> {
        if self.rows.is_empty() {
            self.first_row = self.line;
        }
        self.rows.push(row.to_owned());
        // Where empty cells are written, a row of bare separators is only a gap.
        if self.rows.iter().flat_map(|row| row.chars()).any(|c| cell_or_dash(c) == Some(None)) {
            self.rows.retain(|row| cells(row) > 0);
        }
        if self.rows.len() < 9 {
            return Ok(None);
        }
        let grid = read(&std::mem::take(&mut self.rows).join("\n"));
        grid.map(Some).map_err(|cause| MisreadLine { line: self.first_row, cause })
    }

    fn check_no_rows(&self) -> Result<(), MisreadLine> {
        match cells(&self.rows.concat()) {
            0 => Ok(()),
            found => Err(MisreadLine { line: self.first_row, cause: Misread::CellCount { found } }),
        }
    }
}

fn cells(text: &str) -> u32 {
    text.chars().filter_map(cell_or_dash).count() as u32
}

/// Nine empty fields, or a frame with nothing in it.
fn may_be_empty_row(line: &str) -> bool {
    line.matches([',', ';', '\t']).count() == 8 || line.contains(is_bar)
}
