//! A checked copy beside the database, for the day when a page of it is destroyed.

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use crate::check::check;
use crate::{Cause, Disk, Result, Store, StoreError};

/// The database is locked for one step at a time, so a move waits for no more than this.
const PAGES_A_STEP: i32 = 64;
/// Each write by another connection starts the copy again. It is then left for a quieter moment.
const MAX_RESTARTS: u32 = 20;

/// The spare copy, and the one that is about to replace it.
pub(crate) fn paths(database: &Path) -> [PathBuf; 2] {
    [database.with_extension("spare"), database.with_extension("spare-new")]
}

pub(crate) struct Spare {
    pub connection: Connection,
    /// Unix time, in seconds.
    pub copied_at: i64,
    /// The database's [`Disk::stamp`] when it was copied.
    stamp: Option<String>,
}

impl Spare {
    /// The spare copy, if it is sound. On a disk that cannot rename, a kill may have left only the
    /// new one whole.
    pub fn sound(disk: &dyn Disk, database: &Path) -> Option<Self> {
        let mut copies = paths(database).into_iter().filter_map(|path| Self::open(disk, &path));
        copies.find(|spare| check(&spare.connection).is_ok())
    }

    fn open(disk: &dyn Disk, path: &Path) -> Option<Self> {
        let connection = disk.exists(path).then(|| Connection::open(path))?.ok()?;
        let select = "SELECT copied_at, stamp FROM spare";
        let (copied_at, stamp) = connection.query_row(select, [], |row| row.try_into()).ok()?;
        Some(Self { connection, copied_at, stamp })
    }
}

impl Store {
    /// Brings the spare copy up to date, and says whether it had to. The last copy stays until the
    /// new one has been checked, so [`Cause::Damaged`] means that the database needs recovering.
    pub fn keep_spare(&self) -> Result<bool> {
        let [spare, new] = paths(&self.path);
        let _turn = self.disk.lock(&self.path.with_extension("lock"))?;
        let stamp = self.disk.stamp(&self.path);
        let is_current = |spare: Spare| stamp.is_some() && spare.stamp == stamp;
        // A recovery may have replaced the file that this connection reads.
        let is_replaced = self.disk.identity(&self.path) != self.identity;
        if is_replaced || Spare::open(&*self.disk, &spare).is_some_and(is_current) {
            return Ok(false);
        }
        self.disk.remove(&new)?;
        if let Err(error) = self.copy_to(&new, stamp) {
            self.disk.remove(&new).ok();
            return Err(error);
        }
        self.disk.rename(&new, &spare)?;
        Ok(true)
    }

    fn copy_to(&self, path: &Path, stamp: Option<String>) -> Result<()> {
        let mut copy = Connection::open(path)?;
        // A copy that is cut short lacks its last table, and is never used.
        copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
        let backup = Backup::new(&self.connection, &mut copy)?;
        let (mut restarts, mut remaining) = (0, i32::MAX);
        while backup.step(PAGES_A_STEP)? != StepResult::Done {
            restarts += u32::from(backup.progress().remaining >= remaining);
            remaining = backup.progress().remaining;
            if restarts > MAX_RESTARTS {
                return Err(StoreError::new(Cause::Busy, "the database keeps changing"));
            }
        }
        drop(backup);
        check(&copy)?;
        copy.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        // The database may itself be a spare copy that was put in its place by hand.
        copy.execute_batch(
            "BEGIN; DROP TABLE IF EXISTS spare; CREATE TABLE spare (copied_at, stamp)",
        )?;
        copy.execute("INSERT INTO spare VALUES (unixepoch(), ?)", [stamp])?;
        copy.execute_batch("COMMIT")?;
        Ok(())
    }
}
