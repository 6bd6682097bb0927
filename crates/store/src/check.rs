//! Looks for damage.

use rusqlite::Connection;
use rusqlite::types::ValueRef;

use crate::{Cause, Result, Store, StoreError};

const MAX_CHECKED_BYTES: i64 = 512 << 10;

/// SQLite's own check does not notice when the last page of a long value is destroyed. No text of
/// ours holds a zero byte or invalid UTF-8, so either gives that away.
pub(crate) fn is_intact(cell: ValueRef) -> bool {
    match cell {
        ValueRef::Text(text) => !text.contains(&0) && str::from_utf8(text).is_ok(),
        _ => true,
    }
}

pub(crate) fn check(connection: &Connection) -> Result<()> {
    let report: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if report != "ok" {
        return Err(StoreError::new(Cause::Damaged, report));
    }
    let mut tables = connection.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?;
    for table in tables.query_map([], |row| row.get::<_, String>(0))? {
        let table = table?;
        let mut select = connection.prepare(&format!("SELECT * FROM \"{table}\""))?;
        let columns = select.column_count();
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            if !(0..columns).all(|column| row.get_ref(column).is_ok_and(is_intact)) {
                return Err(StoreError::new(
                    Cause::Damaged,
                    format!("a text in {table} is spoilt"),
                ));
            }
        }
    }
    Ok(())
}

impl Store {
    /// Whether reading the whole file is too quick to be noticed.
    pub fn is_small(&self) -> Result<bool> {
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(self.value(size, [])? <= Some(MAX_CHECKED_BYTES))
    }

    /// Reads the whole of a small file, so that damage is met at start-up rather than in a game.
    /// A larger one is left alone: start-up must not grow with the data.
    pub fn check_if_small(&self) -> Result<()> {
        if self.is_small()? { self.check() } else { Ok(()) }
    }

    /// Reads the whole file, and fails if it is damaged.
    pub fn check(&self) -> Result<()> {
        check(&self.connection)
    }
}
