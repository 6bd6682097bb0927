//! `players`, and `delete`.

use mallette_app::requests::lists::Players;
use mallette_app::requests::profiles::{DeleteGame, DeletePlayer, MergePlayers, SavePlayer};
use mallette_app::{GameId, Name, Player};

use crate::output::{self, inert, quoted};
use crate::{Console, Result, Stop, refused, t, tr};

#[derive(clap::Args)]
#[group(id = "players")]
pub struct Flags {
    #[command(subcommand)]
    change: Option<Change>,
}

#[derive(clap::Args)]
pub struct Consent {
    #[arg(long, help = t("Ne demande pas de confirmation", "Do not ask for confirmation"))]
    yes: bool,
}

#[derive(clap::Subcommand)]
enum Change {
    #[command(about = t("Ajoute un joueur", "Add a player"))]
    Add { name: String },
    #[command(about = t("Renomme un joueur", "Rename a player"))]
    Rename { name: String, new_name: String },
    #[command(about = t("Donne les parties d’un joueur à un autre", "Give one player’s games to another"))]
    Merge {
        from: String,
        into: String,
        #[command(flatten)]
        consent: Consent,
    },
    #[command(about = t("Supprime un joueur et ses parties en solo", "Delete a player and their solo games"))]
    Delete {
        name: String,
        #[command(flatten)]
        consent: Consent,
    },
}

impl Consent {
    fn obtain(&self, question: &str, console: &Console) -> Result<()> {
        match self.yes || console.confirm(question, false)? {
            true => Ok(()),
            false if console.is_interactive() => Err(Stop::Quit),
            false => {
                Err(refused!("{question} Confirmez avec --yes.", "{question} Confirm with --yes."))
            }
        }
    }
}

pub fn find(name: &str, console: &Console) -> Result<Option<Player>> {
    let key = |name| Name::new(name).map(|name| name.key());
    let players = console.read(Players {})?;
    Ok(players.iter().find(|player| key(&player.name) == key(name)).cloned())
}

pub fn named(name: &str, console: &Console) -> Result<Player> {
    let unknown = || refused!("Personne ne s’appelle {}.", "Nobody is called {}.", quoted(name));
    find(name, console)?.ok_or_else(unknown)
}

pub fn run(flags: Flags, console: &Console) -> Result<()> {
    let save = |id, name| console.run(SavePlayer { id, name, colour: None }).map(drop);
    match flags.change {
        None => output::lines(console.read(Players {})?.iter().map(|player| inert(&player.name))),
        Some(Change::Add { name }) => save(None, name),
        Some(Change::Rename { name, new_name }) => save(Some(named(&name, console)?.id), new_name),
        Some(Change::Merge { from, into, consent }) => {
            let (from, into) = (named(&from, console)?, named(&into, console)?);
            let question = tr!(
                "Donner les parties de {} à {} ?",
                "Give the games of {} to {}?",
                from.name,
                into.name
            );
            consent.obtain(&question, console)?;
            console.run(MergePlayers { from: from.id, into: into.id })
        }
        Some(Change::Delete { name, consent }) => {
            let Player { id, name, .. } = named(&name, console)?;
            let question = tr!(
                "Supprimer {name}, avec ses parties en solo ou contre un robot ?",
                "Delete {name}, with their solo games and those against a bot?"
            );
            consent.obtain(&question, console)?;
            console.run(DeletePlayer { id })
        }
    }
}

pub fn delete_game(id: u32, consent: &Consent, console: &Console) -> Result<()> {
    consent.obtain(&tr!("Supprimer la partie {id} ?", "Delete game {id}?"), console)?;
    console.run(DeleteGame { id: GameId(id) })
}
