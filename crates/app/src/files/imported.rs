use mallette_store::GameId;
use serde::Serialize;
use ts_rs::TS;

use super::saved_game::Merge;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Imported {
    /// The file's games, as they are numbered here.
    pub games: Vec<GameId>,
    pub added: u32,
    /// Games that the file took further.
    pub updated: u32,
    pub house_words: u32,
    pub word_lists: u32,
}

impl Imported {
    pub(crate) fn count(&mut self, (id, merge): (GameId, Merge)) {
        self.games.push(id);
        self.added += u32::from(merge == Merge::Added);
        self.updated += u32::from(merge == Merge::Updated);
    }
}
