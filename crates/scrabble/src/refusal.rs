use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Rack, Square};

/// Why an action changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Refusal {
    NoTiles,
    TooManyTiles,
    OffBoard,
    SquareTaken {
        square: Square,
    },
    NotInLine,
    Gap,
    NotConnected,
    CentreNotCovered,
    /// The first word needs two tiles.
    SingleTile,
    NotInRack {
        tiles: Rack,
    },
    NotInDictionary {
        words: Vec<String>,
    },
    /// An exchange needs seven tiles in the bag.
    BagTooSmall {
        left: u8,
    },
    NotYourTurn,
    GameIsOver,
    /// A review would show the racks.
    GameNotOver,
    /// A line of a GCG record, and what is wrong with it in each language.
    BadRecord {
        line: u32,
        fr: String,
        en: String,
    },
    /// GCG describes only classic games.
    NotForGcg,
    /// The players have yet to rule on these words.
    Disputed {
        words: Vec<String>,
    },
    NothingToTakeBack,
    /// Such as an exchange in duplicate.
    NotInThisMode,
    /// The coach answers only after a hint has been taken.
    NoHintTaken,
    /// The dictionary allows no play on this rack.
    NothingToPlay,
    /// Asked for, but beyond what the set holds.
    NotInSet {
        tiles: Rack,
    },
    BadSeconds {
        most: u32,
    },
    BadCoordinates {
        text: String,
    },
    NotAWord {
        text: String,
    },
    /// Typed letters run into others on the board, and this is what they would spell.
    NotWholeWord {
        word: String,
    },
}

/// How much of a bad input a refusal repeats.
const MAX_QUOTED: usize = 30;

impl Refusal {
    pub(crate) fn not_a_word(text: &str) -> Self {
        Self::NotAWord { text: quoted(text) }
    }

    pub(crate) fn bad_coordinates(text: &str) -> Self {
        Self::BadCoordinates { text: quoted(text) }
    }
}

fn quoted(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(MAX_QUOTED).collect()
}
