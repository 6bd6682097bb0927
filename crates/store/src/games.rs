//! One game: its setup, its log, its drafts.

use mallette_game::{Fact, Seat, Standing, Status};
use rusqlite::{OptionalExtension, params};

use crate::columns::{Word, row_id};
use crate::purpose::USUAL_PURPOSE;
use crate::{PlayerId, Result, Store, results};

row_id!(GameId);

/// The time in microseconds, or just after the latest game if the clock is behind it. That orders
/// one device's games whatever its clock does, and two devices' games by date.
const NEXT_RECENCY: &str = "(SELECT max(coalesce(max(recency), 0) + 1,
    1000 * CAST(1000 * unixepoch('subsec') AS INTEGER)) FROM games)";

/// What never changes in a game. Options and setup are JSON, which only the game can read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGame {
    pub uid: String,
    pub kind: String,
    pub options: String,
    pub setup: String,
    pub curtain: bool,
    pub seed: Option<u64>,
    /// The date of a daily challenge.
    pub day: Option<String>,
    /// Whether the next game of its kind starts from the same choices.
    pub remembered: bool,
    pub seats: Vec<NewSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewSeat {
    pub player: Option<PlayerId>,
    pub name: String,
    pub bot: Option<u8>,
}

pub struct GameRecord {
    pub game: NewGame,
    /// Play time since the last event.
    pub clock_ms: u32,
    pub dates: Dates,
}

/// Unix times, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dates {
    pub created_at: i64,
    pub updated_at: i64,
}

/// What follows from a game's events, kept beside them so that lists replay nothing.
pub struct Progress {
    pub revision: u32,
    pub status: Status,
    pub standing: Standing,
    /// For each seat of a finished game.
    pub facts: Vec<Vec<Fact>>,
}

impl Store {
    /// Saves a game with the events it already has, and the purpose and the word list that its
    /// fields imply: see [`Store::set_purpose`] and [`Store::set_game_word_list`].
    pub fn create_game(
        &self,
        game: &NewGame,
        events: &[String],
        progress: &Progress,
    ) -> Result<GameId> {
        self.atomically(|| {
            let NewGame { uid, kind, options, setup, curtain, seed, day, remembered, seats } = game;
            let mut insert = self.connection.prepare_cached(
                "INSERT INTO games (uid, kind, options, setup, curtain, seed, day, remembered, created_at, updated_at, recency)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, unixepoch(), unixepoch(), 0) RETURNING id",
            )?;
            let id = insert.query_row(
                params![uid, kind, options, setup, curtain, seed.map(u64::cast_signed), day, remembered],
                |row| row.get(0),
            )?;
            for (seat, NewSeat { player, name, bot }) in (0u8..).zip(seats) {
                self.connection
                    .prepare_cached("INSERT INTO seats (game, seat, player, name, bot) VALUES (?, ?, ?, ?, ?)")?
                    .execute(params![id, seat, player, name, bot])?;
            }
            self.write_log(id, 0, events, progress)?;
            let update = format!("UPDATE games SET purpose = {USUAL_PURPOSE}, word_list = ? WHERE id = ?");
            self.connection.prepare_cached(&update)?.execute((self.word_list_named_in(options)?, id))?;
            Ok(id)
        })
    }

    /// Adds events to a log that ends at `revision`. False, and nothing is written, if it does not.
    pub fn append(
        &self,
        id: GameId,
        revision: u32,
        events: &[String],
        progress: &Progress,
    ) -> Result<bool> {
        self.atomically(|| {
            let follows = self.revision(id)? == Some(revision);
            if follows {
                self.write_log(id, revision, events, progress)?;
            }
            Ok(follows)
        })
    }

    fn write_log(
        &self,
        id: GameId,
        after: u32,
        events: &[String],
        progress: &Progress,
    ) -> Result<()> {
        let Progress { revision, status, standing, facts } = progress;
        let mut insert = self
            .connection
            .prepare_cached("INSERT INTO events (game, revision, event) VALUES (?, ?, ?)")?;
        for (number, event) in (after + 1..).zip(events) {
            insert.execute(params![id, number, event])?;
        }

        let Standing { scores, turns, assisted, review_only, variant } = standing;
        self.connection
            .prepare_cached(&format!(
                "UPDATE games SET revision = ?, turns = ?, finished = ?, assisted = ?, review_only = ?,
                 variant = ?, clock_ms = 0, updated_at = unixepoch(), recency = {NEXT_RECENCY} WHERE id = ?"
            ))?
            .execute(params![revision, turns, status.is_over(), assisted, review_only, variant, id])?;

        let mut update = self.connection.prepare_cached(
            "UPDATE seats SET score = ?, awaited = ?, verdict = ?, facts = ?, merit = NULL WHERE game = ? AND seat = ?",
        )?;
        for (seat, score) in Seat::all(scores.len()).zip(scores) {
            let verdict = match status {
                Status::Over { verdicts } => verdicts.get(seat.index()).map(Word),
                Status::Playing { .. } => None,
            };
            let awaited = status.awaited().contains(&seat);
            let facts = facts.get(seat.index()).map(|facts| results::written(facts));
            update.execute(params![score, awaited, verdict, facts, id, seat.0])?;
        }
        Ok(())
    }

    /// Cuts a log back to the events that `progress` follows from, and keeps the game's dates and
    /// its place in the lists.
    pub fn cut_log(&self, id: GameId, progress: &Progress, dates: Dates) -> Result<()> {
        self.atomically(|| {
            let delete = "DELETE FROM events WHERE game = ? AND revision > ?";
            self.connection.execute(delete, params![id, progress.revision])?;
            let recency = self.recency(id)?;
            self.write_log(id, progress.revision, &[], progress)?;
            self.set_recency(id, recency.unwrap_or(0))?;
            self.set_dates(id, dates)
        })
    }

    pub fn set_dates(&self, id: GameId, dates: Dates) -> Result<()> {
        self.connection
            .prepare_cached("UPDATE games SET created_at = ?, updated_at = ? WHERE id = ?")?
            .execute(params![dates.created_at, dates.updated_at, id])?;
        Ok(())
    }

    /// What orders games by last use, on every device: a Unix time in microseconds that never
    /// goes back.
    pub fn recency(&self, id: GameId) -> Result<Option<i64>> {
        self.value("SELECT recency FROM games WHERE id = ?", [id])
    }

    pub fn set_recency(&self, id: GameId, recency: i64) -> Result<()> {
        let update = "UPDATE games SET recency = ? WHERE id = ?";
        self.connection.prepare_cached(update)?.execute((recency, id))?;
        Ok(())
    }

    pub fn set_options(&self, id: GameId, options: &str) -> Result<()> {
        self.connection.execute("UPDATE games SET options = ? WHERE id = ?", (options, id))?;
        Ok(())
    }

    /// The games that began as that one: usually none or one.
    pub fn games_with_uid(&self, uid: &str) -> Result<Vec<GameId>> {
        let mut select =
            self.connection.prepare_cached("SELECT id FROM games WHERE uid = ? ORDER BY id")?;
        Ok(select.query_map([uid], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    /// Every game, the one used longest ago first.
    pub fn game_ids(&self) -> Result<Vec<GameId>> {
        let mut select = self.connection.prepare_cached("SELECT id FROM games ORDER BY recency")?;
        Ok(select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    /// The length of a game's log; `None` if there is no such game.
    pub fn revision(&self, id: GameId) -> Result<Option<u32>> {
        let mut select =
            self.connection.prepare_cached("SELECT revision FROM games WHERE id = ?")?;
        Ok(select.query_row([id], |row| row.get(0)).optional()?)
    }

    pub fn game(&self, id: GameId) -> Result<Option<GameRecord>> {
        let seats = self.seats(id)?.into_iter();
        let seats = seats
            .map(|seat| NewSeat { player: seat.player, name: seat.name, bot: seat.bot })
            .collect();
        let mut select = self.connection.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        let record = select.query_row([id], |row| {
            let game = NewGame {
                uid: row.get("uid")?,
                kind: row.get("kind")?,
                options: row.get("options")?,
                setup: row.get("setup")?,
                curtain: row.get("curtain")?,
                seed: row.get::<_, Option<i64>>("seed")?.map(i64::cast_unsigned),
                day: row.get("day")?,
                remembered: row.get("remembered")?,
                seats,
            };
            let dates =
                Dates { created_at: row.get("created_at")?, updated_at: row.get("updated_at")? };
            Ok(GameRecord { game, clock_ms: row.get("clock_ms")?, dates })
        });
        Ok(record.optional()?)
    }

    /// The events that follow a revision, in order, as far as the first that is missing.
    pub fn events(&self, id: GameId, after: u32) -> Result<Vec<String>> {
        let mut select = self.connection.prepare_cached(
            "SELECT revision, event FROM events WHERE game = ? AND revision > ? ORDER BY revision",
        )?;
        let (mut rows, mut events) = (select.query(params![id, after])?, Vec::new());
        while let Some(row) = rows.next()? {
            if row.get::<_, i64>(0)? != i64::from(after) + events.len() as i64 + 1 {
                break;
            }
            events.push(
                String::from_utf8_lossy(row.get_ref(1)?.as_bytes().unwrap_or_default()).into(),
            );
        }
        Ok(events)
    }

    /// Saves the play time since the event `revision`, unless another has come.
    pub fn save_clock(&self, id: GameId, revision: u32, clock_ms: u32) -> Result<()> {
        self.connection
            .prepare_cached(
                "UPDATE games SET clock_ms = ?1 WHERE id = ?2 AND revision = ?3 AND clock_ms < ?1",
            )?
            .execute(params![clock_ms, id, revision])?;
        Ok(())
    }

    pub fn set_curtain(&self, id: GameId, curtain: bool) -> Result<()> {
        self.connection
            .execute("UPDATE games SET curtain = ? WHERE id = ?", params![curtain, id])?;
        Ok(())
    }

    /// Makes an unfinished game the one to offer first.
    pub fn mark_latest(&self, id: GameId) -> Result<()> {
        let update = format!(
            "UPDATE games SET recency = {NEXT_RECENCY} WHERE id = ? AND NOT finished AND recency < (SELECT max(recency) FROM games)"
        );
        self.connection.execute(&update, [id])?;
        Ok(())
    }

    pub fn save_draft(&self, id: GameId, seat: Seat, draft: &str) -> Result<()> {
        self.connection
            .prepare_cached("REPLACE INTO drafts VALUES (?, ?, ?)")?
            .execute(params![id, seat.0, draft])?;
        Ok(())
    }

    pub fn draft(&self, id: GameId, seat: Seat) -> Result<Option<String>> {
        let mut select = self
            .connection
            .prepare_cached("SELECT draft FROM drafts WHERE game = ? AND seat = ?")?;
        Ok(select.query_row(params![id, seat.0], |row| row.get(0)).optional()?)
    }

    /// The setup of each game of a kind in which that player has a seat.
    pub fn setups_dealt_to(&self, player: PlayerId, kind: &str) -> Result<Vec<String>> {
        let mut select = self.connection.prepare_cached(
            "SELECT setup FROM seats JOIN games ON id = game WHERE player = ? AND +kind = ?",
        )?;
        let setups = select.query_map(params![player, kind], |row| row.get(0))?;
        Ok(setups.collect::<rusqlite::Result<_>>()?)
    }

    /// The newest game of a kind that was set up here, whose choices the next one starts from.
    pub fn last_set_up(&self, kind: &str) -> Result<Option<GameId>> {
        let select = "SELECT id FROM games
             WHERE kind = ? AND remembered AND NOT review_only
             AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id AND +player IS NULL AND bot IS NULL)
             ORDER BY id DESC LIMIT 1";
        Ok(self.connection.query_row(select, [kind], |row| row.get(0)).optional()?)
    }
}
