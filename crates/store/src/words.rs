//! House words and imported word lists. Languages are their codes.

use rusqlite::{OptionalExtension, Row};

use crate::{Name, Result, Store};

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
            "REPLACE INTO word_lists (name, key, language, words, compiled) VALUES (?, ?, ?, ?, ?)",
            (name.as_str(), name.key(), language, words, compiled),
        )?;
        Ok(())
    }

    pub fn delete_word_list(&self, id: u32) -> Result<()> {
        self.connection.execute("UPDATE word_lists SET compiled = x'' WHERE id = ?", [id])?;
        Ok(())
    }
}
