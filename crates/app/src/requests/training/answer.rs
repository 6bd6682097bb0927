//! What a player does with an exercise: answer it, drop it, or keep it for later.

use mallette_game::coach::Correctness;
use mallette_store::{Outcome, PlayerId};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::coach::level::{self, Run};
use crate::coach::schedule::NEVER;
use crate::coach::task::Task;
use crate::jobs::{Scope, SearchContext};
use crate::request::{Request, Search, Step};
use crate::words::Edition;
use crate::{App, Result, registry};

/// Judges a reply or, without one, gives the solution. Only a player's first answer is logged.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct AnswerExercise {
    pub player: Option<PlayerId>,
    pub token: String,
    /// The game's own `Reply`.
    #[ts(type = "unknown", optional)]
    pub reply: Option<Value>,
    /// The time taken.
    pub millis: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Correction {
    pub correctness: Correctness,
    /// The game's own `Explanation`.
    #[ts(type = "unknown")]
    pub explanation: Value,
    /// None for an exercise that does not come back.
    pub back_in_days: Option<u32>,
    /// The player's rating at exercises, after one that has a difficulty.
    pub rating: Option<u16>,
}

impl Request for AnswerExercise {
    const NAME: &'static str = "answer_exercise";
    type Answer = Correction;

    fn run(self, app: &App) -> Result<Correction> {
        app.search(self)
    }
}

impl Search for AnswerExercise {
    /// The exercise, its words and the reply.
    type Job = (Task, Option<Edition>, Value);
    type Found = (Correctness, Value);

    fn scope(&self) -> Scope {
        Scope::Task
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let task = Task::of_token(&self.token)?;
        let (kind, described) = task.describe()?;
        let words = (kind.coach.words)(&app.device, &described.options)?;
        let is_logged =
            !task.topic.is_empty() && !Run::is_over(&task.topic, app.device.platform.unix_time());
        let job = (task.clone(), words, self.reply.unwrap_or_default());
        Ok(Step::search(job, move |app, found: Result<Self::Found>| {
            let (correctness, explanation) = found?;
            let mut correction =
                Correction { correctness, explanation, back_in_days: None, rating: None };
            if let Some(player) =
                self.player.filter(|_| is_logged && correctness != Correctness::Aside)
            {
                let outcome =
                    if correctness == Correctness::Right { Outcome::Right } else { Outcome::Wrong };
                let due = task.log(app, player, outcome, self.millis.unwrap_or(0))?.due;
                correction.back_in_days =
                    (due != NEVER).then(|| due.saturating_sub(app.device.today().number()));
                let rating = level::exercise_rating(&app.store(), Some(player), kind)?;
                correction.rating = rating.filter(|_| described.difficulty.is_some());
            }
            Ok(correction)
        }))
    }

    fn search((task, words, reply): Self::Job, context: &SearchContext) -> Result<Self::Found> {
        let kind = registry::kind(&task.game)?;
        let knowledge = context.knowledge(kind, words.as_ref())?;
        (kind.coach.correct)(&task.exercise, &reply, &*knowledge, &context.budget(true))
    }
}

/// The exercise never comes back for that player, even if they make the mistake again.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct DropExercise {
    pub player: PlayerId,
    pub token: String,
}

impl Request for DropExercise {
    const NAME: &'static str = "drop_exercise";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        Task::of_token(&self.token)?.log(app, self.player, Outcome::Dropped, 0).map(drop)
    }
}

/// Adds exercises to those that a player has to see again, from today.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct KeepExercises {
    pub player: PlayerId,
    pub tokens: Vec<String>,
}

impl Request for KeepExercises {
    const NAME: &'static str = "keep_exercises";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        let keep = |token: &String| {
            Task::of_token(token)?.log(app, self.player, Outcome::Kept, 0).map(drop)
        };
        self.tokens.iter().try_for_each(keep)
    }
}
