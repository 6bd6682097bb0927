//! What surrounds the records of a file: its format, its version and its checksum. Records pass
//! one at a time in both directions, so memory does not grow with the file.

mod canonical;
mod layout;
mod reader;
mod writer;

pub use canonical::Canonical;
pub use layout::{BACKUP, GAME};
pub use reader::Reader;
pub use writer::Writer;
