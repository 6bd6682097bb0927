//! What starts a game, what players ask for, and what is saved.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::pgn::PgnError;
use crate::{FenFault, Move, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub clock: Option<TimeControl>,
    /// A position to start from.
    pub fen: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TimeControl {
    /// Each side's time for the game.
    pub seconds: u32,
    /// Seconds given back after each move.
    #[serde(default)]
    pub increment: u32,
}

impl TimeControl {
    pub const MOST_SECONDS: u32 = 3 * 3600;
    pub const MOST_INCREMENT: u32 = 180;

    pub(crate) fn is_valid(&self) -> bool {
        (1..=Self::MOST_SECONDS).contains(&self.seconds) && self.increment <= Self::MOST_INCREMENT
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fen: Option<String>,
    /// For an imported game, how many plies were played elsewhere: no draw is automatic in those.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported_plies: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Move {
        #[serde(rename = "move")]
        mv: Move,
    },
    /// Undoes this seat's last move, and the reply if there was one.
    TakeBack,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Resign,
    /// Marks the game as assisted and allows the hint query for this move.
    Hint,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    #[serde(flatten)]
    pub deed: Deed,
    /// Taken from the clock of the side to move.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub ms: u32,
}

fn is_zero(ms: &u32) -> bool {
    *ms == 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Deed {
    Moved {
        #[serde(rename = "move")]
        mv: Move,
    },
    TookBack {
        side: Side,
    },
    OfferedDraw {
        side: Side,
    },
    AcceptedDraw,
    DeclinedDraw,
    Resigned {
        side: Side,
    },
    Hinted,
    FlagFell,
    /// The result written in an imported game.
    Recorded {
        winner: Option<Side>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Refusal {
    BadPgn {
        error: PgnError,
    },
    /// A file to import has more games, or more bytes, than these.
    TooLarge {
        games: u32,
        megabytes: u32,
    },
    BadFen {
        cause: FenFault,
    },
    /// The game would be over before its first move.
    FinishedPosition,
    BadClock,
    GameOver,
    NotYourTurn,
    /// No piece of the side to move stands on the starting square.
    NotYourPiece,
    IllegalMove,
    /// The piece moves that way, but the king would be in check, or castle out of or through one.
    KingInCheck,
    NeedsPromotion,
    NothingToTakeBack,
    /// The offer of a draw must be answered first.
    OfferPending,
    NoOffer,
    /// One offer a side for each move.
    AlreadyOffered,
    NoClock,
    /// A hint or a review would help a game that is not marked as assisted.
    HintNotTaken,
    NoSuchMove,
    NoSuchLesson,
}
