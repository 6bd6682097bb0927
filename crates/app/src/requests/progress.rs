//! Ratings, and what "Progrès" shows.

use mallette_store::{GameId, Name, PlayerId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::progress::{Quality, Trend, quality, trends};
use crate::ratings::{RatedGame, matched, rated_game};
use crate::request::{Request, Route};
use crate::statistics::{Career, Milestone, careers, milestones, next_bot};
use crate::{App, Result, registry};

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<Progress>(),
    Route::of::<QualityOfPlay>(),
    Route::of::<RatingChanges>(),
    Route::of::<Milestones>(),
    Route::of::<BotRatings>(),
];

/// The statistics, and how each player's rating or main figure has moved.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Progress {}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ProgressReport {
    pub careers: Vec<Career>,
    pub trends: Vec<Trend>,
}

impl Request for Progress {
    const NAME: &'static str = "progress";
    type Answer = ProgressReport;

    fn run(self, app: &App) -> Result<ProgressReport> {
        let store = app.store();
        let (players, games) = (store.players()?, store.counted_games()?);
        drop(store);
        Ok(ProgressReport { careers: careers(&players, &games), trends: trends(&games) })
    }
}

/// What the reviews of a player's last games say. It reviews nothing itself.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct QualityOfPlay {
    pub player: PlayerId,
    pub game: String,
}

impl Request for QualityOfPlay {
    const NAME: &'static str = "quality_of_play";
    type Answer = Quality;

    fn run(self, app: &App) -> Result<Quality> {
        quality(&app.store(), self.player, registry::kind(&self.game)?)
    }
}

/// What a finished game did to its players' ratings: nothing, unless it is of a rated kind.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct RatingChanges {
    pub id: GameId,
}

impl Request for RatingChanges {
    const NAME: &'static str = "rating_changes";
    type Answer = RatedGame;

    fn run(self, app: &App) -> Result<RatedGame> {
        let games = app.store().counted_games()?;
        Ok(rated_game(&games, self.id).unwrap_or_default())
    }
}

/// What a finished game added to its players' careers: nothing, most of the time.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Milestones {
    pub id: GameId,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Reached {
    pub milestones: Vec<Milestone>,
    /// The level to try next, after a win against a bot.
    pub next_bot: Option<u8>,
}

impl Request for Milestones {
    const NAME: &'static str = "milestones";
    type Answer = Reached;

    fn run(self, app: &App) -> Result<Reached> {
        let games = app.store().counted_games()?;
        let Some(place) = games.iter().position(|game| game.id == self.id) else {
            return Ok(Reached::default());
        };
        let game = &games[place];
        Ok(Reached {
            milestones: milestones(&games[..place], game),
            next_bot: next_bot(game, registry::kind(&game.kind)?.bot_levels),
        })
    }
}

/// The ratings of the bots that those people could play; null in a game without ratings.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct BotRatings {
    pub game: String,
    pub people: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Opponents {
    /// From level 1.
    pub fixed: Vec<u16>,
    /// What "À ma mesure" would play at.
    pub matched: u16,
}

impl Request for BotRatings {
    const NAME: &'static str = "bot_ratings";
    type Answer = Option<Opponents>;

    fn run(self, app: &App) -> Result<Option<Opponents>> {
        let (kind, store) = (registry::kind(&self.game)?, app.store());
        let mut people = Vec::new();
        for name in self.people.iter().take(usize::from(*kind.seats.end())) {
            people.push(store.find_player(&Name::new(name)?)?.map(|player| player.id));
        }
        let matched = matched::rating_for(&store, kind, &people)?;
        let fixed = kind.ladder.map(|ladder| ladder.bots().to_vec());
        Ok(fixed.zip(matched).map(|(fixed, matched)| Opponents { fixed, matched }))
    }
}
