mod file;
mod words;

use std::any::Any;

use mallette_store::{BadName, Cause, GameId, Name, StoreError};
use mallette_table::Rejection;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

pub use file::FileFault;
pub use words::WordsFault;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a request changed nothing. The fronts word it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Failure {
    /// The game's own `Refusal`.
    Refused {
        #[ts(type = "unknown")]
        refusal: Value,
    },
    /// The action was made on an older revision: a double tap, or another process played first.
    Stale {
        revision: u32,
    },
    CurtainDown,
    Paused,
    WrongSeat,
    Cancelled,
    UnknownGame {
        game: String,
    },
    NoSuchGame {
        id: GameId,
    },
    UnreadableGame {
        id: GameId,
        detail: String,
    },
    SeatCount {
        least: u8,
        most: u8,
    },
    /// `most` is 0 in a game without bots.
    BotLevel {
        most: u8,
    },
    NameEmpty,
    NameTooLong {
        most: u8,
    },
    SamePlayerTwice {
        name: String,
    },
    NameTaken {
        name: String,
    },
    NoSuchPlayer,
    File {
        fault: FileFault,
    },
    Words {
        fault: WordsFault,
    },
    Storage {
        cause: Cause,
        detail: String,
    },
    BadRequest {
        detail: String,
    },
    Internal {
        detail: String,
    },
}

impl Failure {
    pub(crate) fn bad_request(detail: impl ToString) -> Self {
        Self::BadRequest { detail: detail.to_string() }
    }

    pub(crate) fn refused(refusal: &impl Serialize) -> Self {
        Self::Refused { refusal: mallette_table::to_json(refusal) }
    }

    pub(crate) fn unreadable(id: GameId, detail: impl ToString) -> Self {
        Self::UnreadableGame { id, detail: detail.to_string() }
    }

    /// A file could not be written. Short of a full disk, the fronts get the system's own words.
    pub(crate) fn not_written(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::StorageFull | std::io::ErrorKind::QuotaExceeded => {
                Self::Storage { cause: Cause::DiskFull, detail: error.to_string() }
            }
            _ => FileFault::Unreadable { cause: error.into() }.into(),
        }
    }

    pub(crate) fn is_damage(&self) -> bool {
        matches!(self, Self::Storage { cause: Cause::Damaged, .. })
    }

    /// The fault lies in one game's rows, and not in the disk or the file.
    pub(crate) fn is_one_bad_game(&self) -> bool {
        matches!(self, Self::UnreadableGame { .. } | Self::Storage { cause: Cause::BadValue, .. })
    }

    pub fn from_panic(panic: &(dyn Any + Send)) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let detail = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("panic").to_owned();
        Self::Internal { detail }
    }
}

impl From<FileFault> for Failure {
    fn from(fault: FileFault) -> Self {
        Self::File { fault }
    }
}

impl From<WordsFault> for Failure {
    fn from(fault: WordsFault) -> Self {
        Self::Words { fault }
    }
}

impl From<StoreError> for Failure {
    fn from(StoreError { cause, detail }: StoreError) -> Self {
        Self::Storage { cause, detail }
    }
}

impl From<BadName> for Failure {
    fn from(bad: BadName) -> Self {
        match bad {
            BadName::Empty => Self::NameEmpty,
            BadName::TooLong => Self::NameTooLong { most: Name::MOST_CHARACTERS },
        }
    }
}

impl From<Rejection> for Failure {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Malformed(detail) => Self::BadRequest { detail },
            Rejection::Refused(refusal) => Self::Refused { refusal },
            Rejection::Inconsistent(cause) => Self::Internal { detail: cause.0 },
            Rejection::CurtainDown => Self::CurtainDown,
            Rejection::Paused => Self::Paused,
            Rejection::WrongSeat => Self::WrongSeat,
        }
    }
}
