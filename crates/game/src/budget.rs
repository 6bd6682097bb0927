use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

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
    deadline: Option<Instant>,
    threads: usize,
    repeatable: bool,
    stop: Arc<AtomicBool>,
}

impl Budget {
    /// One thread and no clock, so the same search gives the same result.
    pub fn counted(nodes: u64) -> Self {
        Self { nodes, deadline: None, threads: 1, repeatable: true, stop: Arc::default() }
    }

    /// No limit until [`Budget::within`] sets a time.
    pub fn timed(threads: usize) -> Self {
        Self { threads: threads.max(1), repeatable: false, ..Self::counted(u64::MAX) }
    }

    /// Ends as soon as `stop` is set.
    pub fn stopped_by(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// This budget, cut down to the effort's nodes if it is counted, else to its time from now.
    pub fn within(&self, effort: Effort) -> Self {
        if self.repeatable {
            return Self { nodes: self.nodes.min(effort.nodes), ..self.clone() };
        }
        let deadline = Instant::now() + Duration::from_millis(effort.millis.into());
        let deadline = Some(self.deadline.map_or(deadline, |sooner| sooner.min(deadline)));
        Self { deadline, ..self.clone() }
    }

    /// Whether a search that has visited that many nodes must end. It may read the system's clock:
    /// ask about once a millisecond, not at every node.
    pub fn is_spent(&self, nodes: u64) -> bool {
        nodes >= self.nodes
            || self.is_cancelled()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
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

#[cfg(test)]
mod tests {
    use super::*;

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
