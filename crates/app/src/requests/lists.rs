//! Lists of what is saved.

use mallette_store::{GameFilter, GameRow, Player, Purpose};
use serde::Deserialize;
use ts_rs::TS;

use crate::request::{Request, Route};
use crate::{App, Result};

pub(crate) const ROUTES: &[Route] = &[Route::of::<GameFilter>(), Route::of::<Players>()];

/// Exercises are in no list.
impl Request for GameFilter {
    const NAME: &'static str = "games";
    type Answer = Vec<GameRow>;

    fn run(self, app: &App) -> Result<Vec<GameRow>> {
        let listed = [Purpose::Game, Purpose::Challenge, Purpose::Record];
        Ok(app.store().games_for(&self, &listed)?.into_iter().map(|game| game.row).collect())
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
