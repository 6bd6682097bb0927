//! Copies rows from one file to another, around damaged pages and whatever their formats.

use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};

use super::is_in_the_data;
use crate::check::is_intact;
use crate::schema::Link;
use crate::{Result, Store, StoreError};

/// Past the last game known of, none is looked for after this many missing ids in a row.
const LONGEST_GAP: u32 = 1000;

#[derive(Default)]
pub(super) struct Copied {
    found_any: bool,
    /// No page and no row stood in the way.
    is_whole: bool,
}

impl Store {
    /// Returns the tables that could not be read whole.
    pub(super) fn copy_damaged(&self, source: &Connection) -> Result<Vec<String>> {
        let mut torn_tables = Vec::new();
        for table in self.tables()? {
            // A scan ends at the first damaged page, so the rest is read from the other end.
            if !self.copy_rows(source, &table, "", &[])?.is_whole {
                let key = self.primary_key(&table)?.join(" DESC, ");
                self.copy_rows(source, &table, &format!("ORDER BY {key} DESC"), &[])?;
                torn_tables.push(table);
            }
        }
        // What lies between two damaged pages is looked up game by game.
        let mut by_game = Vec::new();
        for link in self.game_tables()? {
            if torn_tables.contains(&link.table) && self.primary_key(&link.table)?[0] == link.column
            {
                by_game.push(link);
            }
        }
        let highest = "SELECT coalesce(max(id), 0) FROM games WHERE id BETWEEN 1 AND 1000000";
        let (mut id, mut last_found) = (0, self.value(highest, [])?.unwrap_or(0));
        while id < last_found + LONGEST_GAP {
            id += 1;
            for Link { table, column } in &by_game {
                if self.copy_rows(source, table, &format!("WHERE {column} = ?"), &[id])?.found_any {
                    last_found = id.max(last_found);
                }
            }
        }
        Ok(torn_tables)
    }

    fn primary_key(&self, table: &str) -> Result<Vec<String>> {
        let select = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk";
        let key: Vec<String> = self.values(select, [table])?;
        Ok(if key.is_empty() { vec!["rowid".to_owned()] } else { key })
    }

    /// Copies the rows that are not here yet. Columns go by their names, so one that the source's
    /// format lacks takes its default. Only a failure to write is an error.
    pub(super) fn copy_rows(
        &self,
        source: &Connection,
        table: &str,
        clause: &str,
        values: &[u32],
    ) -> Result<Copied> {
        let mut copied = Copied::default();
        let query = format!("SELECT * FROM {table} NOT INDEXED {clause}");
        let Ok(mut select) = source.prepare_cached(&query) else { return Ok(copied) };
        let (names, count) =
            (select.column_names().collect::<Vec<_>>().join(", "), select.column_count());
        let marks = vec!["?"; count].join(", ");
        let insert = format!("INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})");
        let Ok(mut insert) = self.connection.prepare_cached(&insert) else { return Ok(copied) };
        let Ok(mut rows) = select.query(params_from_iter(values)) else { return Ok(copied) };
        let mut has_skipped = false;
        while let Ok(row) = rows.next() {
            let Some(row) = row else {
                copied.is_whole = !has_skipped;
                break;
            };
            copied.found_any = true;
            let inserted = cells(row, count).map(|cells| insert.execute(params_from_iter(cells)));
            match inserted.map(|result| result.map_err(StoreError::from)) {
                Some(Ok(1)) => {}
                Some(Err(error)) if !is_in_the_data(&error) => return Err(error),
                _ => has_skipped = true,
            }
        }
        Ok(copied)
    }
}

fn cells(row: &Row, count: usize) -> Option<Vec<Value>> {
    let cell = |column| row.get_ref(column).is_ok_and(is_intact).then(|| row.get(column).ok())?;
    (0..count).map(cell).collect()
}
