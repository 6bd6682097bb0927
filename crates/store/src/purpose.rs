//! Why a game exists, and where it comes from.

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::columns::Word;
use crate::{GameId, Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Purpose {
    /// Played for its own sake.
    Game,
    /// An attempt at a daily challenge.
    Challenge,
    /// A position to practise on.
    Exercise,
    /// Played elsewhere, and imported from another program's file.
    Record,
}

/// The purpose of a game that states none, as those of format 1 do. In that format the only
/// exercise is Scrabble's practice position, and a Sudoku for review only is one that went on
/// after it was lost.
pub(crate) const USUAL_PURPOSE: &str = "CASE
    WHEN day IS NOT NULL THEN 'challenge'
    WHEN review_only AND kind = 'scrabble' AND variant = 'top' THEN 'exercise'
    WHEN review_only AND kind IN ('scrabble', 'chess') THEN 'record'
    ELSE 'game' END";

/// What an imported record said of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Origin {
    /// Names and values, in the file's order.
    pub tags: Vec<(String, String)>,
    /// The date on which it was played.
    pub played_on: Option<String>,
    /// Its comments and variations, in the game's own notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub notes: Option<String>,
}

impl Store {
    /// `None` if there is no such game.
    pub fn purpose(&self, id: GameId) -> Result<Option<Purpose>> {
        let mut select =
            self.connection.prepare_cached("SELECT purpose FROM games WHERE id = ?")?;
        Ok(select.query_row([id], |row| row.get(0)).optional()?.map(|Word(purpose)| purpose))
    }

    pub fn set_purpose(&self, id: GameId, purpose: Purpose) -> Result<()> {
        let update = "UPDATE games SET purpose = ? WHERE id = ?";
        self.connection.prepare_cached(update)?.execute((Word(purpose), id))?;
        Ok(())
    }

    /// Empty for a game that was played here.
    pub fn origin(&self, id: GameId) -> Result<Origin> {
        let (tags, played_on, notes): (Option<String>, _, _) = self
            .row("SELECT tags, played_on, notes FROM games WHERE id = ?", [id])?
            .unwrap_or_default();
        let tags = tags.and_then(|tags| serde_json::from_str(&tags).ok()).unwrap_or_default();
        Ok(Origin { tags, played_on, notes })
    }

    pub fn set_origin(&self, id: GameId, origin: &Origin) -> Result<()> {
        let tags = (!origin.tags.is_empty()).then(|| serde_json::json!(origin.tags).to_string());
        let update = "UPDATE games SET tags = ?, played_on = ?, notes = ? WHERE id = ?";
        self.connection.prepare_cached(update)?.execute((
            tags,
            &origin.played_on,
            &origin.notes,
            id,
        ))?;
        Ok(())
    }

    /// The uid of the first game of the run of rematches that this one continues.
    pub fn series(&self, id: GameId) -> Result<Option<String>> {
        Ok(self.value("SELECT series FROM games WHERE id = ?", [id])?.flatten())
    }

    /// A run of rematches, from its first game as far as that one.
    pub fn games_of_series(&self, series: &str, last: GameId) -> Result<Vec<GameId>> {
        self.values(
            "SELECT min(id) FROM games WHERE (uid = ?1 OR series = ?1) AND id <= ?2
             AND finished AND NOT review_only GROUP BY uid",
            (series, last),
        )
    }

    pub fn set_series(&self, id: GameId, series: Option<&str>) -> Result<()> {
        let update = "UPDATE games SET series = ? WHERE id = ?";
        self.connection.prepare_cached(update)?.execute((series, id))?;
        Ok(())
    }
}
