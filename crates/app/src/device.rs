//! A platform, with the store and the dictionaries that are opened on it.

use std::sync::{Arc, Mutex, MutexGuard};

use mallette_store::Store;
use mallette_table::Millis;

use crate::Date;
use crate::platform::Platform;
use crate::sync::lock;
use crate::words::{LexiconCache, Words};

type Clock = Box<dyn Fn() -> Millis + Send + Sync>;

pub(crate) struct Device {
    pub platform: Arc<dyn Platform>,
    pub lexicons: LexiconCache,
    store: Mutex<Store>,
    /// Stands in for the platform's clock.
    own_clock: Mutex<Option<Clock>>,
}

impl Device {
    pub fn new(platform: Arc<dyn Platform>, store: Store) -> Self {
        let (store, lexicons) = (Mutex::new(store), LexiconCache::default());
        Self { platform, lexicons, store, own_clock: Mutex::default() }
    }

    pub fn store(&self) -> MutexGuard<'_, Store> {
        let mut store = lock(&self.store);
        store.refresh();
        store
    }

    /// Its methods lock the store.
    pub fn words(&self) -> Words<'_> {
        Words { store: Box::new(|| self.store()), cache: &self.lexicons, platform: &*self.platform }
    }

    pub fn now(&self) -> Millis {
        lock(&self.own_clock).as_ref().map_or_else(|| self.platform.now(), |now| now())
    }

    pub fn set_clock(&self, clock: Clock) {
        *lock(&self.own_clock) = Some(clock);
    }

    /// The date that the device's calendar showed at that moment.
    pub fn local_date(&self, unix_time: i64) -> Date {
        Date::of_unix_time(unix_time.saturating_add(self.platform.utc_offset(unix_time).into()))
    }

    pub fn today(&self) -> Date {
        self.local_date(self.platform.unix_time())
    }
}
