//! The events of a log that are the table's, and so the same in every game.

use serde::{Deserialize, Serialize};

/// Saved as `{"table": "stopped"}`, among the game's own events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "table", rename_all = "snake_case")]
#[non_exhaustive]
pub enum TableEvent {
    /// The players agreed to end the game on its result so far.
    Stopped,
    /// The last person has resigned, and the bots do not play on alone.
    Deserted,
    /// The events before it are those of a lost game, less its losing move. That loss stays
    /// counted, and this game is not.
    SecondChance,
    /// The awaited person is given the game's hint, where its own events have none.
    Hint,
}

/// One line of a saved log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Logged<E> {
    Table(TableEvent),
    Game(E),
}

impl<E> Logged<E> {
    /// The game's own event, if it is one.
    pub fn into_own(self) -> Option<E> {
        match self {
            Self::Table(_) => None,
            Self::Game(event) => Some(event),
        }
    }
}
