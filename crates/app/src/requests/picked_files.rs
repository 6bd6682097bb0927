//! Files that the user picked. A request carries only an address, and the file is streamed.

use mallette_lexicon::Language;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::files::{Backup, ExportGame};
use super::statistics::ExportStatistics;
use crate::files::import::{ImportChoices, import};
pub use crate::files::imported::{ImportReport, UnreadableGame};
use crate::files::progress::Progress;
use crate::files::source::{MAX_HELD_BYTES, MOST_FILE_BYTES, Source};
use crate::jobs::{JobId, Scope};
use crate::request::{Request, Route};
use crate::{App, Failure, Result};

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<ImportFile>(),
    Route::of::<ImportText>(),
    Route::of::<ExportName>(),
    Route::of::<ExportFile>(),
];

/// As `import`, as a job that reports its progress and can be cancelled.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct ImportFile {
    pub address: String,
    pub language: Option<Language>,
    /// Takes the games of a collection that can be read, and leaves the others.
    pub skip_unreadable: Option<bool>,
    /// Lifts the limits that keep memory within a phone's.
    pub any_memory: Option<bool>,
    pub job: Option<JobId>,
}

impl Request for ImportFile {
    const NAME: &'static str = "import_file";
    type Answer = ImportReport;

    fn run(self, app: &App) -> Result<ImportReport> {
        let choices = ImportChoices {
            language: self.language,
            skips_unreadable: self.skip_unreadable == Some(true),
        };
        let job = app.jobs.start(self.job, Self::NAME, Scope::Task)?;
        let max_held = if self.any_memory == Some(true) { MOST_FILE_BYTES } else { MAX_HELD_BYTES };
        let source = Source::picked(app.device.platform.files(), &self.address, max_held)?;
        import(app, &source, choices, Progress::of(&job))
    }
}

/// As `import_file`, for text that was pasted.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct ImportText {
    pub text: String,
    pub language: Option<Language>,
    /// Takes the games of a collection that can be read, and leaves the others.
    pub skip_unreadable: Option<bool>,
    pub job: Option<JobId>,
}

impl Request for ImportText {
    const NAME: &'static str = "import_text";
    type Answer = ImportReport;

    fn run(self, app: &App) -> Result<ImportReport> {
        let choices = ImportChoices {
            language: self.language,
            skips_unreadable: self.skip_unreadable == Some(true),
        };
        let job = app.jobs.start(self.job, Self::NAME, Scope::Task)?;
        import(app, &Source::of_bytes(self.text.as_bytes())?, choices, Progress::of(&job))
    }
}

/// What a file is to hold.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Export {
    Backup,
    Game(ExportGame),
    Statistics(ExportStatistics),
}

/// The name to suggest in the picker. It fails if there is no such game or format.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct ExportName {
    pub export: Export,
}

impl Request for ExportName {
    const NAME: &'static str = "export_name";
    type Answer = String;

    fn run(self, app: &App) -> Result<String> {
        Ok(match self.export {
            Export::Backup => Backup::name(app),
            Export::Game(game) => game.run(app)?.name,
            Export::Statistics(statistics) => statistics.run(app)?.name,
        })
    }
}

/// Writes a file, as a job. If it fails or is cancelled, what was at that address is untouched.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct ExportFile {
    pub export: Export,
    pub address: String,
    pub job: Option<JobId>,
}

impl ExportFile {
    pub fn new(export: Export, address: String) -> Self {
        Self { export, address, job: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct WrittenFile {
    /// Games and lists that a backup had to leave out.
    pub unreadable: u32,
}

impl Request for ExportFile {
    const NAME: &'static str = "export_file";
    type Answer = WrittenFile;

    fn run(self, app: &App) -> Result<WrittenFile> {
        let job = app.jobs.start(self.job, Self::NAME, Scope::Task)?;
        let progress = Progress::of(&job);
        let mut file =
            app.device.platform.files().create(&self.address).map_err(Failure::not_written)?;
        let mut write =
            |text: String| file.write_all(text.as_bytes()).map_err(Failure::not_written);
        let unreadable = match self.export {
            Export::Backup => {
                // Leaving the app pauses each open game, which would have to wait for the store.
                app.close_games();
                Backup::write(app, &mut file, progress)?
            }
            Export::Game(game) => write(game.run(app)?.text).map(|()| 0)?,
            Export::Statistics(statistics) => write(statistics.run(app)?.text).map(|()| 0)?,
        };
        progress.advance(1, 1)?;
        file.finish().map_err(Failure::not_written)?;
        Ok(WrittenFile { unreadable })
    }
}
