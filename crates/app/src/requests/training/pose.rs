//! Sets an exercise, from wherever it comes.

use mallette_game::coach::{Theme, Wish};
use mallette_store::{DueExercise, GameId, PlayerId};
use mallette_table::Knowledge;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::coach::level::{self, Run};
use crate::coach::task::Task;
use crate::coach::{reviews, sitting};
use crate::jobs::{Scope, SearchContext};
use crate::registry::{self, GameKind};
use crate::request::{Request, Search, Step};
use crate::words::Edition;
use crate::{App, Date, Failure, Result};

/// Null when the source has no exercise left.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct NextExercise {
    pub player: Option<PlayerId>,
    pub source: Source,
    /// Makes a drill repeat.
    pub seed: Option<u32>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "ExerciseSource")]
#[non_exhaustive]
pub enum Source {
    /// One of a sitting.
    Due {
        key: String,
    },
    /// The player's own mistakes of a theme that are not `done`, then drills on it.
    Theme {
        game: String,
        theme: String,
        done: Vec<String>,
    },
    Drill {
        game: String,
        theme: String,
        /// The game's `Options`, for their dictionary.
        #[ts(type = "unknown", optional)]
        options: Option<Value>,
    },
    /// The next of a run, or the first of a new one.
    Run {
        game: String,
        #[ts(type = "number | null")]
        started_at: Option<i64>,
    },
    Daily {
        game: String,
        day: Date,
    },
    /// A step of a game's review. It leaves no attempt.
    Step {
        id: GameId,
        step: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Posed {
    /// To be sent back with the reply.
    pub token: String,
    pub key: String,
    pub game: String,
    pub theme: Option<ThemeName>,
    /// The game's own `Prompt`.
    #[ts(type = "unknown")]
    pub prompt: Value,
    pub difficulty: Option<u16>,
    pub from: Option<FromGame>,
    pub run: Option<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ThemeName {
    pub id: &'static str,
    pub fr: &'static str,
    pub en: &'static str,
}

impl From<&Theme> for ThemeName {
    fn from(&Theme { id, fr, en, .. }: &Theme) -> Self {
        Self { id, fr, en }
    }
}

/// The game in which a mistake was made.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct FromGame {
    pub id: GameId,
    pub day: Date,
    /// The name and, for a bot, the level of each other seat.
    pub against: Vec<(String, Option<u8>)>,
}

/// All that a drill needs.
#[derive(Serialize, Deserialize)]
pub(crate) struct DrillJob {
    game: String,
    pub(super) wish: Wish,
    pub(super) options: Value,
    words: Option<Edition>,
}

impl DrillJob {
    pub(super) fn new(
        app: &App,
        kind: &GameKind,
        wish: Wish,
        options: Option<Value>,
    ) -> Result<Self> {
        let options = options.unwrap_or_default();
        let words = (kind.coach.words)(&app.device, &options)?;
        Ok(Self { game: kind.id.to_owned(), wish, options, words })
    }

    pub(super) fn unpack(
        &self,
        context: &SearchContext,
    ) -> Result<(&'static GameKind, Box<Knowledge>)> {
        let kind = registry::kind(&self.game)?;
        Ok((kind, context.knowledge(kind, self.words.as_ref())?))
    }
}

fn posed(task: &Task, theme: &str) -> Result<Option<Posed>> {
    let (kind, described) = task.describe()?;
    Ok((kind.coach.prompt)(&task.exercise).map(|prompt| Posed {
        token: task.token(),
        key: described.key,
        game: task.game.clone(),
        theme: kind.coach.theme(theme).map(ThemeName::from),
        prompt,
        difficulty: described.difficulty,
        from: None,
        run: None,
    }))
}

fn own_exercise(app: &App, player: PlayerId, key: &str) -> Result<Option<Posed>> {
    let Some((DueExercise { theme, game, .. }, task)) = sitting::task_of(app, player, key)? else {
        return Ok(None);
    };
    let record = game.map(|id| app.store().game(id)).transpose()?.flatten();
    let from = game.zip(record).map(|(id, record)| {
        let others = record.game.seats.into_iter().filter(|seat| seat.player != Some(player));
        let against = others.map(|seat| (seat.name, seat.bot)).collect();
        FromGame { id, day: app.device.local_date(record.dates.updated_at), against }
    });
    Ok(posed(&task, &theme)?.map(|posed| Posed { from, ..posed }))
}

impl NextExercise {
    fn player(&self) -> Result<PlayerId> {
        self.player.ok_or(Failure::NoSuchPlayer)
    }

    fn own_mistake(
        &self,
        app: &App,
        game: &str,
        theme: &str,
        done: &[String],
    ) -> Result<Option<Posed>> {
        let (player, prefix) = (self.player()?, format!("{game}:"));
        let mistakes = app.store().recent_mistakes(player)?;
        let fits = mistakes.iter().filter(|(key, own, _)| {
            own == theme && key.starts_with(&prefix) && !done.contains(key)
        });
        fits.map(|(key, ..)| own_exercise(app, player, key)).find_map(Result::transpose).transpose()
    }

    fn drill(
        &self,
        app: &App,
        game: &str,
        theme: &str,
        options: Option<Value>,
        run: Option<Run>,
    ) -> Result<Step<Self>> {
        let kind = registry::kind(game)?;
        let mut wish =
            level::wish(app, self.player, kind, theme, self.seed.unwrap_or_else(rand::random))?;
        wish.rating = run.as_ref().map_or(wish.rating, Run::difficulty);
        let (theme, topic) =
            (theme.to_owned(), run.as_ref().map_or(theme.to_owned(), |run| run.topic(game)));
        Ok(Step::search(
            DrillJob::new(app, kind, wish, options)?,
            move |_, found: Result<Option<Value>>| {
                let Some(exercise) = found? else { return Ok(None) };
                Ok(posed(&Task::new(kind.id, exercise, &topic), &theme)?
                    .map(|posed| Posed { run, ..posed }))
            },
        ))
    }
}

impl Request for NextExercise {
    const NAME: &'static str = "next_exercise";
    type Answer = Option<Posed>;

    fn run(self, app: &App) -> Result<Option<Posed>> {
        app.search(self)
    }
}

impl Search for NextExercise {
    type Job = DrillJob;
    type Found = Option<Value>;

    fn scope(&self) -> Scope {
        Scope::Task
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let task = match &self.source {
            Source::Due { key } => return Ok(Step::Done(own_exercise(app, self.player()?, key)?)),
            Source::Theme { game, theme, done } => {
                return match self.own_mistake(app, game, theme, done)? {
                    None => {
                        let options = app.store().last_options_of(self.player()?, game)?;
                        self.drill(
                            app,
                            game,
                            theme,
                            options.and_then(|text| text.parse().ok()),
                            None,
                        )
                    }
                    own => Ok(Step::Done(own)),
                };
            }
            Source::Drill { game, theme, options } => {
                return self.drill(app, game, theme, options.clone(), None);
            }
            Source::Run { game, started_at } => {
                let run = Run::of(app, self.player()?, game, *started_at)?;
                let theme = registry::kind(game)?.coach.drills.first().map_or("", |theme| theme.id);
                return self.drill(app, game, theme, None, Some(run));
            }
            Source::Daily { day, .. } if *day > app.device.today() => {
                return Err(Failure::bad_request(format!("{day} has not come yet")));
            }
            Source::Daily { game, day } => {
                let exercise = (registry::kind(game)?.coach.daily)(day.number());
                exercise.map(|exercise| Task::new(game, exercise, &level::daily_topic(game, *day)))
            }
            Source::Step { id, step } => {
                let found = reviews::exercise_at(&app.store(), *id, *step as usize)?;
                found.map(|(kind, exercise)| Task::new(kind.id, exercise, ""))
            }
        };
        Ok(Step::Done(task.map(|task| posed(&task, "")).transpose()?.flatten()))
    }

    fn search(job: DrillJob, context: &SearchContext) -> Result<Option<Value>> {
        let (kind, knowledge) = job.unpack(context)?;
        (kind.coach.drill)(&job.wish, &job.options, &*knowledge)
    }
}
