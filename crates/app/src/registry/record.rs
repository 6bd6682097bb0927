//! Games in the formats that other programs share: GCG, PGN, FEN.

use mallette_game::{Game, Logged, split_extras};
use mallette_lexicon::Language;
use mallette_store::Origin;
use mallette_table::{from_json, to_json};
use serde_json::Value;

use super::hosted::Hosted;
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

/// One game of a file, with what is known of it even if it cannot be read.
pub(crate) struct Entry<R> {
    pub record: R,
    /// Its players, or else its event; it may be empty.
    pub title: String,
    /// The record stops before something that the rules do not know, such as a null move.
    pub is_cut_short: bool,
    /// How many bytes of the text have been read.
    pub end: usize,
}

pub(super) type Declinable<T, G> = std::result::Result<T, Declined<<G as Game>::Refusal>>;

pub(super) type Entries<'a, G> =
    Declinable<Box<dyn Iterator<Item = Entry<Declinable<(Record<G>, Origin), G>>> + 'a>, G>;

/// A [`Format`] that is read a game at a time, and keeps what a record says of itself.
pub(crate) struct Exchange<G: Game> {
    pub extension: &'static str,
    pub recognises: fn(&str) -> bool,
    pub entries: for<'a> fn(&'a str, Option<Language>) -> Entries<'a, G>,
    pub write: fn(&G, &Record<G>, &Origin, &str) -> Writing<G>,
}

pub(crate) const fn format_of<G: Hosted>() -> Option<Format<G>> {
    const fn exchange<G: Hosted>() -> Exchange<G> {
        G::EXCHANGE.expect("a game with a format")
    }
    let Some(Exchange { extension, recognises, .. }) = G::EXCHANGE else { return None };
    Some(Format {
        extension,
        recognises,
        read: |text, language| {
            (exchange::<G>().entries)(text, language)?.map(|entry| Ok(entry.record?.0)).collect()
        },
        write: |game, record, date| (exchange::<G>().write)(game, record, &Origin::default(), date),
    })
}

/// A [`Record`] with its types erased to JSON.
pub(crate) struct AnyRecord {
    pub options: Value,
    pub setup: Value,
    pub events: Vec<Value>,
    pub names: Vec<String>,
    pub origin: Origin,
}

pub(crate) type AnyEntry = Entry<std::result::Result<AnyRecord, FileFault>>;

/// `None` if the text is not in this game's format.
pub(crate) type AnyReading<'a> = Option<Result<Box<dyn Iterator<Item = AnyEntry> + 'a>>>;

fn fault_of<G: Game>(declined: Declined<G::Refusal>) -> FileFault {
    match declined {
        Declined::Refused(refusal) => {
            FileFault::Refused { game: G::ID.to_owned(), refusal: to_json(&refusal) }
        }
        Declined::NeedsLanguage => FileFault::NeedsLanguage,
    }
}

pub(super) fn read<G: Hosted>(text: &str, language: Option<Language>) -> AnyReading<'_> {
    let exchange = G::EXCHANGE.filter(|exchange| (exchange.recognises)(text))?;
    let erased = |entry: Entry<Declinable<(Record<G>, Origin), G>>| {
        let Entry { record, title, is_cut_short, end } = entry;
        let record = record.map_err(fault_of::<G>).map(|(record, origin)| AnyRecord {
            options: to_json(&record.options),
            setup: to_json(&record.setup),
            events: record.events.iter().map(to_json).collect(),
            names: record.names,
            origin,
        });
        Entry { record, title, is_cut_short, end }
    };
    Some(match (exchange.entries)(text, language) {
        Ok(entries) => Ok(Box::new(entries.map(erased))),
        Err(declined) => Err(fault_of::<G>(declined).into()),
    })
}

/// The record must have been replayed already.
pub(super) fn write<G: Hosted>(
    record: AnyRecord,
    rules: &mallette_table::Rules,
    date: &str,
) -> Result<String> {
    let (Some(exchange), Some(game)) = (G::EXCHANGE, rules.game::<G>()) else {
        return Err(Failure::bad_request("this game has no shared format"));
    };
    let AnyRecord { options, setup, events, names, origin } = record;
    let log: Vec<Logged<G::Event>> = from_json(&Value::Array(events))?;
    let events = log.into_iter().filter_map(Logged::into_own).collect();
    let record = Record {
        options: from_json(&split_extras(&options).0)?,
        setup: from_json(&split_extras(&setup).0)?,
        events,
        names,
    };
    let written = (exchange.write)(game, &record, &origin, date);
    Ok(written.map_err(|refusal| fault_of::<G>(refusal.into()))?)
}
