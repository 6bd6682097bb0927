use mallette_game::{Seat, Standing, Status};
use mallette_store::{GameId, SeatRow};
use mallette_table::{ClockView, Phase};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::Result;

/// All that a front may know of a game right now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TableView {
    pub id: GameId,
    pub game: String,
    pub revision: u32,
    pub seats: Vec<SeatRow>,
    /// The seat whose view and draft these are; none behind the curtain.
    pub viewer: Option<Seat>,
    pub phase: Phase,
    pub status: Status,
    pub standing: Standing,
    pub clock: Option<ClockView>,
    /// Whether the curtain is switched on; none where there is nothing for it to hide.
    pub curtain: Option<bool>,
    /// The game's own `View`.
    #[ts(type = "unknown")]
    pub view: Value,
    /// Whatever the front last saved for the viewer, maybe at an older revision.
    #[ts(type = "unknown")]
    pub draft: Value,
}

impl TableView {
    /// The game's view, as its own type.
    pub fn view_as<V: DeserializeOwned>(&self) -> Result<V> {
        Ok(mallette_table::from_json(&self.view)?)
    }
}
