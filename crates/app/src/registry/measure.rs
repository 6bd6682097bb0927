use serde::Serialize;
use ts_rs::TS;

/// The figure that best tells whether a player is improving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Measure {
    Rating,
    /// The share of games won, from 0 to 1.
    Wins,
    Score,
    /// One of the game's own facts.
    Fact {
        name: &'static str,
        lower_is_better: bool,
    },
}
