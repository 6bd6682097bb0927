//! The export format: the seven tags first, English letters, lines under 80 columns.

use std::fmt;

use super::tree::Tree;
use super::{GameResult, Record};
use crate::{Position, Side};

const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];
const WIDTH: usize = 79;

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Won(Side::White) => "1-0",
            Self::Won(Side::Black) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Unfinished => "*",
        })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.with_notes(&Tree::of_line(&self.line)))
    }
}

impl Record {
    /// The game in PGN, with the variations and comments of that tree.
    pub fn with_notes(&self, tree: &Tree) -> String {
        let mut text = String::new();
        self.write(&mut text, tree).map(|()| text).unwrap_or_default()
    }

    fn write(&self, f: &mut impl fmt::Write, tree: &Tree) -> fmt::Result {
        let mut tag = |name: &str, value: &str| {
            let value =
                value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            writeln!(f, "[{name} \"{value}\"]")
        };
        for (name, unknown) in ROSTER {
            tag(name, self.tags.get(name).unwrap_or(unknown))?;
        }
        tag("Result", &self.result.to_string())?;
        if *self.line.start() != Position::default() {
            tag("SetUp", "1")?;
            tag("FEN", &self.line.start().fen())?;
        }
        let written = ROSTER.map(|(name, _)| name).into_iter().chain(["Result", "SetUp", "FEN"]);
        for (name, value) in &self.tags.0 {
            if !written.clone().any(|done| done.eq_ignore_ascii_case(name)) {
                tag(name, value)?;
            }
        }

        // A number stays with its move, and a comment on one line: some readers keep its line breaks.
        let is_in_comment = |it: &str| it.contains('{') && !it.ends_with('}');
        let mut words: Vec<String> = Vec::new();
        for word in tree.movetext().split_whitespace() {
            let is_number =
                |it: &str| it.ends_with('.') && it.starts_with(|c: char| c.is_ascii_digit());
            match words.last_mut().filter(|last| is_number(last) || is_in_comment(last)) {
                Some(last) => last.extend([" ", word]),
                None => words.push(word.to_owned()),
            }
        }
        let mut column = WIDTH;
        for word in words.into_iter().chain([self.result.to_string()]) {
            let fits = column + word.len() < WIDTH;
            write!(f, "{}{word}", if fits { ' ' } else { '\n' })?;
            column = if fits { column + 1 + word.len() } else { word.len() };
        }
        // An empty line ends each game, so that files can be joined.
        writeln!(f, "\n")
    }
}
