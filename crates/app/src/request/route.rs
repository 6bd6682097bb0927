//! Requests with their types erased to JSON.

use mallette_table::{from_json, to_json};
use serde_json::Value;

use super::plain::Request;
use super::search::{Search, Step, unless_cancelled};
use crate::declarations::Declarations;
use crate::jobs::{Job, JobId, Scope, SearchContext};
use crate::{App, Failure, Result};

/// A [`Request`] with its types erased to JSON.
pub struct Route {
    pub(crate) name: &'static str,
    pub(crate) run: fn(&App, &Value) -> Result<Value>,
    pub(crate) declare: fn(&mut Declarations) -> String,
    pub(crate) steps: Option<Steps>,
}

/// The steps of a search, for a front that takes them in different places.
pub(crate) struct Steps {
    pub prepare: fn(&App, &Value) -> Result<Started>,
    /// From the job to what it found, both as JSON text.
    pub search: fn(&str, &SearchContext) -> Result<String>,
}

pub(crate) enum Started {
    Done(Value),
    Search(PendingSearch, String),
}

type Commit = Box<dyn FnOnce(&App, Result<&str>) -> Result<Value> + Send>;

/// A search that is prepared, and waits for its result. Dropping it ends the job.
pub struct PendingSearch {
    job: Job,
    scope: Scope,
    commit: Commit,
}

impl PendingSearch {
    pub fn id(&self) -> JobId {
        self.job.id
    }

    /// True once nobody waits for the result: the front should end the search.
    pub fn is_cancelled(&self) -> bool {
        self.job.signals.is_cancelled()
    }

    /// Passes on the progress of the search, for `job_progress` to tell.
    pub fn report(&self, percent: u8) {
        self.job.signals.report(percent);
    }

    /// True unless a player waits for it in a game.
    pub fn is_background(&self) -> bool {
        !matches!(self.scope, Scope::Game(_))
    }

    pub(crate) fn commit(self, app: &App, found: Result<&str>) -> Result<Value> {
        app.guarded(|| (self.commit)(app, unless_cancelled(&self.job, found)))
    }
}

impl Route {
    pub const fn of<R: Request>() -> Self {
        Self {
            name: R::NAME,
            run: |app, request| Ok(to_json(&app.run(from_json::<R>(request)?)?)),
            declare: |types| {
                format!("{{ args: {}; answer: {} }}", types.add::<R>(), types.add::<R::Answer>())
            },
            steps: None,
        }
    }

    pub(crate) const fn search<S: Search>() -> Self {
        Self {
            run: |app, request| {
                let (id, request) = (from_json(&request["job"])?, from_json::<S>(request)?);
                Ok(to_json(&app.guarded(|| app.search_as(id, request))?))
            },
            steps: Some(Steps { prepare: prepare::<S>, search: search::<S> }),
            ..Self::of::<S>()
        }
    }
}

fn internal(error: serde_json::Error) -> Failure {
    Failure::Internal { detail: error.to_string() }
}

fn prepare<S: Search>(app: &App, request: &Value) -> Result<Started> {
    let (id, request) = (from_json(&request["job"])?, from_json::<S>(request)?);
    let scope = request.scope();
    let job = app.jobs.start(id, S::NAME, scope)?;
    let (work, commit) = match app.guarded(|| request.prepare(app))? {
        Step::Done(answer) => return Ok(Started::Done(to_json(&answer))),
        Step::Search(work, commit) => (work, commit),
    };
    let commit: Commit = Box::new(|app, found| {
        let found = found.and_then(|text| serde_json::from_str(text).map_err(internal));
        Ok(to_json(&commit(app, found)?))
    });
    let work = serde_json::to_string(&work).map_err(internal)?;
    Ok(Started::Search(PendingSearch { job, scope, commit }, work))
}

fn search<S: Search>(work: &str, context: &SearchContext) -> Result<String> {
    let found = S::search(serde_json::from_str(work).map_err(internal)?, context)?;
    serde_json::to_string(&found).map_err(internal)
}
