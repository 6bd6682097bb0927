//! The one place where a log becomes a game again, whether it comes from the store or from a file.

use std::borrow::Borrow;

use mallette_game::{Game, Inconsistent, Logged, split_extras};
use mallette_store::{GameId, GameRecord, Store};
use mallette_table::{Millis, Seating, Table, from_json};
use serde_json::Value;

use crate::registry::{self, GameKind};
use crate::{Failure, Result};

/// Where and why a log stops making sense.
pub(crate) struct Broken {
    /// How many events could follow; `None` if the game could not even start.
    pub sound_events: Option<u32>,
    pub cause: Inconsistent,
}

type Event<E> = std::result::Result<E, Inconsistent>;

/// The table after all those events, paused.
pub(crate) fn replay<E: Borrow<Value>>(
    kind: &GameKind,
    setup: &Value,
    seating: Seating,
    events: impl IntoIterator<Item = Event<E>>,
) -> std::result::Result<Table, Broken> {
    let at_start = |cause| Broken { sound_events: None, cause };
    let rules = (kind.start)(setup).map_err(at_start)?;
    let has_its_seats = rules.standing().scores.len() == seating.bots.len();
    Inconsistent::unless(has_its_seats, "the seats do not match the setup").map_err(at_start)?;
    let mut table = Table::new(rules, seating);
    apply(&mut table, events, 0)?;
    Ok(table)
}

/// Applies stored events to a table. After an error it must be discarded.
pub(super) fn follow(id: GameId, table: &mut Table, events: &[String], now: Millis) -> Result<()> {
    apply(table, parsed(events), now).map_err(|broken| Failure::unreadable(id, broken.cause))
}

fn apply<E: Borrow<Value>>(
    table: &mut Table,
    events: impl IntoIterator<Item = Event<E>>,
    now: Millis,
) -> std::result::Result<(), Broken> {
    events.into_iter().try_for_each(|event| {
        let done = table.revision();
        event.and_then(|event| table.replay(event.borrow(), now)).map_err(|cause| Broken {
            sound_events: Some(done),
            cause: Inconsistent::new(format!("event {}: {cause}", done + 1)),
        })
    })
}

fn parsed(events: &[String]) -> impl Iterator<Item = Event<Value>> {
    let unreadable = |error: serde_json::Error| Inconsistent::new(error.to_string());
    events.iter().map(move |event| serde_json::from_str(event).map_err(unreadable))
}

pub(crate) fn parse(id: GameId, json: &str) -> Result<Value> {
    serde_json::from_str(json).map_err(|error| Failure::unreadable(id, error))
}

/// A game's rows, read from the store and not yet replayed.
pub(crate) struct StoredGame {
    pub id: GameId,
    pub kind: &'static GameKind,
    pub record: GameRecord,
    pub options: Value,
    pub setup: Value,
    events: Vec<String>,
}

impl StoredGame {
    pub fn read(store: &Store, id: GameId) -> Result<Self> {
        let record = store.game(id)?.ok_or(Failure::NoSuchGame { id })?;
        Ok(Self {
            id,
            kind: registry::kind(&record.game.kind)?,
            options: parse(id, &record.game.options)?,
            setup: parse(id, &record.game.setup)?,
            events: store.events(id, 0)?,
            record,
        })
    }

    pub fn events(&self) -> Result<Vec<Value>> {
        self.events.iter().map(|event| parse(self.id, event)).collect()
    }

    /// The setup and the game's own events, in the game's own types.
    pub fn log<G: Game>(&self) -> Result<(G::Setup, Vec<G::Event>)> {
        if self.kind.id != G::ID {
            return Err(Failure::NoSuchGame { id: self.id });
        }
        let typed =
            from_json(&Value::Array(vec![split_extras(&self.setup).0, self.events()?.into()]));
        let (setup, log): (_, Vec<Logged<_>>) =
            typed.map_err(|cause| Failure::unreadable(self.id, format!("{cause:?}")))?;
        Ok((setup, log.into_iter().filter_map(Logged::into_own).collect()))
    }

    /// The table after that many events, or after all of them if there are fewer.
    pub fn table(&self, until: u32) -> Result<Table> {
        self.replay(until).map_err(|broken| Failure::unreadable(self.id, broken.cause))
    }

    /// The table just before the first event that cannot follow.
    pub fn table_while_sound(&self) -> Result<Table> {
        self.replay(u32::MAX).or_else(|broken| match broken.sound_events {
            Some(until) => self.table(until),
            None => Err(Failure::unreadable(self.id, broken.cause)),
        })
    }

    pub fn seating(&self) -> Seating {
        let game = &self.record.game;
        Seating { bots: game.seats.iter().map(|seat| seat.bot).collect(), curtain: game.curtain }
    }

    fn replay(&self, until: u32) -> std::result::Result<Table, Broken> {
        replay(self.kind, &self.setup, self.seating(), parsed(&self.events).take(until as usize))
    }
}
