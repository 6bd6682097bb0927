//! `export`, `import`, `backup` and `restore`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use mallette_app::files::{FileFault, MOST_FILE_BYTES};
use mallette_app::requests::files::ExportGame;
use mallette_app::requests::picked_files::{Export, ExportFile, ImportFile, ImportReport};
use mallette_app::{DATABASE_FILE, Failure, GameId};
use mallette_lexicon::Language;
use mallette_text::Unreadable;
use tempfile::NamedTempFile;

use crate::output::{self, note};
use crate::{Console, Lang, Result, Stop, input, progress, refused, t, tr};

#[derive(clap::Args)]
pub struct ImportFlags {
    file: Option<PathBuf>,
    #[arg(long, value_name = "fr|en", hide_possible_values = true, help = t(
        "Langue des jetons (GCG) ou des pièces (PGN), si le fichier laisse un doute",
        "Language of the tiles (GCG) or piece letters (PGN), if the file leaves a doubt",
    ))]
    language: Option<Lang>,
    #[arg(long, help = t(
        "Prend les parties lisibles d’un recueil, et nomme les autres",
        "Take the readable games of a collection, and name the others",
    ))]
    skip_unreadable: bool,
}

pub fn export(id: u32, file: &Path, console: &Console) -> Result<()> {
    let format = file.extension().map(|extension| extension.to_string_lossy().into_owned());
    write(Export::Game(ExportGame { id: GameId(id), format }), file, console)
}

pub fn backup(file: &Path, console: &Console) -> Result<()> {
    write(Export::Backup, file, console)
}

/// The app reads a file more than once, so what comes from a pipe is first copied.
fn copy_of_a_pipe(file: &Path) -> Result<Option<NamedTempFile>> {
    input::reading(Some(file), |reader| {
        if file != Path::new("-") && file.is_file() {
            return Ok(None);
        }
        let mut copy = NamedTempFile::new()?;
        io::copy(&mut reader.take(u64::from(MOST_FILE_BYTES) + 1), &mut copy)?;
        Ok(Some(copy))
    })
}

/// Prints the number that each of the file's games has here, unless it is a restore.
pub fn import(flags: &ImportFlags, lists_games: bool, console: &Console) -> Result<()> {
    let file = flags.file.as_deref().unwrap_or(Path::new("-"));
    let copy = copy_of_a_pipe(file)?;
    let mut request = ImportFile::default();
    request.address = console.files.name(copy.as_ref().map_or(file, NamedTempFile::path));
    request.language = flags.language.map(Language::from);
    request.any_memory = Some(true);
    request.skip_unreadable = Some(flags.skip_unreadable);
    let app = console.app()?;
    let report = progress::watch(app, || app.run(request));
    let report = report.map_err(|failure| progress::stop(failure).at(file.display()))?;
    tell_of_collection(&report).map_err(|stop| stop.at(file.display()))?;
    let imported = report.imported;
    let (added, updated) = (imported.added, imported.updated);
    let known = imported.games.len() as u32 - added - updated;
    note(&tr!(
        "Parties ajoutées : {added} ; mises à jour : {updated} ; déjà là : {known}.",
        "Games added: {added}; updated: {updated}; already here: {known}."
    ));
    let (words, lists) = (imported.house_words, imported.word_lists);
    if words + lists > 0 {
        note(&tr!(
            "Mots de la maison ajoutés : {words} ; listes : {lists}.",
            "House words added: {words}; lists: {lists}."
        ));
    }
    if lists_games { output::lines(imported.games) } else { Ok(()) }
}

fn tell_of_collection(report: &ImportReport) -> Result<()> {
    let lines = report.unreadable.iter().map(|game| {
        let cause = crate::failure::word(&game.fault.clone().into());
        if game.title.is_empty() { cause } else { format!("{cause} ({})", game.title) }
    });
    let (faults, others) = (lines.collect::<Vec<_>>().join("\n"), report.offered);
    if others > 0 {
        return Err(refused!(
            "{faults}\nRien n’a été importé. --skip-unreadable prend les parties lisibles : {others}.",
            "{faults}\nNothing was imported. --skip-unreadable takes the readable games: {others}."
        ));
    }
    if !faults.is_empty() {
        note(&tr!("Laissé de côté :\n{faults}", "Left out:\n{faults}"));
    }
    for game in &report.cut_short {
        note(&cut_short(*game));
    }
    Ok(())
}

pub(crate) fn cut_short(game: u32) -> String {
    tr!(
        "La partie {game} s’arrête avant un coup nul (--).",
        "Game {game} stops before a null move (--)."
    )
}

/// Writes to standard output for `-`. A file is whole or as it was: never half-written.
pub fn write(export: Export, file: &Path, console: &Console) -> Result<()> {
    if file == Path::new("-") {
        let copy = NamedTempFile::new()?.into_temp_path();
        write(export, &copy, console)?;
        let mut written = std::fs::File::open(&copy)?;
        // A reader may stay for long, and Ctrl-C would then leave the copy behind.
        drop(copy);
        return Ok(io::copy(&mut written, &mut io::stdout().lock()).map(drop)?);
    }
    let app = console.app()?;
    let database = console.data_dir()?.join(DATABASE_FILE).canonicalize();
    if database.is_ok_and(|database| file.canonicalize().is_ok_and(|file| file == database)) {
        let cause = refused!("c’est la base de données elle-même", "this is the database itself");
        return Err(cause.at(file.display()));
    }
    let request = ExportFile::new(export, console.files.name(file));
    let written = progress::watch(app, || app.run_past_damage(request));
    let unreadable = written.map_err(|failure| not_written(failure, file))?.unreadable;
    if unreadable > 0 {
        note(&tr!(
            "Parties ou listes illisibles, laissées de côté : {unreadable}.",
            "Unreadable games or lists, left out: {unreadable}."
        ));
    }
    Ok(())
}

fn not_written(failure: Failure, file: &Path) -> Stop {
    match failure {
        Failure::File { fault: FileFault::Unreadable { cause: Unreadable::Io { cause } } } => {
            Stop::Refused(cause).at(file.display())
        }
        Failure::Cancelled => progress::stop(failure).at(file.display()),
        failure => failure.into(),
    }
}
