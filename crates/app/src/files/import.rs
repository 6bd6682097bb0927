//! Tells our own files from other programs' records, by their content.

use mallette_lexicon::Language;

use super::envelope::Reader;
use super::imported::Imported;
use super::progress::Progress;
use super::source::Source;
use super::{records, restore};
use crate::failure::FileFault;
use crate::{App, Result};

/// All of the file is saved, or none.
pub fn import(
    app: &App,
    source: &Source,
    language: Option<Language>,
    progress: Progress,
) -> Result<Imported> {
    match source.opening()?.as_str() {
        "" => return Err(FileFault::Empty.into()),
        // A PGN file may open with a comment in braces; ours opens with a key.
        "{\"" => {}
        _ => {
            if let Some(imported) = records::import(app, &source.text()?, language, progress) {
                return imported;
            }
        }
    }
    let file = Reader::open(source, progress)?;
    app.close_games();
    let store = app.store();
    store.atomically(|| restore::merge(&store, &file))
}
