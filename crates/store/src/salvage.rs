//! Copies what can still be read of a damaged file into a new one.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use crate::bin::GAME_TABLES;
use crate::{Cause, Name, Result, Store, StoreError};

const PAGE_BYTES: usize = 4096;
const HEADER_BYTES: usize = 100;
/// Where the header gives the file's length in pages; zero makes SQLite measure the file.
const PAGE_COUNT: std::ops::Range<usize> = 28..32;
/// Past the last game known of, none is looked for after this many missing ids in a row.
const LONGEST_GAP: u32 = 1000;

/// A new file beside the damaged one, which stays as it is until [`Salvage::finish`].
pub struct Salvage {
    pub store: Store,
    /// Games of which there was a trace, and no row.
    pub lost: u32,
    damaged: PathBuf,
    /// Keeps another process from salvaging at the same time.
    _turn: fs::File,
}

impl Salvage {
    /// `None` if the file is sound, as when another process has just repaired it.
    pub fn begin(damaged: &Path) -> Result<Option<Self>> {
        let turn = fs::File::create(damaged.with_extension("lock"))?;
        // A system without file locks runs a single process.
        turn.lock().ok();
        match Store::open(damaged).and_then(|store| store.check()) {
            Ok(()) => return Ok(None),
            Err(error) if is_in_the_data(&error) => {}
            Err(error) => return Err(error),
        }
        let (new, copy) = (damaged.with_extension("new"), damaged.with_extension("copy"));
        for leftover in [&new, &damaged.with_extension("new-journal")] {
            fs::remove_file(leftover).ok();
        }
        drop(Store::open(&new)?);
        let (blank, bytes) = (fs::read(&new)?, fs::read(damaged)?);
        let store = Store::open(&new)?;
        store.connection.execute_batch("PRAGMA foreign_keys = OFF")?;
        let lost = store.atomically(|| {
            // With a sound header the file's own schema is tried; then that of a blank file.
            for grafted in [HEADER_BYTES, PAGE_BYTES] {
                fs::write(&copy, graft(&bytes, &blank[..grafted]))?;
                if let Some(source) = readable(&copy) {
                    store.copy_from(&source)?;
                    break;
                }
            }
            store.mend_links()
        });
        fs::remove_file(&copy).ok();
        store.connection.execute_batch("PRAGMA foreign_keys = ON")?;
        Ok(Some(Self { store, lost: lost?, damaged: damaged.to_owned(), _turn: turn }))
    }

    /// Sets the damaged file aside under a name of its own, which is returned, and puts the new
    /// one in its place. At no moment is the place empty.
    pub fn finish(self) -> Result<PathBuf> {
        let new = self.store.path.clone();
        drop(self.store);
        let name = |number| self.damaged.with_extension(format!("damaged-{number}.db"));
        let aside = name((1..u32::MAX).find(|&number| !name(number).exists()).unwrap_or(0));
        fs::copy(&self.damaged, &aside)?;
        fs::OpenOptions::new().append(true).open(&aside)?.sync_all()?;
        // A journal that could not be rolled back must not be applied to the new file.
        fs::rename(self.damaged.with_extension("db-journal"), aside.with_extension("db-journal"))
            .ok();
        fs::rename(new, &self.damaged)?;
        Ok(aside)
    }
}

/// And not in the disk, which a salvage would only make worse.
fn is_in_the_data(error: &StoreError) -> bool {
    matches!(error.cause, Cause::Damaged | Cause::BadValue | Cause::Other)
}

/// The file in whole pages, starting with `start`.
fn graft(bytes: &[u8], start: &[u8]) -> Vec<u8> {
    let mut file = bytes.to_vec();
    file.resize(bytes.len().max(1).next_multiple_of(PAGE_BYTES), 0);
    file[..start.len()].copy_from_slice(start);
    file[PAGE_COUNT].fill(0);
    file
}

fn readable(path: &Path) -> Option<Connection> {
    let source = Connection::open(path).ok()?;
    // Lets SQLite go on past a schema that it cannot wholly read.
    source.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON").ok()?;
    source.prepare("SELECT * FROM games NOT INDEXED, seats, events").ok()?;
    Some(source)
}

impl Store {
    fn copy_from(&self, source: &Connection) -> Result<()> {
        let mut select = self.connection.prepare(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
        )?;
        let tables: Vec<String> =
            select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        for table in &tables {
            // A scan ends at the first damaged page, so each table is read from both ends.
            for order in ["ASC", "DESC"] {
                self.copy_rows(source, table, &format!("ORDER BY 1 {order}"), &[])?;
            }
        }
        // Then game by game, for what lies between two damaged pages.
        let highest = "SELECT coalesce(max(id), 0) FROM games WHERE id BETWEEN 1 AND 1000000";
        let (mut id, mut last_found) =
            (0, self.connection.query_row(highest, [], |row| row.get(0))?);
        while id < last_found + LONGEST_GAP {
            id += 1;
            for (table, game) in GAME_TABLES {
                if self.copy_rows(source, table, &format!("WHERE {game} = ?"), &[id])? {
                    last_found = id.max(last_found);
                }
            }
        }
        Ok(())
    }

    /// Whether any row could be read. Only a failure to write is an error.
    fn copy_rows(
        &self,
        source: &Connection,
        table: &str,
        clause: &str,
        values: &[u32],
    ) -> Result<bool> {
        let query = format!("SELECT * FROM {table} NOT INDEXED {clause}");
        let Ok(mut select) = source.prepare_cached(&query) else { return Ok(false) };
        let columns = select.column_count();
        let insert =
            format!("INSERT OR IGNORE INTO {table} VALUES ({})", vec!["?"; columns].join(","));
        let Ok(mut insert) = self.connection.prepare_cached(&insert) else { return Ok(false) };
        let Ok(mut rows) = select.query(params_from_iter(values)) else { return Ok(false) };
        let mut found = false;
        while let Ok(Some(row)) = rows.next() {
            found = true;
            let cells: rusqlite::Result<Vec<Value>> =
                (0..columns).map(|column| row.get(column)).collect();
            let Ok(cells) = cells else { continue };
            match insert.execute(params_from_iter(cells)).map_err(StoreError::from) {
                Err(error) if !is_in_the_data(&error) => return Err(error),
                _ => {}
            }
        }
        Ok(found)
    }

    /// Drops the parts of games that have no row, which it counts, and gives a profile again to
    /// the seats that lost theirs.
    fn mend_links(&self) -> Result<u32> {
        self.connection.execute_batch(
            "DELETE FROM games WHERE id NOT BETWEEN 1 AND 0x7FFFFFFF;
             DELETE FROM players WHERE id NOT BETWEEN 1 AND 0x7FFFFFFF OR colour NOT BETWEEN 0 AND 255;
             UPDATE sqlite_sequence SET seq = 0 WHERE seq > 0x7FFFFFFF",
        )?;
        let lost = self.connection.query_row(
            "SELECT count(*) FROM (SELECT game FROM seats UNION SELECT game FROM events EXCEPT SELECT id FROM games)",
            [],
            |row| row.get(0),
        )?;
        for (table, game) in &GAME_TABLES[1..] {
            let delete = format!("DELETE FROM {table} WHERE {game} NOT IN (SELECT id FROM games)");
            self.connection.execute(&delete, [])?;
        }
        let mut select = self.connection.prepare(
            "SELECT game, seat, name FROM seats WHERE player IS NOT NULL AND player NOT IN (SELECT id FROM players)",
        )?;
        let orphans: Vec<(i64, i64, String)> =
            select.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        for (game, seat, name) in orphans {
            let player = Name::new(&name).ok().map(|name| self.player_named(&name)).transpose()?;
            self.connection.execute(
                "UPDATE seats SET player = ? WHERE game = ? AND seat = ?",
                (player.map(|player| player.id), game, seat),
            )?;
        }
        Ok(lost)
    }
}
