//! How far an import or a backup has come, and whether it may go on.

use crate::Result;
use crate::jobs::Job;

/// One stretch of a job's bar.
#[derive(Clone, Copy)]
pub(crate) struct Progress<'a> {
    job: &'a Job,
    from: f32,
    to: f32,
}

impl<'a> Progress<'a> {
    pub fn of(job: &'a Job) -> Self {
        Self { job, from: 0.0, to: 1.0 }
    }

    /// The first `share` of this stretch, and the rest.
    pub fn split(self, share: f32) -> (Self, Self) {
        let middle = self.at(share);
        (Self { to: middle, ..self }, Self { from: middle, ..self })
    }

    /// Fails once the job is cancelled, which rolls back the transaction around it.
    pub fn advance(self, done: u64, total: u64) -> Result<()> {
        let share = self.at(done.min(total) as f32 / total.max(1) as f32);
        self.job.signals.advance((share * 100.0) as usize, 100)
    }

    fn at(self, share: f32) -> f32 {
        self.from + share * (self.to - self.from)
    }
}
