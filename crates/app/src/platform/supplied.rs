use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use mallette_lexicon::{Language, Lexicon};
use mallette_store::{Disk, FileSystem};
use mallette_table::Millis;

use super::files::Files;
use crate::Result;

/// A part of the shipped data, which a front may fetch only when it is first needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DataFile {
    /// The built-in list, and how common each word is.
    Words(Language),
    Meanings(Language),
}

/// The system under an [`App`](crate::App).
pub trait Platform: Send + Sync + 'static {
    /// The name under which SQLite opens the database.
    fn database(&self) -> PathBuf;

    /// Where SQLite's files are.
    fn disk(&self) -> Arc<dyn Disk> {
        Arc::new(FileSystem)
    }

    /// A clock that never goes back, to measure play time.
    fn now(&self) -> Millis;

    /// The wall clock, in seconds since 1970.
    fn unix_time(&self) -> i64;

    /// How many seconds the local time was ahead of universal time at that moment.
    fn utc_offset(&self, unix_time: i64) -> i32;

    /// How many threads a search may use.
    fn threads(&self) -> usize;

    /// The files that the user picked.
    fn files(&self) -> &dyn Files;

    /// Fails if that data is not on the device yet, before anything has touched it.
    fn require(&self, _data: DataFile) -> Result<()> {
        Ok(())
    }

    /// The size of a built-in list, which is known even where the list is not on the device.
    fn word_count(&self, language: Language) -> u32 {
        Lexicon::builtin(language).len() as u32
    }

    /// Hears each advance of a job, and may cancel it: some fronts can send no request while a job
    /// runs.
    fn job_advanced(&self, _job: u32, _percent: u8) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
