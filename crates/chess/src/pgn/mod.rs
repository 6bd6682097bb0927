//! Portable Game Notation: reading it as people write it, and writing it as programs expect it.

mod lexer;
mod result;
mod split;
mod tag;
pub mod tree;
mod write;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{FenFault, Letters, Line, MoveFault, Position, Role, Side};
use lexer::Lexer;
pub use result::GameResult;
use split::Draft;

/// No larger file is read: about 40,000 games.
pub const MOST_BYTES: u32 = 32 << 20;
pub const MOST_VARIATION_DEPTH: u32 = 100;
/// More than the fifty-move rule allows, so that every game played here can be read back.
pub const MOST_PLIES: u32 = 12_000;
/// Later tags are ignored.
const MAX_TAGS: usize = 200;
/// How much of a bad move an error quotes.
const QUOTED_CHARS: usize = 24;

/// Tag pairs in their order. Names match whatever their case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| &value[..])
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.0.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
        self.0.push((name.to_owned(), value.into()));
    }

    /// Each name with its value, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&name[..], &value[..]))
    }

    /// A value that says something, unlike `?` or `????.??.??`.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|value| value.contains(|c| !"?.-".contains(c)))
    }
}

/// The main line of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub tags: Tags,
    pub line: Line,
    pub result: GameResult,
    /// The moves are legal in both languages and are not the same game in both.
    pub two_readings: bool,
}

/// A game that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PgnError {
    /// From 1, like `line`.
    pub game: u32,
    pub line: u32,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Fault {
    Move {
        number: u16,
        side: Side,
        text: String,
        cause: MoveFault,
    },
    Fen {
        cause: FenFault,
    },
    /// Not standard chess.
    Variant {
        name: String,
    },
    UnclosedComment,
    UnbalancedVariation,
    VariationsTooDeep {
        limit: u32,
    },
    TooManyMoves {
        limit: u32,
    },
}

/// Whether the text holds something shaped like a game, legal or not.
pub fn has_a_game(text: &str) -> bool {
    split::skip_prose(&mut Lexer::new(text)).is_some()
}

/// How many games a text holds, as far as `limit`. No move is played, so it is quick.
pub fn count_games(text: &str, limit: usize) -> usize {
    let mut lexer = Lexer::new(text);
    std::iter::from_fn(|| split::next_draft(&mut lexer)).take(limit).count()
}

/// Every game of a text, in order; a bad one does not hide the next.
///
/// The language of the piece letters is decided for each game as a whole. `if_in_doubt` is used
/// only for a game that has [`Record::two_readings`].
pub fn read(text: &str, if_in_doubt: Letters) -> impl Iterator<Item = Result<Record, PgnError>> {
    entries(text, if_in_doubt).map(|entry| entry.record)
}

/// A game of a text, with what is known of it even if it cannot be read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    pub record: Result<Record, PgnError>,
    /// Its players, or else its event; empty if its tags name neither.
    pub title: String,
    /// Its main line has a null move, and the record stops before it.
    pub is_cut_short: bool,
    /// How many bytes of the text have been read.
    pub end: usize,
}

/// As [`read`], with what there is to say about each game.
pub fn entries(text: &str, if_in_doubt: Letters) -> impl Iterator<Item = Entry> {
    let (mut lexer, mut game) = (Lexer::new(text), 0);
    std::iter::from_fn(move || {
        let draft = split::next_draft(&mut lexer)?;
        game += 1;
        Some(Entry {
            title: title(&draft.tags),
            is_cut_short: draft.is_cut_short,
            end: text.len() - lexer.bytes_left(),
            record: record(draft, if_in_doubt).map_err(|(fault, line)| PgnError {
                game,
                line,
                fault,
            }),
        })
    })
}

fn title(tags: &Tags) -> String {
    match ["White", "Black"].map(|side| tags.known(side).map(quote)) {
        [None, None] => tags.known("Event").map(quote).unwrap_or_default(),
        names => names.map(|name| name.unwrap_or("?".to_owned())).join(" – "),
    }
}

fn record(draft: Draft, if_in_doubt: Letters) -> Result<Record, (Fault, u32)> {
    if let Some(fault) = draft.fault {
        return Err(fault);
    }
    let standard = ["", "standard", "chess", "normal", "from position"];
    let variant = draft.tags.get("Variant").unwrap_or_default();
    if !standard.contains(&&variant.to_lowercase()[..]) {
        return Err((Fault::Variant { name: quote(variant) }, draft.first_line));
    }
    let start = draft.tags.known("FEN").map_or_else(|| Ok(Position::default()), str::parse);
    let start = start.map_err(|cause| (Fault::Fen { cause }, draft.first_line))?;

    let all = |holds: fn(char) -> bool| draft.words.iter().all(|(word, _)| word.chars().all(holds));
    let one_case = all(|c| !c.is_uppercase() || c == 'O') || all(|c| !c.is_lowercase());
    let mut read = in_either_language(&start, &draft.words, if_in_doubt, Position::read_move);
    if read.is_err() && one_case {
        read = in_either_language(&start, &draft.words, if_in_doubt, Position::read_caseless_move);
    }
    let (line, two_readings) = read.map_err(|stop| (stop.fault, stop.line))?;

    let written = [draft.result, draft.tags.get("Result").map(GameResult::of_tag)];
    let result = written.into_iter().flatten().find(|result| *result != GameResult::Unfinished);
    Ok(Record {
        tags: draft.tags,
        line,
        result: result.unwrap_or(GameResult::Unfinished),
        two_readings,
    })
}

type ReadMove = fn(&Position, &str, Letters) -> Result<crate::Move, MoveFault>;

/// Where a reading failed.
struct Stop {
    plies: usize,
    fault: Fault,
    line: u32,
}

fn in_either_language(
    start: &Position,
    words: &[(&str, u32)],
    if_in_doubt: Letters,
    read_move: ReadMove,
) -> Result<(Line, bool), Stop> {
    let other = if if_in_doubt == Letters::French { Letters::English } else { Letters::French };
    let read = |letters| follow(start, words, letters, read_move);
    match (read(if_in_doubt), read(other)) {
        (Ok(line), Ok(other)) => {
            let differ = line != other;
            Ok((line, differ))
        }
        (Ok(line), Err(_)) | (Err(_), Ok(line)) => Ok((line, false)),
        // Blame the move in the language that the game is written in.
        (Err(first), Err(second)) => {
            let evidence =
                |letters| words.iter().filter(|(word, _)| only_in(letters, word)).count();
            let second_fits =
                (evidence(other), second.plies) > (evidence(if_in_doubt), first.plies);
            Err(if second_fits { second } else { first })
        }
    }
}

/// Whether the word starts with a piece letter that the other language lacks.
fn only_in(letters: Letters, word: &str) -> bool {
    let own = Role::ALL.map(|role| letters.of(role));
    word.starts_with(own) && !word.starts_with(['R', 'P'])
}

fn follow(
    start: &Position,
    words: &[(&str, u32)],
    letters: Letters,
    read_move: ReadMove,
) -> Result<Line, Stop> {
    let mut line = Line::new(start.clone());
    for &(word, at) in words {
        let (number, side) = (line.now().move_number(), line.now().turn());
        let played = read_move(line.now(), word, letters)
            .and_then(|mv| if line.play(mv) { Ok(()) } else { Err(MoveFault::Illegal) });
        if let Err(cause) = played {
            let fault = Fault::Move { number, side, text: quote(word), cause };
            return Err(Stop { plies: line.plies(), fault, line: at });
        }
    }
    Ok(line)
}

fn quote(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(QUOTED_CHARS).collect()
}
