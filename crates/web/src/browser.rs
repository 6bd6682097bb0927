//! The browser as a platform.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use mallette_app::platform::{DataFile, Files, Platform};
use mallette_app::{DATABASE_FILE, Failure, Result};
use mallette_lexicon::Language;
use mallette_store::Disk;
use web_time::Instant;

use crate::host;
use crate::picked::PickedFiles;
use crate::pool::Pool;

/// `usage.bin` holds this much for each word.
const USAGE_BYTES: u32 = 2;

pub struct Browser {
    origin: Instant,
}

impl Default for Browser {
    fn default() -> Self {
        Self { origin: Instant::now() }
    }
}

impl Platform for Browser {
    fn database(&self) -> PathBuf {
        DATABASE_FILE.into()
    }

    fn disk(&self) -> Arc<dyn Disk> {
        Arc::new(Pool)
    }

    fn now(&self) -> u64 {
        self.origin.elapsed().as_millis() as u64
    }

    fn unix_time(&self) -> i64 {
        (js_sys::Date::now() / 1000.0) as i64
    }

    fn utc_offset(&self, unix_time: i64) -> i32 {
        let moment = js_sys::Date::new(&(unix_time as f64 * 1000.0).into());
        (moment.get_timezone_offset() * -60.0) as i32
    }

    fn threads(&self) -> usize {
        1
    }

    fn files(&self) -> &dyn Files {
        &PickedFiles
    }

    fn require(&self, data: DataFile) -> Result<()> {
        let (language, files) = match data {
            DataFile::Words(language) => (language, ["words.bin", "usage.bin"]),
            DataFile::Meanings(language) => (language, ["forms.bin", "meanings.bin"]),
            _ => return Ok(()),
        };
        let names = files.map(|file| format!("{}/{file}", language.code()));
        match names.iter().find(|name| !host::has_data(name)) {
            Some(name) => Err(Failure::Internal { detail: format!("{name} is not stored") }),
            None => Ok(()),
        }
    }

    fn word_count(&self, language: Language) -> u32 {
        host::data_size(&format!("{}/usage.bin", language.code())) / USAGE_BYTES
    }

    fn job_advanced(&self, _job: u32, percent: u8) -> ControlFlow<()> {
        if host::advanced(percent) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
