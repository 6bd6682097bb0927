//! The SQLite file: players, games, their events, drafts and results. It knows no rule.
//!
//! ```
//! use mallette_store::{Name, Store};
//!
//! let folder = tempfile::tempdir().unwrap();
//! let store = Store::open(&folder.path().join("mallette.db")).unwrap();
//! let zoe = store.player_named(&Name::new("Zoé").unwrap()).unwrap();
//! assert_eq!(store.player_named(&Name::new(" zoé ").unwrap()).unwrap(), zoe);
//! ```

mod attempts;
mod cards;
mod check;
mod columns;
mod disk;
mod error;
mod games;
mod identity;
mod listing;
mod migrations;
mod name;
mod open;
mod players;
mod purpose;
mod queries;
mod results;
mod reviews;
mod salvage;
mod schema;
mod spare;
mod trash;
mod words;

use std::path::PathBuf;
use std::sync::Arc;

use rusqlite::Connection;

pub use attempts::{Attempt, Outcome};
pub use cards::{Card, DueExercise};
pub use disk::{Disk, FileSystem};
pub use error::{Cause, StoreError};
pub use games::{Dates, GameId, GameRecord, NewGame, NewSeat, Progress};
pub use identity::Identity;
pub use listing::{GameFilter, GameRow, ListedGame, SeatRow};
pub use name::{BadName, Name};
pub use players::{Player, PlayerId};
pub use purpose::{Origin, Purpose};
pub use results::{CountedGame, CountedSeat, StoredFact};
pub use reviews::{NewExercise, SeatReview, StoredReview};
pub use salvage::Salvage;
pub use words::{HouseWord, WordList};

pub type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    connection: Connection,
    disk: Arc<dyn Disk>,
    path: PathBuf,
    /// Which file the path named when it was opened.
    identity: Option<u64>,
}

impl Store {
    /// Runs `work` in one transaction, or as part of the one under way: all of it is saved, or none.
    pub fn atomically<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        if !self.connection.is_autocommit() {
            return work();
        }
        // Immediate: a second process then waits its turn, rather than fail half-way.
        let behavior = rusqlite::TransactionBehavior::Immediate;
        let transaction = rusqlite::Transaction::new_unchecked(&self.connection, behavior)
            .map_err(StoreError::from)?;
        let result = work()?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(result)
    }

    /// Runs `work` on one state of the file, whatever another process is writing.
    pub fn consistently<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        if !self.connection.is_autocommit() {
            return work();
        }
        let _reading = self.connection.unchecked_transaction().map_err(StoreError::from)?;
        work()
    }

    /// The device's date, as 2026-12-25.
    pub fn today(&self) -> Result<String> {
        Ok(self.connection.query_row("SELECT date('now', 'localtime')", [], |row| row.get(0))?)
    }
}
