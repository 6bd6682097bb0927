//! The list of the jobs under way. It has a lock of its own, so it answers while the store is busy.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};
use std::sync::{Arc, Mutex};

use mallette_game::Budget;
use mallette_store::GameId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::platform::Platform;
use crate::sync::lock;
use crate::{Failure, Result};

/// A front chooses one below 2³¹, and sends it as `"job"` beside the request's fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct JobId(pub u32);

/// A job that comes without an id gets one from here up.
const FIRST_OWN_ID: u32 = 1 << 31;
/// How many ended jobs, and cancellations that outran their job, are remembered.
const MAX_REMEMBERED: usize = 32;

/// What, beside its own id, cancels a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Pausing or reopening that game, and leaving the app.
    Game(GameId),
    /// Leaving the app. It is work that nobody waits for.
    Background,
    /// Nothing else: an import goes on while the system's picker hides the app.
    Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct JobStatus {
    pub job: JobId,
    /// The name of the request that started it.
    pub request: String,
    pub percent: u8,
    pub cancelled: bool,
}

type Listener = Arc<dyn Fn(u8) -> ControlFlow<()> + Send + Sync>;

/// What passes between a job and those who wait for it.
#[derive(Clone)]
pub(crate) struct Signals {
    stop: Arc<AtomicBool>,
    percent: Arc<AtomicU8>,
    listener: Listener,
}

impl Signals {
    /// `listener` hears each advance, and may cancel the job.
    pub fn new(listener: impl Fn(u8) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { stop: Arc::default(), percent: Arc::default(), listener: Arc::new(listener) }
    }

    pub fn is_cancelled(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Progress never goes back.
    pub fn report(&self, percent: u8) {
        let percent = percent.min(100);
        if self.percent.fetch_max(percent, Relaxed) < percent && (self.listener)(percent).is_break()
        {
            self.stop.store(true, Relaxed);
        }
    }

    /// Reports that `done` parts of `total` are done, and fails if the job is cancelled.
    pub fn advance(&self, done: usize, total: usize) -> Result<()> {
        self.report((done.min(total) as u64 * 100 / total.max(1) as u64) as u8);
        if self.is_cancelled() { Err(Failure::Cancelled) } else { Ok(()) }
    }

    /// Ends the budget when the job is cancelled.
    pub fn stopping(&self, budget: Budget) -> Budget {
        budget.stopped_by(self.stop.clone())
    }

    /// Takes the share of the budget that is spent as the job's progress.
    pub fn watching(&self, budget: Budget) -> Budget {
        let signals = AssertUnwindSafe(self.clone());
        budget.watched_by(move |spent| signals.report(spent))
    }
}

struct Entry {
    id: JobId,
    request: &'static str,
    scope: Scope,
    signals: Signals,
}

#[derive(Default)]
struct State {
    running: Vec<Entry>,
    ended: VecDeque<JobId>,
    /// Requests travel on threads of their own, so a cancellation may arrive before its job.
    cancelled_early: VecDeque<JobId>,
    own_ids_given: u32,
}

fn remember(list: &mut VecDeque<JobId>, id: JobId) {
    list.push_front(id);
    list.truncate(MAX_REMEMBERED);
}

pub(crate) struct Jobs {
    state: Arc<Mutex<State>>,
    platform: Arc<dyn Platform>,
}

/// A job under way. It ends when this is dropped.
pub(crate) struct Job {
    pub id: JobId,
    pub signals: Signals,
    state: Arc<Mutex<State>>,
}

impl Drop for Job {
    fn drop(&mut self) {
        let mut state = lock(&self.state);
        state.running.retain(|entry| entry.id != self.id);
        remember(&mut state.ended, self.id);
    }
}

impl Jobs {
    pub fn new(platform: Arc<dyn Platform>) -> Self {
        Self { state: Arc::default(), platform }
    }

    pub fn start(&self, id: Option<JobId>, request: &'static str, scope: Scope) -> Result<Job> {
        let mut state = lock(&self.state);
        let id = id.unwrap_or_else(|| {
            state.own_ids_given = state.own_ids_given.wrapping_add(1);
            JobId(FIRST_OWN_ID | state.own_ids_given)
        });
        if state.running.iter().any(|entry| entry.id == id) {
            return Err(Failure::bad_request(format!("job {} is already running", id.0)));
        }
        let platform = self.platform.clone();
        let signals = Signals::new(move |percent| platform.job_advanced(id.0, percent));
        signals.stop.store(state.cancelled_early.contains(&id), Relaxed);
        state.cancelled_early.retain(|&other| other != id);
        state.running.push(Entry { id, request, scope, signals: signals.clone() });
        Ok(Job { id, signals, state: self.state.clone() })
    }

    /// The oldest first.
    pub fn list(&self) -> Vec<JobStatus> {
        let status = |entry: &Entry| JobStatus {
            job: entry.id,
            request: entry.request.to_owned(),
            percent: entry.signals.percent.load(Relaxed),
            cancelled: entry.signals.is_cancelled(),
        };
        lock(&self.state).running.iter().map(status).collect()
    }

    pub fn cancel(&self, id: JobId) {
        let mut state = lock(&self.state);
        match state.running.iter().find(|entry| entry.id == id) {
            Some(entry) => entry.signals.stop.store(true, Relaxed),
            None if state.ended.contains(&id) => {}
            None => remember(&mut state.cancelled_early, id),
        }
    }

    pub fn cancel_those_of(&self, game: GameId) {
        self.cancel_where(|scope| scope == Scope::Game(game));
    }

    /// Every job but the tasks.
    pub fn cancel_searches(&self) {
        self.cancel_where(|scope| scope != Scope::Task);
    }

    fn cancel_where(&self, is_meant: impl Fn(Scope) -> bool) {
        for entry in lock(&self.state).running.iter().filter(|entry| is_meant(entry.scope)) {
            entry.signals.stop.store(true, Relaxed);
        }
    }
}
