//! The statistics, to show or to export.

use std::collections::BTreeMap;

use mallette_lexicon::Language;
use serde::Deserialize;
use ts_rs::TS;

use super::files::Exported;
use crate::request::{Request, Route};
use crate::statistics::{Career, careers, csv};
use crate::{App, Result};

pub(crate) const ROUTES: &[Route] = &[Route::of::<Statistics>(), Route::of::<ExportStatistics>()];

/// Each player's results at each game that they have finished.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Statistics {}

impl Request for Statistics {
    const NAME: &'static str = "statistics";
    type Answer = Vec<Career>;

    fn run(self, app: &App) -> Result<Vec<Career>> {
        let store = app.store();
        let (players, games) = (store.players()?, store.counted_games()?);
        drop(store);
        Ok(careers(&players, &games))
    }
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
