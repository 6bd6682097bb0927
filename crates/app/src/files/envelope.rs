//! What surrounds the records of a file: its format, its version and its checksum.

use std::fmt::Write;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{FileFault, MOST_FILE_BYTES};

pub const GAME: &str = "mallette-game";
pub const BACKUP: &str = "mallette-backup";
const VERSION: u32 = 1;

const MOST_DEPTH: u8 = 32;
/// In one record, and records in one file.
const MOST_VALUES: u32 = 1_000_000;

/// A record in its one spelling: compact JSON with sorted keys. The checksum therefore survives
/// indentation and line ends, and a large file is never held as a tree.
pub struct Canonical(String);

impl Canonical {
    pub fn of(record: &impl Serialize) -> Self {
        Self::from(mallette_table::to_json(record))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(&self.0)
    }

    pub fn digest(&self) -> String {
        hexadecimal(&Sha256::digest(&self.0))
    }
}

impl From<Value> for Canonical {
    fn from(mut value: Value) -> Self {
        value.sort_all_objects();
        Self(value.to_string())
    }
}

impl<'de> Deserialize<'de> for Canonical {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer).map(Self::from)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Contents {
    format: String,
    version: u32,
    checksum: String,
    pub players: Vec<Canonical>,
    pub house_words: Vec<Canonical>,
    pub word_lists: Vec<Canonical>,
    pub games: Vec<Canonical>,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

impl Contents {
    fn sections(&self) -> impl Iterator<Item = (&str, &Vec<Canonical>)> {
        let sections = [
            ("players", &self.players),
            ("house_words", &self.house_words),
            ("word_lists", &self.word_lists),
            ("games", &self.games),
        ];
        sections.into_iter().filter(|(_, records)| !records.is_empty())
    }

    /// SHA-256 of each section's name and of its records, each followed by a line feed.
    fn checksum(&self) -> String {
        let mut hasher = Sha256::new();
        for (name, records) in self.sections() {
            for line in [name].into_iter().chain(records.iter().map(|record| record.0.as_str())) {
                hasher.update(line);
                hasher.update("\n");
            }
        }
        hexadecimal(&hasher.finalize())
    }

    /// The file, with a record on each line. It fails rather than write what would not be read.
    pub fn write(&self, format: &str) -> Result<String, FileFault> {
        let checksum = self.checksum();
        let mut text =
            format!(r#"{{"format":"{format}","version":{VERSION},"checksum":"{checksum}""#);
        for (name, records) in self.sections() {
            text.extend([",\n\"", name, "\":["]);
            for (index, record) in records.iter().enumerate() {
                text.extend([if index == 0 { "\n" } else { ",\n" }, &record.0]);
            }
            text.push_str("\n]");
        }
        text.push_str("}\n");
        check_size(text.as_bytes())?;
        check_shape(&text)?;
        Ok(text)
    }

    pub fn read(text: &str) -> Result<Self, FileFault> {
        let header: Header = serde_json::from_str(text).map_err(|error| match () {
            () if !text.contains("\"mallette-") => FileFault::Foreign,
            () if error.is_eof() => FileFault::Truncated,
            () => edited(&error),
        })?;
        if !header.format.starts_with("mallette-") {
            return Err(FileFault::Foreign);
        }
        if header.version > VERSION {
            return Err(FileFault::Newer { version: header.version });
        }
        check_shape(text)?;
        let contents: Self = serde_json::from_str(text).map_err(|error| edited(&error))?;
        let is_ours = [GAME, BACKUP].contains(&contents.format.as_str()) && contents.version > 0;
        if !is_ours || contents.checksum != contents.checksum() {
            return Err(FileFault::Edited { line: None });
        }
        Ok(contents)
    }
}

pub fn check_size(bytes: &[u8]) -> Result<(), FileFault> {
    if bytes.len() as u64 > u64::from(MOST_FILE_BYTES) {
        let cause = mallette_text::Unreadable::TooLarge { limit: MOST_FILE_BYTES };
        return Err(FileFault::Unreadable { cause });
    }
    Ok(())
}

fn edited(error: &serde_json::Error) -> FileFault {
    FileFault::Edited { line: error.line().try_into().ok() }
}

/// Bounds the memory that valid JSON can take, before it is built.
fn check_shape(text: &str) -> Result<(), FileFault> {
    /// A record is in a section, in the file.
    const RECORD_DEPTH: u8 = 2;
    let (mut depth, mut records, mut values) = (0u8, 0, 0);
    let (mut in_string, mut escaped) = (false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' | b'[' if depth == MOST_DEPTH => {
                return Err(FileFault::TooDeep { most: MOST_DEPTH });
            }
            b'{' | b'[' => (depth, values) = (depth + 1, values + 1),
            b'}' | b']' => depth = depth.saturating_sub(1),
            b',' if depth <= RECORD_DEPTH => (records, values) = (records + 1, 0),
            b',' => values += 1,
            _ => {}
        }
        if records.max(values) > MOST_VALUES {
            return Err(FileFault::TooManyValues { most: MOST_VALUES });
        }
    }
    Ok(())
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        write!(text, "{byte:02x}").ok();
        text
    })
}
