//! What a player's attempts say of them: a rating at exercises, their runs and their daily ones.

use mallette_game::Verdict;
use mallette_game::coach::Wish;
use mallette_rating::Rating;
use mallette_store::{PlayerId, Store};
use serde::Serialize;
use ts_rs::TS;

use super::schedule;
use crate::ratings::Ratings;
use crate::registry::GameKind;
use crate::{App, Date, Result};

/// On the scale of the exercises' difficulty.
const NEWCOMER: u16 = 800;
/// Older attempts no longer weigh on a rating.
const MAX_RATED_ATTEMPTS: u32 = 300;
const RUN_SECONDS: i64 = 180;
/// A run starts from this difficulty, and each right answer raises it by the step.
const RUN_START: u16 = 600;
const RUN_STEP: u16 = 45;

/// Against the clock, a wrong answer says little of a player's level.
pub fn is_rated(topic: &str) -> bool {
    !topic.starts_with("run:")
}

/// `None` in a game whose exercises have no difficulty.
pub fn exercise_rating(
    store: &Store,
    player: Option<PlayerId>,
    kind: &GameKind,
) -> Result<Option<u16>> {
    let Some(player) = player.filter(|_| kind.coach.rates_exercises) else {
        return Ok(kind.coach.rates_exercises.then_some(NEWCOMER));
    };
    let attempts = store.rated_attempts(player, kind.id, MAX_RATED_ATTEMPTS)?;
    let rating = attempts.iter().rev().fold(
        Rating::newcomer(NEWCOMER),
        |rating, &(at, difficulty, is_right)| {
            rating.after(
                &[(Rating::fixed(difficulty), if is_right { Verdict::Won } else { Verdict::Lost })],
                at,
            )
        },
    );
    Ok(Some(rating.points()))
}

/// A player's rating at the game itself; 0 in a game without ratings.
pub fn game_rating(store: &Store, player: Option<PlayerId>, kind: &GameKind) -> Result<u16> {
    let Some(ratings) = Ratings::new(kind) else { return Ok(0) };
    let games = store.counted_games()?;
    Ok(ratings.after(&games).of_player(player).points())
}

/// The key under which a player's choice of level at a game's drills and advice is logged.
pub fn chosen_level_key(kind: &GameKind) -> String {
    format!("level:{}", kind.id)
}

/// The rating that the player chose to be coached at, in place of their own.
pub fn chosen_rating(
    store: &Store,
    player: Option<PlayerId>,
    kind: &GameKind,
) -> Result<Option<u16>> {
    let Some(player) = player else { return Ok(None) };
    Ok(store.attempts_at(player, &chosen_level_key(kind))?.pop().and_then(|choice| choice.value))
}

/// All that a game may know of a player, to choose what suits them.
pub fn wish(
    app: &App,
    player: Option<PlayerId>,
    kind: &GameKind,
    theme: &str,
    seed: u32,
) -> Result<Wish> {
    let store = app.store();
    let rating =
        match exercise_rating(&store, player, kind)?.or(chosen_rating(&store, player, kind)?) {
            Some(rating) => rating,
            None => game_rating(&store, player, kind)?,
        };
    let mut wish = Wish::new(theme, seed, rating);
    if let Some(player) = player {
        schedule::refresh(&app.device, &store, player)?;
        wish.history.extend(store.known_cards(player, kind.id)?);
    }
    Ok(wish)
}

/// As many exercises as can be solved in three minutes, each harder than the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Run {
    /// Names the run: the Unix time of its start.
    #[ts(type = "number")]
    pub started_at: i64,
    pub seconds_left: u32,
    pub solved: u32,
    /// The most solved in any other run.
    pub best: u32,
}

impl Run {
    pub(crate) fn of(
        app: &App,
        player: PlayerId,
        game: &str,
        started_at: Option<i64>,
    ) -> Result<Self> {
        let now = app.device.platform.unix_time();
        let started_at = started_at.unwrap_or(now).clamp(0, now);
        let seconds_left = (started_at + RUN_SECONDS - now).clamp(0, RUN_SECONDS) as u32;
        let mut run = Self { started_at, seconds_left, solved: 0, best: 0 };
        for (topic, solved, _) in app.store().topics(player, &format!("run:{game}"))? {
            let figure = if topic == run.topic(game) { &mut run.solved } else { &mut run.best };
            *figure = solved.max(*figure);
        }
        Ok(run)
    }

    pub(crate) fn topic(&self, game: &str) -> String {
        format!("run:{game}:{}", self.started_at)
    }

    pub(crate) fn difficulty(&self) -> u16 {
        RUN_START.saturating_add(RUN_STEP.saturating_mul(self.solved as u16))
    }

    /// Whether that topic is a run whose time is up.
    pub(crate) fn is_over(topic: &str, now: i64) -> bool {
        let started_at = topic
            .strip_prefix("run:")
            .and_then(|rest| rest.rsplit(':').next()?.parse::<i64>().ok());
        started_at.is_some_and(|started_at| now > started_at.saturating_add(RUN_SECONDS))
    }
}

/// A player's one attempt at a day's exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct DailyAttempt {
    pub game: String,
    pub day: Date,
    pub is_solved: bool,
}

pub fn daily_topic(game: &str, day: Date) -> String {
    format!("daily:{game}:{day}")
}

pub fn daily_attempts(store: &Store, player: PlayerId) -> Result<Vec<DailyAttempt>> {
    let attempt = |(topic, _, is_solved): (String, u32, bool)| {
        let (game, day) = topic.strip_prefix("daily:")?.split_once(':')?;
        Some(DailyAttempt { game: game.to_owned(), day: day.parse().ok()?, is_solved })
    };
    Ok(store.topics(player, "daily")?.into_iter().filter_map(attempt).collect())
}
