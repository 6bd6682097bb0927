use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The language of a game's words, which need not be that of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    Fr,
    En,
}
