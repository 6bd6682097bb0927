use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What one seat's result is worth. Whatever it is, the game counts as won, drawn or lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Merit {
    #[default]
    Full,
    /// The seat took a hint, or took a move back.
    Assisted,
    /// The game started from a position that the players chose.
    SetUp,
    /// The game was given up or stopped too early to measure anyone.
    CutShort,
}

impl Merit {
    /// Help comes first, since it is the one that a player is told about.
    pub fn of(is_assisted: bool, is_set_up: bool, is_cut_short: bool) -> Self {
        match (is_assisted, is_set_up, is_cut_short) {
            (true, ..) => Self::Assisted,
            (_, true, _) => Self::SetUp,
            (.., true) => Self::CutShort,
            _ => Self::Full,
        }
    }

    /// Whether it may set a record, or count as having beaten a bot.
    pub fn sets_records(self) -> bool {
        self == Self::Full
    }

    pub fn lengthens_streak(self) -> bool {
        matches!(self, Self::Full | Self::CutShort)
    }
}
