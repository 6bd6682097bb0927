//! Chess in the app: PGN and FEN for import and export.

use mallette_chess::pgn::{self, GameResult, Tags};
use mallette_chess::{Chess, Letters, Line, Options, Position, Query, Refusal};
use mallette_lexicon::{Language, Lexicon};

use super::hosted::Hosted;
use super::record::{Declined, Format, Reading, Record};
use crate::Result;

/// An import is saved whole or not at all, so it must fit a phone's memory.
const MOST_GAMES: u32 = 5000;

impl Hosted for Chess {
    const FORMAT: Option<Format<Self>> = Some(Format { extension: "pgn", recognises, read, write });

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

fn read(text: &str, language: Option<Language>) -> Reading<Chess> {
    let too_large = Refusal::TooLarge { games: MOST_GAMES, megabytes: pgn::MOST_BYTES >> 20 };
    if text.len() as u64 > pgn::MOST_BYTES.into() {
        return Err(too_large.into());
    }
    let letters = if language == Some(Language::Fr) { Letters::French } else { Letters::English };
    let games: Box<dyn Iterator<Item = _>> = match fen_lines(text).next() {
        Some(_) => Box::new(fen_lines(text).map(position_record)),
        None => Box::new(
            pgn::read(text, letters).map(|read| read.map_err(|error| Refusal::BadPgn { error })),
        ),
    };
    let mut records = Vec::new();
    for game in games {
        let game = game?;
        if game.two_readings && language.is_none() {
            return Err(Declined::NeedsLanguage);
        }
        if records.len() as u32 == MOST_GAMES {
            return Err(too_large.into());
        }
        let name = |tag, french| {
            let given = game.tags.get(tag).filter(|name| !matches!(name.trim(), "" | "?"));
            given.unwrap_or(if language == Some(Language::En) { tag } else { french }).to_owned()
        };
        let names = vec![name("White", "Blancs"), name("Black", "Noirs")];
        let (setup, events) = game.log();
        records.push(Record { options: Options::default(), setup, events, names });
    }
    Ok(records)
}

fn position_record(fen: &str) -> std::result::Result<pgn::Record, Refusal> {
    let start: Position = fen.parse().map_err(|cause| Refusal::BadFen { cause })?;
    let (line, result) = (Line::new(start), GameResult::Unfinished);
    Ok(pgn::Record { tags: Tags::default(), line, result, two_readings: false })
}

fn write(game: &Chess, record: &Record<Chess>, date: &str) -> std::result::Result<String, Refusal> {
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
    Ok(game.record(tags).to_string())
}
