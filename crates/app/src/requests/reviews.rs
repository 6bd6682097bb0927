//! Reviews. Each request makes about half a second of one, so a front sends it again until it is
//! done, and stops when it likes.

use mallette_store::GameId;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::coach::reviews::{self, ReviewJob};
use crate::jobs::{Scope, SearchContext};
use crate::registry::{self, coaching::Advance};
use crate::request::{Request, Route, Search, Step};
use crate::{App, Failure, Result};

pub(crate) const ROUTES: &[Route] = &[Route::search::<ReviewGame>(), Route::search::<ReviewNext>()];

/// Takes one game's review further, and gives what there is of it.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct ReviewGame {
    pub id: GameId,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct GameReview {
    /// The game's own `Detail` of each step so far.
    #[ts(type = "unknown[]")]
    pub details: Vec<Value>,
    pub step_count: u32,
    /// One for each seat, once the review is complete.
    pub seats: Vec<SeatOutcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct SeatOutcome {
    /// From 0 to 100.
    pub quality: Option<u8>,
    /// How many of its mistakes will come back.
    pub exercises: u32,
}

impl GameReview {
    pub fn is_complete(&self) -> bool {
        self.details.len() >= self.step_count as usize
    }

    fn new(app: &App, id: GameId, steps: Vec<Value>, step_count: u32) -> Result<Self> {
        let details = steps.into_iter().map(|mut step| step["detail"].take()).collect();
        let mut review = Self { details, step_count, seats: Vec::new() };
        if review.is_complete() {
            let outcomes = app.store().review_outcomes(id)?.into_iter();
            review
                .seats
                .extend(outcomes.map(|(quality, exercises)| SeatOutcome { quality, exercises }));
        }
        Ok(review)
    }
}

impl Request for ReviewGame {
    const NAME: &'static str = "review";
    type Answer = GameReview;

    fn run(self, app: &App) -> Result<GameReview> {
        app.search(self)
    }
}

impl Search for ReviewGame {
    type Job = ReviewJob;
    type Found = Advance;

    fn scope(&self) -> Scope {
        Scope::Game(self.id)
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let Self { id } = self;
        let record = app.store().game(id)?.ok_or(Failure::NoSuchGame { id })?;
        let stored = reviews::stored_steps(&app.store(), id, registry::kind(&record.game.kind)?)?;
        if let Some((steps, count)) = stored.filter(|(steps, count)| steps.len() >= *count as usize)
        {
            return Ok(Step::Done(GameReview::new(app, id, steps, count)?));
        }
        let (job, row) = ReviewJob::prepare(app, id)?;
        Ok(Step::search(job, move |app, advance| {
            let advance = advance?;
            reviews::save(&app.store(), id, row, &advance)?;
            GameReview::new(app, id, advance.steps, advance.step_count)
        }))
    }

    fn search(job: ReviewJob, context: &SearchContext) -> Result<Advance> {
        job.run(context)
    }
}

/// Takes the review of the newest game that lacks one further. False once none is left.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct ReviewNext {}

impl Request for ReviewNext {
    const NAME: &'static str = "review_next";
    type Answer = bool;

    fn run(self, app: &App) -> Result<bool> {
        app.search(self)
    }
}

impl Search for ReviewNext {
    type Job = ReviewJob;
    type Found = Advance;

    fn scope(&self) -> Scope {
        Scope::Background
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let Some(id) = reviews::next_game(&app.store())? else { return Ok(Step::Done(false)) };
        let pass_over = move |app: &App, failure: Failure| match failure {
            Failure::UnreadableGame { .. } | Failure::BadRequest { .. } | Failure::Words { .. } => {
                reviews::pass_over(&app.store(), id).map(|()| true)
            }
            failure => Err(failure),
        };
        Ok(match ReviewJob::prepare(app, id) {
            Err(failure) => Step::Done(pass_over(app, failure)?),
            Ok((job, row)) => Step::search(job, move |app, advance| match advance {
                Ok(advance) => reviews::save(&app.store(), id, row, &advance).map(|()| true),
                Err(failure) => pass_over(app, failure),
            }),
        })
    }

    fn search(job: ReviewJob, context: &SearchContext) -> Result<Advance> {
        job.run(context)
    }
}
