//! Sudoku's requests that need no game in progress.

use mallette_sudoku::{
    Flaw, Grid, Level, MAX_COLLECTION_BYTES, Misread, MisreadCollection, Practice, Rating, Review,
    Sudoku, Technique,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::files::source::Source;
use crate::jobs::{Scope, SearchContext};
use crate::open_games::StoredGame;
use crate::registry::next_grids;
use crate::request::{Request, Route, Search, Step};
use crate::{App, Failure, GameId, Result};

pub(crate) const ROUTES: &[Route] = &[
    Route::search::<PrepareGrids>(),
    Route::of::<ReadGrid>(),
    Route::of::<ReadCollection>(),
    Route::of::<CheckGrid>(),
    Route::of::<Practise>(),
    Route::of::<ReviewGame>(),
];

/// Generates the next grid of each level that lacks one, and answers how many that was. A front
/// sends it on its set-up and play screens without waiting; nothing runs in between.
#[derive(Debug, Deserialize, TS)]
pub struct PrepareGrids {}

impl Request for PrepareGrids {
    const NAME: &'static str = "sudoku_prepare";
    type Answer = u32;

    fn run(self, app: &App) -> Result<u32> {
        app.search(self)
    }
}

impl Search for PrepareGrids {
    /// The levels that lack a grid, each with its seed.
    type Job = Vec<(Level, u64)>;
    type Found = Vec<(Level, Grid)>;

    fn scope(&self) -> Scope {
        Scope::Background
    }

    fn prepare(self, _: &App) -> Result<Step<Self>> {
        let job: Vec<_> = next_grids::lacking().map(|level| (level, rand::random())).collect();
        if job.is_empty() {
            return Ok(Step::Done(0));
        }
        Ok(Step::search(job, |_, grids: Result<Self::Found>| {
            let grids = grids?;
            grids.iter().for_each(|&(level, grid)| next_grids::keep(level, grid));
            Ok(grids.len() as u32)
        }))
    }

    fn search(job: Self::Job, context: &SearchContext) -> Result<Self::Found> {
        let generate = |(done, &(level, seed))| {
            context.advance(done, job.len())?;
            Ok((level, mallette_sudoku::generate(level, seed)))
        };
        job.iter().enumerate().map(generate).collect()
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

/// Reads every grid of a paste, or of a file that the user picked.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ReadCollection {
    pub text: Option<String>,
    pub address: Option<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CollectionReading {
    Grids(Vec<Grid>),
    Misread(MisreadCollection),
}

impl Request for ReadCollection {
    const NAME: &'static str = "sudoku_read_all";
    type Answer = CollectionReading;

    fn run(self, app: &App) -> Result<CollectionReading> {
        let text = match self.address {
            Some(address) => {
                Source::picked(app.device.platform.files(), &address, MAX_COLLECTION_BYTES)?
                    .text()?
            }
            None => self.text.unwrap_or_default(),
        };
        Ok(mallette_sudoku::read_collection(&text)
            .map_or_else(CollectionReading::Misread, CollectionReading::Grids))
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
        let saved = StoredGame::read(&app.store(), self.id)?;
        let (setup, events) = saved.log::<Sudoku>()?;
        Review::of(&setup, &events).map_err(|cause| Failure::unreadable(self.id, cause))
    }
}
