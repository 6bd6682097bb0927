//! A game as it travels between devices: what was dealt and what happened, and nothing derived.

use mallette_game::{Inconsistent, Seat};
use mallette_store::{Dates, GameId, Name, NewGame, NewSeat, Store};
use mallette_table::{Rules, Seating};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::envelope::Canonical;
use crate::open_games::{MAX_DRAFT_BYTES, parse, progress, replay};
use crate::registry::{self, AnyRecord, GameKind};
use crate::{Date, Failure, Result};

const MOST_EVENTS: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    uid: String,
    pub game: String,
    options: Value,
    setup: Value,
    events: Vec<Value>,
    seats: Vec<SavedSeat>,
    curtain: bool,
    /// As text: not every JSON tool keeps 64 bits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<Date>,
    pub created_at: i64,
    updated_at: i64,
    clock_ms: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedSeat {
    name: String,
    /// The result counts for the player of that name.
    profile: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bot: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    draft: Option<String>,
}

/// What merging a game did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merge {
    Added,
    /// The file had later moves than this device.
    Updated,
    Unchanged,
}

impl SavedGame {
    pub fn load(store: &Store, id: GameId) -> Result<Self> {
        let record = store.game(id)?.ok_or(Failure::NoSuchGame { id })?;
        let game = record.game;
        let seat = |(seat, NewSeat { player, name, bot })| {
            Ok(SavedSeat {
                name,
                profile: Option::is_some(&player),
                bot,
                draft: store.draft(id, seat)?,
            })
        };
        let events = store.events(id, 0)?;
        Ok(Self {
            uid: game.uid,
            game: game.kind,
            options: parse(id, &game.options)?,
            setup: parse(id, &game.setup)?,
            events: events.iter().map(|event| parse(id, event)).collect::<Result<_>>()?,
            seats: Seat::all(game.seats.len()).zip(game.seats).map(seat).collect::<Result<_>>()?,
            curtain: game.curtain,
            seed: game.seed.map(|seed| seed.to_string()),
            day: game.day.and_then(|day| day.parse().ok()),
            created_at: record.dates.created_at,
            updated_at: record.dates.updated_at,
            clock_ms: record.clock_ms,
        })
    }

    /// A game read from another program's file. It is named by its content, so that a second import
    /// adds nothing; a bare position is a new game each time.
    pub fn from_record(kind: &GameKind, record: AnyRecord, now: i64) -> Result<Self> {
        let AnyRecord { options, setup, events, names } = record;
        let mut uid = Canonical::of(&(kind.id, &setup, &events, &names))?.digest();
        uid.truncate(32);
        let seat = |(number, name): (u8, &String)| {
            let short: String = name.trim().chars().take(Name::MOST_CHARACTERS.into()).collect();
            let name =
                Name::new(&short).map_or(format!("#{number}"), |name| name.as_str().to_owned());
            SavedSeat { name, profile: false, bot: None, draft: None }
        };
        Ok(Self {
            uid: if events.is_empty() { new_uid() } else { uid },
            game: kind.id.to_owned(),
            seats: (1..=u8::MAX).zip(&names).map(seat).collect(),
            options,
            setup,
            events,
            curtain: true,
            seed: None,
            day: None,
            created_at: now,
            updated_at: now,
            clock_ms: 0,
        })
    }

    pub fn into_record(self) -> AnyRecord {
        let names = self.seats.into_iter().map(|seat| seat.name).collect();
        AnyRecord { options: self.options, setup: self.setup, events: self.events, names }
    }

    /// The names of the seats that have a profile.
    pub fn profiles(&self) -> impl Iterator<Item = Name> {
        self.seats.iter().filter(|seat| seat.profile).filter_map(|seat| Name::new(&seat.name).ok())
    }

    /// Checks all that the game says, and gives it as it stands after its last event.
    pub fn replay(&self) -> std::result::Result<Rules, Inconsistent> {
        let kind = registry::kind(&self.game)
            .map_err(|_| Inconsistent::new(format!("unknown game {:.40}", self.game)))?;
        Inconsistent::unless((1..=64).contains(&self.uid.len()), "bad uid")?;
        Inconsistent::unless(self.events.len() <= MOST_EVENTS, "too many events")?;
        Inconsistent::unless((kind.complete)(&self.options).is_ok(), "bad options")?;
        let dates = [self.created_at, self.updated_at];
        Inconsistent::unless(dates.iter().all(|date| date.unsigned_abs() < 1 << 38), "bad date")?;
        self.check_seats(kind)?;
        let bots = self.seats.iter().map(|seat| seat.bot).collect();
        let seating = Seating { bots, curtain: self.curtain };
        let table = replay(kind, &self.setup, seating, self.events.iter().map(Ok));
        Ok(table.map_err(|broken| broken.cause)?.rules().clone())
    }

    fn check_seats(&self, kind: &GameKind) -> std::result::Result<(), Inconsistent> {
        for seat in &self.seats {
            Inconsistent::unless(Name::new(&seat.name).is_ok(), "bad name")?;
            let is_level = |level| (1..=kind.bot_levels).contains(&level) && !seat.profile;
            Inconsistent::unless(seat.bot.is_none_or(is_level), "bad bot level")?;
            let draft = seat.draft.as_ref().map_or(0, String::len);
            Inconsistent::unless(draft <= MAX_DRAFT_BYTES, "the draft is too long")?;
        }
        let keys: std::collections::BTreeSet<_> = self.profiles().map(|name| name.key()).collect();
        Inconsistent::unless(keys.len() == self.profiles().count(), "one player has two seats")
    }

    /// Adds the game unless it is here already, at the same point or further on. No move is ever
    /// dropped: a game that went on differently here is kept beside it.
    pub fn merge(&self, store: &Store, rules: &Rules) -> Result<(GameId, Merge)> {
        let mut behind = None;
        for id in store.games_with_uid(&self.uid)? {
            let here = match Self::load(store, id) {
                Ok(here) if here.game == self.game && here.setup == self.setup => here,
                Err(failure) if !failure.is_one_bad_game() => return Err(failure),
                _ => continue,
            };
            if here.events.starts_with(&self.events) {
                return Ok((id, Merge::Unchanged));
            }
            let is_whole = store.revision(id)? == Some(here.events.len() as u32);
            if is_whole && self.events.starts_with(&here.events) {
                behind = Some((id, here.events.len()));
            }
        }
        let revision = self.events.len() as u32;
        let progress = progress(rules, revision);
        let known = behind.map_or(0, |(_, known)| known);
        let events: Vec<_> = self.events[known..].iter().map(Value::to_string).collect();
        let (id, merge) = match behind {
            Some((id, _)) => {
                store.append(id, known as u32, &events, &progress)?;
                (id, Merge::Updated)
            }
            None => (store.create_game(&self.new_game(store)?, &events, &progress)?, Merge::Added),
        };
        store.set_dates(id, Dates { created_at: self.created_at, updated_at: self.updated_at })?;
        store.save_clock(id, revision, self.clock_ms)?;
        for (seat, saved) in Seat::all(self.seats.len()).zip(&self.seats) {
            saved.draft.iter().try_for_each(|draft| store.save_draft(id, seat, draft))?;
        }
        Ok((id, merge))
    }

    fn new_game(&self, store: &Store) -> Result<NewGame> {
        let seat = |seat: &SavedSeat| {
            let name = Name::new(&seat.name)?;
            let player = seat.profile.then(|| store.player_named(&name)).transpose()?;
            let (player, name) = match player {
                Some(player) => (Some(player.id), player.name),
                None => (None, name.as_str().to_owned()),
            };
            Ok(NewSeat { player, name, bot: seat.bot })
        };
        Ok(NewGame {
            uid: self.uid.clone(),
            kind: self.game.clone(),
            options: self.options.to_string(),
            setup: self.setup.to_string(),
            curtain: self.curtain,
            seed: self.seed.as_ref().and_then(|seed| seed.parse().ok()),
            day: self.day.map(|day| day.to_string()),
            remembered: false,
            seats: self.seats.iter().map(seat).collect::<Result<_>>()?,
        })
    }
}

pub fn new_uid() -> String {
    format!("{:032x}", rand::random::<u128>())
}
