//! Starting again from what a damaged database still holds.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use mallette_store::{Disk, GameId, Salvage, Store};
use serde::Serialize;
use ts_rs::TS;

use crate::open_games::{StoredGame, progress, save_merits};
use crate::{Failure, Result};

/// What became of a damaged database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Recovery {
    /// Where the damaged file now is.
    pub set_aside: String,
    pub recovered: u32,
    /// Of those, the games whose last moves could not be read.
    pub shortened: u32,
    /// Games of which only a trace was left. Others may have left none.
    pub lost: u32,
}

/// A [`Recovery`], with what may be missing beside games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct DamageReport {
    #[serde(flatten)]
    pub recovery: Recovery,
    /// The parts that could not be read whole. What they gained after `spare_time` may be lost.
    pub torn: Vec<Part>,
    /// When the spare copy that filled the gaps was made, in Unix time; none if there was none.
    #[ts(type = "number | null")]
    pub spare_time: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "StoredPart")]
#[non_exhaustive]
pub enum Part {
    Games,
    Players,
    Words,
    Training,
}

impl Part {
    fn of(table: &str) -> Self {
        match table {
            "players" | "aliases" => Self::Players,
            "house_words" | "word_lists" => Self::Words,
            "attempts" => Self::Training,
            _ => Self::Games,
        }
    }
}

/// Opens the database, recovering it first if need be.
pub(crate) fn open(disk: Arc<dyn Disk>, path: &Path) -> Result<(Store, Option<DamageReport>)> {
    let opened =
        Store::open_on(disk.clone(), path).and_then(|store| store.check_if_small().map(|()| store));
    match opened.map_err(Failure::from) {
        Err(failure) if failure.is_damage() => {
            let recovery = recover(disk.clone(), path)?;
            Ok((Store::open_on(disk, path)?, recovery))
        }
        opened => Ok((opened?, None)),
    }
}

/// Recovers an open database after a request has met damage.
pub(crate) fn repair(store: &mut Store) -> Result<Option<DamageReport>> {
    let path = store.close()?;
    let recovery = recover(store.disk(), &path);
    store.refresh();
    recovery
}

fn recover(disk: Arc<dyn Disk>, path: &Path) -> Result<Option<DamageReport>> {
    let Some(salvage) = Salvage::begin_on(disk, path)? else { return Ok(None) };
    let (mut recovered, mut shortened, mut lost) = (0, 0, salvage.lost);
    let store = &salvage.store;
    store.atomically(|| {
        for id in store.game_ids()? {
            match keep_what_follows(store, id) {
                Ok(is_whole) => {
                    (recovered, shortened) = (recovered + 1, shortened + u32::from(!is_whole))
                }
                Err(failure) if failure.is_one_bad_game() => {
                    lost += u32::from(store.delete_game(id)?)
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    })?;
    let torn: BTreeSet<_> = salvage.torn_tables.iter().map(|table| Part::of(table)).collect();
    let (torn, spare_time) = (torn.into_iter().collect(), salvage.spare_time);
    let set_aside = salvage.finish()?.display().to_string();
    let recovery = Recovery { set_aside, recovered, shortened, lost };
    Ok(Some(DamageReport { recovery, torn, spare_time }))
}

/// Cuts a game's log at its first event that is missing or cannot follow, and derives its results
/// afresh. True if nothing was cut.
fn keep_what_follows(store: &Store, id: GameId) -> Result<bool> {
    let saved = StoredGame::read(store, id).map_err(|failure| match failure {
        Failure::UnknownGame { .. } => Failure::unreadable(id, "no such game"),
        failure => failure,
    })?;
    let (table, record) = (saved.table_while_sound()?, &saved.record);
    let revision = table.revision();
    let is_whole = store.revision(id)? <= Some(revision);
    store.cut_log(id, &progress(table.rules(), revision), record.dates)?;
    save_merits(store, id, table.rules())?;
    if is_whole {
        store.save_clock(id, revision, record.clock_ms)?;
    }
    Ok(is_whole)
}
