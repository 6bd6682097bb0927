//! Tells our own files from other programs' records, by their content.

use mallette_lexicon::Language;

use super::envelope::Reader;
use super::imported::ImportReport;
use super::progress::Progress;
use super::source::Source;
use super::{records, restore};
use crate::failure::FileFault;
use crate::{App, Result};

#[derive(Clone, Copy)]
pub struct ImportChoices {
    pub language: Option<Language>,
    pub skips_unreadable: bool,
}

/// All of the file is saved, or none.
pub fn import(
    app: &App,
    source: &Source,
    choices: ImportChoices,
    progress: Progress,
) -> Result<ImportReport> {
    match source.opening()?.as_str() {
        "" => return Err(FileFault::Empty.into()),
        // A PGN file may open with a comment in braces; ours opens with a key.
        "{\"" => {}
        _ => {
            if let Some(imported) = records::import(app, &source.text()?, choices, progress) {
                return imported;
            }
        }
    }
    let file = Reader::open(source, progress)?;
    app.close_games();
    let store = app.store();
    let imported = store.atomically(|| restore::merge(&store, &file))?;
    Ok(ImportReport { imported, ..ImportReport::default() })
}
