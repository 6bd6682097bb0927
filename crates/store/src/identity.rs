//! Who a player is across devices, renames, merges and deletions.

use mallette_game::Seat;

use crate::{GameId, Name, Player, PlayerId, Result, Store};

/// The uid that `?1` stands for: itself, unless it is an alias.
const MAIN_UID: &str = "coalesce((SELECT uid FROM aliases WHERE alias = ?1), ?1)";

/// What travels with a player, beside their name and colour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    pub uid: String,
    /// Their uids on other devices, and those of the profiles merged into theirs, in order.
    pub aliases: Vec<String>,
    /// How often the name or the colour has changed.
    pub edits: u32,
}

impl Store {
    pub fn player_uid(&self, id: PlayerId) -> Result<Option<String>> {
        self.value("SELECT uid FROM players WHERE id = ?", [id])
    }

    /// The player who has that uid, or had it on another device or before a merge.
    pub fn player_with_uid(&self, uid: &str) -> Result<Option<Player>> {
        let id = self.value(&format!("SELECT id FROM players WHERE uid = {MAIN_UID}"), [uid])?;
        id.map_or(Ok(None), |id| self.player(id))
    }

    pub fn identity(&self, id: PlayerId) -> Result<Option<Identity>> {
        let select = "SELECT uid, edits FROM players WHERE id = ?";
        let Some((uid, edits)) = self.row::<(String, u32)>(select, [id])? else { return Ok(None) };
        let select = "SELECT alias FROM aliases WHERE uid = ? ORDER BY alias";
        Ok(Some(Identity { aliases: self.values(select, [&uid])?, uid, edits }))
    }

    /// Adds a player who comes from another device. If the name is taken it gets a number.
    pub fn add_player(&self, uid: Option<&str>, name: &Name, colour: u8) -> Result<Player> {
        self.atomically(|| {
            let player = self.player_named(&self.free_player_name(name)?)?;
            let colour = colour % Player::COLOURS;
            self.connection.execute(
                &format!(
                    "UPDATE players SET uid = coalesce({MAIN_UID}, uid), colour = ?2 WHERE id = ?3"
                ),
                (uid, colour, player.id),
            )?;
            self.claim_seats(player.id)?;
            Ok(Player { colour, ..player })
        })
    }

    pub fn set_edits(&self, id: PlayerId, edits: u32) -> Result<()> {
        self.connection.execute("UPDATE players SET edits = ? WHERE id = ?", (edits, id))?;
        Ok(())
    }

    /// Records that a uid, which no other player has, is this player's too. The seats that it
    /// left behind become theirs.
    pub fn add_alias(&self, id: PlayerId, alias: &str) -> Result<()> {
        self.atomically(|| {
            let former: Option<String> = self.value(&format!("SELECT {MAIN_UID}"), [alias])?;
            let uid = self.player_uid(id)?;
            if uid.is_none() || uid == former {
                return Ok(());
            }
            for change in [
                "UPDATE aliases SET uid = ?2 WHERE uid = ?1",
                "REPLACE INTO aliases (alias, uid) VALUES (?1, ?2)",
                "UPDATE seats SET owner = ?2 WHERE owner = ?1",
            ] {
                self.connection.execute(change, (&former, &uid))?;
            }
            self.claim_seats(id)
        })
    }

    /// For each seat of a game, the uid of the player whose it is, even if they have been deleted.
    pub fn seat_owners(&self, id: GameId) -> Result<Vec<Option<String>>> {
        self.values(
            "SELECT coalesce(uid, owner) FROM seats LEFT JOIN players ON players.id = player
             WHERE game = ? ORDER BY seat",
            [id],
        )
    }

    /// Says whose a seat is, unless it counts for a player already. It counts for its owner as
    /// soon as they have a profile here, if they have no other seat in that game.
    pub fn set_seat_owner(&self, id: GameId, seat: Seat, uid: &str) -> Result<()> {
        self.atomically(|| {
            let update = format!(
                "UPDATE seats SET owner = {MAIN_UID}
                 WHERE game = ?2 AND seat = ?3 AND player IS NULL AND bot IS NULL"
            );
            let is_set = self.connection.prepare_cached(&update)?.execute((uid, id, seat.0))? > 0;
            match self.player_with_uid(uid)? {
                Some(player) if is_set => self.claim_seat(&player, id, seat.0),
                _ => Ok(()),
            }
        })
    }

    fn claim_seats(&self, id: PlayerId) -> Result<()> {
        let Some(player) = self.player(id)? else { return Ok(()) };
        let seats = self.rows(
            "SELECT game, seat FROM seats WHERE owner = (SELECT uid FROM players WHERE id = ?)
             ORDER BY game, seat",
            [id],
        )?;
        seats.into_iter().try_for_each(|(game, seat)| self.claim_seat(&player, game, seat))
    }

    /// A player's second seat in a game takes their name and nothing else, so that it counts once.
    fn claim_seat(&self, player: &Player, game: GameId, seat: u8) -> Result<()> {
        self.connection
            .prepare_cached("UPDATE seats SET name = ? WHERE game = ? AND seat = ?")?
            .execute((&player.name, game, seat))?;
        self.connection
            .prepare_cached(
                "UPDATE seats SET player = ?1, owner = NULL WHERE game = ?2 AND seat = ?3
                 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = ?2 AND +player = ?1)",
            )?
            .execute((player.id, game, seat))?;
        Ok(())
    }
}
