//! Ctrl-C and SIGTERM. They kill as usual, but for a stretch of work that must end in order.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};

#[derive(Default)]
struct Signals {
    received: Arc<AtomicBool>,
    kill: Arc<AtomicBool>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals::default();
    for signal in [SIGINT, SIGTERM] {
        // Without these everything still works, and a signal kills.
        signal_hook::flag::register_conditional_default(signal, signals.kill.clone()).ok();
        signal_hook::flag::register(signal, signals.received.clone()).ok();
    }
    signals
});

/// From now on a signal is only noted, for [`is_received`].
pub fn catch() {
    SIGNALS.kill.store(false, Ordering::Relaxed);
}

/// From now on a signal kills again.
pub fn release() {
    SIGNALS.kill.store(true, Ordering::Relaxed);
}

pub fn is_received() -> bool {
    SIGNALS.received.load(Ordering::Relaxed)
}
