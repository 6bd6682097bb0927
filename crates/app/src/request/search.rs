//! A request that searches, in three steps: prepare, search, commit.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::plain::Request;
use crate::jobs::{Job, JobId, Scope, SearchContext};
use crate::{App, Failure, Result};

/// Its `Request::run` is `app.search(self)`, and its route is `Route::search`.
pub(crate) trait Search: Request {
    /// Plain data, so that the search can run in another thread or another worker.
    type Job: Serialize + DeserializeOwned;
    type Found: Serialize + DeserializeOwned;

    fn scope(&self) -> Scope;

    /// Reads what the search needs, and says what to do with its result.
    fn prepare(self, app: &App) -> Result<Step<Self>>;

    /// Runs anywhere, outside every lock.
    fn search(job: Self::Job, context: &SearchContext) -> Result<Self::Found>;
}

type Commit<S> =
    Box<dyn FnOnce(&App, Result<<S as Search>::Found>) -> Result<<S as Request>::Answer> + Send>;

pub(crate) enum Step<S: Search> {
    /// There was nothing to search.
    Done(S::Answer),
    Search(S::Job, Commit<S>),
}

impl<S: Search> Step<S> {
    /// `commit` gets `Failure::Cancelled` if the job was cancelled. It must check for itself that
    /// what was searched is still so.
    pub fn search(
        job: S::Job,
        commit: impl FnOnce(&App, Result<S::Found>) -> Result<S::Answer> + Send + 'static,
    ) -> Self {
        Self::Search(job, Box::new(commit))
    }
}

/// What a cancelled job found is only part of an answer, so it is dropped.
pub(super) fn unless_cancelled<T>(job: &Job, found: Result<T>) -> Result<T> {
    if job.signals.is_cancelled() { Err(Failure::Cancelled) } else { found }
}

impl App {
    /// Takes the three steps on the caller's thread.
    pub(crate) fn search<S: Search>(&self, request: S) -> Result<S::Answer> {
        self.search_as(None, request)
    }

    pub(crate) fn search_as<S: Search>(&self, id: Option<JobId>, request: S) -> Result<S::Answer> {
        // The job is listed first, so that a pause during its preparation reaches it.
        let job = self.jobs.start(id, S::NAME, request.scope())?;
        let (work, commit) = match request.prepare(self)? {
            Step::Done(answer) => return Ok(answer),
            Step::Search(work, commit) => (work, commit),
        };
        let context = SearchContext {
            signals: &job.signals,
            threads: self.device.platform.threads(),
            lexicon: &|edition| self.device.words().lexicon(edition),
        };
        commit(self, unless_cancelled(&job, S::search(work, &context)))
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;
    use ts_rs::TS;

    use super::*;

    #[derive(Deserialize, TS)]
    struct Broken {}

    impl Request for Broken {
        const NAME: &'static str = "broken";
        type Answer = ();

        fn run(self, app: &App) -> Result<()> {
            app.search(self)
        }
    }

    impl Search for Broken {
        type Job = ();
        type Found = ();

        fn scope(&self) -> Scope {
            Scope::Background
        }

        fn prepare(self, _: &App) -> Result<Step<Self>> {
            Ok(Step::search((), |_, found| found))
        }

        fn search(_: (), _: &SearchContext) -> Result<()> {
            panic!("the bot is broken")
        }
    }

    #[test]
    fn a_panic_in_a_search_becomes_a_message_and_the_game_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let app = App::open(folder.path()).unwrap();
        let seats = json!([{ "bot": 1 }, { "name": "Anna" }]);
        app.handle(json!({ "request": "new_game", "game": "morpion", "seats": seats }));

        let detail = "the bot is broken".to_owned();
        assert_eq!(app.run(Broken {}), Err(Failure::Internal { detail }));
        assert_eq!(app.jobs.list(), []);
        assert_eq!(app.handle(json!({ "request": "think", "id": 1 }))["ok"]["revision"], 1);
    }
}
