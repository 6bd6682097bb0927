//! The requests, as JSON, on a real SQLite file. One binary, so that it links once.

mod bindings;
mod chess_coach;
mod coach;
mod daily;
mod files;
mod floors;
mod frame;
mod jobs;
mod milestones;
mod motus;
mod picked_files;
mod progress;
mod ratings;
mod records;
mod recovery;
mod scrabble_coach;
mod scrabble_modes;
mod sequels;
mod statistics;
mod sudoku;
mod two_devices;
mod words;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use mallette_app::App;
use mallette_app::platform::Native;
use serde_json::{Value, json};
use tempfile::TempDir;

const NEW_YEAR_2030: i64 = 1_893_499_200;

/// An app on a folder of its own, with a clock that the test moves.
pub struct Device {
    pub app: App,
    pub folder: Arc<TempDir>,
    clock: Arc<AtomicU64>,
}

impl Device {
    pub fn fresh() -> Self {
        Self::on(Arc::new(tempfile::tempdir().unwrap()))
    }

    /// Another process on the same file, or this one after it was killed.
    pub fn relaunched(&self) -> Self {
        Self::on(self.folder.clone())
    }

    /// The same file, that many days after the first launch.
    pub fn days_later(&self, days: i64) -> Self {
        Self::at(self.folder.clone(), NEW_YEAR_2030 + 86_400 * days)
    }

    fn on(folder: Arc<TempDir>) -> Self {
        Self::at(folder, NEW_YEAR_2030)
    }

    fn at(folder: Arc<TempDir>, unix_time: i64) -> Self {
        let clock = Arc::new(AtomicU64::new(0));
        let now = clock.clone();
        let app = App::on(Native::new(folder.path()).with_unix_time(move || unix_time))
            .unwrap()
            .with_clock(move || now.load(Ordering::Relaxed));
        Self { app, folder, clock }
    }

    pub fn wait(&self, millis: u64) {
        self.clock.fetch_add(millis, Ordering::Relaxed);
    }

    pub fn send(&self, name: &str, mut fields: Value) -> Value {
        fields["request"] = name.into();
        self.app.handle(fields)
    }

    #[track_caller]
    pub fn ok(&self, name: &str, fields: Value) -> Value {
        let answer = self.send(name, fields);
        answer.get("ok").unwrap_or_else(|| panic!("{name} failed: {answer}")).clone()
    }

    #[track_caller]
    pub fn error(&self, name: &str, fields: Value) -> Value {
        let answer = self.send(name, fields);
        answer.get("error").unwrap_or_else(|| panic!("{name} worked: {answer}")).clone()
    }

    /// Plays an action on the table that was last shown.
    #[track_caller]
    pub fn act(&self, table: &Value, action: Value) -> Value {
        self.ok("act", acting(table, action))
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join(mallette_app::DATABASE_FILE)).unwrap()
    }
}

pub fn acting(table: &Value, action: Value) -> Value {
    json!({ "id": table["id"], "revision": table["revision"], "action": action })
}
