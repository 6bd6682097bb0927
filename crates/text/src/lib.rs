//! The one place where a user's bytes become text.
//!
//! ```
//! use mallette_text::{Format, Unreadable, decode};
//!
//! assert_eq!(decode(b"\xE9t\xE9\r\nhiver"), Ok("été\nhiver".to_owned()));
//! assert_eq!(decode(b"%PDF-1.7"), Err(Unreadable::NotText { format: Format::Pdf }));
//! ```

mod encoding;
mod lines;
mod unreadable;

use std::io::Read;

pub use encoding::decode;
pub use lines::{Lines, lines};
pub use unreadable::{Format, Unreadable};

/// Reads to the end, or refuses as soon as more than `limit` bytes have come.
pub fn read_bytes(reader: impl Read, limit: u32) -> Result<Vec<u8>, Unreadable> {
    let mut bytes = Vec::new();
    reader.take(u64::from(limit) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > u64::from(limit) {
        return Err(Unreadable::TooLarge { limit });
    }
    Ok(bytes)
}

/// [`read_bytes`], then [`decode`].
pub fn read(reader: impl Read, limit: u32) -> Result<String, Unreadable> {
    decode(&read_bytes(reader, limit)?)
}
