//! The log of what players did with exercises. Everything else about them is derived from it.

use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use crate::columns::Word;
use crate::{PlayerId, Result, Store, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    Right,
    Wrong,
    /// The player wants it no more.
    Dropped,
    /// The player asked to see it again.
    Kept,
    /// No exercise: the player chose a setting of the coach, and the last choice holds.
    Chosen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub key: String,
    /// Unix time, in seconds.
    pub at: i64,
    pub outcome: Outcome,
    pub millis: u32,
    /// Where the exercise was met.
    pub topic: String,
    /// The difficulty of a rated exercise, or a setting's value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<u16>,
    /// An exercise that must come back, and that no game holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exercise: Option<String>,
}

fn attempt_of(row: &Row) -> rusqlite::Result<Attempt> {
    let (_, key, at, Word(outcome), millis, topic, value, exercise): (
        PlayerId,
        _,
        _,
        _,
        _,
        _,
        _,
        _,
    ) = row.try_into()?;
    Ok(Attempt { key, at, outcome, millis, topic, value, exercise })
}

/// The bounds of the texts that start with `prefix` and a colon.
pub(crate) fn starting_with(prefix: &str) -> (String, String) {
    (format!("{prefix}:"), format!("{prefix};"))
}

impl Store {
    /// One that is here already is left as it is.
    pub fn add_attempt(&self, player: PlayerId, attempt: &Attempt) -> Result<()> {
        let Attempt { key, at, outcome, millis, topic, value, exercise } = attempt;
        let insert = "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let values = params![player, key, at, Word(outcome), millis, topic, value, exercise];
        self.connection.prepare_cached(insert)?.execute(values)?;
        Ok(())
    }

    /// A player's attempts at one exercise, the oldest first. An unreadable row is left out.
    pub fn attempts_at(&self, player: PlayerId, key: &str) -> Result<Vec<Attempt>> {
        let select = "SELECT * FROM attempts WHERE player = ? AND key = ? ORDER BY at";
        let mut select = self.connection.prepare_cached(select)?;
        let rows = select.query_map((player, key), |row| Ok(attempt_of(row).ok()))?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }

    /// Visits all of a player's attempts, one at a time.
    pub fn each_attempt<E: From<StoreError>>(
        &self,
        player: PlayerId,
        mut visit: impl FnMut(Attempt) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let select = "SELECT * FROM attempts WHERE player = ? ORDER BY key, at";
        let mut select = self.connection.prepare(select).map_err(StoreError::from)?;
        let mut rows = select.query([player]).map_err(StoreError::from)?;
        while let Some(row) = rows.next().map_err(StoreError::from)? {
            attempt_of(row).into_iter().try_for_each(&mut visit)?;
        }
        Ok(())
    }

    /// How many exercises of that topic a player has answered since that time.
    pub fn count_answers(&self, player: PlayerId, topic: &str, since: i64) -> Result<u32> {
        let select = "SELECT count(*) FROM attempts INDEXED BY attempts_by_topic
            WHERE player = ? AND topic = ? AND at >= ? AND outcome IN ('right', 'wrong')";
        Ok(self.value(select, (player, topic, since))?.unwrap_or(0))
    }

    /// Each topic that starts with that word and a colon: its right answers, and whether the first
    /// was one.
    pub fn topics(&self, player: PlayerId, prefix: &str) -> Result<Vec<(String, u32, bool)>> {
        let (from, until) = starting_with(prefix);
        let rows: Vec<(String, u32, bool, i64)> = self.rows(
            "SELECT topic, sum(outcome = 'right'), outcome = 'right', min(at) FROM attempts INDEXED BY attempts_by_topic
             WHERE player = ? AND topic >= ? AND topic < ? GROUP BY topic",
            (player, from, until),
        )?;
        Ok(rows
            .into_iter()
            .map(|(topic, right, is_first_right, _)| (topic, right, is_first_right))
            .collect())
    }

    /// The time, the difficulty and the success of a player's last rated attempts, the newest first.
    pub fn rated_attempts(
        &self,
        player: PlayerId,
        kind: &str,
        limit: u32,
    ) -> Result<Vec<(i64, u16, bool)>> {
        let (from, until) = starting_with(kind);
        self.rows(
            "SELECT at, value, outcome = 'right' FROM attempts INDEXED BY attempts_rated
             WHERE player = ? AND value IS NOT NULL AND key >= ? AND key < ? AND outcome IN ('right', 'wrong')
             ORDER BY at DESC, value DESC LIMIT ?",
            (player, from, until, limit),
        )
    }
}
