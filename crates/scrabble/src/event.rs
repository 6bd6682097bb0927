//! What players ask for, and what is saved of it.

use mallette_game::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Adjustment, Bag, Placement, Play, Rack};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Play {
        tiles: Placement,
        /// Under the strict option, holds a refused play until the players rule on its words.
        /// The same play then stands or costs the turn; a pass gives it up.
        #[serde(default)]
        appeal: bool,
    },
    Exchange {
        tiles: Rack,
    },
    Pass,
    Resign,
    /// Opens the coach's answers for this turn, and marks the game as assisted.
    Hint,
    /// Goes back to just before the seat's last turn, and marks the game as assisted.
    TakeBack,
    /// The players accept or ban words, for this game.
    Rule {
        words: Vec<String>,
        valid: bool,
    },
    TimeUp,
}

impl Action {
    pub fn play(tiles: Placement) -> Self {
        Self::Play { tiles, appeal: false }
    }
}

/// The saved format. Tiles are drawn from the front of the bag, so draws need not be written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Played {
        seat: Seat,
        play: Play,
        score: i32,
    },
    /// `bag` is the new order, once the tiles have gone back in.
    Exchanged {
        seat: Seat,
        tiles: Rack,
        bag: Bag,
    },
    Passed {
        seat: Seat,
    },
    /// A strict play waits for the players to rule on these words.
    Disputed {
        seat: Seat,
        play: Play,
        words: Vec<String>,
    },
    /// These words cost the turn.
    Rejected {
        seat: Seat,
        play: Play,
        words: Vec<String>,
    },
    TookBack {
        seat: Seat,
    },
    /// One seat's part in a duplicate round; the last one closes it.
    Answered {
        seat: Seat,
        reply: Reply,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        closing: Option<Closing>,
    },
    Resigned {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        closing: Option<Closing>,
    },
    Hinted {
        seat: Seat,
        /// The time used since the last event, under a clock.
        #[serde(default, skip_serializing_if = "is_zero")]
        ms: u32,
    },
    Ruled {
        words: Vec<String>,
        valid: bool,
        #[serde(default, skip_serializing_if = "is_zero")]
        ms: u32,
    },
    /// A line of a record; `rack` is as much of the rack as is known.
    Recorded {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Rack::is_empty")]
        rack: Rack,
        entry: Entry,
    },
}

impl Event {
    /// Whose doing it is; a ruling is the whole table's.
    pub fn seat(&self) -> Option<Seat> {
        match self {
            Self::Played { seat, .. }
            | Self::Exchanged { seat, .. }
            | Self::Passed { seat }
            | Self::Disputed { seat, .. }
            | Self::Rejected { seat, .. }
            | Self::TookBack { seat }
            | Self::Answered { seat, .. }
            | Self::Resigned { seat, .. }
            | Self::Hinted { seat, .. }
            | Self::Recorded { seat, .. } => Some(*seat),
            Self::Ruled { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reply {
    Play { play: Play, score: i32 },
    Invalid { play: Play, words: Vec<String> },
    Pass,
    TimeUp,
}

/// How a duplicate round ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closing {
    /// The play that goes on the board; none if nothing could be placed.
    pub top: Option<Play>,
    pub score: i32,
    pub next: Next,
}

/// Where the rack of the next round comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Next {
    /// The tiles left over stay, and the bag makes them up to seven.
    Refill,
    /// Everything goes back; `bag` is the new order.
    Redraw {
        bag: Bag,
    },
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Entry {
    Play {
        play: Play,
        score: i32,
    },
    /// `tiles` is empty when only their number is known.
    Exchange {
        count: u8,
        tiles: Rack,
    },
    Pass,
    /// The seat's last play leaves the board; `score` is what it had earned.
    Withdrawn {
        score: i32,
    },
    Adjust {
        reason: Adjustment,
        tiles: Rack,
        points: i32,
    },
}

fn is_zero(ms: &u32) -> bool {
    *ms == 0
}
