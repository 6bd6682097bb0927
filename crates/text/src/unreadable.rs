use std::io;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Why bytes did not become text. `Display` is English; see [`Unreadable::in_french`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Unreadable {
    #[error("this is {}, not a text file", format.names().1)]
    NotText { format: Format },
    /// `limit` is in bytes.
    #[error("the file is larger than {}", size(*limit, 'B'))]
    TooLarge { limit: u32 },
    #[error("line {line} is longer than {}", size(*limit, 'B'))]
    LineTooLong { line: u32, limit: u32 },
    #[error("the file cannot be read: {cause}")]
    Io { cause: String },
}

impl Unreadable {
    pub fn in_french(&self) -> String {
        match self {
            Self::NotText { format } => format!("c’est {}, pas un fichier texte", format.names().0),
            Self::TooLarge { limit } => format!("le fichier dépasse {}", size(*limit, 'o')),
            Self::LineTooLong { line, limit } => {
                format!("la ligne {line} dépasse {}", size(*limit, 'o'))
            }
            Self::Io { cause } => format!("le fichier est illisible : {cause}"),
        }
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Io { cause: error.to_string() }
    }
}

fn size(bytes: u32, unit: char) -> String {
    match bytes {
        0x10_0000.. => format!("{} M{unit}", bytes >> 20),
        0x400.. => format!("{} k{unit}", bytes >> 10),
        _ => format!("{bytes} {unit}"),
    }
}

/// What a file that is not plain text turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FileFormat")]
pub enum Format {
    Pdf,
    /// Zip and its kin. Recent office documents are zip files too.
    Archive,
    /// RTF, or an older Word or Excel file.
    Document,
    Image,
    Database,
    Binary,
}

const SIGNATURES: &[(&[u8], Format)] = &[
    (b"%PDF-", Format::Pdf),
    (b"PK\x03\x04", Format::Archive),
    (b"PK\x05\x06", Format::Archive),
    (b"\x1F\x8B", Format::Archive),
    (b"7z\xBC\xAF", Format::Archive),
    (b"Rar!\x1A", Format::Archive),
    (b"\xFD7zXZ", Format::Archive),
    (b"\x28\xB5\x2F\xFD", Format::Archive),
    (b"\xD0\xCF\x11\xE0", Format::Document),
    (b"{\\rtf", Format::Document),
    (b"\x89PNG", Format::Image),
    (b"\xFF\xD8\xFF", Format::Image),
    (b"GIF87a", Format::Image),
    (b"GIF89a", Format::Image),
    (b"SQLite format 3\0", Format::Database),
];

impl Format {
    pub(crate) fn by_signature(bytes: &[u8]) -> Option<Self> {
        if matches!(bytes.get(4..12), Some(b"ftypheic" | b"ftypavif"))
            || (bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP"))
        {
            return Some(Self::Image);
        }
        SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, format)| format)
    }

    /// In French, then in English.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Pdf => ("un PDF", "a PDF"),
            Self::Archive => {
                ("une archive ou un document Office", "an archive or an Office document")
            }
            Self::Document => ("un document mis en forme", "a formatted document"),
            Self::Image => ("une image", "an image"),
            Self::Database => ("une base de données", "a database"),
            Self::Binary => ("un fichier binaire", "a binary file"),
        }
    }
}
