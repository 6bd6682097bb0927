//! Questions about a game, which change nothing.

use mallette_game::{Budget, Seat, Viewer};
use mallette_store::GameId;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::jobs::{Scope, SearchContext, ViewJob};
use crate::open_games::OpenGame;
use crate::request::{Request, Route, Search, Step};
use crate::{App, Failure, Result};

pub(crate) const ROUTES: &[Route] =
    &[Route::search::<Ask>(), Route::of::<ViewAt>(), Route::of::<Cancel>()];

/// The game at a revision (now by default), and who may look at it: the holder of the device, or
/// any seat once the game is over.
fn look(
    app: &App,
    id: GameId,
    revision: Option<u32>,
    seat: Option<Seat>,
) -> Result<(OpenGame, Viewer)> {
    let now = app.with_game(id, |game| Ok(game.clone()))?;
    let holder = now.table.holder();
    let is_open =
        |seat: Seat| now.table.rules().status().is_over() && seat.index() < now.seats.len();
    if seat.is_some_and(|seat| Some(seat) != holder && !is_open(seat)) {
        return Err(Failure::WrongSeat);
    }
    let then = match revision {
        Some(revision) if revision < now.table.revision() => {
            OpenGame::load(&app.device, id, revision)?
        }
        _ => now,
    };
    Ok((then, seat.or(holder).into()))
}

/// Puts one of the game's `Query`s to a view, and gives its `Answer`.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Ask {
    pub id: GameId,
    #[ts(type = "unknown")]
    pub query: Value,
    pub revision: Option<u32>,
    pub seat: Option<Seat>,
}

impl Request for Ask {
    const NAME: &'static str = "ask";
    type Answer = Value;

    fn run(self, app: &App) -> Result<Value> {
        app.search(self)
    }
}

impl Search for Ask {
    /// The view, and the query.
    type Job = (ViewJob, Value);
    type Found = Value;

    fn scope(&self) -> Scope {
        Scope::Game(self.id)
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let (game, viewer) = look(app, self.id, self.revision, self.seat)?;
        if (game.kind.is_quick)(&self.query) {
            let (knowledge, budget) = (game.knowledge()?, Budget::counted(u64::MAX));
            let answer = game.table.rules().answer(viewer, &self.query, &*knowledge, &budget)?;
            return Ok(Step::Done(answer));
        }
        Ok(Step::search((game.view_job(viewer)?, self.query), |_, answer| answer))
    }

    fn search((position, query): Self::Job, context: &SearchContext) -> Result<Value> {
        let (kind, knowledge, budget) = position.unpack(context)?;
        (kind.answer)(&position.view, &query, &*knowledge, &budget)
    }
}

/// The game's `View` after that many events, to replay it step by step.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ViewAt {
    pub id: GameId,
    pub revision: u32,
    pub seat: Option<Seat>,
}

impl Request for ViewAt {
    const NAME: &'static str = "view_at";
    type Answer = Value;

    fn run(self, app: &App) -> Result<Value> {
        let (game, viewer) = look(app, self.id, Some(self.revision), self.seat)?;
        Ok(game.table.rules().view(viewer))
    }
}

/// Stops every search under way.
#[derive(Debug, Deserialize, TS)]
pub struct Cancel {}

impl Request for Cancel {
    const NAME: &'static str = "cancel";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        app.jobs.cancel_searches();
        Ok(())
    }
}
