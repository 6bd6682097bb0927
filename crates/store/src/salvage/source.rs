//! Makes a damaged file readable, even if its header or its schema is destroyed.

use std::path::Path;

use rusqlite::Connection;

use crate::migrations::MIGRATIONS;
use crate::open::PAGE_BYTES;
use crate::spare::Spare;
use crate::{Disk, Result};

const HEADER_BYTES: usize = 100;
/// Where the header gives the file's length in pages; zero makes SQLite measure the file.
const PAGE_COUNT: std::ops::Range<usize> = 28..32;

/// A row of `sqlite_schema`.
type Entry = (String, String, String, i64, Option<String>);

/// Opens a mended copy of the damaged file, written at `scratch`. A table that the copy lacks is
/// one that could not be found.
pub(super) fn open(
    disk: &dyn Disk,
    damaged: &Path,
    scratch: &Path,
    spare: Option<&Spare>,
) -> Result<Connection> {
    disk.remove(scratch)?;
    let blank = format!("PRAGMA page_size = {PAGE_BYTES}; PRAGMA user_version = 1");
    Connection::open(scratch)?.execute_batch(&blank)?;
    let blank = disk.read(scratch)?;

    let mut bytes = disk.read(damaged)?;
    bytes.resize(bytes.len().max(1).next_multiple_of(PAGE_BYTES), 0);
    let mut under = |start: &[u8]| {
        bytes[..start.len()].copy_from_slice(start);
        bytes[PAGE_COUNT].fill(0);
        // The schema's format number and the text encoding, which a file without tables leaves out.
        (bytes[47], bytes[59]) = (4, 1);
        disk.write(scratch, &bytes)?;
        lenient(scratch)
    };
    if let Ok(source) = under(&blank[..HEADER_BYTES])
        && tables(&source).is_ok_and(|tables| !tables.is_empty())
    {
        return Ok(source);
    }

    let entries = spare.map_or_else(first_tables, |spare| tables(&spare.connection))?;
    let source = under(&blank[..PAGE_BYTES])?;
    source.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN")?;
    // A table that began past the end of the file is left out: the schema may grow into its page.
    let last_page: i64 = source.query_row("PRAGMA page_count", [], |row| row.get(0))?;
    for entry in entries.into_iter().filter(|entry| entry.3 <= last_page) {
        source.execute("INSERT INTO sqlite_schema VALUES (?, ?, ?, ?, ?)", entry)?;
    }
    source.execute_batch("COMMIT")?;
    drop(source);
    lenient(scratch)
}

/// Lets SQLite go on past a schema that it cannot wholly read.
fn lenient(path: &Path) -> Result<Connection> {
    let source = Connection::open(path)?;
    source.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON")?;
    Ok(source)
}

fn tables(connection: &Connection) -> Result<Vec<Entry>> {
    let mut select = connection.prepare("SELECT * FROM sqlite_schema WHERE type = 'table'")?;
    Ok(select.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
}

/// The tables of format 1, which start at the same pages in every file, with today's columns.
fn first_tables() -> Result<Vec<Entry>> {
    let model = Connection::open_in_memory()?;
    model.pragma_update(None, "page_size", PAGE_BYTES as u32)?;
    let mut first = Vec::new();
    for scripts in MIGRATIONS {
        scripts.iter().try_for_each(|script| model.execute_batch(script))?;
        if first.is_empty() {
            first = tables(&model)?.into_iter().map(|entry| entry.1).collect();
        }
    }
    Ok(tables(&model)?.into_iter().filter(|entry| first.contains(&entry.1)).collect())
}
