//! The command line. A game's own commands come from its module under `games`.

pub mod api;
mod games;
mod menu;
pub mod rack_words;
pub mod words;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Command, FromArgMatches, Subcommand};

use crate::games::{ENTRIES, entry};
use crate::{Console, Lang, Result, out, t, usage};

#[derive(Args)]
struct Globals {
    #[arg(long, global = true, value_name = "DIR", help = t(
        "Dossier des données (ou MALLETTE_DATA_DIR)",
        "Folder of the saved data (or MALLETTE_DATA_DIR)",
    ))]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true, ignore_case = true, help = t("Langue des messages", "Language of messages"))]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum General {
    #[command(about = t("Reprend une partie, la dernière par défaut", "Go on with a game, by default the latest"))]
    Resume { id: Option<u32> },
    #[command(about = t("Les règles et les commandes d’un jeu", "A game’s rules and controls"))]
    Rules { game: String },
    #[command(about = t("Liste les parties", "List the games"))]
    Games(games::Flags),
    #[command(about = t("Les dictionnaires et leurs mots", "The dictionaries and their words"))]
    Words(words::Flags),
    #[command(about = t("Les requêtes de l’application, en lignes JSON", "The app’s requests, as JSON lines"))]
    Api,
}

impl General {
    fn run(self, console: &Console) -> Result<()> {
        match self {
            Self::Resume { id } => games::resume(id, console),
            Self::Rules { game } => out!("{}", (entry(&game)?.pages)()),
            Self::Games(flags) => games::list(&flags, console),
            Self::Words(flags) => words::run(flags, console),
            Self::Api => api::serve(console.app()?),
        }
    }
}

fn command() -> Command {
    let play = Command::new("play")
        .about(t("Commence une partie", "Start a game"))
        .subcommands(ENTRIES.iter().map(|entry| (entry.play_command)()))
        .subcommand_required(true)
        .arg_required_else_help(true);
    let root = Globals::augment_args(Command::new("mallette-cli").subcommand(play));
    let root = General::augment_subcommands(root)
        .subcommands(ENTRIES.iter().map(|entry| (entry.tools_command)()))
        .version(env!("CARGO_PKG_VERSION"))
        .about(t(
            "Les jeux de Mallette dans un terminal. Sans commande, un menu.",
            "Mallette’s games in a terminal. With no command, a menu.",
        ));
    usage::localised(root)
}

pub(crate) fn run(arguments: Vec<OsString>) -> Result<()> {
    let matches = command().try_get_matches_from(arguments).map_err(usage::stop)?;
    let console = &Console::new(Globals::from_arg_matches(&matches).map_err(usage::stop)?.data_dir);
    match matches.subcommand() {
        None => menu::run(console),
        Some(("play", play)) => match play.subcommand() {
            Some((game, flags)) => (entry(game)?.start)(flags, console),
            None => menu::run(console),
        },
        Some((name, _)) if General::has_subcommand(name) => {
            General::from_arg_matches(&matches).map_err(usage::stop)?.run(console)
        }
        Some((game, tool)) => (entry(game)?.tool)(tool, console),
    }
}
