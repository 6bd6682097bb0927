//! Makes a new file from what can still be read of a damaged one, and from its spare copy.

mod rows;
mod source;

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::Connection;

use crate::schema::Link;
use crate::spare::Spare;
use crate::{Cause, Disk, FileSystem, Name, PlayerId, Result, Store, StoreError, reviews};

/// A new file beside the damaged one, which stays as it is until [`Salvage::finish`].
pub struct Salvage {
    pub store: Store,
    /// Games of which there was a trace, and no row.
    pub lost: u32,
    /// The tables that could not be read whole: some of what they gained since the spare copy may
    /// be missing.
    pub torn_tables: Vec<String>,
    /// When the spare copy was made, in Unix time; `None` if there was none to use.
    pub spare_time: Option<i64>,
    damaged: PathBuf,
    /// Keeps another process from salvaging at the same time.
    _turn: Box<dyn Any + Send>,
}

impl Salvage {
    /// `None` if the file is sound, as when another process has just repaired it.
    pub fn begin(damaged: &Path) -> Result<Option<Self>> {
        Self::begin_on(Arc::new(FileSystem), damaged)
    }

    /// As [`Salvage::begin`], for a store that was opened with [`Store::open_on`].
    pub fn begin_on(disk: Arc<dyn Disk>, damaged: &Path) -> Result<Option<Self>> {
        let turn = disk.lock(&damaged.with_extension("lock"))?;
        match Store::open_on(disk.clone(), damaged).and_then(|store| store.check()) {
            Ok(()) => return Ok(None),
            Err(error) if is_in_the_data(&error) => {}
            Err(error) => return Err(error),
        }
        let (new, scratch) = (damaged.with_extension("new"), damaged.with_extension("copy"));
        disk.remove(&new)?;
        disk.remove(&damaged.with_extension("new-journal"))?;
        let store = Store::connect(disk.clone(), &new)?.up_to_date()?;
        let spare = Spare::sound(&*disk, damaged);
        let source = source::open(&*disk, damaged, &scratch, spare.as_ref())?;

        store.connection.execute_batch("PRAGMA foreign_keys = OFF")?;
        let filled = store.atomically(|| {
            let mut torn_tables = store.copy_damaged(&source)?;
            store.drop_torn_caches(&mut torn_tables)?;
            let spare = spare.filter(|spare| store.has_same_games(&spare.connection));
            if let Some(spare) = &spare {
                store.copy_spare(&spare.connection, &torn_tables)?;
            }
            let lost = store.mend_links()?;
            Ok::<_, StoreError>((torn_tables, spare.map(|spare| spare.copied_at), lost))
        });
        drop(source);
        disk.remove(&scratch).ok();
        let (torn_tables, spare_time, lost) = filled?;
        store.connection.execute_batch("PRAGMA foreign_keys = ON")?;
        store.atomically(|| store.complete_old_rows())?;
        let damaged = damaged.to_owned();
        Ok(Some(Self { store, lost, torn_tables, spare_time, damaged, _turn: turn }))
    }

    /// Sets the damaged file aside under a name of its own, which is returned, and puts the new
    /// one in its place.
    pub fn finish(self) -> Result<PathBuf> {
        let (disk, new) = (self.store.disk(), self.store.path.clone());
        drop(self.store);
        let name = |number| self.damaged.with_extension(format!("damaged-{number}.db"));
        let aside = name((1..u32::MAX).find(|&number| !disk.exists(&name(number))).unwrap_or(0));
        disk.write(&aside, &disk.read(&self.damaged)?)?;
        // A journal that could not be rolled back must not be applied to the new file.
        let journal = self.damaged.with_extension("db-journal");
        disk.rename(&journal, &aside.with_extension("db-journal")).ok();
        disk.rename(&new, &self.damaged)?;
        Ok(aside)
    }
}

/// True if the file is damaged, false if the disk failed: salvaging would then do harm.
fn is_in_the_data(error: &StoreError) -> bool {
    matches!(error.cause, Cause::Damaged | Cause::BadValue | Cause::Other)
}

impl Store {
    /// A cache is made again rather than mended, and its loss is no loss to report.
    fn drop_torn_caches(&self, torn_tables: &mut Vec<String>) -> Result<()> {
        let is_of_reviews = |table: &String| reviews::TABLES.contains(&table.as_str());
        if torn_tables.iter().any(is_of_reviews) {
            for table in reviews::TABLES {
                self.connection.execute(&format!("DELETE FROM {table}"), [])?;
            }
        }
        torn_tables.retain(|table| !is_of_reviews(table) && table != "cards");
        Ok(())
    }

    /// False if the spare was copied from another database, whose ids mean other games.
    fn has_same_games(&self, spare: &Connection) -> bool {
        let here: Vec<(i64, String)> =
            self.rows("SELECT id, uid FROM games", []).unwrap_or_default();
        let Ok(mut there) = spare.prepare("SELECT uid = ?2 FROM games WHERE id = ?1") else {
            return false;
        };
        let agreements = here.into_iter().flat_map(|game| there.query_row(game, |row| row.get(0)));
        agreements.map(|agrees: bool| if agrees { 1 } else { -1 }).sum::<i64>() >= 0
    }

    /// Adds the spare's rows to the torn tables. A table that was read whole lacks only what has
    /// been deleted since.
    fn copy_spare(&self, spare: &Connection, torn_tables: &[String]) -> Result<()> {
        let is_torn = |table: &str| torn_tables.iter().any(|torn| torn == table);
        let traced =
            "SELECT id FROM games UNION SELECT game FROM seats UNION SELECT game FROM events";
        self.connection.execute_batch(&format!("CREATE TEMP TABLE traced AS {traced}"))?;
        for table in torn_tables {
            self.copy_rows(spare, table, "", &[])?;
        }
        // Every game has a row in both tables, so either one says which games have been deleted.
        if !is_torn("games") || !is_torn("seats") {
            for Link { table, column } in self.game_tables()? {
                let delete = format!("DELETE FROM {table} WHERE {column} NOT IN temp.traced");
                self.connection.execute(&delete, [])?;
            }
        }
        Ok(self.connection.execute_batch("DROP TABLE temp.traced")?)
    }

    /// Gives a profile again to the seats that lost theirs, and drops the rows whose game or
    /// player is gone. Returns the number of such games.
    fn mend_links(&self) -> Result<u32> {
        self.connection.execute_batch(
            "DELETE FROM games WHERE id NOT BETWEEN 1 AND 0x7FFFFFFF;
             DELETE FROM players WHERE id NOT BETWEEN 1 AND 0x7FFFFFFF OR colour NOT BETWEEN 0 AND 255;
             DELETE FROM word_lists WHERE id NOT BETWEEN 1 AND 0x7FFFFFFF;
             UPDATE sqlite_sequence SET seq = 0 WHERE seq > 0x7FFFFFFF",
        )?;
        let lost = self.value(
            "SELECT count(*) FROM (SELECT game FROM seats UNION SELECT game FROM events EXCEPT SELECT id FROM games)",
            [],
        )?;
        self.drop_orphans("games")?;
        let missing: Vec<(PlayerId, String)> = self.rows(
            "SELECT player, max(name) FROM seats WHERE player NOT IN (SELECT id FROM players)
             AND player BETWEEN 1 AND 0x7FFFFFFF GROUP BY player",
            [],
        )?;
        for (id, name) in missing {
            let name = Name::or_placeholder(&name);
            match self.find_player(&name)? {
                Some(player) => self
                    .connection
                    .execute("UPDATE seats SET player = ? WHERE player = ?", (player.id, id))?,
                None => self.connection.execute(
                    "INSERT INTO players (id, name, key, colour) VALUES (?1, ?2, ?3, (?1 - 1) % ?4)",
                    (id, name.as_str(), name.key(), crate::Player::COLOURS),
                )?,
            };
        }
        let unseat = "UPDATE seats SET player = NULL WHERE player NOT IN (SELECT id FROM players)";
        self.connection.execute(unseat, [])?;
        self.drop_orphans("players")?;
        Ok(lost.unwrap_or(0))
    }

    fn drop_orphans(&self, parent: &str) -> Result<()> {
        for Link { table, column } in self.links_to(parent)? {
            let delete = format!(
                "DELETE FROM {table} WHERE {column} IS NOT NULL AND {column} NOT IN (SELECT id FROM {parent})"
            );
            self.connection.execute(&delete, [])?;
        }
        Ok(())
    }
}
