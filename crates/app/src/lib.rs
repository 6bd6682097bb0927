//! The requests that a front may make. Each move is committed before its view is returned.
//!
//! ```
//! use serde_json::json;
//!
//! let folder = tempfile::tempdir().unwrap();
//! let app = mallette_app::App::open(folder.path()).unwrap();
//! let seats = json!([{ "name": "Anna" }, { "bot": 1 }]);
//! let answer = app.handle(json!({ "request": "new_game", "game": "morpion", "seats": seats }));
//! assert_eq!(answer["ok"]["phase"]["kind"], "turn");
//! ```

pub mod bindings;
mod bytes;
pub mod daily;
mod date;
mod failure;
pub mod files;
pub mod games;
pub mod recovery;
pub mod requests;
mod shelf;
mod sitting;
pub mod statistics;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use mallette_store::Store;
use mallette_table::Millis;
use serde_json::{Value, json};

pub use bytes::Bytes;
pub use date::Date;
pub use failure::Failure;
pub use mallette_store::{
    Cause as StorageCause, GameFilter, GameId, GameRow, Name, Player, PlayerId, SeatRow,
};
pub use mallette_table::{ClockView, Phase};
pub use requests::Request;
pub use sitting::TableView;

use sitting::Sitting;

pub type Result<T> = std::result::Result<T, Failure>;

pub const DATABASE_FILE: &str = "mallette.db";

/// `MALLETTE_DATA_DIR`, or the system's place for a desktop program's data.
pub fn default_data_dir() -> Option<PathBuf> {
    let chosen = std::env::var_os("MALLETTE_DATA_DIR").filter(|folder| !folder.is_empty());
    let usual = || directories::ProjectDirs::from("", "", "Mallette");
    chosen.map(PathBuf::from).or_else(|| Some(usual()?.data_dir().to_owned()))
}

/// Shared between threads: a bot thinks outside every lock, so other requests go on meanwhile.
pub struct App {
    /// Locked before `store` where both are needed.
    sittings: Mutex<Vec<Sitting>>,
    store: Mutex<Store>,
    shelf: shelf::Shelf,
    /// Kept until a front has told the player.
    recovery: Mutex<Option<recovery::Recovery>>,
    /// Held by every search under way.
    stop: Mutex<Arc<AtomicBool>>,
    now: Box<dyn Fn() -> Millis + Send + Sync>,
}

impl App {
    /// A damaged database is set aside and recovered: see [`recovery::TakeRecovery`].
    pub fn open(folder: &Path) -> Result<Self> {
        let origin = Instant::now();
        let (store, recovery) = recovery::open(&folder.join(DATABASE_FILE))?;
        Ok(Self {
            sittings: Mutex::default(),
            store: Mutex::new(store),
            recovery: Mutex::new(recovery),
            shelf: shelf::Shelf::default(),
            stop: Mutex::default(),
            now: Box::new(move || origin.elapsed().as_millis() as Millis),
        })
    }

    /// Replaces the clock that measures play time.
    pub fn with_clock(self, now: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        Self { now: Box::new(now), ..self }
    }

    /// Answers `{"request": NAME, …}` with `{"ok": …}` or `{"error": …}`.
    pub fn handle(&self, request: Value) -> Value {
        match twice_if_damaged(|| requests::route(self, &request)) {
            Ok(answer) => json!({ "ok": answer }),
            Err(failure) => json!({ "error": failure }),
        }
    }

    /// Answers a typed request. A panic becomes a failure, and every game stays as it was saved.
    pub fn run<R: Request>(&self, request: R) -> Result<R::Answer> {
        let answer = caught(|| request.run(self));
        if answer.as_ref().is_err_and(Failure::is_damage) {
            caught(|| self.repair())?;
        }
        answer
    }

    /// As [`App::run`], and once more if the first try met damage, which has then been repaired.
    pub fn run_past_damage<R: Request + Clone>(&self, request: R) -> Result<R::Answer> {
        twice_if_damaged(|| self.run(request.clone()))
    }

    /// The device's date, for a front that has no calendar of its own.
    pub fn today(&self) -> Result<Date> {
        self.store().today()?.parse().map_err(|detail| Failure::Internal { detail })
    }

    /// The app has left the screen: stops clocks and bots, and drops curtains.
    pub fn suspend(&self) {
        self.cancel_searches();
        for sitting in lock(&self.sittings).iter_mut() {
            sitting.pause(self);
        }
    }

    pub(crate) fn store(&self) -> MutexGuard<'_, Store> {
        let mut store = lock(&self.store);
        store.refresh();
        store
    }

    pub(crate) fn now(&self) -> Millis {
        (self.now)()
    }

    /// The signal that ends a search started now.
    pub(crate) fn stop_signal(&self) -> Arc<AtomicBool> {
        lock(&self.stop).clone()
    }

    pub(crate) fn cancel_searches(&self) {
        std::mem::take(&mut *lock(&self.stop)).store(true, Ordering::Relaxed);
    }
}

fn caught<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(Failure::from_panic(&*panic)))
}

fn twice_if_damaged<T>(attempt: impl Fn() -> Result<T>) -> Result<T> {
    attempt().or_else(|failure| if failure.is_damage() { attempt() } else { Err(failure) })
}

/// A panic leaves nothing half-changed behind these locks, so a poisoned one is still sound.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
