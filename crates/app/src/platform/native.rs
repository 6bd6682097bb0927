//! The platform of the Tauri shell and of the terminal. Each gives it a folder and its own files.

use std::path::{Path, PathBuf};
use std::time::Instant;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use mallette_table::Millis;

use super::files::{Files, NoFiles};
use super::supplied::Platform;

pub const DATABASE_FILE: &str = "mallette.db";

/// `MALLETTE_DATA_DIR`, or the system's place for a desktop program's data.
pub fn default_data_dir() -> Option<PathBuf> {
    let chosen = std::env::var_os("MALLETTE_DATA_DIR").filter(|folder| !folder.is_empty());
    let usual = || directories::ProjectDirs::from("", "", "Mallette");
    chosen.map(PathBuf::from).or_else(|| Some(usual()?.data_dir().to_owned()))
}

/// A system with folders, threads and clocks, and the dictionaries inside the program.
pub struct Native {
    folder: PathBuf,
    origin: Instant,
    files: Box<dyn Files>,
    calendar: Box<dyn Fn() -> i64 + Send + Sync>,
}

impl Native {
    /// Saves in that folder, and reaches no other file.
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            origin: Instant::now(),
            files: Box::new(NoFiles),
            calendar: Box::new(|| Timestamp::now().as_second()),
        }
    }

    pub fn with_files(self, files: impl Files + 'static) -> Self {
        Self { files: Box::new(files), ..self }
    }

    /// Replaces the wall clock, which counts seconds since 1970.
    pub fn with_unix_time(self, calendar: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self { calendar: Box::new(calendar), ..self }
    }
}

impl Platform for Native {
    fn database(&self) -> PathBuf {
        self.folder.join(DATABASE_FILE)
    }

    fn now(&self) -> Millis {
        self.origin.elapsed().as_millis() as Millis
    }

    fn unix_time(&self) -> i64 {
        (self.calendar)()
    }

    fn utc_offset(&self, unix_time: i64) -> i32 {
        let moment = Timestamp::from_second(unix_time).unwrap_or_default();
        TimeZone::system().to_offset(moment).seconds()
    }

    fn threads(&self) -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    fn files(&self) -> &dyn Files {
        self.files.as_ref()
    }
}
