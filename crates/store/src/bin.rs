//! Deleting a game, and taking that back for as long as the process lives.

use crate::{GameId, Result, Store};

/// Each table that holds part of a game, parents first, with the column that names the game.
pub(crate) const GAME_TABLES: [(&str, &str); 4] =
    [("games", "id"), ("seats", "game"), ("events", "game"), ("drafts", "game")];

impl Store {
    /// False if there is no such game.
    pub fn delete_game(&self, id: GameId) -> Result<bool> {
        self.atomically(|| {
            self.make_bin()?;
            for (table, game) in GAME_TABLES {
                let copy =
                    format!("INSERT INTO bin_{table} SELECT * FROM {table} WHERE {game} = ?");
                self.connection.execute(&copy, [id])?;
            }
            Ok(self.connection.execute("DELETE FROM games WHERE id = ?", [id])? > 0)
        })
    }

    /// Puts a deleted game back, row for row. False if it is not in the bin.
    pub fn undelete_game(&self, id: GameId) -> Result<bool> {
        self.atomically(|| {
            self.make_bin()?;
            let mut rows = 0;
            for (table, game) in GAME_TABLES {
                let copy =
                    format!("INSERT INTO {table} SELECT * FROM bin_{table} WHERE {game} = ?");
                rows += self.connection.execute(&copy, [id])?;
                self.connection
                    .execute(&format!("DELETE FROM bin_{table} WHERE {game} = ?"), [id])?;
            }
            Ok(rows > 0)
        })
    }

    fn make_bin(&self) -> Result<()> {
        for (table, _) in GAME_TABLES {
            self.connection.execute_batch(&format!(
                "CREATE TEMP TABLE IF NOT EXISTS bin_{table} AS SELECT * FROM {table} WHERE FALSE"
            ))?;
        }
        Ok(())
    }

    /// The games in the bin may name a profile that has gone.
    pub(crate) fn empty_bin(&self) -> Result<()> {
        for (table, _) in GAME_TABLES {
            self.connection.execute_batch(&format!("DROP TABLE IF EXISTS temp.bin_{table}"))?;
        }
        Ok(())
    }
}
