//! Deleting a game, and taking that back for as long as the process lives.

use crate::schema::Link;
use crate::{GameId, Result, Store};

impl Store {
    /// False if there is no such game.
    pub fn delete_game(&self, id: GameId) -> Result<bool> {
        self.atomically(|| {
            for Link { table, column } in self.make_trash()? {
                let copy =
                    format!("INSERT INTO trash_{table} SELECT * FROM {table} WHERE {column} = ?");
                self.connection.execute(&copy, [id])?;
            }
            Ok(self.connection.execute("DELETE FROM games WHERE id = ?", [id])? > 0)
        })
    }

    /// Puts a deleted game back, row for row. False if it is not in the trash.
    pub fn undelete_game(&self, id: GameId) -> Result<bool> {
        self.atomically(|| {
            let mut rows = 0;
            for Link { table, column } in self.make_trash()? {
                let copy = format!(
                    "INSERT OR IGNORE INTO {table} SELECT * FROM trash_{table} WHERE {column} = ?"
                );
                rows += self.connection.execute(&copy, [id])?;
                self.connection
                    .execute(&format!("DELETE FROM trash_{table} WHERE {column} = ?"), [id])?;
            }
            Ok(rows > 0)
        })
    }

    /// Returns the tables that the trash mirrors.
    fn make_trash(&self) -> Result<Vec<Link>> {
        let tables = self.game_tables()?;
        for Link { table, .. } in &tables {
            self.connection.execute_batch(&format!(
                "CREATE TEMP TABLE IF NOT EXISTS trash_{table} AS SELECT * FROM {table} WHERE FALSE"
            ))?;
        }
        Ok(tables)
    }

    /// For when the games in the trash may name a profile that has gone, or have been restored.
    pub fn empty_trash(&self) -> Result<()> {
        for Link { table, .. } in self.game_tables()? {
            self.connection.execute_batch(&format!("DROP TABLE IF EXISTS temp.trash_{table}"))?;
        }
        Ok(())
    }
}
