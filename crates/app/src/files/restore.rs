//! Merges one of our own files into the store, a record at a time.

use mallette_game::Inconsistent;
use mallette_store::Store;

use super::envelope::Reader;
use super::imported::Imported;
use super::merge::{Arrival, Locals};
use super::saved_game::SavedGame;
use super::{saved_attempts, saved_players, saved_words};
use crate::Result;
use crate::failure::FileFault;

const MICROSECONDS: i64 = 1_000_000;

/// The caller holds the transaction.
pub fn merge(store: &Store, file: &Reader) -> Result<Imported> {
    let players = saved_players::merge(store, file)?;
    let house_words = saved_words::merge_house_words(store, file)?;
    let (lists, word_lists) = saved_words::merge_lists(store, file)?;
    let locals = &Locals { players, lists };
    let mut imported = Imported { house_words, word_lists, ..Imported::default() };
    file.each("games", |record| {
        let number = imported.games.len() as u32 + 1;
        let bad_game = |cause: Inconsistent| FileFault::BadGame { number, detail: cause.0 };
        let mut saved: SavedGame = serde_json::from_str(record)
            .map_err(|error| bad_game(Inconsistent::new(error.to_string())))?;
        let rules = saved.replay().map_err(bad_game)?;
        // Format 1 gives only a date, and the order of the file.
        saved.recency.get_or_insert(saved.updated_at * MICROSECONDS + i64::from(number));
        imported.count(Arrival { store, saved, rules, locals }.merge()?);
        Ok(())
    })?;
    saved_attempts::merge(store, file, &locals.players)?;
    // Undoing a deletion would now make a second copy.
    store.empty_trash()?;
    Ok(imported)
}
