//! A player's Glicko-2 rating. It is never stored: the same results, in order, give it again.
//!
//! ```
//! use mallette_game::Verdict;
//! use mallette_rating::Rating;
//!
//! let anna = Rating::newcomer(800).after(&[(Rating::fixed(800), Verdict::Won)], 0);
//! assert_eq!((anna.points(), anna.games(), anna.is_provisional()), (975, 1, true));
//! ```

mod ladder;

use std::cmp::Ordering;

use mallette_game::Verdict;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

pub use ladder::{Ladder, MATCHED_LEVEL, MATCHED_NAME};

/// A rating is provisional until it rests on this many games.
pub const PROVISIONAL_GAMES: u32 = 10;

const MIN_POINTS: f64 = 100.0;
const MAX_POINTS: f64 = 4000.0;
const MAX_DEVIATION: f64 = Glicko2Rating::new().deviation;
/// A run of upsets, as when two people share a profile, would otherwise raise it without end.
const MAX_VOLATILITY: f64 = 0.1;
/// Points in one unit of Glicko-2's own scale, in which volatility is given.
const GLICKO_UNIT: f64 = 173.7178;
/// Each game is a rating period, and so is each whole week without one.
const IDLE_PERIOD_SECONDS: i64 = 7 * 24 * 3600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    games: u32,
    last_game: Option<LastGame>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct LastGame {
    ended_at: i64,
    /// Opponents beaten, compared with opponents lost to.
    balance: Ordering,
}

impl Rating {
    pub fn newcomer(points: u16) -> Self {
        let glicko = Glicko2Rating { rating: points.into(), ..Glicko2Rating::new() };
        Self { glicko, games: 0, last_game: None }
    }

    /// A bot's, which is known exactly.
    pub fn fixed(points: u16) -> Self {
        let mut rating = Self::newcomer(points);
        rating.glicko.deviation = 0.0;
        rating
    }

    pub fn points(&self) -> u16 {
        self.glicko.rating.round() as u16
    }

    pub fn games(&self) -> u32 {
        self.games
    }

    pub fn is_provisional(&self) -> bool {
        self.games < PROVISIONAL_GAMES
    }

    /// The rating after one game, given the player's result against each opponent. `ended_at` is
    /// Unix time, in seconds.
    #[must_use]
    pub fn after(&self, results: &[(Rating, Verdict)], ended_at: i64) -> Self {
        let outcome = |(opponent, verdict): &(Rating, Verdict)| {
            let outcome = match verdict {
                Verdict::Won => Outcomes::WIN,
                Verdict::Drawn => Outcomes::DRAW,
                Verdict::Lost => Outcomes::LOSS,
            };
            (opponent.at(ended_at), outcome)
        };
        let outcomes: Vec<_> = results.iter().map(outcome).collect();
        let before = self.at(ended_at);
        let after = glicko2_rating_period(&before, &outcomes, &Glicko2Config::new());

        // A newcomer who keeps winning, or losing, has not met their match yet. Their steps stay
        // long until the results turn, or ten games could not take them across the ladder.
        let count = |wanted| results.iter().filter(|(_, verdict)| *verdict == wanted).count();
        let balance = count(Verdict::Won).cmp(&count(Verdict::Lost));
        let is_searching = self.is_provisional()
            && balance.is_ne()
            && self.last_game.is_none_or(|last| last.balance == balance);
        let glicko = Glicko2Rating {
            rating: after.rating.clamp(MIN_POINTS, MAX_POINTS),
            deviation: if is_searching { before.deviation } else { after.deviation },
            volatility: after.volatility.min(MAX_VOLATILITY),
        };
        Self { glicko, games: self.games + 1, last_game: Some(LastGame { ended_at, balance }) }
    }

    /// Less certain for each idle period since the last game.
    fn at(&self, time: i64) -> Glicko2Rating {
        let idle = self.last_game.map_or(0, |last| time.saturating_sub(last.ended_at).max(0));
        let periods = (idle / IDLE_PERIOD_SECONDS) as f64;
        let drift = periods.sqrt() * self.glicko.volatility * GLICKO_UNIT;
        let deviation = self.glicko.deviation.hypot(drift).min(MAX_DEVIATION);
        Glicko2Rating { deviation, ..self.glicko }
    }
}

#[cfg(test)]
mod tests;
