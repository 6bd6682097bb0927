//! GCG, the text format in which Scrabble programs exchange games.
//!
//! ```
//! use mallette_scrabble::{TileSet, gcg};
//!
//! let text = "#player1 anna Anna\n#player2 bilal Bilal\n>anna: ADEIPRT 8D DEPIT +20 20\n";
//! let record = gcg::read(text, Some(TileSet::Fr)).unwrap();
//! assert_eq!((record.names[0].as_str(), record.scores), ("Anna", vec![20, 0]));
//! ```

mod fault;
mod file;
mod line;
mod read;
mod write;

pub use fault::{Cause, Fault};
pub use read::{MOST_BYTES, Record, is_gcg, pragmas, read};
pub use write::{write, write_with};
