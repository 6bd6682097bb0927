//! Lists of games, read without replaying any.

use mallette_game::Verdict;
use rusqlite::ToSql;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::columns::Word;
use crate::{GameId, PlayerId, Result, Store};

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct GameFilter {
    pub finished: Option<bool>,
    pub game: Option<String>,
    pub player: Option<PlayerId>,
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
    /// Unix time, in seconds.
    #[ts(type = "number")]
    pub updated_at: i64,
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
        let conditions: [(&str, Option<&dyn ToSql>); 3] = [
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
        let rows = select.query_and_then(values.as_slice(), |row| {
            let id = row.get("id")?;
            Ok(GameRow {
                id,
                game: row.get("kind")?,
                seats: self.seats(id)?,
                turns: row.get("turns")?,
                finished: row.get("finished")?,
                assisted: row.get("assisted")?,
                review_only: row.get("review_only")?,
                variant: row.get("variant")?,
                updated_at: row.get("updated_at")?,
            })
        })?;
        rows.collect()
    }

    pub fn seats(&self, id: GameId) -> Result<Vec<SeatRow>> {
        let mut select = self.connection.prepare_cached(
            "SELECT player, coalesce(players.name, seats.name), colour, bot, score, awaited, verdict
             FROM seats LEFT JOIN players ON players.id = player WHERE game = ? ORDER BY seat",
        )?;
        let seats = select.query_map([id], |row| {
            let (player, name, colour, bot, score, awaited, verdict): (
                _,
                _,
                _,
                _,
                _,
                _,
                Option<Word<Verdict>>,
            ) = row.try_into()?;
            Ok(SeatRow {
                player,
                name,
                colour,
                bot,
                score,
                awaited,
                verdict: verdict.map(|word| word.0),
            })
        })?;
        Ok(seats.collect::<rusqlite::Result<_>>()?)
    }
}
