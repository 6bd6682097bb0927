//! A whole file or paste, which may hold one grid or many.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GridStream, Misread, MisreadLine, read};
use crate::Grid;

/// About 100,000 grids, one a line.
pub const MAX_COLLECTION_BYTES: u32 = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct MisreadCollection {
    /// From 1; none if the fault is that of the whole text.
    pub line: Option<u32>,
    pub cause: Misread,
}

/// Every grid of a text, in order: at least one. It reads what [`read`] and [`GridStream`] read.
pub fn read_collection(text: &str) -> Result<Vec<Grid>, MisreadCollection> {
    let whole = |cause| MisreadCollection { line: None, cause };
    if text.len() > MAX_COLLECTION_BYTES as usize {
        return Err(whole(Misread::TooLong { most: MAX_COLLECTION_BYTES }));
    }
    let as_one = match read(text) {
        Ok(grid) => return Ok(vec![grid]),
        Err(cause) => cause,
    };
    let (mut stream, mut grids) = (GridStream::default(), Vec::new());
    let pushed = text.lines().try_for_each(|line| stream.push(line).map(|grid| grids.extend(grid)));
    // A text too short for two grids is one grid with a fault.
    let is_one = !matches!(as_one, Misread::TooLong { .. } | Misread::CellCount { found: 120.. });
    match pushed.and_then(|()| stream.finish()) {
        Ok(()) if !grids.is_empty() => Ok(grids),
        Err(MisreadLine { line, cause }) if !(is_one && grids.is_empty()) => {
            Err(MisreadCollection { line: u32::try_from(line).ok(), cause })
        }
        _ => Err(whole(as_one)),
    }
}
