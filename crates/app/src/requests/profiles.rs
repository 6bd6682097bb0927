//! Managing players, and deleting games.

use mallette_store::{GameId, Name, Player, PlayerId, Store};
use serde::Deserialize;
use ts_rs::TS;

use crate::request::{Request, Route};
use crate::{App, Failure, Result};

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<SavePlayer>(),
    Route::of::<MergePlayers>(),
    Route::of::<DeletePlayer>(),
    Route::of::<DeleteGame>(),
    Route::of::<UndeleteGame>(),
];

pub(super) fn existing(store: &Store, id: PlayerId) -> Result<Player> {
    store.player(id)?.ok_or(Failure::NoSuchPlayer)
}

/// Adds a player or, with an `id`, renames or recolours one.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct SavePlayer {
    pub id: Option<PlayerId>,
    pub name: String,
    pub colour: Option<u8>,
}

impl Request for SavePlayer {
    const NAME: &'static str = "save_player";
    type Answer = Player;

    fn run(self, app: &App) -> Result<Player> {
        let (name, store) = (Name::new(&self.name)?, app.store());
        store.atomically(|| {
            if let Some(other) = store.find_player(&name)?.filter(|other| Some(other.id) != self.id)
            {
                return Err(Failure::NameTaken { name: other.name });
            }
            let player = match self.id {
                Some(id) => existing(&store, id)?,
                None => store.player_named(&name)?,
            };
            store.edit_player(player.id, &name, self.colour.unwrap_or(player.colour))?;
            existing(&store, player.id)
        })
    }
}

/// Gives all the games of `from` to `into`, and removes `from`.
#[derive(Debug, Deserialize, TS)]
pub struct MergePlayers {
    pub from: PlayerId,
    pub into: PlayerId,
}

impl Request for MergePlayers {
    const NAME: &'static str = "merge_players";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        app.close_games();
        let store = app.store();
        store.atomically(|| {
            let (from, into) = (existing(&store, self.from)?, existing(&store, self.into)?);
            if from == into { Ok(()) } else { Ok(store.merge_players(from.id, &into)?) }
        })
    }
}

/// Removes a player, with the games in which no other took part. Opponents keep theirs.
#[derive(Debug, Deserialize, TS)]
pub struct DeletePlayer {
    pub id: PlayerId,
}

impl Request for DeletePlayer {
    const NAME: &'static str = "delete_player";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        app.close_games();
        let store = app.store();
        store.atomically(|| Ok(store.delete_player(existing(&store, self.id)?.id)?))
    }
}

#[derive(Debug, Deserialize, TS)]
pub struct DeleteGame {
    pub id: GameId,
}

impl Request for DeleteGame {
    const NAME: &'static str = "delete_game";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        app.close_games();
        let id = self.id;
        app.store().delete_game(id)?.then_some(()).ok_or(Failure::NoSuchGame { id })
    }
}

/// Takes a deletion back, until the app is closed or a player is removed.
#[derive(Debug, Deserialize, TS)]
pub struct UndeleteGame {
    pub id: GameId,
}

impl Request for UndeleteGame {
    const NAME: &'static str = "undelete_game";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        let id = self.id;
        app.store().undelete_game(id)?.then_some(()).ok_or(Failure::NoSuchGame { id })
    }
}
