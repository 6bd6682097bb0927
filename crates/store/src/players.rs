use rusqlite::{OptionalExtension, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use crate::columns::row_id;
use crate::{Result, Store};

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

/// A player's name: one line, accents composed, with no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
}

impl Name {
    pub const MOST_CHARACTERS: u8 = 60;

    pub fn new(typed: &str) -> std::result::Result<Self, BadName> {
        // Direction overrides would turn around the text that follows the name.
        let steers = |c: char| {
            c.is_control()
                || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
        };
        let plain: String =
            typed.chars().filter(|&c| c.is_whitespace() || !steers(c)).nfc().collect();
        let name = plain.split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(BadName::Empty),
            length if length > Self::MOST_CHARACTERS.into() => Err(BadName::TooLong),
            _ => Ok(Self(name)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for two spellings of one player.
    pub fn key(&self) -> String {
        self.0.to_lowercase().nfc().collect()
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
                "INSERT INTO players (name, key, colour)
                 VALUES (?, ?, (SELECT count(*) FROM players) % ?) RETURNING *",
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

    /// No other player may have that name.
    pub fn edit_player(&self, id: PlayerId, name: &Name, colour: u8) -> Result<()> {
        self.atomically(|| {
            let update = "UPDATE players SET name = ?, key = ?, colour = ? WHERE id = ?";
            self.connection
                .execute(update, (name.as_str(), name.key(), colour % Player::COLOURS, id))?;
            self.connection
                .execute("UPDATE seats SET name = ? WHERE player = ?", (name.as_str(), id))?;
            Ok(())
        })
    }

    /// Gives one player's games to another. In a game between the two, the first keeps only a name,
    /// so that the game counts once.
    pub fn merge_players(&self, from: PlayerId, into: &Player) -> Result<()> {
        self.atomically(|| {
            self.connection.execute(
                "UPDATE seats SET player = ?2, name = ?3
                 WHERE player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?2)",
                (from, into.id, &into.name),
            )?;
            self.remove_profile(from)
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

    fn remove_profile(&self, id: PlayerId) -> Result<()> {
        self.connection.execute("DELETE FROM players WHERE id = ?", [id])?;
        self.empty_bin()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_decomposed_accents_make_no_second_player() {
        for spelling in ["zoé ", "Zoe\u{301}", "\tZOÉ"] {
            assert_eq!(Name::new(spelling).unwrap().key(), "zoé");
        }
    }

    #[test]
    fn a_name_holds_no_control_character_and_is_neither_empty_nor_endless() {
        assert_eq!(Name::new("A\u{1b}[2J\nB\u{202E}").unwrap().as_str(), "A[2J B");
        assert_eq!(Name::new(" \u{7} "), Err(BadName::Empty));
        assert_eq!(Name::new(&"é".repeat(61)), Err(BadName::TooLong));
    }
}
