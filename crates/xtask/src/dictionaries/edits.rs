//! The small text files beside each compiled list. `#` starts a comment line.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;

use super::read_text;

pub fn lines(path: &Path) -> Result<Vec<String>> {
    let text = read_text(path)?;
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    Ok(lines.map(str::to_owned).collect())
}

/// Words parted by spaces or line ends.
pub fn word_set(path: &Path) -> Result<BTreeSet<String>> {
    Ok(lines(path)?.iter().flat_map(|line| line.split_whitespace()).map(str::to_owned).collect())
}
