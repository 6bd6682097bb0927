//! Finds a request by its name.

use std::ops::ControlFlow;

use serde_json::{Value, json};

use crate::jobs::{SearchContext, Signals};
use crate::request::{PendingSearch, Route, Started, twice_if_damaged};
use crate::requests::{
    chess, consult, daily, files, jobs, lists, picked_files, play, profiles, progress, recovery,
    reviews, scrabble, sequels, start, statistics, sudoku, training, words,
};
use crate::words::LexiconCache;
use crate::{App, Failure, Result};

const SUBJECTS: &[&[Route]] = &[
    consult::ROUTES,
    daily::ROUTES,
    files::ROUTES,
    jobs::ROUTES,
    lists::ROUTES,
    picked_files::ROUTES,
    play::ROUTES,
    profiles::ROUTES,
    progress::ROUTES,
    recovery::ROUTES,
    reviews::ROUTES,
    sequels::ROUTES,
    start::ROUTES,
    statistics::ROUTES,
    training::ROUTES,
    words::ROUTES,
];

/// Requests of one game that need no game in progress.
const OF_ONE_GAME: &[(&str, &[Route])] =
    &[("scrabble", scrabble::ROUTES), ("chess", chess::ROUTES), ("sudoku", sudoku::ROUTES)];

pub(crate) fn common_routes() -> impl Iterator<Item = &'static Route> {
    SUBJECTS.iter().copied().flatten()
}

pub(crate) fn routes_of_game(id: &str) -> &'static [Route] {
    OF_ONE_GAME.iter().find(|(game, _)| *game == id).map_or(&[], |(_, routes)| routes)
}

fn route_named(name: &str) -> Result<&'static Route> {
    let mut routes = common_routes().chain(OF_ONE_GAME.iter().flat_map(|(_, routes)| *routes));
    let route = routes.find(|route| route.name == name);
    route.ok_or_else(|| Failure::bad_request(format!("unknown request `{name}`")))
}

fn route_of(request: &Value) -> Result<&'static Route> {
    let name = request["request"].as_str();
    route_named(name.ok_or_else(|| Failure::bad_request("missing field `request`"))?)
}

fn reply(answer: Result<Value>) -> Value {
    match answer {
        Ok(answer) => json!({ "ok": answer }),
        Err(failure) => json!({ "error": failure }),
    }
}

/// What [`App::begin`] made of a request.
pub enum Begun {
    /// As from [`App::handle`].
    Reply(Value),
    /// `work` goes to a [`Searcher`], and what it finds to [`App::finish`].
    Search { pending: PendingSearch, work: String },
}

impl App {
    /// Answers `{"request": NAME, …}` with `{"ok": …}` or `{"error": …}`. A search runs on the
    /// caller's thread.
    pub fn handle(&self, request: Value) -> Value {
        reply(twice_if_damaged(|| (route_of(&request)?.run)(self, &request)))
    }

    /// As [`App::handle`], but a search is only prepared, for the front to run elsewhere.
    pub fn begin(&self, request: Value) -> Begun {
        let Some(steps) = route_of(&request).ok().and_then(|route| route.steps.as_ref()) else {
            return Begun::Reply(self.handle(request));
        };
        match twice_if_damaged(|| (steps.prepare)(self, &request)) {
            Ok(Started::Search(pending, work)) => Begun::Search { pending, work },
            Ok(Started::Done(answer)) => Begun::Reply(reply(Ok(answer))),
            Err(failure) => Begun::Reply(reply(Err(failure))),
        }
    }

    /// Commits what a search found, unless it was cancelled or its game has moved on, and replies.
    pub fn finish(&self, pending: PendingSearch, found: Result<&str>) -> Value {
        reply(pending.commit(self, found))
    }

    /// The compiled words of an imported list, for a [`Searcher`] that asks for them.
    pub fn list_bytes(&self, row: u32) -> Result<Vec<u8>> {
        self.guarded(|| Ok(self.store().word_list_bytes(row)?))
    }
}

/// Runs searches on one thread, away from the app and its store.
#[derive(Default)]
pub struct Searcher {
    lexicons: LexiconCache,
}

impl Searcher {
    /// Does the `work` that the request of that name prepared. `list_bytes` gives what
    /// [`App::list_bytes`] does, and `progress` hears each advance in percent.
    pub fn run(
        &self,
        request: &str,
        work: &str,
        list_bytes: impl Fn(u32) -> Result<Vec<u8>>,
        progress: impl Fn(u8) + Send + Sync + 'static,
    ) -> Result<String> {
        let steps = route_named(request)?.steps.as_ref();
        let steps =
            steps.ok_or_else(|| Failure::bad_request(format!("`{request}` is no search")))?;
        let context = SearchContext {
            signals: &Signals::new(move |percent| {
                progress(percent);
                ControlFlow::Continue(())
            }),
            threads: 1,
            lexicon: &|edition| self.lexicons.get(edition, &list_bytes),
        };
        (steps.search)(work, &context)
    }
}
