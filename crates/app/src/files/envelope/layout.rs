//! What the reader and the writer agree on.

use sha2::{Digest, Sha256};

pub const GAME: &str = "mallette-game";
pub const BACKUP: &str = "mallette-backup";
pub const VERSION: u32 = 2;

/// In the order in which they are written, and summed.
pub const SECTIONS: &[&str] = &["players", "house_words", "word_lists", "games", "attempts"];

/// In one record, and records in one file. The longest game that can be played has under half.
pub const MAX_VALUES: u32 = 2_000_000;

pub fn rank_of(section: &str) -> Option<usize> {
    SECTIONS.iter().position(|known| *known == section)
}

/// SHA-256 of each section's name and of its records, each followed by a line feed.
#[derive(Default)]
pub struct Checksum {
    hasher: Sha256,
    pub section: Option<usize>,
}

impl Checksum {
    pub fn add(&mut self, section: usize, record: &str) {
        let name = (self.section.replace(section) != Some(section)).then_some(SECTIONS[section]);
        for line in name.into_iter().chain([record]) {
            self.hasher.update(line);
            self.hasher.update("\n");
        }
    }

    pub fn finish(self) -> String {
        hexadecimal(&self.hasher.finalize())
    }
}

pub fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
