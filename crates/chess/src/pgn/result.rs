//! The result of a game, however it is spelt.

use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Side),
    Drawn,
    Unfinished,
}

/// Each way to write a side's score, in half points. A longer spelling comes before its prefix.
const SCORES: [(&str, u8); 6] = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];

fn score(text: &str) -> Option<(u8, &str)> {
    SCORES.iter().find_map(|(spelling, halves)| Some((*halves, text.strip_prefix(spelling)?)))
}

impl GameResult {
    /// The result that the text starts with, and what follows it.
    pub(super) fn leading(text: &str) -> Option<(Self, &str)> {
        if let Some(after) = text.strip_prefix('*') {
            return Some((Self::Unfinished, after));
        }
        let (white, after) = score(text)?;
        let spaces = [' ', '\u{a0}'];
        let dashed = after.trim_start_matches(spaces).strip_prefix(['-', '–', '—', '‑', '−', ':']);
        match (white, dashed.and_then(|rest| score(rest.trim_start_matches(spaces)))) {
            (2, Some((0, after))) => Some((Self::Won(Side::White), after)),
            (0, Some((2, after))) => Some((Self::Won(Side::Black), after)),
            (1, Some((1, after))) => Some((Self::Drawn, after)),
            (1, None) => Some((Self::Drawn, after)),
            _ => None,
        }
    }

    /// The value of a `Result` tag, where tournament programs write a forfeit with signs.
    pub(super) fn of_tag(value: &str) -> Self {
        match value.trim() {
            "+/-" | "+:-" | "+--" | "+-" => Self::Won(Side::White),
            "-/+" | "-:+" | "--+" | "-+" => Self::Won(Side::Black),
            value => Self::leading(value).map_or(Self::Unfinished, |(result, _)| result),
        }
    }
}
