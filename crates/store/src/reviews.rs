//! Stored reviews: a cache of what the coach found in each game.

use mallette_game::Seat;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::{GameId, PlayerId, Result, Store};

/// An older game's review is made again when it is opened. A chess game's steps take about 10 KB.
const MAX_REVIEWS_WITH_STEPS: u32 = 500;
pub(crate) const TABLES: [&str; 3] = ["reviews", "seat_reviews", "exercises"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredReview {
    pub revision: u32,
    pub version: u32,
    /// It is made again when a house word changes.
    pub uses_words: bool,
    pub step_count: u32,
    pub is_complete: bool,
    pub steps: Option<Vec<u8>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatReview {
    pub quality: Option<u8>,
    /// Each mistake's theme and cost.
    pub findings: Vec<(String, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewExercise {
    pub seat: Seat,
    pub key: String,
    pub theme: String,
    pub priority: u32,
    pub exercise: String,
}

impl Store {
    /// The newest finished game of a player whose review is missing, unfinished or out of date.
    /// `versions` is a JSON object with the coach's version for each kind of game.
    pub fn next_game_to_review(&self, versions: &str) -> Result<Option<GameId>> {
        self.value(
            "SELECT id FROM games INDEXED BY games_by_state LEFT JOIN reviews ON game = id
             WHERE finished = 1 AND purpose = 'game' AND NOT review_only AND ?1 ->> kind IS NOT NULL
             AND (game IS NULL OR NOT is_complete OR reviews.revision != games.revision OR version != ?1 ->> kind)
             AND EXISTS (SELECT 1 FROM seats WHERE seats.game = id AND +player IS NOT NULL)
             ORDER BY recency DESC LIMIT 1",
            [versions],
        )
    }

    pub fn review(&self, id: GameId) -> Result<Option<StoredReview>> {
        let select = "SELECT revision, version, uses_words, step_count, is_complete, steps FROM reviews WHERE game = ?";
        Ok(self.row(select, [id])?.map(
            |(revision, version, uses_words, step_count, is_complete, steps)| StoredReview {
                revision,
                version,
                uses_words,
                step_count,
                is_complete,
                steps,
            },
        ))
    }

    /// False, and nothing is written, if the game has moved on or gone.
    pub fn save_review(&self, id: GameId, review: &StoredReview) -> Result<bool> {
        let StoredReview { revision, version, uses_words, step_count, is_complete, steps } = review;
        let mut insert = self.connection.prepare_cached(
            "INSERT OR REPLACE INTO reviews SELECT id, revision, ?3, ?4, ?5, ?6, ?7 FROM games WHERE id = ?1 AND revision = ?2",
        )?;
        Ok(insert.execute(params![
            id,
            revision,
            version,
            uses_words,
            step_count,
            is_complete,
            steps
        ])? > 0)
    }

    /// Replaces what an earlier review of the game found.
    pub fn save_findings(
        &self,
        id: GameId,
        seats: &[SeatReview],
        exercises: &[NewExercise],
    ) -> Result<()> {
        self.atomically(|| {
            self.connection.execute("DELETE FROM exercises WHERE game = ?", [id])?;
            for (seat, SeatReview { quality, findings }) in (0u8..).zip(seats) {
                let findings = serde_json::json!(findings).to_string();
                let insert = "INSERT OR REPLACE INTO seat_reviews VALUES (?, ?, ?, ?)";
                self.connection.prepare_cached(insert)?.execute((id, seat, quality, findings))?;
            }
            for NewExercise { seat, key, theme, priority, exercise } in exercises {
                let insert = "INSERT OR IGNORE INTO exercises VALUES (?, ?, ?, ?, ?, ?)";
                self.connection.prepare_cached(insert)?.execute((id, seat.0, key, theme, priority, exercise))?;
            }
            let mut forget = self.connection.prepare_cached(
                "UPDATE reviews SET steps = NULL WHERE steps IS NOT NULL AND is_complete AND game != ?
                 AND game NOT IN (SELECT id FROM games ORDER BY recency DESC LIMIT ?)",
            )?;
            forget.execute((id, MAX_REVIEWS_WITH_STEPS))?;
            Ok(())
        })
    }

    /// For each seat of a reviewed game, its quality of play and its number of exercises.
    pub fn review_outcomes(&self, id: GameId) -> Result<Vec<(Option<u8>, u32)>> {
        self.rows(
            "SELECT quality, (SELECT count(*) FROM exercises WHERE game = own.game AND seat = own.seat)
             FROM seat_reviews AS own WHERE game = ? ORDER BY seat",
            [id],
        )
    }

    /// The events of a player's latest games of one kind, each with the player's seat.
    pub fn recent_events(
        &self,
        player: PlayerId,
        kind: &str,
        games: u32,
    ) -> Result<Vec<(u8, String)>> {
        self.rows(
            "SELECT seat, event FROM (SELECT id, seat FROM games CROSS JOIN seats ON game = id
                WHERE kind = ? AND +player = ? ORDER BY id DESC LIMIT ?) CROSS JOIN events ON game = id",
            (kind, player, games),
        )
    }

    /// The options of a player's latest game of one kind.
    pub fn last_options_of(&self, player: PlayerId, kind: &str) -> Result<Option<String>> {
        self.value(
            "SELECT options FROM games JOIN seats ON game = id WHERE kind = ? AND +player = ?
             AND purpose = 'game' ORDER BY id DESC LIMIT 1",
            (kind, player),
        )
    }

    /// The reviews of a player's last games of one kind, the newest first.
    pub fn recent_reviews(
        &self,
        player: PlayerId,
        kind: &str,
        limit: u32,
    ) -> Result<Vec<SeatReview>> {
        let rows: Vec<(Option<u8>, String)> = self.rows(
            "SELECT quality, findings FROM games INDEXED BY games_by_state
             CROSS JOIN seats ON seats.game = id CROSS JOIN seat_reviews USING (game, seat)
             WHERE finished = 1 AND kind = ? AND purpose = 'game' AND +player = ? ORDER BY recency DESC LIMIT ?",
            (kind, player, limit),
        )?;
        let review = |(quality, findings): (_, String)| SeatReview {
            quality,
            findings: serde_json::from_str(&findings).unwrap_or_default(),
        };
        Ok(rows.into_iter().map(review).collect())
    }
}
