use mallette_text::Unreadable;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum FileFault {
    Empty,
    Unreadable {
        cause: Unreadable,
    },
    /// Text, but in no format that Mallette reads.
    Foreign,
    Truncated,
    /// It is no longer valid JSON at that line, or no longer matches its checksum.
    Edited {
        line: Option<u32>,
    },
    Newer {
        version: u32,
    },
    TooDeep {
        most: u8,
    },
    TooManyValues {
        most: u32,
    },
    /// The file's game of that number, from 1, does not follow its own rules.
    BadGame {
        number: u32,
        detail: String,
    },
    /// A player, a house word or a word list that makes no sense.
    BadEntry {
        detail: String,
    },
    /// That game's own `Refusal` of a file in its shared format.
    Refused {
        game: String,
        #[ts(type = "unknown")]
        refusal: Value,
    },
    NeedsLanguage,
    /// The game cannot be exported as asked; these formats would do.
    NoSuchFormat {
        formats: Vec<String>,
    },
}

impl FileFault {
    pub(crate) fn too_large(limit: u32) -> Self {
        Self::Unreadable { cause: Unreadable::TooLarge { limit } }
    }

    pub(crate) fn bad_entry(detail: impl ToString) -> Self {
        Self::BadEntry { detail: detail.to_string() }
    }
}
