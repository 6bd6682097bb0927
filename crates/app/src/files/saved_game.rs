//! A game as it travels between devices: what was dealt and what happened, and nothing derived.

use std::collections::BTreeSet;

use mallette_game::{Inconsistent, Seat};
use mallette_store::{GameId, Name, NewSeat, Origin, Purpose, Store};
use mallette_table::{Rules, Seating};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::envelope::Canonical;
use crate::failure::FileFault;
use crate::open_games::{MAX_DRAFT_BYTES, parse, replay};
use crate::registry::{self, AnyRecord, GameKind};
use crate::{Date, Failure, Result};

/// Of a setup or an event. As a tree it takes a hundred times the room.
const MAX_PART_BYTES: usize = 256 << 10;
/// The tags that tell apart two games with the same moves and names.
const OCCASION_TAGS: [&str; 4] = ["event", "date", "round", "title"];
const NOON: i64 = 12 * 3600;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    pub(super) uid: String,
    pub game: String,
    #[serde(deserialize_with = "bounded")]
    pub(super) options: Value,
    #[serde(deserialize_with = "bounded")]
    pub(super) setup: Value,
    /// As text: a long game is read an event at a time.
    pub(super) events: Vec<Box<RawValue>>,
    pub(super) seats: Vec<SavedSeat>,
    pub(super) curtain: bool,
    /// As text: not every JSON tool keeps 64 bits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seed: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) day: Option<Date>,
    pub created_at: i64,
    pub(super) updated_at: i64,
    pub(super) clock_ms: u32,
    // Format 1 has none of what follows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) purpose: Option<Purpose>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) recency: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) series: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) word_list: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) origin: Option<Origin>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedSeat {
    pub name: String,
    /// The result counts for the file's player of that name.
    pub profile: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
    /// Without a profile, the uid of the player whose seat it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
}

pub(super) fn tree(json: &RawValue) -> std::result::Result<Value, Inconsistent> {
    Inconsistent::unless(json.get().len() <= MAX_PART_BYTES, "a part is too long")?;
    serde_json::from_str(json.get()).map_err(|error| Inconsistent::new(error.to_string()))
}

fn bounded<'de, D: Deserializer<'de>>(json: D) -> std::result::Result<Value, D::Error> {
    tree(Deserialize::deserialize(json)?).map_err(de::Error::custom)
}

/// Format 1 took any text that is not blank for a name.
pub(super) fn is_name(typed: &str) -> bool {
    !typed.trim().is_empty() && typed.chars().count() <= Name::MOST_CHARACTERS.into()
}

pub(super) fn is_uid(uid: &str) -> bool {
    (1..=64).contains(&uid.len()) && !uid.contains(char::is_control)
}

impl SavedGame {
    pub fn load(store: &Store, id: GameId) -> Result<Self> {
        let record = store.game(id)?.ok_or(Failure::NoSuchGame { id })?;
        let game = record.game;
        let seat = |((seat, NewSeat { player, name, bot }), owner): (_, Option<String>)| {
            let profile = Option::is_some(&player);
            let (draft, owner) = (store.draft(id, seat)?, owner.filter(|_| !profile));
            Ok(SavedSeat { name, profile, bot, draft, owner })
        };
        let seats = Seat::all(game.seats.len()).zip(game.seats).zip(store.seat_owners(id)?);
        let event =
            |text| RawValue::from_string(text).map_err(|error| Failure::unreadable(id, error));
        Ok(Self {
            uid: game.uid,
            game: game.kind,
            options: parse(id, &game.options)?,
            setup: parse(id, &game.setup)?,
            events: store.events(id, 0)?.into_iter().map(event).collect::<Result<_>>()?,
            seats: seats.map(seat).collect::<Result<_>>()?,
            curtain: game.curtain,
            seed: game.seed.map(|seed| seed.to_string()),
            day: game.day.and_then(|day| day.parse().ok()),
            created_at: record.dates.created_at,
            updated_at: record.dates.updated_at,
            clock_ms: record.clock_ms,
            purpose: store.purpose(id)?,
            recency: store.recency(id)?,
            series: store.series(id)?,
            word_list: store.game_word_list(id)?,
            origin: Some(store.origin(id)?).filter(|origin| *origin != Origin::default()),
        })
    }

    /// A game read from another program's file, and the uid that it would have without its tags. It
    /// is named by its content, so that a second import adds nothing; a bare position is a new
    /// game each time.
    pub fn from_record(
        kind: &GameKind,
        record: AnyRecord,
        now: i64,
    ) -> std::result::Result<(Self, String), FileFault> {
        let AnyRecord { options, setup, events, names, origin } = record;
        let untagged_uid =
            Canonical::of(&(kind.id, &setup, &events, &names))?.digest()[..32].to_owned();
        let occasion = OCCASION_TAGS.map(|wanted| {
            origin.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|tag| &tag.1)
        });
        let uid = match (occasion.iter().any(Option::is_some), events.is_empty()) {
            (true, _) => Canonical::of(&(&untagged_uid, occasion))?.digest()[..32].to_owned(),
            (false, false) => untagged_uid.clone(),
            (false, true) => new_uid(),
        };
        let day = origin.played_on.as_ref().and_then(|day| day.parse::<Date>().ok());
        let played_at = day.map_or(now, |day| now.min(i64::from(day.number()) * 86_400 + NOON));
        let raw = |event| to_raw_value(event).map_err(FileFault::bad_entry);
        let game = Self {
            uid,
            game: kind.id.to_owned(),
            seats: (1..=u8::MAX)
                .zip(&names)
                .map(|(n, name)| recorded_seat(kind, n, name))
                .collect(),
            options,
            setup,
            events: events.iter().map(raw).collect::<std::result::Result<_, _>>()?,
            curtain: true,
            seed: None,
            day: None,
            created_at: played_at,
            updated_at: played_at,
            clock_ms: 0,
            purpose: Some(Purpose::Record),
            recency: None,
            series: None,
            word_list: None,
            origin: Some(origin).filter(|origin| *origin != Origin::default()),
        };
        Ok((game, untagged_uid))
    }

    pub fn into_record(self) -> Result<AnyRecord> {
        let events = self.events.iter().map(|event| tree(event));
        let events = events.collect::<std::result::Result<_, _>>().map_err(FileFault::bad_entry)?;
        let names = self.seats.into_iter().map(|seat| seat.name).collect();
        let origin = self.origin.unwrap_or_default();
        Ok(AnyRecord { options: self.options, setup: self.setup, events, names, origin })
    }

    /// The names of the seats that have a profile.
    pub fn profiles(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().filter(|seat| seat.profile).map(|seat| seat.name.as_str())
    }

    /// Checks all that the game says, and gives it as it stands after its last event.
    pub fn replay(&self) -> std::result::Result<Rules, Inconsistent> {
        let kind = registry::kind(&self.game)
            .map_err(|_| Inconsistent::new(format!("unknown game {:.40}", self.game)))?;
        let owners = self.seats.iter().filter_map(|seat| seat.owner.as_ref());
        let mut uids =
            [&self.uid].into_iter().chain(&self.series).chain(&self.word_list).chain(owners);
        Inconsistent::unless(uids.all(|uid| is_uid(uid)), "bad uid")?;
        Inconsistent::unless((kind.complete)(&self.options).is_ok(), "bad options")?;
        let dates = [self.created_at, self.updated_at, self.recency.unwrap_or(0) >> 21];
        Inconsistent::unless(dates.iter().all(|date| date.unsigned_abs() < 1 << 38), "bad date")?;
        self.check_seats(kind)?;
        let bots = self.seats.iter().map(|seat| seat.bot).collect();
        let seating = Seating { bots, curtain: self.curtain };
        let table = replay(kind, &self.setup, seating, self.events.iter().map(|event| tree(event)));
        Ok(table.map_err(|broken| broken.cause)?.rules().clone())
    }

    fn check_seats(&self, kind: &GameKind) -> std::result::Result<(), Inconsistent> {
        for seat in &self.seats {
            Inconsistent::unless(is_name(&seat.name), "bad name")?;
            let is_level = |level| kind.has_bot(level) && !seat.profile;
            Inconsistent::unless(seat.bot.is_none_or(is_level), "bad bot level")?;
            let draft = seat.draft.as_ref().map_or(0, String::len);
            Inconsistent::unless(draft <= MAX_DRAFT_BYTES, "the draft is too long")?;
        }
        let names: BTreeSet<_> = self.profiles().map(str::to_lowercase).collect();
        Inconsistent::unless(names.len() == self.profiles().count(), "one player has two seats")
    }
}

/// Our own exports name a bot by its level.
fn recorded_seat(kind: &GameKind, number: u8, typed: &str) -> SavedSeat {
    let level =
        ["bot:", "bot_", "Mallette level "].iter().find_map(|name| typed.strip_prefix(name));
    let bot = level.and_then(|level| level.parse().ok());
    let bot = bot.filter(|level| (1..=kind.bot_levels).contains(level));
    let short: String = typed.trim().chars().take(Name::MOST_CHARACTERS.into()).collect();
    let name = match (bot, Name::new(&short)) {
        (Some(level), _) => format!("bot:{level}"),
        (None, Ok(name)) => name.as_str().to_owned(),
        (None, Err(_)) => format!("#{number}"),
    };
    SavedSeat { name, bot, ..SavedSeat::default() }
}

pub fn new_uid() -> String {
    format!("{:032x}", rand::random::<u128>())
}
