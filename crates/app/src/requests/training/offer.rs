//! What a player can train on: today's sitting, the drills, and the daily exercises.

use mallette_game::coach::Wish;
use mallette_store::{Attempt, DueExercise, GameId, Outcome, PlayerId};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::pose::{DrillJob, ThemeName};
use crate::coach::level::{self, DailyAttempt, Run};
use crate::coach::{schedule, sitting};
use crate::jobs::{Scope, SearchContext};
use crate::registry::{self, KINDS};
use crate::request::{Request, Search, Step};
use crate::requests::profiles::existing;
use crate::{App, Result};

/// The few exercises that a player should do now. It reviews no game itself.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct NextSitting {
    pub player: PlayerId,
    pub game: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Sitting {
    pub due: Vec<Due>,
    /// How many make a sitting, and how many were answered today.
    pub size: u32,
    pub done_today: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Due {
    pub key: String,
    pub game: String,
    pub theme: String,
    pub from_game: Option<GameId>,
}

impl Request for NextSitting {
    const NAME: &'static str = "sitting";
    type Answer = Sitting;

    fn run(self, app: &App) -> Result<Sitting> {
        let kind = self.game.as_deref().map(registry::kind).transpose()?;
        let due = sitting::due(app, self.player, kind.map(|kind| kind.id))?;
        let due = due.into_iter().map(|DueExercise { key, theme, game, .. }| {
            let before_colon = |text: &str| text.split(':').next().unwrap_or_default().to_owned();
            Due { game: before_colon(&key), key, theme: before_colon(&theme), from_game: game }
        });
        let (platform, today) = (&app.device.platform, i64::from(app.device.today().number()));
        let midnight = today * 86_400 - i64::from(platform.utc_offset(platform.unix_time()));
        let done_today = app.store().count_answers(self.player, schedule::TO_REVIEW, midnight)?;
        Ok(Sitting { due: due.collect(), size: sitting::SIZE as u32, done_today })
    }
}

/// A game's drills, with how much of each a player knows.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Drills {
    pub player: Option<PlayerId>,
    pub game: String,
    /// The game's `Options`, for their dictionary.
    #[ts(type = "unknown", optional)]
    pub options: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct DrillSets {
    pub sets: Vec<DrillSet>,
    /// Only in a game whose exercises have a difficulty: the player's rating at them, and best run.
    pub rating: Option<u16>,
    pub best_run: Option<u32>,
    /// The rating that the player chose to be coached at.
    pub chosen_rating: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct DrillSet {
    #[serde(flatten)]
    pub theme: ThemeName,
    /// How many are known, and how many there are; none in a drill without end.
    pub progress: Option<(u32, u32)>,
}

impl Request for Drills {
    const NAME: &'static str = "drills";
    type Answer = DrillSets;

    fn run(self, app: &App) -> Result<DrillSets> {
        app.search(self)
    }
}

impl Search for Drills {
    type Job = DrillJob;
    type Found = Vec<Option<(u32, u32)>>;

    fn scope(&self) -> Scope {
        Scope::Task
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let (kind, player) = (registry::kind(&self.game)?, self.player);
        let job = DrillJob::new(app, kind, level::wish(app, player, kind, "", 0)?, self.options)?;
        let rating = level::exercise_rating(&app.store(), player, kind)?;
        let chosen_rating = level::chosen_rating(&app.store(), player, kind)?;
        let runner = player.filter(|_| rating.is_some());
        let run = runner.map(|player| Run::of(app, player, kind.id, Some(0))).transpose()?;
        Ok(Step::search(job, move |_, found: Result<Self::Found>| {
            let sets = kind.coach.drills.iter().zip(found?);
            let sets =
                sets.map(|(theme, progress)| DrillSet { theme: theme.into(), progress }).collect();
            Ok(DrillSets { sets, rating, best_run: run.map(|run| run.best), chosen_rating })
        }))
    }

    fn search(job: DrillJob, context: &SearchContext) -> Result<Self::Found> {
        let (kind, knowledge) = job.unpack(context)?;
        let mut wish: Wish = job.wish;
        let progress = kind.coach.drills.iter().map(|theme| {
            theme.id.clone_into(&mut wish.theme);
            (kind.coach.drill_progress)(&wish, &job.options, &*knowledge)
        });
        progress.collect()
    }
}

/// Has a game's drills and advice treat a player as of that rating; without one, as of their own.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct ChooseLevel {
    pub player: PlayerId,
    pub game: String,
    pub rating: Option<u16>,
}

impl Request for ChooseLevel {
    const NAME: &'static str = "choose_level";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        let (store, key) = (app.store(), level::chosen_level_key(registry::kind(&self.game)?));
        let player = existing(&store, self.player)?.id;
        let after_last = store.attempts_at(player, &key)?.last().map_or(0, |last| last.at + 1);
        let at = app.device.platform.unix_time().max(after_last);
        let (outcome, topic) = (Outcome::Chosen, String::new());
        Ok(store.add_attempt(
            player,
            &Attempt { key, at, outcome, millis: 0, topic, value: self.rating, exercise: None },
        )?)
    }
}

/// The daily challenges that are exercises, and a player's attempts at them.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct DailyExercises {
    pub player: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Daily {
    pub games: Vec<String>,
    pub attempts: Vec<DailyAttempt>,
}

impl Request for DailyExercises {
    const NAME: &'static str = "daily_exercises";
    type Answer = Daily;

    fn run(self, app: &App) -> Result<Daily> {
        let games = KINDS.iter().filter(|kind| (kind.coach.daily)(0).is_some());
        let attempts = self.player.map(|player| level::daily_attempts(&app.store(), player));
        Ok(Daily {
            games: games.map(|kind| kind.id.to_owned()).collect(),
            attempts: attempts.transpose()?.unwrap_or_default(),
        })
    }
}
