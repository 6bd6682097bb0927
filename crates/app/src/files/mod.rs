//! Our own files: one saved game, or a backup of everything.

pub(crate) mod envelope;
pub(crate) mod saved_game;
pub(crate) mod saved_words;

pub use crate::failure::FileFault;

pub const MOST_FILE_BYTES: u32 = 256 << 20;
