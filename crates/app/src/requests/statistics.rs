//! The statistics, to show or to export.

use std::collections::BTreeMap;

use mallette_game::Merit;
use mallette_lexicon::Language;
use mallette_store::Store;
use serde::Deserialize;
use ts_rs::TS;

use super::files::Exported;
use crate::open_games::{StoredGame, merits};
use crate::request::{Request, Route};
use crate::statistics::{Career, careers, csv};
use crate::{App, Result};

pub(crate) const ROUTES: &[Route] = &[Route::of::<Statistics>(), Route::of::<ExportStatistics>()];

const OLD_GAMES_AT_ONCE: u32 = 300;

/// Each player's results at each game that they have finished.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Statistics {}

impl Request for Statistics {
    const NAME: &'static str = "statistics";
    type Answer = Vec<Career>;

    fn run(self, app: &App) -> Result<Vec<Career>> {
        let store = app.store();
        // On a full disk those games count as they did before.
        read_old_merits(&store).ok();
        let (players, games) = (store.players()?, store.counted_games()?);
        drop(store);
        Ok(careers(&players, &games))
    }
}

/// Format 1 kept no merits. They are read a few games at a time, so that no request is slow.
fn read_old_merits(store: &Store) -> Result<()> {
    let ids = store.games_without_merits(OLD_GAMES_AT_ONCE)?;
    if ids.is_empty() {
        return Ok(());
    }
    store.atomically(|| {
        for id in ids {
            match StoredGame::read(store, id).and_then(|game| game.table(u32::MAX)) {
                Ok(table) => store.set_merits(id, &merits(table.rules()))?,
                Err(failure) if failure.is_one_bad_game() => {
                    store.set_merits(id, &[Merit::Full])?
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    })
}

/// The statistics as CSV, for a spreadsheet set to that language.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct ExportStatistics {
    pub language: Language,
    /// What to write for a game's id, a variant or a fact's name.
    #[serde(default)]
    pub labels: BTreeMap<String, String>,
}

impl Request for ExportStatistics {
    const NAME: &'static str = "export_statistics";
    type Answer = Exported;

    fn run(self, app: &App) -> Result<Exported> {
        let text = csv(&Statistics {}.run(app)?, self.language, &self.labels);
        Ok(Exported { name: "mallette.csv".to_owned(), text, unreadable: 0 })
    }
}
