//! Players in a file, and who each of them is on this device: by their uids, else by a game that
//! both devices have, else by their name.

use std::collections::{BTreeMap, BTreeSet};

use mallette_store::{Name, Player, PlayerId, Store};
use serde::{Deserialize, Serialize};

use super::envelope::{Reader, Writer};
use super::saved_game::{SavedSeat, is_name, is_uid};
use crate::Result;
use crate::failure::FileFault;

/// Far more than a club has, and few enough to hold at once.
const MAX_PLAYERS: u32 = 10_000;
const MAX_ALIASES: usize = 1000;

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    name: String,
    colour: u8,
    /// Their own, then those of other devices and of merged profiles. Format 1 has none.
    #[serde(default)]
    uids: Vec<String>,
    /// How often the name or the colour has changed: the higher count wins.
    #[serde(default)]
    edits: u32,
}

pub fn save(
    store: &Store,
    file: &mut Writer,
    players: impl IntoIterator<Item = Player>,
) -> Result<()> {
    for Player { id, name, colour } in players {
        let Some(identity) = store.identity(id)? else { continue };
        let uids = [identity.uid].into_iter().chain(identity.aliases).collect();
        file.record("players", &SavedPlayer { name, colour, uids, edits: identity.edits })?;
    }
    Ok(())
}

fn read(file: &Reader) -> Result<Vec<SavedPlayer>> {
    let mut players = Vec::new();
    file.each("players", |record| {
        let player: SavedPlayer = serde_json::from_str(record).map_err(FileFault::bad_entry)?;
        let has_uids =
            player.uids.len() <= MAX_ALIASES && player.uids.iter().all(|uid| is_uid(uid));
        if !is_name(&player.name) || !has_uids {
            return Err(FileFault::bad_entry("bad player name").into());
        }
        if players.len() as u32 == MAX_PLAYERS {
            return Err(FileFault::TooManyValues { most: MAX_PLAYERS }.into());
        }
        players.push(player);
        Ok(())
    })?;
    Ok(players)
}

/// Returns the uid here of each of the file's players, by their name in the file.
pub fn merge(store: &Store, file: &Reader) -> Result<BTreeMap<String, String>> {
    let mut players = read(file)?;
    for saved in &players {
        unite(store, saved)?;
    }
    if players.iter().any(|saved| matches!(local(store, saved), Ok(None))) {
        let seated = seated_here(store, file)?;
        for saved in &mut players {
            if let (None, Some(&id)) = (local(store, saved)?, seated.get(&saved.name)) {
                link(store, saved, id)?;
            }
        }
    }
    // A rename frees a name that a newcomer may have taken since.
    take_later_names(store, &players)?;
    let known = players.iter().filter_map(|saved| local(store, saved).transpose());
    let known: BTreeSet<_> = known.map(|player| Ok(player?.id)).collect::<Result<_>>()?;
    for saved in &mut players {
        if local(store, saved)?.is_none() {
            let id = namesake_or_newcomer(store, saved, &known)?;
            link(store, saved, id)?;
        }
    }
    take_later_names(store, &players)?;
    Ok(players
        .into_iter()
        .filter_map(|saved| Some((saved.name, saved.uids.into_iter().next()?)))
        .collect())
}

fn local(store: &Store, saved: &SavedPlayer) -> Result<Option<Player>> {
    Ok(saved.uids.iter().find_map(|uid| store.player_with_uid(uid).transpose()).transpose()?)
}

fn edits_of(store: &Store, id: PlayerId) -> Result<u32> {
    Ok(store.identity(id)?.map_or(0, |identity| identity.edits))
}

/// Profiles that the other device has merged become one here too.
fn unite(store: &Store, saved: &SavedPlayer) -> Result<()> {
    let Some(player) = local(store, saved)? else { return Ok(()) };
    let edits = edits_of(store, player.id)?;
    for uid in &saved.uids {
        match store.player_with_uid(uid)? {
            Some(other) if other.id != player.id => store.merge_players(other.id, &player)?,
            Some(_) => {}
            None => store.add_alias(player.id, uid)?,
        }
    }
    Ok(store.set_edits(player.id, edits)?)
}

/// From now on that player here answers to the saved one's uids.
fn link(store: &Store, saved: &mut SavedPlayer, id: PlayerId) -> Result<()> {
    saved.uids.extend(store.player_uid(id)?.filter(|_| saved.uids.is_empty()));
    saved.uids.iter().try_for_each(|uid| Ok(store.add_alias(id, uid)?))
}

/// `known` are in the file under other names, so they are other people.
fn namesake_or_newcomer(
    store: &Store,
    saved: &SavedPlayer,
    known: &BTreeSet<PlayerId>,
) -> Result<PlayerId> {
    let name = Name::or_placeholder(&saved.name);
    let is_free = |namesake: &Player| saved.uids.is_empty() || !known.contains(&namesake.id);
    if let Some(namesake) = store.find_player(&name)?.filter(is_free) {
        return Ok(namesake.id);
    }
    let id = store.add_player(saved.uids.first().map(String::as_str), &name, saved.colour)?.id;
    store.set_edits(id, saved.edits)?;
    Ok(id)
}

/// Who sits here, in the games that both devices have, where the file has that name.
fn seated_here(store: &Store, file: &Reader) -> Result<BTreeMap<String, PlayerId>> {
    #[derive(Deserialize)]
    struct Seated {
        uid: String,
        seats: Vec<SavedSeat>,
    }

    let mut seated = BTreeMap::new();
    if store.players()?.is_empty() {
        return Ok(seated);
    }
    file.glance("games", |record| {
        let Ok(Seated { uid, seats }) = serde_json::from_str(record) else { return Ok(()) };
        let Some(&id) = store.games_with_uid(&uid)?.first() else { return Ok(()) };
        for (there, here) in seats.into_iter().zip(store.seats(id).unwrap_or_default()) {
            seated.extend(here.player.filter(|_| there.profile).map(|player| (there.name, player)));
        }
        Ok(())
    })?;
    Ok(seated)
}

/// A name that another player has here is left, so that two people are never merged by chance.
fn take_later_names(store: &Store, players: &[SavedPlayer]) -> Result<()> {
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for saved in players {
            let (Some(player), name) = (local(store, saved)?, Name::or_placeholder(&saved.name))
            else {
                continue;
            };
            let is_free = store.find_player(&name)?.is_none_or(|other| other.id == player.id);
            if is_free && saved.edits > edits_of(store, player.id)? {
                store.edit_player(player.id, &name, saved.colour)?;
                store.set_edits(player.id, saved.edits)?;
                has_changed = true;
            }
        }
    }
    Ok(())
}
