//! Imports games from the formats that other programs share: GCG, PGN, FEN.

use mallette_lexicon::Language;

use super::imported::Imported;
use super::progress::Progress;
use super::saved_game::SavedGame;
use crate::failure::FileFault;
use crate::registry::{self, AnyRecord, GameKind};
use crate::{App, Result};

/// `None` if no game recognises the text.
pub fn import(
    app: &App,
    text: &str,
    language: Option<Language>,
    progress: Progress,
) -> Option<Result<Imported>> {
    let read = |kind: &'static GameKind| Some((kind, (kind.read)(text, language)?));
    let (kind, records) = registry::KINDS.iter().find_map(read)?;
    Some(records.and_then(|records| merge(app, kind, records, progress)))
}

fn merge(
    app: &App,
    kind: &GameKind,
    records: Vec<AnyRecord>,
    progress: Progress,
) -> Result<Imported> {
    if records.is_empty() {
        return Err(FileFault::Empty.into());
    }
    let (now, total) = (app.device.platform.unix_time(), records.len() as u64);
    app.close_games();
    let store = app.store();
    store.atomically(|| {
        let mut imported = Imported::default();
        for (number, record) in (1..).zip(records) {
            let saved = SavedGame::from_record(kind, record, now)?;
            let rules =
                saved.replay().map_err(|cause| FileFault::BadGame { number, detail: cause.0 })?;
            imported.count(saved.merge(&store, &rules)?);
            progress.advance(number.into(), total)?;
        }
        Ok(imported)
    })
}
