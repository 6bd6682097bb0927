//! Renews the database's spare copy at each launch, off the path of any move.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use mallette_store::{Cause, Store};

/// Dropping it waits for the copy, so that a short command leaves a whole one.
#[derive(Default)]
pub(crate) struct SpareKeeper {
    thread: Option<JoinHandle<()>>,
    has_met_damage: Arc<AtomicBool>,
}

impl SpareKeeper {
    /// A small file is copied at once, a larger one by a thread with a connection of its own. A
    /// front without threads sends `keep_spare`. If the disk is full, the last copy stays.
    pub fn start(store: &Store) -> Self {
        if store.is_small() == Ok(true) {
            store.keep_spare().ok();
            return Self::default();
        }
        let has_met_damage = Arc::<AtomicBool>::default();
        let (disk, path, flag) = (store.disk(), store.path().to_owned(), has_met_damage.clone());
        let copy = move || {
            let kept = Store::open_on(disk, &path).and_then(|store| store.keep_spare());
            flag.store(kept.is_err_and(|error| error.cause == Cause::Damaged), Ordering::Relaxed);
        };
        Self { thread: thread::Builder::new().spawn(copy).ok(), has_met_damage }
    }

    /// True once, if the copy found the database damaged.
    pub fn take_damage(&self) -> bool {
        self.has_met_damage.swap(false, Ordering::Relaxed)
    }
}

impl Drop for SpareKeeper {
    fn drop(&mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}
