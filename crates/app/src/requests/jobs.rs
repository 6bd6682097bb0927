//! Watching and cancelling jobs. None of these waits for the store.

use serde::Deserialize;
use ts_rs::TS;

use crate::jobs::{JobId, JobStatus};
use crate::request::{Request, Route};
use crate::{App, Result};

pub(crate) const ROUTES: &[Route] =
    &[Route::of::<ListJobs>(), Route::of::<JobProgress>(), Route::of::<CancelJob>()];

/// The jobs under way, the oldest first.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct ListJobs {}

impl Request for ListJobs {
    const NAME: &'static str = "jobs";
    type Answer = Vec<JobStatus>;

    fn run(self, app: &App) -> Result<Vec<JobStatus>> {
        Ok(app.jobs.list())
    }
}

/// How far a job has come, in percent; nothing if it is not running.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct JobProgress {
    pub job: JobId,
}

impl Request for JobProgress {
    const NAME: &'static str = "job_progress";
    type Answer = Option<u8>;

    fn run(self, app: &App) -> Result<Option<u8>> {
        Ok(app.jobs.list().iter().find(|status| status.job == self.job).map(|job| job.percent))
    }
}

/// Stops that job and no other. It then changes nothing.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct CancelJob {
    pub job: JobId,
}

impl Request for CancelJob {
    const NAME: &'static str = "cancel_job";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        app.jobs.cancel(self.job);
        Ok(())
    }
}
