//! Lists of what is saved.

use mallette_store::{GameFilter, GameRow, Player};
use serde::Deserialize;
use ts_rs::TS;

use super::recovery::TakeRecovery;
use crate::request::{Request, Route};
use crate::{App, Result};

pub(crate) const ROUTES: &[Route] =
    &[Route::of::<GameFilter>(), Route::of::<Players>(), Route::of::<TakeRecovery>()];

impl Request for GameFilter {
    const NAME: &'static str = "games";
    type Answer = Vec<GameRow>;

    fn run(self, app: &App) -> Result<Vec<GameRow>> {
        Ok(app.store().games(&self)?)
    }
}

/// Every player, the one of the newest game first.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Players {}

impl Request for Players {
    const NAME: &'static str = "players";
    type Answer = Vec<Player>;

    fn run(self, app: &App) -> Result<Vec<Player>> {
        Ok(app.store().players()?)
    }
}
