//! An exercise on its way to a front and back, and the attempts that it leaves.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use mallette_store::{Attempt, Card, Outcome, PlayerId};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::schedule::{self, TO_REVIEW};
use crate::registry::coaching::Description;
use crate::registry::{self, GameKind};
use crate::{App, Failure, Result};

/// A second answer within this many seconds is another try at the same sitting, and is not logged.
const RETRY_SECONDS: u64 = 600;
const MAX_TOKEN_BYTES: usize = 1 << 15;

#[derive(Clone, Serialize, Deserialize)]
pub struct Task {
    pub game: String,
    pub exercise: Value,
    /// Where it is met. Empty for a step of a review, which leaves no attempt.
    pub topic: String,
}

impl Task {
    pub fn new(game: &str, exercise: Value, topic: &str) -> Self {
        Self { game: game.to_owned(), exercise, topic: topic.to_owned() }
    }

    /// A front hands it back with the reply, so that an exercise outlives the process that set it.
    pub fn token(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(serde_json::to_vec(self).unwrap_or_default())
    }

    pub fn of_token(token: &str) -> Result<Self> {
        let bytes =
            BASE64_URL_SAFE_NO_PAD.decode(token).ok().filter(|it| it.len() <= MAX_TOKEN_BYTES);
        let task = bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok());
        task.ok_or_else(|| Failure::bad_request("not the token of an exercise"))
    }

    pub fn describe(&self) -> Result<(&'static GameKind, Description)> {
        let kind = registry::kind(&self.game)?;
        Ok((kind, (kind.coach.describe)(&self.exercise)?))
    }

    /// Logs an attempt, and gives the exercise's card as it then is.
    pub fn log(&self, app: &App, player: PlayerId, outcome: Outcome, millis: u32) -> Result<Card> {
        let Description { key, difficulty, comes_back, .. } = self.describe()?.1;
        let (store, now) = (app.store(), app.device.platform.unix_time());
        store.player(player)?.ok_or(Failure::NoSuchPlayer)?;
        let mut attempts = store.attempts_at(player, &key)?;
        let is_answer = |outcome| matches!(outcome, Outcome::Right | Outcome::Wrong);
        let is_repeat = attempts.last().is_some_and(|last| {
            let is_retry = comes_back && is_answer(last.outcome) && is_answer(outcome);
            last.at.abs_diff(now) < RETRY_SECONDS && (last.outcome == outcome || is_retry)
        });
        if !is_repeat {
            let must_return = outcome == Outcome::Kept || outcome == Outcome::Wrong && comes_back;
            let is_held =
                self.topic == TO_REVIEW || attempts.iter().any(|it| it.exercise.is_some());
            let attempt = Attempt {
                key,
                at: attempts.last().map_or(now, |last| now.max(last.at + 1)),
                outcome,
                millis,
                topic: self.topic.clone(),
                value: difficulty
                    .filter(|_| attempts.is_empty() && super::level::is_rated(&self.topic)),
                exercise: (must_return && !is_held).then(|| self.exercise.to_string()),
            };
            store.atomically(|| {
                store.add_attempt(player, &attempt)?;
                schedule::refresh(&app.device, &store, player)
            })?;
            attempts.push(attempt);
        }
        Ok(schedule::card_of(&attempts, |at| app.device.local_date(at).number()))
    }
}
