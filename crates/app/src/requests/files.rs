//! Games, backups and records as text within a request. An app uses `picked_files` instead.

use std::io::Write;

use mallette_lexicon::Language;
use mallette_store::GameId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::failure::FileFault;
use crate::files::backup;
use crate::files::import::{ImportChoices, import};
pub use crate::files::imported::Imported;
use crate::files::progress::Progress;
use crate::files::saved_game::SavedGame;
use crate::files::source::Source;
use crate::jobs::Scope;
use crate::request::{Request, Route};
use crate::{App, Bytes, Failure, Result, registry};

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<ExportFormats>(),
    Route::of::<ExportGame>(),
    Route::of::<Backup>(),
    Route::of::<Import>(),
];

const OWN_EXTENSION: &str = "json";

/// A file for the front to write, in UTF-8.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Exported {
    /// A name to suggest.
    pub name: String,
    pub text: String,
    /// Games and lists that a backup had to leave out.
    pub unreadable: u32,
}

/// What `write` wrote, and what it returned.
fn as_text<T>(write: impl FnOnce(&mut Vec<u8>) -> Result<T>) -> Result<(String, T)> {
    let mut bytes = Vec::new();
    let returned = write(&mut bytes)?;
    Ok((String::from_utf8(bytes).expect("JSON is UTF-8"), returned))
}

/// The extensions under which a kind of game can be exported, our own first.
#[derive(Debug, Deserialize, TS)]
pub struct ExportFormats {
    pub game: String,
}

impl Request for ExportFormats {
    const NAME: &'static str = "export_formats";
    type Answer = Vec<String>;

    fn run(self, _: &App) -> Result<Vec<String>> {
        let shared = (registry::kind(&self.game)?.extension)();
        Ok([OWN_EXTENSION].into_iter().chain(shared).map(str::to_owned).collect())
    }
}

/// One game as a file.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ExportGame {
    pub id: GameId,
    /// `json`, the default, or the game's shared format.
    pub format: Option<String>,
}

impl Request for ExportGame {
    const NAME: &'static str = "export_game";
    type Answer = Exported;

    fn run(self, app: &App) -> Result<Exported> {
        let id = self.id;
        app.with_game(id, |game| Ok(game.save_clock().ok()))?;
        let store = app.store();
        let saved = store.consistently(|| SavedGame::load(&store, id))?;
        let rules = saved.replay().map_err(|cause| Failure::unreadable(id, cause))?;
        let (kind, date) = (registry::kind(&saved.game)?, app.device.local_date(saved.created_at));
        let format = self.format.as_deref().unwrap_or(OWN_EXTENSION).to_lowercase();
        let text = if format == OWN_EXTENSION {
            as_text(|out| backup::write_game(&store, &saved, out))?.0
        } else if Some(format.as_str()) == (kind.extension)() {
            (kind.write)(saved.into_record()?, &rules, &date.to_string())?
        } else {
            let formats = ExportFormats { game: saved.game }.run(app)?;
            return Err(FileFault::NoSuchFormat { formats }.into());
        };
        Ok(Exported { name: format!("{}-{date}-{id}.{format}", kind.id), text, unreadable: 0 })
    }
}

/// Everything as one file: players, games, house words and imported lists.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Backup {}

impl Backup {
    pub(crate) fn name(app: &App) -> String {
        format!("mallette-{}.{OWN_EXTENSION}", app.device.today())
    }

    /// Returns how many games and lists were left out.
    pub(crate) fn write(app: &App, out: &mut dyn Write, progress: Progress) -> Result<u32> {
        let store = app.store();
        store.consistently(|| backup::write_all(&store, out, progress))
    }
}

impl Request for Backup {
    const NAME: &'static str = "backup";
    type Answer = Exported;

    fn run(self, app: &App) -> Result<Exported> {
        let job = app.jobs.start(None, Self::NAME, Scope::Task)?;
        let (text, unreadable) = as_text(|out| Self::write(app, out, Progress::of(&job)))?;
        Ok(Exported { name: Self::name(app), text, unreadable })
    }
}

/// Merges a saved game, a backup or a record, recognised by its content. All of it is saved, or
/// none; a second time changes nothing.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Import {
    pub file: Bytes,
    /// Of a record's tiles or piece letters, where the file leaves a doubt.
    pub language: Option<Language>,
}

impl Request for Import {
    const NAME: &'static str = "import";
    type Answer = Imported;

    fn run(self, app: &App) -> Result<Imported> {
        let job = app.jobs.start(None, Self::NAME, Scope::Task)?;
        let choices = ImportChoices { language: self.language, skips_unreadable: false };
        let report = import(app, &Source::of_bytes(&self.file.0)?, choices, Progress::of(&job))?;
        match report.unreadable.into_iter().next() {
            Some(first) => Err(first.fault.into()),
            None => Ok(report.imported),
        }
    }
}
