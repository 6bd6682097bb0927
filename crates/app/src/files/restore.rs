//! Merges one of our own files into the store, a record at a time.

use std::collections::BTreeSet;

use mallette_game::Inconsistent;
use mallette_store::{Name, Store};

use super::backup::SavedPlayer;
use super::envelope::Reader;
use super::imported::Imported;
use super::saved_game::SavedGame;
use super::saved_words;
use crate::Result;
use crate::failure::FileFault;

/// The caller holds the transaction.
pub fn merge(store: &Store, file: &Reader) -> Result<Imported> {
    let known: BTreeSet<_> = store.players()?.into_iter().map(|player| player.id).collect();
    let (mut imported, mut seated) = (Imported::default(), BTreeSet::new());
    file.each("games", |record| {
        let number = imported.games.len() as u32 + 1;
        let bad_game = |cause: Inconsistent| FileFault::BadGame { number, detail: cause.0 };
        let saved: SavedGame = serde_json::from_str(record)
            .map_err(|error| bad_game(Inconsistent::new(error.to_string())))?;
        imported.count(saved.merge(store, &saved.replay().map_err(bad_game)?)?);
        seated.extend(saved.profiles().map(|name| name.key()));
        Ok(())
    })?;
    file.each("players", |record| {
        let SavedPlayer { name, colour } =
            serde_json::from_str(record).map_err(FileFault::bad_entry)?;
        let name = Name::new(&name).map_err(|_| FileFault::bad_entry("bad player name"))?;
        // One whose games were all here already has been renamed or removed since: leave it so.
        let player = match seated.contains(&name.key()) {
            true => store.find_player(&name)?,
            false => Some(store.player_named(&name)?),
        };
        if let Some(player) = player.filter(|player| !known.contains(&player.id)) {
            store.edit_player(player.id, &name, colour)?;
        }
        Ok(())
    })?;
    imported.house_words = saved_words::merge_house_words(store, file)?;
    imported.word_lists = saved_words::merge_lists(store, file)?;
    Ok(imported)
}
