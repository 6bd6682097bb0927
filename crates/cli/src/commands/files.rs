//! `export`, `import`, `backup` and `restore`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use mallette_app::files::MOST_FILE_BYTES;
use mallette_app::requests::files::{Backup, ExportGame, Import};
use mallette_app::{Bytes, DATABASE_FILE, GameId};
use mallette_lexicon::Language;

use crate::output::{self, note};
use crate::{Console, Lang, Result, Stop, input, refused, t, tr};

#[derive(clap::Args)]
pub struct ImportFlags {
    file: Option<PathBuf>,
    #[arg(long, value_name = "fr|en", hide_possible_values = true, help = t(
        "Langue des jetons (GCG) ou des pièces (PGN), si le fichier laisse un doute",
        "Language of the tiles (GCG) or piece letters (PGN), if the file leaves a doubt",
    ))]
    language: Option<Lang>,
}

pub fn export(id: u32, file: &Path, console: &Console) -> Result<()> {
    let format = file.extension().map(|extension| extension.to_string_lossy().into_owned());
    write(file, &console.read(ExportGame { id: GameId(id), format })?.text, console)
}

pub fn backup(file: &Path, console: &Console) -> Result<()> {
    let backup = console.read(Backup {})?;
    write(file, &backup.text, console)?;
    if backup.unreadable > 0 {
        note(&tr!(
            "Parties ou listes illisibles, laissées de côté : {}.",
            "Unreadable games or lists, left out: {}.",
            backup.unreadable
        ));
    }
    Ok(())
}

/// Prints the number that each of the file's games has here, unless it is a restore.
pub fn import(flags: &ImportFlags, lists_games: bool, console: &Console) -> Result<()> {
    let file = Bytes(input::bytes(flags.file.as_deref(), MOST_FILE_BYTES)?);
    let language = flags.language.map(Language::from);
    let place = flags.file.as_deref().unwrap_or(Path::new("-")).display();
    let imported = console.app()?.run(Import { file, language });
    let imported = imported.map_err(|failure| Stop::from(failure).at(place))?;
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

/// Writes to standard output for `-`. A file is whole or as it was: never half-written.
pub fn write(file: &Path, text: &str, console: &Console) -> Result<()> {
    if file == Path::new("-") {
        return Ok(std::io::stdout().lock().write_all(text.as_bytes())?);
    }
    let target = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let database = console.data_dir()?.join(DATABASE_FILE).canonicalize();
    let written = if database.is_ok_and(|database| database == target) {
        Err(refused!("c’est la base de données elle-même", "this is the database itself"))
    } else if target.exists() && !target.is_file() {
        fs::write(&target, text).map_err(Stop::from)
    } else {
        replace(&target, text).map_err(Stop::from)
    };
    written.map_err(|stop| stop.at(file.display()))
}

fn replace(target: &Path, text: &str) -> std::io::Result<()> {
    let temporary = target.with_file_name(format!(".mallette-{}.tmp", std::process::id()));
    let mut file = File::create_new(&temporary)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&temporary, target)).inspect_err(|_| {
        fs::remove_file(&temporary).ok();
    })
}
