use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// How long to think: in time when people wait, in nodes when the result must repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub millis: u32,
    /// About what a phone searches in that time; each engine says what a node is.
    pub nodes: u64,
}

impl Default for Effort {
    fn default() -> Self {
        Self { millis: 1000, nodes: 1_000_000 }
    }
}

/// What a search may spend. It is a game's only access to time and threads.
#[derive(Clone, Debug)]
pub struct Budget {
    nodes: u64,
    /// When the time began to run, and when it ends.
    span: Option<(Instant, Instant)>,
    threads: usize,
    repeatable: bool,
    stop: Arc<AtomicBool>,
    watcher: Option<Watcher>,
}

#[derive(Clone)]
struct Watcher(Arc<dyn Fn(u8) + Send + Sync + std::panic::RefUnwindSafe>);

impl fmt::Debug for Watcher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Watcher")
    }
}

impl Budget {
    /// One thread and no clock, so the same search gives the same result.
    pub fn counted(nodes: u64) -> Self {
        Self {
            nodes,
            span: None,
            threads: 1,
            repeatable: true,
            stop: Arc::default(),
            watcher: None,
        }
    }

    /// No limit until [`Budget::within`] sets a time.
    pub fn timed(threads: usize) -> Self {
        Self { threads: threads.max(1), repeatable: false, ..Self::counted(u64::MAX) }
    }

    /// Ends as soon as `stop` is set.
    pub fn stopped_by(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// Tells `watcher` how much is spent, in percent, each time that a search asks whether to end.
    pub fn watched_by(
        self,
        watcher: impl Fn(u8) + Send + Sync + std::panic::RefUnwindSafe + 'static,
    ) -> Self {
        Self { watcher: Some(Watcher(Arc::new(watcher))), ..self }
    }

    /// This budget, cut down to the effort's nodes if it is counted, else to its time from now.
    pub fn within(&self, effort: Effort) -> Self {
        if self.repeatable {
            return Self { nodes: self.nodes.min(effort.nodes), ..self.clone() };
        }
        let now = Instant::now();
        let end = now + Duration::from_millis(effort.millis.into());
        let span = self.span.map_or((now, end), |(start, sooner)| (start, sooner.min(end)));
        Self { span: Some(span), ..self.clone() }
    }

    /// Whether a search that has visited that many nodes must end. It may read the system's clock:
    /// ask about once a millisecond, not at every node.
    pub fn is_spent(&self, nodes: u64) -> bool {
        let of_time = self.span.map_or(0, |(start, end)| {
            percent(start.elapsed().as_micros(), end.saturating_duration_since(start).as_micros())
        });
        let spent = of_time.max(percent(nodes.into(), self.nodes.into()));
        if let Some(Watcher(watcher)) = &self.watcher {
            watcher(spent);
        }
        spent == 100 || self.is_cancelled()
    }

    /// Nobody waits for the answer any more.
    pub fn is_cancelled(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Runs `work` once on each thread, given its number, and gathers the results in that order.
    pub fn on_each_thread<T: Send>(&self, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
        std::thread::scope(|scope| {
            let work = &work;
            let others: Vec<_> = (1..self.threads).map(|n| scope.spawn(move || work(n))).collect();
            let mut results = vec![work(0)];
            for other in others {
                results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        })
    }
}

/// Rounded down, so that it is 100 only once the whole is reached.
fn percent(part: u128, whole: u128) -> u8 {
    if part >= whole { 100 } else { (part * 100 / whole) as u8 }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn a_watcher_hears_the_share_that_is_spent() {
        let heard = Arc::new(Mutex::new(Vec::new()));
        let ear = heard.clone();
        let budget = Budget::counted(200).watched_by(move |spent| ear.lock().unwrap().push(spent));
        assert_eq!(
            [0, 50, 199, 300].map(|nodes| budget.is_spent(nodes)),
            [false, false, false, true]
        );
        assert_eq!(*heard.lock().unwrap(), [0, 25, 99, 100]);
    }

    #[test]
    fn a_counted_budget_ignores_time_and_a_timed_one_ignores_nodes() {
        let counted = Budget::counted(u64::MAX).within(Effort { millis: 0, nodes: 10 });
        assert!(!counted.is_spent(9) && counted.is_spent(10));
        assert!(!Budget::timed(1).within(Effort { millis: 3_600_000, nodes: 10 }).is_spent(11));
        assert!(Budget::timed(1).within(Effort { millis: 0, nodes: 10 }).is_spent(0));
    }

    #[test]
    fn the_stop_signal_reaches_a_narrowed_budget() {
        let stop = Arc::new(AtomicBool::new(false));
        let budget = Budget::timed(3).stopped_by(stop.clone()).within(Effort::default());
        stop.store(true, Ordering::Relaxed);
        assert_eq!(
            budget.on_each_thread(|n| (n, budget.is_spent(0))),
            [(0, true), (1, true), (2, true)]
        );
    }
}
