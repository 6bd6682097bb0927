/// A reading of a clock that never goes back; its origin does not matter.
pub type Millis = u64;

/// Play time since the last event.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    banked: u32,
    running_since: Option<Millis>,
}

impl Stopwatch {
    pub fn stopped_at(banked: u32) -> Self {
        Self { banked, running_since: None }
    }

    pub fn elapsed(&self, now: Millis) -> u32 {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.banked.saturating_add(u32::try_from(running).unwrap_or(u32::MAX))
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: Millis) {
        *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
    }
}
