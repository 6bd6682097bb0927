//! A player's rating, or the main figure of a game without one, over time.

use std::collections::BTreeMap;

use mallette_game::{Merit, Verdict};
use mallette_rating::{Ladder, PROVISIONAL_GAMES, Rating};
use mallette_store::{CountedGame, CountedSeat, PlayerId};
use serde::Serialize;
use ts_rs::TS;

use super::sample::{Change, MAX_RUN, MIN_RUN, Sample};
use crate::ratings::Ratings;
use crate::registry::{GameKind, KINDS, Measure};

/// As many games as a chart shows.
const MAX_POINTS: usize = 50;

/// One player at one variant of one game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Trend {
    pub player: PlayerId,
    pub game: String,
    pub variant: Option<String>,
    pub measure: Measure,
    /// None until a game has been measured.
    pub value: Option<f64>,
    /// The games that `value` rests on.
    pub games: u32,
    /// How many more games a trend needs. A rating is provisional until then.
    pub games_missing: u32,
    pub change: Option<Change>,
    /// Oldest first; empty while games are missing.
    pub points: Vec<TrendPoint>,
    /// Beside a rating, those of the bots, from level 1.
    pub bots: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct TrendPoint {
    #[ts(type = "number")]
    pub ended_at: i64,
    pub value: f64,
    pub provisional: bool,
}

/// A player's games of one variant, oldest first.
type Played<'a> = Vec<(&'a CountedGame, &'a CountedSeat)>;

/// Each player's trends. Of theirs at one game, the rating comes first, then the most played.
pub(crate) fn trends(games: &[CountedGame]) -> Vec<Trend> {
    KINDS.iter().flat_map(|kind| trends_at(kind, games)).collect()
}

fn trends_at(kind: &GameKind, games: &[CountedGame]) -> Vec<Trend> {
    let mut played: BTreeMap<(PlayerId, Option<&str>), Played> = BTreeMap::new();
    let mut histories: BTreeMap<PlayerId, Vec<(i64, Rating)>> = BTreeMap::new();
    let mut ratings = Ratings::new(kind);
    for game in games.iter().filter(|game| *game.kind == *kind.id) {
        for seat in game.seats.iter().filter(|seat| !seat.is_double) {
            if let Some(player) = seat.player {
                played.entry((player, game.variant.as_deref())).or_default().push((game, seat));
            }
        }
        for (seat, rating) in ratings.iter_mut().flat_map(|ratings| ratings.record(game)) {
            if let Some(player) = seat.player {
                histories.entry(player).or_default().push((game.ended_at, rating));
            }
        }
    }

    let mut played: Vec<_> = played.into_iter().collect();
    played.sort_by_key(|((player, variant), games)| {
        (*player, variant.is_some(), std::cmp::Reverse(games.len()))
    });
    let trend = |((player, variant), games): ((PlayerId, Option<&str>), Played)| {
        let trend = Trend::empty(player, kind, variant);
        match kind.ladder.filter(|_| variant.is_none()) {
            Some(ladder) => trend.of_rating(&histories.remove(&player).unwrap_or_default(), ladder),
            None => trend.of_figure(&games),
        }
    };
    played.into_iter().map(trend).collect()
}

impl Trend {
    fn empty(player: PlayerId, kind: &GameKind, variant: Option<&str>) -> Self {
        Self {
            player,
            game: kind.id.to_owned(),
            variant: variant.map(str::to_owned),
            measure: (kind.measure)(variant),
            value: None,
            games: 0,
            games_missing: 0,
            change: None,
            points: Vec::new(),
            bots: Vec::new(),
        }
    }

    fn of_rating(self, history: &[(i64, Rating)], ladder: Ladder) -> Self {
        let games = history.len() as u32;
        let games_missing = PROVISIONAL_GAMES.saturating_sub(games);
        let points = history.iter().map(|(ended_at, rating)| TrendPoint {
            ended_at: *ended_at,
            value: rating.points().into(),
            provisional: rating.is_provisional(),
        });
        let points: Vec<_> = points.skip(history.len().saturating_sub(MAX_POINTS)).collect();
        let value = points.last().map(|point| point.value);

        // The first games only find where the player stands: that climb is no progress.
        let run = (games.saturating_sub(PROVISIONAL_GAMES) as usize).min(MAX_RUN);
        let change = value.filter(|_| run >= MIN_RUN).map(|value| {
            let by = value - points[points.len() - 1 - run].value;
            Change { by, games: run as u32, is_better: by > 0.0 }
        });
        Self {
            measure: Measure::Rating,
            value,
            games,
            games_missing,
            change,
            points: if games_missing > 0 { Vec::new() } else { points },
            bots: ladder.bots().to_vec(),
            ..self
        }
    }

    fn of_figure(self, played: &Played) -> Self {
        let measured = played.iter().rev().filter(|(_, seat)| seat.merit == Merit::Full);
        let mut last: Vec<_> = measured
            .filter_map(|(game, seat)| Some((game.ended_at, value_of(self.measure, seat)?)))
            .take(MAX_POINTS + MAX_RUN - 1)
            .collect();
        last.reverse();
        let (times, values): (Vec<_>, Vec<_>) = last.into_iter().unzip();
        let sample = Sample(values);

        let means = sample.running_means();
        let points = times[times.len() - means.len()..].iter().zip(means);
        let point = |(&ended_at, value)| TrendPoint { ended_at, value, provisional: false };
        let lower_is_better = matches!(self.measure, Measure::Fact { lower_is_better: true, .. });
        Self {
            value: sample.latest_mean(),
            games: sample.run() as u32,
            games_missing: sample.games_missing() as u32,
            change: sample.change(lower_is_better),
            points: points.map(point).collect(),
            ..self
        }
    }
}

fn value_of(measure: Measure, seat: &CountedSeat) -> Option<f64> {
    match measure {
        Measure::Rating => None,
        Measure::Wins => Some(u8::from(seat.verdict == Verdict::Won).into()),
        Measure::Score => Some(seat.score.into()),
        Measure::Fact { name, .. } => {
            seat.facts().iter().find(|fact| fact.0 == name).map(|fact| fact.2.into())
        }
    }
}
