//! The small text files beside each compiled list. `#` starts a comment line.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};

use super::read_text;

pub fn lines(path: &Path) -> Result<Vec<String>> {
    let text = read_text(path)?;
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    Ok(lines.map(str::to_owned).collect())
}

/// Words parted by spaces or line ends.
pub fn word_set(path: &Path) -> Result<BTreeSet<String>> {
    Ok(words_of(&lines(path)?))
}

/// The words between the line `[name]` and the next such heading.
pub fn section(path: &Path, name: &str) -> Result<BTreeSet<String>> {
    let (lines, heading) = (lines(path)?, format!("[{name}]"));
    let start = lines.iter().position(|line| *line == heading);
    let start = start.with_context(|| format!("{} has no {heading}", path.display()))?;
    Ok(words_of(lines[start + 1..].iter().take_while(|line| !line.starts_with('['))))
}

fn words_of<'a>(lines: impl IntoIterator<Item = &'a String>) -> BTreeSet<String> {
    lines.into_iter().flat_map(|line| line.split_whitespace()).map(str::to_owned).collect()
}
