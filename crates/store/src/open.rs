//! Opens the file and brings it to the current format.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use crate::{Cause, Result, Store, StoreError};

/// "MALT" in ASCII.
const APPLICATION_ID: i32 = 0x4D41_4C54;

/// Migration `n` makes format `n`. One that has been released never changes.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

const MOST_CHECKED_BYTES: u64 = 512 << 10;

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    path.metadata().ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// Elsewhere a file that is open cannot be replaced.
#[cfg(not(unix))]
fn identity(path: &Path) -> Option<u64> {
    path.exists().then_some(0)
}

impl Store {
    /// Creates the file if need be. A newer or a foreign one is refused untouched.
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let connection = Connection::open(path)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(64);
        let store = Self { connection, path: path.to_owned(), identity: identity(path) };
        let format = store.format()?;
        // A move is one small write, and without a write-ahead log a copy of the one file is whole.
        store.connection.execute_batch(
            "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON;
             PRAGMA temp_store = MEMORY;",
        )?;
        if format < MIGRATIONS.len() {
            store.atomically(|| store.migrate())?;
        }
        Ok(store)
    }

    /// Opens the file again if it was read-only, which may have been put right since, or if another
    /// process has replaced it.
    pub fn refresh(&mut self) {
        let is_read_only = self.connection.is_readonly(rusqlite::MAIN_DB).unwrap_or(false);
        let is_replaced = identity(&self.path).is_some_and(|now| Some(now) != self.identity);
        if (is_read_only || is_replaced)
            && let Ok(store) = Self::open(&self.path)
        {
            *self = store;
        }
    }

    /// Lets go of the file, whose path is returned. Every query fails until [`Store::refresh`].
    pub fn close(&mut self) -> Result<PathBuf> {
        (self.connection, self.identity) = (Connection::open_in_memory()?, None);
        Ok(self.path.clone())
    }

    /// Reads the whole of a small file, so that damage is met at start-up rather than in a game.
    /// A larger one is left alone: start-up must not grow with the data.
    pub fn check_if_small(&self) -> Result<()> {
        let is_small = self.path.metadata().is_ok_and(|file| file.len() <= MOST_CHECKED_BYTES);
        if is_small { self.check() } else { Ok(()) }
    }

    /// Reads the whole file, and fails if it is damaged.
    pub fn check(&self) -> Result<()> {
        let pragma = "PRAGMA integrity_check(1)";
        let report: String = self.connection.query_row(pragma, [], |row| row.get(0))?;
        if report == "ok" { Ok(()) } else { Err(StoreError::new(Cause::Damaged, report)) }
    }

    fn format(&self) -> Result<usize> {
        let (application, format, tables): (i32, i64, u32) = self.connection.query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )?;
        let is_empty = (application, format, tables) == (0, 0, 0);
        if application != APPLICATION_ID && !is_empty {
            return Err(StoreError::new(Cause::Foreign, format!("application id {application}")));
        }
        usize::try_from(format)
            .ok()
            .filter(|&format| format <= MIGRATIONS.len())
            .ok_or_else(|| StoreError::new(Cause::Newer, format!("format {format}")))
    }

    fn migrate(&self) -> Result<()> {
        // Read again inside the transaction: another process may have just migrated.
        for migration in &MIGRATIONS[self.format()?..] {
            self.connection.execute_batch(migration)?;
        }
        self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        self.connection.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal_of(change: &str, is_ours: bool) -> Cause {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mallette.db");
        if is_ours {
            Store::open(&path).unwrap();
        }
        Connection::open(&path).unwrap().execute_batch(change).unwrap();
        let before = std::fs::read(&path).unwrap();
        let cause = Store::open(&path).err().unwrap().cause;
        assert_eq!(std::fs::read(&path).unwrap(), before);
        cause
    }

    #[test]
    fn a_file_from_a_later_version_is_refused_untouched() {
        assert_eq!(refusal_of("PRAGMA user_version = 999", true), Cause::Newer);
    }

    #[test]
    fn a_write_that_finds_no_room_is_a_full_disk_and_saves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("mallette.db")).unwrap();
        store.connection.execute_batch("PRAGMA max_page_count = 1").unwrap();
        let name = |number| crate::Name::new(&format!("Player {number}")).unwrap();
        let crowd = || (0..999).try_for_each(|number| store.player_named(&name(number)).map(drop));
        assert_eq!(store.atomically(crowd).unwrap_err().cause, Cause::DiskFull);
        assert_eq!(store.players().unwrap(), []);
    }

    #[test]
    fn another_programs_database_is_refused_untouched() {
        assert_eq!(refusal_of("CREATE TABLE recipes (name)", false), Cause::Foreign);
    }
}
