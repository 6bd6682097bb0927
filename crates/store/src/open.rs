//! Opens the file and brings it to the current format.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;

use crate::migrations::{APPLICATION_ID, MIGRATIONS};
use crate::{Cause, Disk, FileSystem, Result, Store, StoreError, spare};

/// The same on every platform, so that a file whose header is destroyed can still be read.
pub(crate) const PAGE_BYTES: usize = 4096;

const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

impl Store {
    /// Creates the file if need be. A newer or a foreign one is refused untouched.
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_on(Arc::new(FileSystem), path)
    }

    /// As [`Store::open`], where SQLite's files are not the operating system's.
    pub fn open_on(disk: Arc<dyn Disk>, path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            disk.create_folder(folder)?;
        }
        let store = Self::connect(disk, path)?;
        // Starting afresh would soon overwrite the only copy of the games.
        let has_spare = spare::paths(path).iter().any(|spare| store.disk.exists(spare));
        if has_spare && store.format()? == 0 {
            return Err(StoreError::new(Cause::Damaged, "the file is empty"));
        }
        store.up_to_date()
    }

    pub(crate) fn connect(disk: Arc<dyn Disk>, path: &Path) -> Result<Self> {
        let connection = Connection::open(path)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(96);
        Ok(Self { connection, path: path.to_owned(), identity: disk.identity(path), disk })
    }

    pub(crate) fn up_to_date(self) -> Result<Self> {
        let format = self.format()?;
        // A move is one small write, and without a write-ahead log a copy of the one file is whole.
        // On Apple's systems only `fullfsync` reaches the disk.
        self.connection.execute_batch(&format!(
            "PRAGMA page_size = {PAGE_BYTES}; PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA;
             PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;"
        ))?;
        if format < MIGRATIONS.len() {
            self.atomically(|| self.migrate())?;
        }
        Ok(self)
    }

    pub fn disk(&self) -> Arc<dyn Disk> {
        self.disk.clone()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Opens the file again if it was read-only, which may have been put right since, or if another
    /// process has replaced it.
    pub fn refresh(&mut self) {
        let is_read_only = self.connection.is_readonly(rusqlite::MAIN_DB).unwrap_or(false);
        let is_replaced =
            self.disk.identity(&self.path).is_some_and(|now| Some(now) != self.identity);
        if (is_read_only || is_replaced)
            && let Ok(store) = Self::open_on(self.disk(), &self.path)
        {
            *self = store;
        }
    }

    /// Lets go of the file, whose path is returned. Every query fails until [`Store::refresh`].
    pub fn close(&mut self) -> Result<PathBuf> {
        (self.connection, self.identity) = (Connection::open_in_memory()?, None);
        Ok(self.path.clone())
    }

    pub(crate) fn format(&self) -> Result<usize> {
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
