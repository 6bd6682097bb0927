//! Brings a file to the current format.

use crate::purpose::USUAL_PURPOSE;
use crate::{Name, PlayerId, Result, Store};

/// "MALT" in ASCII.
pub(crate) const APPLICATION_ID: i32 = 0x4D41_4C54;

/// The scripts of entry `n`, from 1, make format `n`. One that has been released never changes.
#[rustfmt::skip]
pub(crate) const MIGRATIONS: &[&[&str]] = &[
    &[include_str!("migrations/1.sql")],
    &[include_str!("migrations/2.sql"), include_str!("migrations/2-coach.sql")],
];

/// Format 1 numbered games by last use, and format 2 by a time that never goes back. A game set
/// up here comes after those used before it, whatever the clock said; any other may have been
/// restored, and goes by its date.
const RECENCY_FROM_FORMAT_1: &str = "
    UPDATE games SET recency = 1000000 * max(0, min(old.time, 1 << 38)) + old.place FROM (
        SELECT id, row_number() OVER by_use AS place,
        iif(remembered, max(iif(remembered, updated_at, 0)) OVER by_use, updated_at) AS time
        FROM games WHERE purpose IS NULL WINDOW by_use AS (ORDER BY recency, id)
    ) AS old WHERE games.id = old.id";

impl Store {
    pub(crate) fn migrate(&self) -> Result<()> {
        // The format is read again inside the transaction: another process may have just migrated.
        for script in MIGRATIONS[self.format()?..].iter().copied().flatten() {
            self.connection.execute_batch(script)?;
        }
        self.complete_old_rows()?;
        self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        self.connection.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        Ok(())
    }

    /// Fills in what rows of an earlier format lack, whether they were migrated or salvaged.
    pub(crate) fn complete_old_rows(&self) -> Result<()> {
        let old_lists: Vec<(u32, String)> =
            self.rows("SELECT id, name FROM word_lists WHERE uid IS NULL ORDER BY id", [])?;
        for (id, name) in old_lists {
            self.complete_old_list(id, &Name::or_placeholder(&name))?;
        }
        let with_lists: Vec<(crate::GameId, String)> = self.rows(
            "SELECT id, options FROM games WHERE purpose IS NULL AND options LIKE '%\"list:%'",
            [],
        )?;
        for (id, options) in with_lists {
            self.set_game_word_list(id, self.word_list_named_in(&options)?.as_deref())?;
        }
        self.connection.execute_batch(&format!(
            "{RECENCY_FROM_FORMAT_1}; UPDATE games SET purpose = {USUAL_PURPOSE} WHERE purpose IS NULL"
        ))?;
        self.complete_old_players()
    }

    /// Format 1 let invisible characters make a second player of one name: the two become one.
    fn complete_old_players(&self) -> Result<()> {
        let old: Vec<(PlayerId, String, String)> =
            self.rows("SELECT id, name, key FROM players WHERE uid IS NULL ORDER BY id", [])?;
        let identify = "UPDATE players SET uid = lower(hex(randomblob(16))) WHERE uid IS NULL";
        self.connection.execute(identify, [])?;
        for (id, typed, key) in old {
            let name = match Name::new(&typed) {
                Ok(name) if (name.as_str(), name.key()) == (typed.as_str(), key) => continue,
                Ok(name) => name,
                Err(_) => self.free_player_name(&Name::or_placeholder(&typed))?,
            };
            match self.find_player(&name)?.filter(|other| other.id != id) {
                Some(other) => self.merge_players(id, &other)?,
                None => self.write_name(id, &name)?,
            }
        }
        Ok(())
    }
}
