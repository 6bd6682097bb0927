//! House words and imported word lists. Languages are their codes.

use rusqlite::{OptionalExtension, Row};
use sha2::{Digest, Sha256};

use crate::{GameId, Name, Result, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseWord {
    pub word: String,
    /// Else it is banned.
    pub accepted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    /// New whenever the content is.
    pub id: u32,
    pub name: String,
    pub language: String,
    pub words: u32,
    /// A deleted list leaves its name and language, so that its games can go on.
    pub deleted: bool,
}

const LISTS: &str = "SELECT id, name, language, words, length(compiled) = 0 FROM word_lists";

/// The same words make the same list, on any device and under any name.
fn uid_of(language: &str, compiled: &[u8]) -> String {
    let digest = Sha256::digest(compiled);
    let number = digest.iter().take(16).fold(0, |number, &byte| number << 8 | u128::from(byte));
    format!("{language}-{number:032x}")
}

impl WordList {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let (id, name, language, words, deleted) = row.try_into()?;
        Ok(Self { id, name, language, words, deleted })
    }
}

impl Store {
    /// In alphabetical order.
    pub fn house_words(&self, language: &str) -> Result<Vec<HouseWord>> {
        let mut select = self.connection.prepare_cached(
            "SELECT word, accepted FROM house_words WHERE language = ? ORDER BY word",
        )?;
        let read = |row: &Row| Ok(HouseWord { word: row.get(0)?, accepted: row.get(1)? });
        Ok(select.query_map([language], read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// `None` leaves the word to the dictionary again.
    pub fn set_house_word(&self, language: &str, word: &str, accepted: Option<bool>) -> Result<()> {
        match accepted {
            Some(accepted) => self.connection.execute(
                "REPLACE INTO house_words (language, word, accepted) VALUES (?, ?, ?)",
                (language, word, accepted),
            ),
            None => self.connection.execute(
                "DELETE FROM house_words WHERE language = ? AND word = ?",
                (language, word),
            ),
        }?;
        Ok(())
    }

    /// Those that are not deleted, by name.
    pub fn word_lists(&self) -> Result<Vec<WordList>> {
        let select = format!("{LISTS} WHERE length(compiled) > 0 ORDER BY key");
        let mut select = self.connection.prepare_cached(&select)?;
        Ok(select.query_map([], WordList::from_row)?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn word_list(&self, name: &Name) -> Result<Option<WordList>> {
        let mut select = self.connection.prepare_cached(&format!("{LISTS} WHERE key = ?"))?;
        Ok(select.query_row([name.key()], WordList::from_row).optional()?)
    }

    /// Empty once the list is deleted.
    pub fn word_list_bytes(&self, id: u32) -> Result<Vec<u8>> {
        let select = "SELECT compiled FROM word_lists WHERE id = ?";
        let bytes = self.connection.query_row(select, [id], |row| row.get(0)).optional()?;
        Ok(bytes.unwrap_or_default())
    }

    /// Replaces any list of that name.
    pub fn save_word_list(
        &self,
        name: &Name,
        language: &str,
        words: u32,
        compiled: &[u8],
    ) -> Result<()> {
        self.connection.execute(
            "REPLACE INTO word_lists (name, key, language, words, compiled, uid) VALUES (?, ?, ?, ?, ?, ?)",
            (name.as_str(), name.key(), language, words, compiled, uid_of(language, compiled)),
        )?;
        Ok(())
    }

    pub fn delete_word_list(&self, id: u32) -> Result<()> {
        self.connection.execute("UPDATE word_lists SET compiled = x'' WHERE id = ?", [id])?;
        Ok(())
    }

    /// Names a list on every device. It starts with the list's language and a hyphen.
    pub fn word_list_uid(&self, id: u32) -> Result<Option<String>> {
        // The column lies behind the compiled words, which the index spares reading.
        self.value("SELECT uid FROM word_lists INDEXED BY word_lists_by_uid WHERE +id = ?", [id])
    }

    /// The lists that have those words and are not deleted, the oldest first.
    pub fn word_lists_with_uid(&self, uid: &str) -> Result<Vec<WordList>> {
        let select = format!("{LISTS} WHERE uid = ? AND length(compiled) > 0 ORDER BY id");
        let mut select = self.connection.prepare_cached(&select)?;
        Ok(select.query_map([uid], WordList::from_row)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The uid of the imported list that judges a game's words, which this device may lack.
    pub fn game_word_list(&self, id: GameId) -> Result<Option<String>> {
        Ok(self.value("SELECT word_list FROM games WHERE id = ?", [id])?.flatten())
    }

    pub fn set_game_word_list(&self, id: GameId, uid: Option<&str>) -> Result<()> {
        let update = "UPDATE games SET word_list = ? WHERE id = ?";
        self.connection.prepare_cached(update)?.execute((uid, id))?;
        Ok(())
    }

    /// The uid of the list that a game's options name, as `"lexicon": "list:NAME"`.
    pub(crate) fn word_list_named_in(&self, options: &str) -> Result<Option<String>> {
        let options: serde_json::Value = serde_json::from_str(options).unwrap_or_default();
        let name = options["lexicon"].as_str().and_then(|id| id.strip_prefix("list:"));
        let Some(name) = name else { return Ok(None) };
        let list = self.word_list(&Name::or_placeholder(name))?;
        list.map_or(Ok(None), |list| self.word_list_uid(list.id))
    }

    /// Gives a list of format 1 its uid, and a name without invisible characters.
    pub(crate) fn complete_old_list(&self, id: u32, wish: &Name) -> Result<()> {
        let language: String =
            self.value("SELECT language FROM word_lists WHERE id = ?", [id])?.unwrap_or_default();
        let uid = uid_of(&language, &self.word_list_bytes(id)?);
        for name in wish.numbered() {
            let update = "UPDATE OR IGNORE word_lists SET name = ?, key = ?, uid = ? WHERE id = ?";
            if self.connection.execute(update, (name.as_str(), name.key(), &uid, id))? > 0 {
                break;
            }
        }
        Ok(())
    }
}
