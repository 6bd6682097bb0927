use mallette_store::GameId;
use serde::Serialize;
use ts_rs::TS;

use super::merge::Merge;
use crate::failure::FileFault;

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

/// An import, with what there is to say about the games of a collection.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ImportReport {
    #[serde(flatten)]
    pub imported: Imported,
    /// Nothing was saved, because of `unreadable`. This many games can be taken without them.
    pub offered: u32,
    pub unreadable: Vec<UnreadableGame>,
    /// The numbers, from 1, of the games that stop before a null move.
    pub cut_short: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct UnreadableGame {
    /// From 1.
    pub number: u32,
    /// Its players, or else its event; it may be empty.
    pub title: String,
    pub fault: FileFault,
}
