//! Writes our own files, a record at a time.

use std::io::Write;

use mallette_store::{Name, Store};

use super::envelope::{BACKUP, GAME, Writer};
use super::progress::Progress;
use super::saved_game::SavedGame;
use super::{saved_attempts, saved_players, saved_words};
use crate::Result;

/// One game, with its players.
pub fn write_game(store: &Store, saved: &SavedGame, out: &mut dyn Write) -> Result<()> {
    let mut file = Writer::new(out, GAME)?;
    let player = |name| store.find_player(&Name::or_placeholder(name)).ok()?;
    saved_players::save(store, &mut file, saved.profiles().filter_map(player))?;
    file.record("games", saved)?;
    file.finish()
}

/// Returns how many games and lists could not be read, and were left out.
pub fn write_all(store: &Store, out: &mut dyn Write, progress: Progress) -> Result<u32> {
    let mut file = Writer::new(out, BACKUP)?;
    let mut players = store.players()?;
    players.sort_by_key(|player| player.id);
    saved_players::save(store, &mut file, players.clone())?;
    let mut unreadable = saved_words::save(store, &mut file)?;
    let ids = store.game_ids()?;
    for (done, &id) in (1..).zip(&ids) {
        // Restoring is all or nothing, so a game that it would refuse must stay out.
        match SavedGame::load(store, id) {
            Ok(saved) if saved.replay().is_ok() => file.record("games", &saved)?,
            Err(failure) if !failure.is_one_bad_game() => return Err(failure),
            _ => unreadable += 1,
        }
        progress.advance(done, ids.len() as u64)?;
    }
    saved_attempts::save(store, &mut file, &players)?;
    file.finish()?;
    Ok(unreadable)
}
