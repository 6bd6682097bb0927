use std::sync::{Arc, Mutex};

use mallette_store::GameId;

use super::game::OpenGame;
use crate::Result;
use crate::device::Device;
use crate::sync::lock;

/// Games kept in memory; an older one is paused, and replayed from its log when it is next used.
const MAX_OPEN_GAMES: usize = 8;

/// The games used last, the latest at the end. They are locked before the store.
#[derive(Default)]
pub(crate) struct OpenGames(Mutex<Vec<OpenGame>>);

impl OpenGames {
    /// Runs `work` on a game, after catching up with what another process may have played.
    pub fn with<T>(
        &self,
        device: &Arc<Device>,
        id: GameId,
        work: impl FnOnce(&mut OpenGame) -> Result<T>,
    ) -> Result<T> {
        let mut games = lock(&self.0);
        // It is taken out first: one that fails to catch up is dropped, and read afresh next time.
        let mut game = match games.iter().position(|game| game.id == id) {
            Some(index) => games.remove(index),
            None => OpenGame::load(device, id, u32::MAX)?,
        };
        game.catch_up()?;
        if games.len() >= MAX_OPEN_GAMES {
            games.remove(0).pause();
        }
        let last = games.len();
        games.push(game);
        work(&mut games[last])
    }

    pub fn pause_all(&self) {
        lock(&self.0).iter_mut().for_each(OpenGame::pause);
    }

    /// Only one game is on the screen, so only one clock may run.
    pub fn pause_all_but(&self, id: GameId) {
        lock(&self.0).iter_mut().filter(|game| game.id != id).for_each(OpenGame::pause);
    }

    /// Forgets every game, and opens none until `work` has ended.
    pub fn closed_during<T>(&self, work: impl FnOnce() -> T) -> T {
        let mut games = lock(&self.0);
        games.clear();
        work()
    }
}
