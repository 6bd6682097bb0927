//! Games in the formats that other programs share: GCG, PGN, FEN.

use mallette_game::Game;
use mallette_lexicon::Language;
use mallette_table::{from_json, to_json};
use serde_json::Value;

use crate::failure::FileFault;
use crate::{Failure, Result};

/// A game as such a file holds it.
pub struct Record<G: Game> {
    pub options: G::Options,
    pub setup: G::Setup,
    pub events: Vec<G::Event>,
    /// One for each seat. A name that is read gets no profile, and is cleaned and shortened for you;
    /// a bot's is `bot:LEVEL`.
    pub names: Vec<String>,
}

/// Why a file that a game recognised was not read.
pub enum Declined<R> {
    Refused(R),
    /// It reads differently in French and in English: the user is asked which.
    NeedsLanguage,
}

impl<R> From<R> for Declined<R> {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal)
    }
}

pub type Reading<G> = std::result::Result<Vec<Record<G>>, Declined<<G as Game>::Refusal>>;

type Writing<G> = std::result::Result<String, <G as Game>::Refusal>;

/// A format that a game shares with other programs.
pub struct Format<G: Game> {
    /// What `export` writes, without the dot.
    pub extension: &'static str,
    /// A glance at the text, since a phone's files have no name.
    pub recognises: fn(&str) -> bool,
    /// The language, of tiles or of piece letters, is given only if the user chose one. Each record
    /// is then replayed through `apply`, and all are saved or none.
    pub read: fn(&str, Option<Language>) -> Reading<G>,
    /// Given the game after its last event, its record, and the date it began, as 2026-12-25.
    pub write: fn(&G, &Record<G>, &str) -> Writing<G>,
}

/// A [`Record`] with its types erased to JSON.
pub(crate) struct AnyRecord {
    pub options: Value,
    pub setup: Value,
    pub events: Vec<Value>,
    pub names: Vec<String>,
}

fn refused<G: Game>(refusal: &G::Refusal) -> Failure {
    FileFault::Refused { game: G::ID.to_owned(), refusal: to_json(refusal) }.into()
}

/// `None` if the text is not in this game's format.
pub(crate) type AnyReading = Option<Result<Vec<AnyRecord>>>;

pub(super) fn read<G: Game>(
    format: Option<Format<G>>,
    text: &str,
    language: Option<Language>,
) -> AnyReading {
    let format = format.filter(|format| (format.recognises)(text))?;
    let erased = |record: Record<G>| AnyRecord {
        options: to_json(&record.options),
        setup: to_json(&record.setup),
        events: record.events.iter().map(to_json).collect(),
        names: record.names,
    };
    Some(match (format.read)(text, language) {
        Ok(records) => Ok(records.into_iter().map(erased).collect()),
        Err(Declined::Refused(refusal)) => Err(refused::<G>(&refusal)),
        Err(Declined::NeedsLanguage) => Err(FileFault::NeedsLanguage.into()),
    })
}

/// The record must have been replayed already.
pub(super) fn write<G: Game>(
    format: Option<Format<G>>,
    record: AnyRecord,
    rules: &mallette_table::Rules,
    date: &str,
) -> Result<String> {
    let (Some(format), Some(game)) = (format, rules.game::<G>()) else {
        return Err(Failure::bad_request("this game has no shared format"));
    };
    let record = Record {
        options: from_json(&record.options)?,
        setup: from_json(&record.setup)?,
        events: from_json(&Value::Array(record.events))?,
        names: record.names,
    };
    (format.write)(game, &record, date).map_err(|refusal| refused::<G>(&refusal))
}
