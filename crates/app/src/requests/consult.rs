//! Questions about a game, which change nothing.

use mallette_game::{Seat, Viewer};
use mallette_store::GameId;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::{Request, Route};
use crate::sitting::Sitting;
use crate::{App, Failure, Result};

pub(super) const ROUTES: &[Route] =
    &[Route::of::<Ask>(), Route::of::<ViewAt>(), Route::of::<Cancel>()];

/// The game at a revision (now by default), and who may look at it: the holder of the device, or
/// any seat once the game is over.
fn look(
    app: &App,
    id: GameId,
    revision: Option<u32>,
    seat: Option<Seat>,
) -> Result<(Sitting, Viewer)> {
    let now = app.with_sitting(id, |sitting| Ok(sitting.clone()))?;
    let holder = now.table.holder();
    let is_open =
        |seat: Seat| now.table.rules().status().is_over() && seat.index() < now.seats.len();
    if seat.is_some_and(|seat| Some(seat) != holder && !is_open(seat)) {
        return Err(Failure::WrongSeat);
    }
    let then = match revision {
        Some(revision) if revision < now.table.revision() => Sitting::load(app, id, revision)?,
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
        let (sitting, viewer) = look(app, self.id, self.revision, self.seat)?;
        let budget = sitting.budget(app);
        let answer =
            sitting.table.rules().answer(viewer, &self.query, &*sitting.knowledge(app)?, &budget);
        if budget.is_cancelled() { Err(Failure::Cancelled) } else { Ok(answer?) }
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
        let (sitting, viewer) = look(app, self.id, Some(self.revision), self.seat)?;
        Ok(sitting.table.rules().view(viewer))
    }
}

/// Stops every search under way.
#[derive(Debug, Deserialize, TS)]
pub struct Cancel {}

impl Request for Cancel {
    const NAME: &'static str = "cancel";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        app.cancel_searches();
        Ok(())
    }
}
