//! Chess in the app: PGN and FEN for import and export.

use mallette_chess::pgn::tree::{Tree, may_have_notes};
use mallette_chess::pgn::{self, GameResult, Tags};
use mallette_chess::{Chess, Letters, Line, Options, Position, Query, Refusal};
use mallette_lexicon::{Language, Lexicon};
use mallette_rating::Ladder;

use mallette_store::Origin;

use super::hosted::Hosted;
use super::record::{Declinable, Declined, Entries, Entry, Exchange, Record};
use crate::Result;

/// An import is one transaction, and a phone should be done with it within a minute.
const MAX_GAMES: u32 = 5000;
/// What the game itself says, and an export writes afresh.
const DERIVED_TAGS: [&str; 3] = ["Result", "SetUp", "FEN"];
const MAX_TAG_CHARACTERS: usize = 255;

impl Hosted for Chess {
    type Extras = ();
    type ExtraView = ();

    const LADDER: Option<Ladder> = Some(Ladder::CHESS);

    const EXCHANGE: Option<Exchange<Self>> =
        Some(Exchange { extension: "pgn", recognises, entries, write });

    fn knowledge(_: impl FnOnce() -> Result<Lexicon>) -> Result<()> {
        Ok(())
    }

    fn is_quick(query: &Query) -> bool {
        matches!(query, Query::Moves { .. } | Query::Tally { .. })
    }
}

/// The lines of a text of positions; none if it is PGN, where a FEN stands in a tag.
fn fen_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_fen = |line: &&str| {
        line.split_whitespace().next().is_some_and(|first| first.matches('/').count() >= 6)
    };
    let is_pgn = text.lines().any(|line| line.trim_start().starts_with('['));
    text.lines().filter(move |_| !is_pgn).filter(is_fen)
}

fn recognises(text: &str) -> bool {
    // A Scrabble record has coordinates that read as pawn moves.
    let is_gcg = text.lines().any(|line| line.starts_with("#player"));
    !is_gcg && (fen_lines(text).next().is_some() || pgn::has_a_game(text))
}

fn entries(text: &str, language: Option<Language>) -> Entries<'_, Chess> {
    let too_large = || Refusal::TooLarge { games: MAX_GAMES, megabytes: pgn::MOST_BYTES >> 20 };
    let is_past_limit = |games: usize| games > MAX_GAMES as usize;
    if text.len() as u64 > pgn::MOST_BYTES.into()
        || is_past_limit(fen_lines(text).count())
        || is_past_limit(pgn::count_games(text, MAX_GAMES as usize + 1))
    {
        return Err(too_large().into());
    }
    if fen_lines(text).next().is_some() {
        return Ok(Box::new(fen_lines(text).map(move |fen| Entry {
            record: record_of(position_record(fen), language, ""),
            title: String::new(),
            is_cut_short: false,
            end: 0,
        })));
    }
    let letters = if language == Some(Language::Fr) { Letters::French } else { Letters::English };
    let mut start = 0;
    Ok(Box::new(pgn::entries(text, letters).map(move |entry| Entry {
        record: record_of(
            entry.record.map_err(|error| Refusal::BadPgn { error }),
            language,
            &text[std::mem::replace(&mut start, entry.end)..entry.end],
        ),
        title: entry.title,
        is_cut_short: entry.is_cut_short,
        end: entry.end,
    })))
}

fn record_of(
    game: std::result::Result<pgn::Record, Refusal>,
    language: Option<Language>,
    text: &str,
) -> Declinable<(Record<Chess>, Origin), Chess> {
    let game = game?;
    if game.two_readings && language.is_none() {
        return Err(Declined::NeedsLanguage);
    }
    let name = |tag, french| {
        let given = game.tags.get(tag).filter(|name| !matches!(name.trim(), "" | "?"));
        given.unwrap_or(if language == Some(Language::En) { tag } else { french }).to_owned()
    };
    let names = vec![name("White", "Blancs"), name("Black", "Noirs")];
    let (setup, events) = game.log();
    let origin = Origin { notes: notes_of(text, &game.line)?, ..origin_of(&game.tags) };
    Ok((Record { options: Options::default(), setup, events, names }, origin))
}

/// The movetext of a game that has comments or variations.
fn notes_of(text: &str, line: &Line) -> std::result::Result<Option<String>, Refusal> {
    if !may_have_notes(text) {
        return Ok(None);
    }
    let tree = Tree::read(text, line)
        .map_err(|fault| Refusal::BadPgn { error: pgn::PgnError { game: 1, line: 1, fault } })?;
    Ok((tree != Tree::of_line(line)).then(|| tree.movetext()))
}

/// A game's moves, with the notes that were kept for it.
pub(crate) fn tree_of(line: &Line, origin: &Origin) -> Tree {
    let annotated = origin.notes.as_ref().and_then(|notes| Tree::reopen(notes, line).ok());
    annotated.unwrap_or_else(|| Tree::of_line(line))
}

fn origin_of(tags: &Tags) -> Origin {
    let is_kept = |name: &str| !DERIVED_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    let cut = |text: &str| text.chars().take(MAX_TAG_CHARACTERS).collect();
    let kept = tags.iter().filter(|(name, _)| is_kept(name) && tags.known(name).is_some());
    let date = tags.known("Date").or(tags.known("UTCDate")).filter(|date| !date.contains('?'));
    Origin {
        tags: kept.map(|(name, value)| (cut(name), cut(value))).collect(),
        played_on: date.map(|date| cut(&date.replace(['.', '/'], "-"))),
        notes: None,
    }
}

fn position_record(fen: &str) -> std::result::Result<pgn::Record, Refusal> {
    let start: Position = fen.parse().map_err(|cause| Refusal::BadFen { cause })?;
    let (line, result) = (Line::new(start), GameResult::Unfinished);
    Ok(pgn::Record { tags: Tags::default(), line, result, two_readings: false })
}

fn write(
    game: &Chess,
    record: &Record<Chess>,
    origin: &Origin,
    date: &str,
) -> std::result::Result<String, Refusal> {
    let mut tags = Tags::default();
    if record.setup.imported_plies.is_none() {
        tags.set("Event", "Casual game");
        tags.set("Site", "Mallette");
        tags.set("Date", date.replace('-', "."));
        tags.set("Round", "-");
    }
    for (tag, name) in ["White", "Black"].into_iter().zip(&record.names) {
        let bot = name.strip_prefix("bot:").map(|level| format!("Mallette level {level}"));
        tags.set(tag, bot.as_ref().unwrap_or(name));
    }
    for (name, value) in &origin.tags {
        tags.set(name, value);
    }
    let record = game.record(tags);
    Ok(record.with_notes(&tree_of(&record.line, origin)))
}
