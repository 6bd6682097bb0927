//! Which exercises are due for a player: those whose day has come, and their latest mistakes.

use crate::attempts::starting_with;
use crate::{GameId, PlayerId, Result, Store};

/// The mistakes of older games are no longer the player's, unless they are already being learnt.
const MAX_GAMES_OF_NEW_EXERCISES: u32 = 100;

/// What follows from a player's attempts at one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// The day on which it comes back, counted from 1970.
    pub due: u32,
    /// The same mistake, in a game that ends after this time, brings it back at once.
    pub settled_at: i64,
    pub is_known: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DueExercise {
    pub key: String,
    pub theme: String,
    pub exercise: String,
    /// `None` for one that was kept from a drill.
    pub game: Option<GameId>,
}

impl Store {
    /// The keys of a player's cards that have new attempts.
    pub fn stale_cards(&self, player: PlayerId) -> Result<Vec<String>> {
        self.values(
            "SELECT key FROM cards INDEXED BY cards_by_due WHERE player = ? AND due IS NULL",
            [player],
        )
    }

    pub fn save_card(&self, player: PlayerId, key: &str, card: Card) -> Result<()> {
        let update =
            "UPDATE cards SET due = ?, settled_at = ?, is_known = ? WHERE player = ? AND key = ?";
        self.connection.prepare_cached(update)?.execute((
            card.due,
            card.settled_at,
            card.is_known,
            player,
            key,
        ))?;
        Ok(())
    }

    /// What each of a player's keys in one kind of game is after its colon, and whether it is known.
    pub fn known_cards(&self, player: PlayerId, kind: &str) -> Result<Vec<(String, bool)>> {
        let (from, until) = starting_with(kind);
        self.rows(
            "SELECT substr(key, length(?2) + 1), is_known FROM cards WHERE player = ?1 AND key >= ?2 AND key < ?3",
            (player, from, until),
        )
    }

    /// The keys whose day has come, the longest overdue first.
    pub fn due_keys(&self, player: PlayerId, today: u32) -> Result<Vec<String>> {
        let select = "SELECT key FROM cards INDEXED BY cards_by_due WHERE player = ? AND due <= ? ORDER BY due, key";
        self.values(select, (player, today))
    }

    /// The keys and themes of a player's recent mistakes, the newest and weightiest first, and
    /// whether each is yet to be answered since it was made. Dropped ones are left out.
    pub fn recent_mistakes(&self, player: PlayerId) -> Result<Vec<(String, String, bool)>> {
        self.rows(
            "SELECT exercises.key, theme, coalesce(settled_at, 0) < updated_at FROM (
                SELECT id, seat, recency, updated_at FROM games INDEXED BY games_by_state CROSS JOIN seats ON game = id
                WHERE finished = 1 AND +player = ?1 AND purpose = 'game' ORDER BY recency DESC LIMIT ?2
             ) AS played CROSS JOIN exercises ON game = id AND exercises.seat = played.seat
             LEFT JOIN cards ON player = ?1 AND cards.key = exercises.key WHERE settled_at IS NOT ?3
             ORDER BY recency DESC, priority DESC, exercises.key",
            (player, MAX_GAMES_OF_NEW_EXERCISES, i64::MAX),
        )
    }

    /// From the player's newest game that holds it, or else from the attempt that kept it.
    pub fn exercise_of(&self, player: PlayerId, key: &str) -> Result<Option<DueExercise>> {
        let of_a_game = "SELECT theme, exercise, id FROM exercises INDEXED BY exercises_by_key
            CROSS JOIN seats USING (game, seat) CROSS JOIN games ON id = game
            WHERE +player = ? AND key = ? AND purpose = 'game' AND finished ORDER BY recency DESC LIMIT 1";
        let kept = "SELECT topic, exercise, NULL FROM attempts
            WHERE player = ? AND key = ? AND exercise IS NOT NULL ORDER BY at LIMIT 1";
        let found = self
            .row(of_a_game, (player, key))
            .transpose()
            .or_else(|| self.row(kept, (player, key)).transpose());
        Ok(found.transpose()?.map(|(theme, exercise, game)| DueExercise {
            key: key.to_owned(),
            theme,
            exercise,
            game,
        }))
    }
}
