//! Our own files (one saved game, or a backup of everything), and other programs' records.

pub(crate) mod backup;
pub(crate) mod envelope;
pub(crate) mod import;
pub(crate) mod imported;
mod merge;
pub(crate) mod progress;
mod records;
mod restore;
mod saved_attempts;
pub(crate) mod saved_game;
mod saved_players;
mod saved_words;
pub(crate) mod source;

pub use crate::failure::FileFault;
pub use source::MOST_FILE_BYTES;
