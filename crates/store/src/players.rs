use rusqlite::{OptionalExtension, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::columns::row_id;
use crate::schema::Link;
use crate::{Name, Result, Store};

row_id!(PlayerId);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// An index into the front's palette, below [`Player::COLOURS`].
    pub colour: u8,
}

impl Player {
    pub const COLOURS: u8 = 8;

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { id: row.get("id")?, name: row.get("name")?, colour: row.get("colour")? })
    }
}

impl Store {
    pub fn find_player(&self, name: &Name) -> Result<Option<Player>> {
        let select = "SELECT * FROM players WHERE key = ?";
        Ok(self.connection.query_row(select, [name.key()], Player::from_row).optional()?)
    }

    /// The player of that name, created with the next colour if there is none.
    pub fn player_named(&self, name: &Name) -> Result<Player> {
        self.atomically(|| {
            if let Some(player) = self.find_player(name)? {
                return Ok(player);
            }
            Ok(self.connection.query_row(
                "INSERT INTO players (name, key, colour, uid)
                 VALUES (?, ?, (SELECT count(*) FROM players) % ?, lower(hex(randomblob(16)))) RETURNING *",
                (name.as_str(), name.key(), Player::COLOURS),
                Player::from_row,
            )?)
        })
    }

    /// Every player, the one of the newest game first.
    pub fn players(&self) -> Result<Vec<Player>> {
        let mut select = self.connection.prepare_cached(
            "SELECT * FROM players
             ORDER BY (SELECT max(game) FROM seats WHERE player = players.id) DESC, id",
        )?;
        Ok(select.query_map([], Player::from_row)?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn player(&self, id: PlayerId) -> Result<Option<Player>> {
        let select = "SELECT * FROM players WHERE id = ?";
        Ok(self.connection.query_row(select, [id], Player::from_row).optional()?)
    }

    /// That name or, if it is taken, the first with a number that is not.
    pub(crate) fn free_player_name(&self, wish: &Name) -> Result<Name> {
        for name in wish.numbered() {
            if self.find_player(&name)?.is_none() {
                return Ok(name);
            }
        }
        Ok(wish.clone())
    }

    /// No other player may have that name.
    pub fn edit_player(&self, id: PlayerId, name: &Name, colour: u8) -> Result<()> {
        self.atomically(|| {
            self.connection.execute(
                "UPDATE players SET colour = ?2, edits = edits + (name != ?1 OR colour != ?2) WHERE id = ?3",
                (name.as_str(), colour % Player::COLOURS, id),
            )?;
            self.write_name(id, name)
        })
    }

    pub(crate) fn write_name(&self, id: PlayerId, name: &Name) -> Result<()> {
        let update = "UPDATE players SET name = ?, key = ? WHERE id = ?";
        self.connection.execute(update, (name.as_str(), name.key(), id))?;
        self.connection.execute(
            "UPDATE seats SET name = ?1 WHERE player = ?2 OR owner = (SELECT uid FROM players WHERE id = ?2)",
            (name.as_str(), id),
        )?;
        Ok(())
    }

    /// Gives all that is one player's to another. A game between the two counts once, for the one
    /// who stays.
    pub fn merge_players(&self, from: PlayerId, into: &Player) -> Result<()> {
        self.atomically(|| {
            let Some(uid) = self.player_uid(from)? else { return Ok(()) };
            for Link { table, column } in self.links_to("players")? {
                if table != "seats" {
                    let update = format!("UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?");
                    self.connection.execute(&update, (into.id, from))?;
                }
            }
            // The one who stays outranks both, so that other devices take that name too.
            self.connection.execute(
                "UPDATE players SET edits = 1 + (SELECT max(edits) FROM players WHERE id IN (?1, ?2)) WHERE id = ?2",
                (from, into.id),
            )?;
            self.remove_profile(from)?;
            self.add_alias(into.id, &uid)
        })
    }

    /// Removes a profile with the games in which no other took part. The others keep its name.
    pub fn delete_player(&self, id: PlayerId) -> Result<()> {
        self.atomically(|| {
            self.connection.execute(
                "DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = ?1)
                 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id AND +player != ?1)",
                [id],
            )?;
            self.remove_profile(id)
        })
    }

    /// Its seats remember whose they were.
    fn remove_profile(&self, id: PlayerId) -> Result<()> {
        self.connection.execute(
            "UPDATE seats SET player = NULL, owner = (SELECT uid FROM players WHERE id = ?1) WHERE player = ?1",
            [id],
        )?;
        self.connection.execute("DELETE FROM players WHERE id = ?", [id])?;
        self.empty_trash()
    }
}
