//! Brings one game of a file into the store. No move is ever dropped: a game that went on
//! differently here is kept beside it.

use std::collections::BTreeMap;

use mallette_game::Seat;
use mallette_store::{Dates, GameId, Name, NewGame, NewSeat, Origin, Store};
use mallette_table::Rules;
use serde_json::Value;
use serde_json::value::RawValue;

use super::saved_game::{SavedGame, tree};
use crate::Result;
use crate::open_games::{progress, save_merits};

/// Where options and setups name their dictionary.
const LEXICON: &str = "lexicon";

/// What merging a game did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merge {
    Added,
    /// The file had later moves than this device.
    Updated,
    Unchanged,
}

#[derive(Clone)]
pub struct LocalList {
    pub name: String,
    pub uid: String,
}

/// What a file's players and lists are on this device.
#[derive(Default)]
pub struct Locals {
    /// Uids, by the name in the file.
    pub players: BTreeMap<String, String>,
    /// By the uid in the file, and by `list:NAME` in lower case.
    pub lists: BTreeMap<String, LocalList>,
}

pub struct Arrival<'a> {
    pub store: &'a Store,
    pub saved: SavedGame,
    /// The game after its last event.
    pub rules: Rules,
    pub locals: &'a Locals,
}

fn starts_with(log: &[Box<RawValue>], start: &[Box<RawValue>]) -> bool {
    let is_same = |(a, b): (&RawValue, &RawValue)| a.get() == b.get() || tree(a) == tree(b);
    log.len() >= start.len() && log.iter().zip(start).map(|(a, b)| (&**a, &**b)).all(is_same)
}

/// A list may have another name on each device.
fn apart_from_lexicon(setup: &Value) -> Value {
    let mut setup = setup.clone();
    setup.as_object_mut().map(|fields| fields.remove(LEXICON));
    setup
}

impl Arrival<'_> {
    /// As `merge`. A record that was imported before tags were kept is given them.
    pub fn merge_record(self, untagged_uid: &str) -> Result<(GameId, Merge)> {
        let store = self.store;
        if let Some(origin) = self.saved.origin.as_ref().filter(|_| !self.saved.events.is_empty()) {
            for id in store.games_with_uid(untagged_uid)? {
                let here = store.origin(id)?;
                if here.tags.is_empty() || here.tags == origin.tags {
                    store.set_origin(id, &Origin { notes: here.notes, ..origin.clone() })?;
                    self.keep_fuller_notes(id)?;
                    return Ok((id, Merge::Unchanged));
                }
            }
        }
        self.merge()
    }

    /// Adds the game unless it is here already, at the same point or further on.
    pub fn merge(mut self) -> Result<(GameId, Merge)> {
        self.name_local_list();
        let (store, saved) = (self.store, &self.saved);
        let (id, merge) = match self.find()? {
            Some((id, known)) if known >= saved.events.len() => (id, Merge::Unchanged),
            Some((id, known)) => {
                store.append(id, known as u32, &self.events_from(known), &self.progress())?;
                (id, Merge::Updated)
            }
            None => (self.create()?, Merge::Added),
        };
        self.give_seats(id)?;
        self.keep_fuller_notes(id)?;
        if merge != Merge::Unchanged {
            self.save_moment(id)?;
        }
        Ok((id, merge))
    }

    /// Of two sets of comments and variations on one game, the longer stays.
    fn keep_fuller_notes(&self, id: GameId) -> Result<()> {
        let Some(notes) = self.saved.origin.as_ref().and_then(|origin| origin.notes.clone()) else {
            return Ok(());
        };
        let here = self.store.origin(id)?;
        if here.notes.as_ref().is_none_or(|own| own.len() < notes.len()) {
            self.store.set_origin(id, &Origin { notes: Some(notes), ..here })?;
        }
        Ok(())
    }

    fn name_local_list(&mut self) {
        let (saved, lists) = (&mut self.saved, &self.locals.lists);
        let named = saved.options[LEXICON].as_str().map(str::to_lowercase);
        let Some(list) = saved.word_list.clone().or(named).and_then(|key| lists.get(&key)) else {
            return;
        };
        saved.word_list = Some(list.uid.clone());
        for part in [&mut saved.options, &mut saved.setup] {
            part.get_mut(LEXICON)
                .into_iter()
                .for_each(|id| *id = format!("list:{}", list.name).into());
        }
    }

    /// The game here that this one continues or that continues it, and the length of its log.
    fn find(&self) -> Result<Option<(GameId, usize)>> {
        let (saved, mut behind) = (&self.saved, None);
        let is_same_deal = |here: &SavedGame| {
            here.game == saved.game
                && apart_from_lexicon(&here.setup) == apart_from_lexicon(&saved.setup)
        };
        for id in self.store.games_with_uid(&saved.uid)? {
            let here = match SavedGame::load(self.store, id) {
                Ok(here) if is_same_deal(&here) => here.events,
                Err(failure) if !failure.is_one_bad_game() => return Err(failure),
                _ => continue,
            };
            if starts_with(&here, &saved.events) {
                return Ok(Some((id, here.len())));
            }
            let is_whole = self.store.revision(id)? == Some(here.len() as u32);
            if is_whole && starts_with(&saved.events, &here) {
                behind = Some((id, here.len()));
            }
        }
        Ok(behind)
    }

    fn events_from(&self, first: usize) -> Vec<String> {
        self.saved.events[first..].iter().map(|event| event.get().to_owned()).collect()
    }

    fn progress(&self) -> mallette_store::Progress {
        progress(&self.rules, self.saved.events.len() as u32)
    }

    fn create(&self) -> Result<GameId> {
        let (store, saved) = (self.store, &self.saved);
        let seats = saved.seats.iter().map(|seat| {
            let name = Name::or_placeholder(&seat.name).as_str().to_owned();
            NewSeat { player: None, name, bot: seat.bot }
        });
        let game = NewGame {
            uid: saved.uid.clone(),
            kind: saved.game.clone(),
            options: saved.options.to_string(),
            setup: saved.setup.to_string(),
            curtain: saved.curtain,
            seed: saved.seed.as_ref().and_then(|seed| seed.parse().ok()),
            day: saved.day.map(|day| day.to_string()),
            remembered: false,
            seats: seats.collect(),
        };
        let id = store.create_game(&game, &self.events_from(0), &self.progress())?;
        saved.purpose.iter().try_for_each(|&purpose| store.set_purpose(id, purpose))?;
        saved.origin.iter().try_for_each(|origin| store.set_origin(id, origin))?;
        saved.series.iter().try_for_each(|series| store.set_series(id, Some(series)))?;
        saved.word_list.iter().try_for_each(|uid| store.set_game_word_list(id, Some(uid)))?;
        Ok(id)
    }

    /// Seats with a profile come first: of a player's two seats, that is the one that counts.
    fn give_seats(&self, id: GameId) -> Result<()> {
        let mut seats: Vec<_> = Seat::all(self.saved.seats.len()).zip(&self.saved.seats).collect();
        seats.sort_by_key(|(_, saved)| !saved.profile);
        for (seat, saved) in seats {
            let owner = match (saved.profile, self.locals.players.get(&saved.name)) {
                (false, _) => saved.owner.clone(),
                (true, Some(uid)) => Some(uid.clone()),
                (true, None) => {
                    let player = self.store.player_named(&Name::or_placeholder(&saved.name))?;
                    self.store.player_uid(player.id)?
                }
            };
            owner.iter().try_for_each(|uid| self.store.set_seat_owner(id, seat, uid))?;
        }
        Ok(())
    }

    /// Its dates, its place in the lists, its clock and its drafts.
    fn save_moment(&self, id: GameId) -> Result<()> {
        let (store, saved) = (self.store, &self.saved);
        save_merits(store, id, &self.rules)?;
        store
            .set_dates(id, Dates { created_at: saved.created_at, updated_at: saved.updated_at })?;
        saved.recency.iter().try_for_each(|&recency| store.set_recency(id, recency))?;
        store.save_clock(id, saved.events.len() as u32, saved.clock_ms)?;
        for (seat, saved) in Seat::all(saved.seats.len()).zip(&saved.seats) {
            saved.draft.iter().try_for_each(|draft| store.save_draft(id, seat, draft))?;
        }
        Ok(())
    }
}
