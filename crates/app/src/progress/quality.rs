//! How well a player plays and where they lose most, from the stored reviews of their last games.

use std::cmp::Reverse;

use mallette_game::coach::Theme;
use mallette_store::{PlayerId, SeatReview, Store};
use serde::Serialize;
use ts_rs::TS;

use super::sample::{Change, MAX_RUN, Sample};
use crate::Result;
use crate::registry::GameKind;

/// With fewer reviewed games, one bad evening would pass for a habit.
const MIN_REVIEWS: usize = 3;
const MIN_GAMES_OF_A_WEAKNESS: usize = 2;
const MAX_WEAKNESSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Quality {
    /// From 0 to 100: the mean over the last `percent_games` reviewed games.
    pub percent: Option<f64>,
    pub percent_games: u32,
    pub change: Option<Change>,
    /// The costliest first, over the last `reviewed` games. None in a game without exercises.
    pub weaknesses: Option<Vec<Weakness>>,
    pub reviewed: u32,
    /// How many more reviewed games it takes to name a weakness.
    pub reviews_missing: u32,
}

/// A kind of mistake that can be trained.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Weakness {
    pub theme: &'static str,
    pub fr: &'static str,
    pub en: &'static str,
    /// How often it was made.
    pub times: u32,
    /// Only in a game where mistakes cost points.
    pub points_a_game: Option<u32>,
}

pub(crate) fn quality(store: &Store, player: PlayerId, kind: &GameKind) -> Result<Quality> {
    let reviews = store.recent_reviews(player, kind.id, 2 * MAX_RUN as u32)?;
    let percents = reviews.iter().rev().filter_map(|review| review.quality);
    let sample = Sample(percents.map(f64::from).collect());

    let reviews_missing = MIN_REVIEWS.saturating_sub(reviews.len());
    let themes: Vec<_> = kind.coach.themes.iter().filter(|theme| theme.trainable).collect();
    let mut costs: Vec<_> = (themes.iter().filter(|_| reviews_missing == 0))
        .filter_map(|theme| weigh(theme, &reviews, kind.coach.costs_points))
        .collect();
    costs.sort_by_key(|(cost, _)| Reverse(*cost));
    let costliest = costs.into_iter().take(MAX_WEAKNESSES).map(|(_, weakness)| weakness);
    Ok(Quality {
        percent: sample.latest_mean(),
        percent_games: sample.run() as u32,
        change: sample.change(false),
        weaknesses: (!themes.is_empty()).then(|| costliest.collect()),
        reviewed: reviews.len() as u32,
        reviews_missing: reviews_missing as u32,
    })
}

/// What a theme cost in all; `None` if it has not come back from one game to another.
fn weigh(theme: &Theme, reviews: &[SeatReview], costs_points: bool) -> Option<(u64, Weakness)> {
    let (mut cost, mut times, mut games) = (0, 0, 0);
    for review in reviews {
        let before = times;
        for (_, lost) in review.findings.iter().filter(|(id, _)| id == theme.id) {
            cost += u64::from(*lost);
            times += 1;
        }
        games += usize::from(times > before);
    }
    let points_a_game = costs_points.then(|| (cost as f64 / reviews.len() as f64).round() as u32);
    let weakness = Weakness { theme: theme.id, fr: theme.fr, en: theme.en, times, points_a_game };
    (games >= MIN_GAMES_OF_A_WEAKNESS).then_some((cost, weakness))
}
