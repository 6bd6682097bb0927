//! A table kept in step with its saved game.

use std::sync::Arc;

use mallette_game::{Merit, Rng, Seat, Viewer, seeded};
use mallette_store::{GameId, NewSeat, Progress, Store};
use mallette_table::{Knowledge, Played, Rules, Table};
use serde_json::Value;

use super::replay::{StoredGame, follow};
use super::view::TableView;
use crate::device::Device;
use crate::failure::FileFault;
use crate::jobs::ViewJob;
use crate::registry::{GameKind, Occasion};
use crate::{Failure, Result};

/// A draft is a few tiles or letters; this leaves room a hundred times over.
pub(crate) const MAX_DRAFT_BYTES: usize = 64 * 1024;

/// Past this a game can only be ended, so that whatever is played fits in a file.
const MAX_EVENTS: u32 = 100_000;

#[derive(Clone)]
pub(crate) struct OpenGame {
    pub id: GameId,
    pub kind: &'static GameKind,
    pub table: Table,
    pub options: Value,
    pub seats: Vec<NewSeat>,
    seed: Option<u64>,
    is_daily: bool,
    device: Arc<Device>,
}

impl OpenGame {
    /// Replays a saved game, up to a revision.
    pub fn load(device: &Arc<Device>, id: GameId, until: u32) -> Result<Self> {
        let saved = StoredGame::read(&device.store(), id)?;
        let mut table = saved.table(until)?;
        table.restore_clock(saved.record.clock_ms, device.now());
        let StoredGame { kind, options, record, .. } = saved;
        Ok(Self {
            id,
            kind,
            table,
            options,
            seats: record.game.seats,
            seed: record.game.seed,
            is_daily: record.game.day.is_some(),
            device: device.clone(),
        })
    }

    /// Takes in what another process may have played.
    pub(super) fn catch_up(&mut self) -> Result<()> {
        let saved =
            self.device.store().revision(self.id)?.ok_or(Failure::NoSuchGame { id: self.id })?;
        if saved < self.table.revision() {
            // Another process has recovered the database, and this game lost its last moves.
            *self = Self::load(&self.device, self.id, u32::MAX)?;
        } else if saved > self.table.revision() {
            let events = self.device.store().events(self.id, self.table.revision())?;
            follow(self.id, &mut self.table, &events, self.device.now())?;
        }
        if self.table.revision() < saved {
            return Err(Failure::unreadable(self.id, "an event is missing"));
        }
        Ok(())
    }

    pub fn view(&self) -> Result<TableView> {
        let (table, store) = (&self.table, self.device.store());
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
            clock: table.clock(self.device.now()),
            curtain: table.curtain(),
            view: table.view(),
            // A draft is a convenience: one that cannot be read must not lock the game.
            draft: draft.and_then(|draft| serde_json::from_str(&draft).ok()).unwrap_or_default(),
        })
    }

    pub fn occasion(&self) -> Occasion<'_> {
        Occasion {
            id: Some(self.id),
            seats: &self.seats,
            seeded: self.seed.is_some(),
            is_daily: self.is_daily,
        }
    }

    pub fn knowledge(&self) -> Result<Box<Knowledge>> {
        let words = (self.kind.words)(&self.device, &self.options, &self.occasion())?;
        (self.kind.knowledge)(words.map(|words| self.device.words().lexicon(&words)).transpose()?)
    }

    /// What a search needs of this game: only what the viewer sees.
    pub fn view_job(&self, viewer: Viewer) -> Result<ViewJob> {
        Ok(ViewJob {
            game: self.kind.id.to_owned(),
            view: self.table.rules().view(viewer),
            words: (self.kind.words)(&self.device, &self.options, &self.occasion())?,
            is_repeatable: self.seed.is_some(),
        })
    }

    /// For the chance of the next event.
    pub fn seed(&self) -> u64 {
        seed_at(self.seed, self.table.revision() + 1)
    }

    /// Decides, commits, and only then changes the table.
    pub fn play(&mut self, seat: Seat, action: &Value) -> Result<()> {
        let (knowledge, rng) = (self.knowledge()?, &mut seeded(self.seed()));
        let played = self.table.play(seat, action, &*knowledge, rng, self.device.now())?;
        let has_ended =
            played.table.rules().status().is_over() || played.table.rules().has_left(seat);
        if played.table.revision() > MAX_EVENTS && !has_ended {
            return Err(FileFault::TooManyValues { most: MAX_EVENTS }.into());
        }
        self.commit(played)?;
        self.close_if_deserted()
    }

    /// Bots do not play on once the last person has resigned.
    pub fn close_if_deserted(&mut self) -> Result<()> {
        self.table.close_if_deserted(self.device.now()).map_or(Ok(()), |end| self.commit(end?))
    }

    pub fn commit(&mut self, played: Played) -> Result<()> {
        let progress = progress(played.table.rules(), played.table.revision());
        let (revision, events) = (self.table.revision(), [played.event.to_string()]);
        let store = self.device.store();
        store.atomically(|| match store.append(self.id, revision, &events, &progress)? {
            true => save_merits(&store, self.id, played.table.rules()),
            false => Err(Failure::Stale { revision: revision + 1 }),
        })?;
        drop(store);
        self.table = played.table;
        Ok(())
    }

    pub fn save_clock(&self) -> Result<()> {
        match self.table.elapsed_ms(self.device.now()) {
            0 => Ok(()),
            elapsed => {
                Ok(self.device.store().save_clock(self.id, self.table.revision(), elapsed)?)
            }
        }
    }

    pub fn pause(&mut self) {
        self.table.pause(self.device.now());
        // Leaving must always work; a failed write only gives the player a few seconds back.
        self.save_clock().ok();
    }
}

/// Each step of a seeded game has its own stream, so that a restart changes nothing.
fn seed_at(seed: Option<u64>, step: u32) -> u64 {
    seed.map_or_else(rand::random, |seed| {
        seed ^ u64::from(step).wrapping_mul(0xD1B5_4A32_D192_ED03)
    })
}

pub(crate) fn rng_at(seed: Option<u64>, step: u32) -> Rng {
    seeded(seed_at(seed, step))
}

pub(crate) fn progress(rules: &Rules, revision: u32) -> Progress {
    let (status, standing) = (rules.status(), rules.standing());
    let counted = if status.is_over() { standing.scores.len() } else { 0 };
    let facts = Seat::all(counted).map(|seat| rules.facts(seat)).collect();
    Progress { revision, status, standing, facts }
}

pub(crate) fn merits(rules: &Rules) -> Vec<Merit> {
    Seat::all(rules.standing().scores.len()).map(|seat| rules.merit(seat)).collect()
}

/// Completes [`progress`] for a game that is over.
pub(crate) fn save_merits(store: &Store, id: GameId, rules: &Rules) -> Result<()> {
    if rules.status().is_over() {
        store.set_merits(id, &merits(rules))?;
    }
    Ok(())
}
