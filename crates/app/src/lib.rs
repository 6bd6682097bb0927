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
mod failure;
pub mod games;
pub mod requests;
mod shelf;
mod sitting;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use mallette_store::Store;
use mallette_table::Millis;
use serde_json::{Value, json};

pub use bytes::Bytes;
pub use failure::Failure;
pub use mallette_store::{
    Cause as StorageCause, GameFilter, GameId, GameRow, Player, PlayerId, SeatRow,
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
    /// Held by every search under way.
    stop: Mutex<Arc<AtomicBool>>,
    now: Box<dyn Fn() -> Millis + Send + Sync>,
}

impl App {
    pub fn open(folder: &Path) -> Result<Self> {
        let origin = Instant::now();
        Ok(Self {
            sittings: Mutex::default(),
            store: Mutex::new(Store::open(&folder.join(DATABASE_FILE))?),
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
        match requests::route(self, &request) {
            Ok(answer) => json!({ "ok": answer }),
            Err(failure) => json!({ "error": failure }),
        }
    }

    /// Answers a typed request. A panic becomes a failure, and every game stays as it was saved.
    pub fn run<R: Request>(&self, request: R) -> Result<R::Answer> {
        catch_unwind(AssertUnwindSafe(|| request.run(self)))
            .unwrap_or_else(|panic| Err(Failure::from_panic(&*panic)))
    }

    /// The app has left the screen: stops clocks and bots, and drops curtains.
    pub fn suspend(&self) {
        self.cancel_searches();
        for sitting in lock(&self.sittings).iter_mut() {
            sitting.pause(self);
        }
    }

    pub(crate) fn store(&self) -> MutexGuard<'_, Store> {
        lock(&self.store)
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

/// A panic leaves nothing half-changed behind these locks, so a poisoned one is still sound.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
