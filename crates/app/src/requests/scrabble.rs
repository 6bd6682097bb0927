//! Scrabble's own requests.

use mallette_scrabble::{Obstacle, View};
use mallette_table::from_json;
use serde::Deserialize;
use ts_rs::TS;

use crate::request::{Request, Route};
use crate::words::typed_word;
use crate::{App, Failure, GameId, Result};

pub(crate) const ROUTES: &[Route] = &[Route::of::<FindObstacle>()];

/// Why a good word has no place on the board, for the person who holds the device.
#[derive(Debug, Deserialize, TS)]
pub struct FindObstacle {
    pub id: GameId,
    pub word: String,
}

impl Request for FindObstacle {
    const NAME: &'static str = "scrabble_obstacle";
    type Answer = Obstacle;

    fn run(self, app: &App) -> Result<Obstacle> {
        let view: View = from_json(&app.with_game(self.id, |game| Ok(game.table.view()))?)?;
        let rack = view.rack.ok_or(Failure::WrongSeat)?;
        Ok(Obstacle::to(&typed_word(&self.word)?, &view.board, &rack))
    }
}
