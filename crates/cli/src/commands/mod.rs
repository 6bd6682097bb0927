//! The command line. A game's own commands come from its module under `games`.

pub mod api;
mod daily;
mod drills;
pub(crate) mod files;
mod games;
mod menu;
mod players;
mod progress;
pub mod rack_words;
mod stats;
mod train;
pub mod words;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};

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
    #[command(about = t("Les défis du jour", "The daily challenges"))]
    Daily(daily::Flags),
    #[command(about = t("Les règles et les commandes d’un jeu", "A game’s rules and controls"))]
    Rules { game: String },
    #[command(about = t("Liste les parties", "List the games"))]
    Games(games::Flags),
    #[command(about = t("Les statistiques de chaque joueur", "Each player’s statistics"))]
    Stats(stats::Flags),
    #[command(about = t("Le niveau de chaque joueur, et ce qu’il peut travailler", "Each player’s level, and what to work on"))]
    Progress(progress::Flags),
    #[command(about = t("Revoit vos erreurs, ou travaille un thème", "Go over your mistakes, or train on a theme"))]
    Train(train::Flags),
    #[command(about = t("Les séries d’exercices", "The sets of exercises"))]
    Drills(drills::Flags),
    #[command(about = t("Liste et gère les joueurs", "List and manage the players"))]
    Players(players::Flags),
    #[command(about = t("Supprime une partie", "Delete a game"))]
    Delete {
        id: u32,
        #[command(flatten)]
        consent: players::Consent,
    },
    #[command(about = t("Écrit une partie en .json, .gcg ou .pgn", "Write a game as .json, .gcg or .pgn"))]
    Export { id: u32, file: PathBuf },
    #[command(about = t("Lit une partie, ou un fichier GCG, PGN ou FEN", "Read a game, or a GCG, PGN or FEN file"))]
    Import(files::ImportFlags),
    #[command(about = t("Sauvegarde tout dans un fichier", "Back everything up to a file"))]
    Backup { file: PathBuf },
    #[command(about = t("Ajoute le contenu d’une sauvegarde, sans doublon", "Merge a backup, without duplicates"))]
    Restore(files::ImportFlags),
    #[command(about = t("Les dictionnaires et leurs mots", "The dictionaries and their words"))]
    Words(words::Flags),
    #[command(about = t("Les requêtes de l’application, en lignes JSON", "The app’s requests, as JSON lines"))]
    Api {
        #[arg(long, value_name = "DIR", help = t(
            "Le seul dossier où une requête peut lire ou écrire un fichier",
            "The only folder in which a request may read or write a file",
        ))]
        files: Option<PathBuf>,
    },
}

impl General {
    fn run(self, console: &Console) -> Result<()> {
        match self {
            Self::Resume { id } => games::resume(id, console),
            Self::Rules { game } => out!("{}", (entry(&game)?.pages)()),
            Self::Games(flags) => games::list(&flags, console),
            Self::Daily(flags) => daily::run(flags, console),
            Self::Stats(flags) => stats::run(&flags, console),
            Self::Progress(flags) => progress::run(&flags, console),
            Self::Train(flags) => train::run(flags, console),
            Self::Drills(flags) => drills::run(flags, console),
            Self::Players(flags) => players::run(flags, console),
            Self::Delete { id, consent } => players::delete_game(id, &consent, console),
            Self::Export { id, file } => files::export(id, &file, console),
            Self::Import(flags) => files::import(&flags, true, console),
            Self::Backup { file } => files::backup(&file, console),
            Self::Restore(flags) => files::import(&flags, false, console),
            Self::Words(flags) => words::run(flags, console),
            Self::Api { files } => {
                files.into_iter().for_each(|folder| console.files.allow_folder(folder));
                api::serve(console.untold_app()?)
            }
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
    let outcome = dispatch(&matches, console);
    console.tell_of_recovery();
    outcome
}

fn dispatch(matches: &ArgMatches, console: &Console) -> Result<()> {
    match matches.subcommand() {
        None => menu::run(console),
        Some(("play", play)) => match play.subcommand() {
            Some((game, flags)) => (entry(game)?.start)(flags, console),
            None => menu::run(console),
        },
        Some((name, _)) if General::has_subcommand(name) => {
            General::from_arg_matches(matches).map_err(usage::stop)?.run(console)
        }
        Some((game, tool)) => (entry(game)?.tool)(tool, console),
    }
}
