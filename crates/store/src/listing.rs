//! Lists of games, read without replaying any.

use std::collections::HashSet;

use mallette_game::Verdict;
use rusqlite::{Row, Rows, ToSql};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::columns::Word;
use crate::{Cause, GameId, PlayerId, Purpose, Result, Store};

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct GameFilter {
    pub finished: Option<bool>,
    pub game: Option<String>,
    pub player: Option<PlayerId>,
    /// Only daily challenges, or none of them.
    pub daily: Option<bool>,
    pub limit: Option<u32>,
    pub offset: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct GameRow {
    pub id: GameId,
    pub game: String,
    pub seats: Vec<SeatRow>,
    pub turns: u32,
    pub finished: bool,
    pub assisted: bool,
    pub review_only: bool,
    pub variant: Option<String>,
    /// The date of a daily challenge.
    pub day: Option<String>,
    /// Unix time, in seconds.
    #[ts(type = "number")]
    pub updated_at: i64,
}

/// A game's row, and why the game exists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct ListedGame {
    #[serde(flatten)]
    pub row: GameRow,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SeatRow {
    pub player: Option<PlayerId>,
    /// A bot's is `bot:LEVEL`.
    pub name: String,
    pub colour: Option<u8>,
    pub bot: Option<u8>,
    pub score: i32,
    pub awaited: bool,
    pub verdict: Option<Verdict>,
}

impl Store {
    /// The games that match, the last one used first.
    pub fn games(&self, filter: &GameFilter) -> Result<Vec<GameRow>> {
        Ok(self.games_for(filter, &[])?.into_iter().map(|game| game.row).collect())
    }

    /// As [`Store::games`], among the games that have one of those purposes, if any is given.
    pub fn games_for(&self, filter: &GameFilter, purposes: &[Purpose]) -> Result<Vec<ListedGame>> {
        let purposes = (!purposes.is_empty()).then(|| serde_json::json!(purposes).to_string());
        let conditions: [(&str, Option<&dyn ToSql>); 5] = [
            (
                " AND purpose IN (SELECT value FROM json_each(?))",
                purposes.as_ref().map(|value| value as _),
            ),
            (" AND (day IS NOT NULL) = ?", filter.daily.as_ref().map(|value| value as _)),
            (" AND finished = ?", filter.finished.as_ref().map(|value| value as _)),
            (" AND +kind = ?", filter.game.as_ref().map(|value| value as _)),
            (
                " AND EXISTS (SELECT 1 FROM seats WHERE game = id AND +player = ?)",
                filter.player.as_ref().map(|value| value as _),
            ),
        ];
        let (clauses, mut values): (String, Vec<&dyn ToSql>) =
            conditions.into_iter().filter_map(|(clause, value)| Some((clause, value?))).unzip();
        let (limit, offset) = (filter.limit.map_or(-1, i64::from), filter.offset.unwrap_or(0));
        values.extend([&limit as &dyn ToSql, &offset]);

        let mut select = self.connection.prepare_cached(&format!(
            "SELECT * FROM games WHERE TRUE{clauses} ORDER BY recency DESC LIMIT ? OFFSET ?"
        ))?;
        self.readable_rows(select.query(values.as_slice())?)
    }

    /// A player's attempts at the daily challenges, from one date to another. Of two at one
    /// challenge, made on two devices or before a merge, it gives the one that counts: the first to
    /// be finished, or else the last one played.
    pub fn challenges(&self, player: PlayerId, first: &str, last: &str) -> Result<Vec<GameRow>> {
        let mut select = self.connection.prepare_cached(
            "SELECT * FROM games WHERE day BETWEEN ? AND ?
             AND EXISTS (SELECT 1 FROM seats WHERE game = id AND +player = ?)
             ORDER BY finished DESC, iif(finished, recency, -recency), uid",
        )?;
        let attempts = self.readable_rows(select.query((first, last, player))?)?;
        let mut seen = HashSet::new();
        let mut attempts: Vec<_> = (attempts.into_iter().map(|attempt| attempt.row))
            .filter(|row| seen.insert((row.day.clone(), row.game.clone())))
            .collect();
        attempts.sort_by(|a, b| (&a.day, a.id).cmp(&(&b.day, b.id)));
        Ok(attempts)
    }

    /// The dates whose challenge a player has finished at least one of, in order.
    pub fn challenge_days(&self, player: PlayerId) -> Result<Vec<String>> {
        let mut select = self.connection.prepare_cached(
            "SELECT DISTINCT day FROM games WHERE day IS NOT NULL AND EXISTS
             (SELECT 1 FROM seats WHERE game = id AND +player = ? AND verdict IS NOT NULL) ORDER BY day",
        )?;
        Ok(select.query_map([player], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    /// A row that holds a senseless value is left out, so that it hides no other.
    fn readable_rows(&self, mut rows: Rows) -> Result<Vec<ListedGame>> {
        let mut games = Vec::new();
        while let Some(row) = rows.next()? {
            match self.game_row(row) {
                Ok(game) => games.push(game),
                Err(error) if error.cause == Cause::BadValue => {}
                Err(error) => return Err(error),
            }
        }
        Ok(games)
    }

    fn game_row(&self, row: &Row) -> Result<ListedGame> {
        let (id, Word(purpose)) = (row.get("id")?, row.get("purpose")?);
        let row = GameRow {
            id,
            game: row.get("kind")?,
            seats: self.seats(id)?,
            turns: row.get("turns")?,
            finished: row.get("finished")?,
            assisted: row.get("assisted")?,
            review_only: row.get("review_only")?,
            variant: row.get("variant")?,
            day: row.get("day")?,
            updated_at: row.get("updated_at")?,
        };
        Ok(ListedGame { row, purpose })
    }

    pub fn seats(&self, id: GameId) -> Result<Vec<SeatRow>> {
        let mut select = self.connection.prepare_cached(
            "SELECT player, coalesce(players.name, seats.name), colour, bot, score, awaited, verdict
             FROM seats LEFT JOIN players ON players.id = player WHERE game = ? ORDER BY seat",
        )?;
        let seats = select.query_map([id], |row| {
            Ok(SeatRow {
                player: row.get(0)?,
                name: row.get(1)?,
                colour: row.get(2)?,
                bot: row.get(3)?,
                score: row.get(4)?,
                awaited: row.get(5)?,
                verdict: row.get::<_, Option<Word<Verdict>>>(6)?.map(|word| word.0),
            })
        })?;
        Ok(seats.collect::<rusqlite::Result<_>>()?)
    }
}
