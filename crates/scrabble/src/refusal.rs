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
}
