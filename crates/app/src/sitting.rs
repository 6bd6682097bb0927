//! A table kept in step with its saved game.

use mallette_game::{Budget, Rng, Seat, Standing, Status, seeded};
use mallette_store::{GameId, NewSeat, Progress, SeatRow};
use mallette_table::{ClockView, Knowledge, Phase, Rules, Seating, Table};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::games::{self, Kind, Occasion};
use crate::{App, Failure, Result, lock};

/// Games kept in memory; an older one is paused, and replayed from its log when it is next used.
const MOST_SITTINGS: usize = 8;

/// A draft is a few tiles or letters; this leaves room a hundred times over.
pub(crate) const MOST_DRAFT_BYTES: usize = 64 * 1024;

/// All that a front may know of a game right now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TableView {
    pub id: GameId,
    pub game: String,
    pub revision: u32,
    pub seats: Vec<SeatRow>,
    /// The seat whose view and draft these are; none behind the curtain.
    pub viewer: Option<Seat>,
    pub phase: Phase,
    pub status: Status,
    pub standing: Standing,
    pub clock: Option<ClockView>,
    /// Whether the curtain is switched on; none where there is nothing for it to hide.
    pub curtain: Option<bool>,
    /// The game's own `View`.
    #[ts(type = "unknown")]
    pub view: Value,
    /// Whatever the front last saved for the viewer, maybe at an older revision.
    #[ts(type = "unknown")]
    pub draft: Value,
}

impl TableView {
    /// The game's view, as its own type.
    pub fn view_as<V: DeserializeOwned>(&self) -> Result<V> {
        Ok(mallette_table::from_json(&self.view)?)
    }
}

#[derive(Clone)]
pub(crate) struct Sitting {
    pub id: GameId,
    pub kind: &'static Kind,
    pub table: Table,
    pub options: Value,
    pub seats: Vec<NewSeat>,
    seed: Option<u64>,
    is_daily: bool,
}

impl App {
    /// Runs `work` on a game, after catching up with what another process may have played.
    pub(crate) fn with_sitting<T>(
        &self,
        id: GameId,
        work: impl FnOnce(&mut Sitting) -> Result<T>,
    ) -> Result<T> {
        let mut sittings = lock(&self.sittings);
        // Taken out first: one that fails to catch up is dropped, and read afresh next time.
        let mut sitting = match sittings.iter().position(|sitting| sitting.id == id) {
            Some(index) => sittings.remove(index),
            None => Sitting::load(self, id, u32::MAX)?,
        };
        sitting.catch_up(self)?;
        if sittings.len() >= MOST_SITTINGS {
            sittings.remove(0).pause(self);
        }
        let last = sittings.len();
        sittings.push(sitting);
        work(&mut sittings[last])
    }

    /// Pauses every game and forgets it, before a change to rows that a sitting has read.
    pub(crate) fn clear_sittings(&self) {
        self.suspend();
        lock(&self.sittings).clear();
    }

    /// Only one game is on the screen, so only one clock may run.
    pub(crate) fn pause_all_but(&self, id: GameId) {
        for sitting in lock(&self.sittings).iter_mut().filter(|sitting| sitting.id != id) {
            sitting.pause(self);
        }
    }
}

impl Sitting {
    /// Replays a saved game, up to a revision.
    pub fn load(app: &App, id: GameId, until: u32) -> Result<Self> {
        let (record, events) = {
            let store = app.store();
            (store.game(id)?.ok_or(Failure::NoSuchGame { id })?, store.events(id, 0)?)
        };
        let game = record.game;
        let kind = games::kind(&game.kind)?;
        let rules = (kind.start)(&parse(id, &game.setup)?)
            .map_err(|cause| Failure::unreadable(id, cause))?;
        if rules.standing().scores.len() != game.seats.len() {
            return Err(Failure::unreadable(id, "the seats do not match the setup"));
        }
        let bots = game.seats.iter().map(|seat| seat.bot).collect();
        let table = Table::new(rules, Seating { bots, curtain: game.curtain });
        let options = parse(id, &game.options)?;
        let mut sitting = Self {
            id,
            kind,
            table,
            options,
            seats: game.seats,
            seed: game.seed,
            is_daily: game.day.is_some(),
        };
        sitting.replay(app, &events[..events.len().min(until as usize)])?;
        sitting.table.restore_clock(record.clock_ms, app.now());
        Ok(sitting)
    }

    fn replay(&mut self, app: &App, events: &[String]) -> Result<()> {
        events.iter().try_for_each(|event| {
            let replayed = self.table.replay(&parse(self.id, event)?, app.now());
            replayed.map_err(|cause| Failure::unreadable(self.id, cause))
        })
    }

    fn catch_up(&mut self, app: &App) -> Result<()> {
        let saved = app.store().revision(self.id)?.ok_or(Failure::NoSuchGame { id: self.id })?;
        if saved < self.table.revision() {
            // Another process has recovered the database, and this game lost its last moves.
            *self = Self::load(app, self.id, u32::MAX)?;
        } else if saved > self.table.revision() {
            let events = app.store().events(self.id, self.table.revision())?;
            self.replay(app, &events)?;
        }
        if self.table.revision() < saved {
            return Err(Failure::unreadable(self.id, "an event is missing"));
        }
        Ok(())
    }

    pub fn view(&self, app: &App) -> Result<TableView> {
        let (table, store) = (&self.table, app.store());
        let draft = table.holder().map(|seat| store.draft(self.id, seat)).transpose()?.flatten();
        Ok(TableView {
            id: self.id,
            game: self.kind.id.to_owned(),
            revision: table.revision(),
            seats: store.seats(self.id)?,
            viewer: table.holder(),
            phase: table.phase(),
            status: table.rules().status(),
            standing: table.rules().standing(),
            clock: table.clock(app.now()),
            curtain: table.curtain(),
            view: table.view(),
            // A draft is a convenience: one that cannot be read must not lock the game.
            draft: draft.and_then(|draft| serde_json::from_str(&draft).ok()).unwrap_or_default(),
        })
    }

    pub fn knowledge(&self, app: &App) -> Result<Box<Knowledge>> {
        let occasion = Occasion {
            id: Some(self.id),
            seats: &self.seats,
            seeded: self.seed.is_some(),
            is_daily: self.is_daily,
        };
        (self.kind.knowledge)(app, &self.options, &occasion)
    }

    pub fn rng(&self) -> Rng {
        rng_at(self.seed, self.table.revision() + 1)
    }

    /// A seeded game counts nodes, so that it repeats; any other thinks in time, on every core.
    pub fn budget(&self, app: &App) -> Budget {
        let budget = match self.seed {
            Some(_) => Budget::counted(u64::MAX),
            None => Budget::timed(std::thread::available_parallelism().map_or(1, usize::from)),
        };
        budget.stopped_by(app.stop_signal())
    }

    /// Decides, commits, and only then changes the table.
    pub fn play(&mut self, app: &App, seat: Seat, action: &Value) -> Result<()> {
        let knowledge = self.knowledge(app)?;
        let played = self.table.play(seat, action, &*knowledge, &mut self.rng(), app.now())?;
        let progress = progress(played.table.rules(), played.table.revision());
        let revision = self.table.revision();
        if !app.store().append(self.id, revision, &[played.event.to_string()], &progress)? {
            return Err(Failure::Stale { revision: revision + 1 });
        }
        self.table = played.table;
        Ok(())
    }

    pub fn save_clock(&self, app: &App) -> Result<()> {
        match self.table.elapsed_ms(app.now()) {
            0 => Ok(()),
            elapsed => Ok(app.store().save_clock(self.id, self.table.revision(), elapsed)?),
        }
    }

    pub fn pause(&mut self, app: &App) {
        self.table.pause(app.now());
        // Leaving must always work; a failed write only gives the player a few seconds back.
        self.save_clock(app).ok();
    }
}

/// Each step of a seeded game has its own stream, so that a restart changes nothing.
pub(crate) fn rng_at(seed: Option<u64>, step: u32) -> Rng {
    seeded(seed.map_or_else(rand::random, |seed| {
        seed ^ u64::from(step).wrapping_mul(0xD1B5_4A32_D192_ED03)
    }))
}

pub(crate) fn progress(rules: &Rules, revision: u32) -> Progress {
    let (status, standing) = (rules.status(), rules.standing());
    let counted = if status.is_over() { standing.scores.len() } else { 0 };
    let facts = Seat::all(counted).map(|seat| rules.facts(seat)).collect();
    Progress { revision, status, standing, facts }
}

pub(crate) fn parse(id: GameId, json: &str) -> Result<Value> {
    serde_json::from_str(json).map_err(|error| Failure::unreadable(id, error))
}
