use std::sync::Mutex;

use mallette_game::Game;
use mallette_sudoku::{
    Flaw, Grid, Level, Misread, Options, Practice, Prepared, Rating, Review, Sudoku, Technique,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Host, Occasion};
use crate::requests::{Request, Route};
use crate::{App, Failure, GameId, Result, lock};

/// The next grid of each level. Each is dealt once.
static NEXT_GRIDS: Mutex<[Option<Grid>; Level::ALL.len()]> = Mutex::new([None; Level::ALL.len()]);

impl Host for Sudoku {
    const ROUTES: &'static [Route] = &[
        Route::of::<PrepareGrids>(),
        Route::of::<ReadGrid>(),
        Route::of::<CheckGrid>(),
        Route::of::<Practise>(),
        Route::of::<ReviewGame>(),
    ];

    fn knowledge(_: &App, options: &Options, occasion: &Occasion) -> Result<Prepared> {
        let wants_grid = occasion.id.is_none() && !occasion.seeded && options.grid.is_none();
        Ok(Prepared(wants_grid.then(|| lock(&NEXT_GRIDS)[options.level as usize].take()).flatten()))
    }
}

/// Generates the next grid of each level that lacks one, and answers how many that was. A front
/// sends it on its set-up and play screens without waiting; nothing runs in between.
#[derive(Debug, Deserialize, TS)]
pub struct PrepareGrids {}

impl Request for PrepareGrids {
    const NAME: &'static str = "sudoku_prepare";
    type Answer = u32;

    fn run(self, _: &App) -> Result<u32> {
        let mut generated = 0;
        for level in Level::ALL {
            if lock(&NEXT_GRIDS)[level as usize].is_none() {
                let grid = mallette_sudoku::generate(level, rand::random());
                lock(&NEXT_GRIDS)[level as usize] = Some(grid);
                generated += 1;
            }
        }
        Ok(generated)
    }
}

/// Reads a pasted grid.
#[derive(Debug, Deserialize, TS)]
pub struct ReadGrid {
    pub text: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reading {
    Read { grid: Grid },
    Misread { cause: Misread },
}

impl Request for ReadGrid {
    const NAME: &'static str = "sudoku_read";
    type Answer = Reading;

    fn run(self, _: &App) -> Result<Reading> {
        Ok(match mallette_sudoku::read(&self.text) {
            Ok(grid) => Reading::Read { grid },
            Err(cause) => Reading::Misread { cause },
        })
    }
}

/// Tells whether a grid that is being entered can be played.
#[derive(Debug, Deserialize, TS)]
pub struct CheckGrid {
    pub grid: Grid,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Checked {
    /// With its hardest step, unless it is beyond the hints.
    Playable {
        rating: Option<Rating>,
        technique: Option<Technique>,
    },
    Flawed {
        flaw: Flaw,
    },
}

impl Request for CheckGrid {
    const NAME: &'static str = "sudoku_check";
    type Answer = Checked;

    fn run(self, _: &App) -> Result<Checked> {
        if let Err(flaw) = mallette_sudoku::check(&self.grid) {
            return Ok(Checked::Flawed { flaw });
        }
        let hardest =
            mallette_sudoku::rate(&self.grid).map(|rated| (rated.rating, rated.technique));
        let (rating, technique) = hardest.unzip();
        Ok(Checked::Playable { rating, technique })
    }
}

/// A position in which to find a technique; without a seed, the one that illustrates it.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Practise {
    pub technique: Technique,
    pub seed: Option<u32>,
}

impl Request for Practise {
    const NAME: &'static str = "sudoku_practice";
    type Answer = Practice;

    fn run(self, _: &App) -> Result<Practice> {
        Ok(match self.seed {
            Some(seed) => Practice::new(self.technique, seed.into()),
            None => Practice::example(self.technique),
        })
    }
}

/// What a finished game teaches; nothing until it is over.
#[derive(Debug, Deserialize, TS)]
pub struct ReviewGame {
    pub id: GameId,
}

impl Request for ReviewGame {
    const NAME: &'static str = "sudoku_review";
    type Answer = Option<Review>;

    fn run(self, app: &App) -> Result<Option<Review>> {
        let (id, store) = (self.id, app.store());
        let record = store.game(id)?.filter(|record| record.game.kind == Sudoku::ID);
        let setup = record.ok_or(Failure::NoSuchGame { id })?.game.setup;
        let events = format!("[{}]", store.events(id, 0)?.join(","));
        drop(store);
        let unreadable = |error| Failure::unreadable(id, error);
        let setup = serde_json::from_str(&setup).map_err(unreadable)?;
        let events: Vec<_> = serde_json::from_str(&events).map_err(unreadable)?;
        Review::of(&setup, &events).map_err(|cause| Failure::unreadable(id, cause))
    }
}
