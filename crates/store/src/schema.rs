//! Asks SQLite how the tables hang together, so that a new table needs no code to be deleted,
//! merged or salvaged with its game or its player.

use crate::{Result, Store};

/// A column that names a row of another table.
pub(crate) struct Link {
    pub table: String,
    pub column: String,
}

impl Store {
    pub(crate) fn tables(&self) -> Result<Vec<String>> {
        self.values(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
            [],
        )
    }

    /// The foreign keys to a table, in the order in which their tables were created.
    pub(crate) fn links_to(&self, parent: &str) -> Result<Vec<Link>> {
        let links = self.rows(
            "SELECT name, \"from\" FROM sqlite_schema, pragma_foreign_key_list(name)
             WHERE type = 'table' AND \"table\" = ? ORDER BY sqlite_schema.rowid",
            [parent],
        )?;
        Ok(links.into_iter().map(|(table, column)| Link { table, column }).collect())
    }

    /// Each table that holds part of a game, `games` first, with the column that names the game.
    pub(crate) fn game_tables(&self) -> Result<Vec<Link>> {
        let games = Link { table: "games".to_owned(), column: "id".to_owned() };
        Ok([games].into_iter().chain(self.links_to("games")?).collect())
    }
}
