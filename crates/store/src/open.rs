//! Opens the file and brings it to the current format.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use crate::{Cause, Result, Store, StoreError};

/// "MALT" in ASCII.
const APPLICATION_ID: i32 = 0x4D41_4C54;

/// Migration `n` makes format `n`. One that has been released never changes.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

impl Store {
    /// Creates the file if need be. A newer or a foreign one is refused untouched.
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let connection = Connection::open(path)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        let store = Self { connection };
        let format = store.format()?;
        // A move is one small write, and without a write-ahead log a copy of the one file is whole.
        store.connection.execute_batch(
            "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON;",
        )?;
        if format < MIGRATIONS.len() {
            store.atomically(|| store.migrate())?;
        }
        Ok(store)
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
    fn another_programs_database_is_refused_untouched() {
        assert_eq!(refusal_of("CREATE TABLE recipes (name)", false), Cause::Foreign);
    }
}
