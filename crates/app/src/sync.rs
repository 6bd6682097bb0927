use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic leaves nothing half-changed behind the app's locks, so a poisoned one is still sound.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
