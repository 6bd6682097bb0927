//! The challenges of a date. Nothing here may change: two devices, of whatever versions, must deal
//! the same day alike. The pools are committed text, so that no dictionary or bot moves them.

use mallette_lexicon::Language;
use mallette_sudoku::{Level, generate};
use serde_json::{Value, json};

use crate::Date;

pub const GAMES: [&str; 3] = ["motus", "sudoku", "scrabble"];

/// From this day, a word of the pools that is unfit for a child gives way to its replacement.
pub const FIT_FROM: &str = "2027-01-04";

/// The options of a game's challenge; `None` if that game has none.
pub fn options(game: &str, day: Date, language: Language) -> Option<Value> {
    match game {
        "motus" => Some(json!({ "lexicon": language, "answers": [word(day, language)?] })),
        "sudoku" => {
            let level = if day.is_weekend() { Level::Hard } else { Level::Medium };
            Some(json!({ "level": level, "grid": generate(level, day.number().into()) }))
        }
        "scrabble" => {
            let Puzzle { board, rack, .. } = puzzle(day, language)?;
            Some(json!({ "lexicon": language, "position": { "board": board, "rack": rack } }))
        }
        _ => None,
    }
}

/// A pool is already shuffled, and is gone through again when it ends.
fn line_of(pool: &'static str, day: Date) -> Option<&'static str> {
    pool.lines().nth(day.number() as usize % pool.lines().count())
}

fn word(day: Date, language: Language) -> Option<&'static str> {
    let (pool, replacements) = match language {
        Language::Fr => (include_str!("pools/motus-fr.txt"), include_str!("pools/replaced-fr.txt")),
        Language::En => (include_str!("pools/motus-en.txt"), include_str!("pools/replaced-en.txt")),
    };
    let word = line_of(pool, day)?;
    let replacement =
        replacements.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix(' '));
    Some(replacement.filter(|_| day.to_string().as_str() >= FIT_FROM).unwrap_or(word))
}

pub struct Puzzle {
    pub board: Vec<String>,
    pub rack: &'static str,
    /// What the top play scored when the pool was made. A test holds the dictionaries to it.
    pub top: i32,
}

/// A line is the rack, the top score, and the rows with each run of empty squares as its length.
pub fn puzzle(day: Date, language: Language) -> Option<Puzzle> {
    let pool = match language {
        Language::Fr => include_str!("pools/scrabble-fr.txt"),
        Language::En => include_str!("pools/scrabble-en.txt"),
    };
    let mut fields = line_of(pool, day)?.split(' ');
    let (rack, top) = (fields.next()?, fields.next()?.parse().ok()?);
    Some(Puzzle { board: fields.next()?.split('/').map(expanded).collect(), rack, top })
}

fn expanded(row: &str) -> String {
    let piece = |piece: &str| {
        let digits = piece.trim_end_matches(char::is_alphabetic);
        ".".repeat(digits.parse().unwrap_or(0)) + &piece[digits.len()..]
    };
    row.split_inclusive(char::is_alphabetic).map(piece).collect()
}

/// Days in a row with a challenge finished: the run that is still alive, and the longest. `days`
/// are in order. A run may reach past today, so that a clock set back takes nothing away.
pub fn streaks(days: &[Date], today: Date) -> (u32, u32) {
    let runs = || days.chunk_by(|day, next| day.number() + 1 == next.number());
    let is_alive =
        |run: &&[Date]| run.last().is_some_and(|last| last.number() + 1 >= today.number());
    let longest =
        |runs: &mut dyn Iterator<Item = &[Date]>| runs.map(<[Date]>::len).max().unwrap_or(0) as u32;
    (longest(&mut runs().filter(is_alive)), longest(&mut runs()))
}
