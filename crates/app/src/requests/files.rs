//! Games to and from files, backups, and restoring.

use std::collections::BTreeSet;

use mallette_game::Inconsistent;
use mallette_lexicon::Language;
use mallette_store::{GameId, Name, Player, Store};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::files::envelope::{self, Canonical, Contents};
use crate::files::saved_game::{Merge, SavedGame};
use crate::files::{FileFault, saved_words};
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

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    name: String,
    colour: u8,
}

fn saved_players(players: impl IntoIterator<Item = Player>) -> Vec<Canonical> {
    let saved = |Player { name, colour, .. }| Canonical::of(&SavedPlayer { name, colour });
    players.into_iter().map(saved).collect()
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
            let players = saved.profiles().filter_map(|name| store.find_player(&name).ok()?);
            let mut contents = Contents::default();
            (contents.players, contents.games) =
                (saved_players(players), vec![Canonical::of(&saved)]);
            contents.write(envelope::GAME)?
        } else if Some(format.as_str()) == (kind.extension)() {
            (kind.write)(saved.into_record(), &rules, &date.to_string())?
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

impl Request for Backup {
    const NAME: &'static str = "backup";
    type Answer = Exported;

    fn run(self, app: &App) -> Result<Exported> {
        let (mut contents, mut unreadable) = (Contents::default(), 0);
        let store = app.store();
        store.consistently(|| {
            let mut players = store.players()?;
            players.sort_by_key(|player| player.id);
            contents.players = saved_players(players);
            unreadable += saved_words::save(&store, &mut contents)?;
            for id in store.game_ids()? {
                // Restoring is all or nothing, so a game that it would refuse must stay out.
                match SavedGame::load(&store, id) {
                    Ok(saved) if saved.replay().is_ok() => {
                        contents.games.push(Canonical::of(&saved))
                    }
                    Err(failure) if !failure.is_one_bad_game() => return Err(failure),
                    _ => unreadable += 1,
                }
            }
            Ok(())
        })?;
        let name = format!("mallette-{}.{OWN_EXTENSION}", app.today()?);
        Ok(Exported { name, text: contents.write(envelope::BACKUP)?, unreadable })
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Imported {
    /// The file's games, as they are numbered here.
    pub games: Vec<GameId>,
    pub added: u32,
    /// Games that the file took further.
    pub updated: u32,
    pub house_words: u32,
    pub word_lists: u32,
}

impl Request for Import {
    const NAME: &'static str = "import";
    type Answer = Imported;

    fn run(self, app: &App) -> Result<Imported> {
        envelope::check_size(&self.file.0)?;
        let text =
            mallette_text::decode(&self.file.0).map_err(|cause| FileFault::Unreadable { cause })?;
        drop(self.file);
        let contents = recognise(&text, self.language, app.device.platform.unix_time())?;
        drop(text);
        let words = saved_words::Prepared::read(&contents)?;
        app.close_games();
        let store = app.store();
        store.atomically(|| {
            let mut imported = merge_games(&store, &contents)?;
            (imported.house_words, imported.word_lists) = words.merge(&store)?;
            Ok(imported)
        })
    }
}

fn recognise(text: &str, language: Option<Language>, now: i64) -> Result<Contents> {
    let start = text.trim_start();
    if start.is_empty() {
        return Err(FileFault::Empty.into());
    }
    // A PGN file may open with a comment in braces; ours opens with a key.
    let is_json = start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let read = |kind: &'static registry::GameKind| Some((kind, (kind.read)(text, language)?));
    let Some((kind, records)) = registry::KINDS.iter().filter(|_| !is_json).find_map(read) else {
        return Ok(Contents::read(text)?);
    };
    let saved = |record| Canonical::of(&SavedGame::from_record(kind, record, now));
    let mut contents = Contents::default();
    contents.games = records?.into_iter().map(saved).collect();
    if contents.games.is_empty() { Err(FileFault::Empty.into()) } else { Ok(contents) }
}

fn merge_games(store: &Store, contents: &Contents) -> Result<Imported> {
    let known: BTreeSet<_> = store.players()?.into_iter().map(|player| player.id).collect();
    let (mut imported, mut seated) = (Imported::default(), BTreeSet::new());
    for (number, record) in (1..).zip(&contents.games) {
        let bad_game = |cause: Inconsistent| FileFault::BadGame { number, detail: cause.0 };
        let saved: SavedGame =
            record.parse().map_err(|error| bad_game(Inconsistent::new(error.to_string())))?;
        let (id, merge) = saved.merge(store, &saved.replay().map_err(bad_game)?)?;
        imported.games.push(id);
        imported.added += u32::from(merge == Merge::Added);
        imported.updated += u32::from(merge == Merge::Updated);
        seated.extend(saved.profiles().map(|name| name.key()));
    }
    for record in &contents.players {
        let SavedPlayer { name, colour } = record.parse().map_err(FileFault::bad_entry)?;
        let name = Name::new(&name).map_err(|_| FileFault::bad_entry("bad player name"))?;
        // One whose games were all here already has been renamed or removed since: leave it so.
        let player = match seated.contains(&name.key()) {
            true => store.find_player(&name)?,
            false => Some(store.player_named(&name)?),
        };
        if let Some(player) = player.filter(|player| !known.contains(&player.id)) {
            store.edit_player(player.id, &name, colour)?;
        }
    }
    Ok(imported)
}
