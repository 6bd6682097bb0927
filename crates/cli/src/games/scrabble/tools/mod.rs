//! The commands under `mallette-cli scrabble`.

mod contest;
mod positions;

use std::path::{Path, PathBuf};

use mallette_lexicon::{Language, Lexicon};
use mallette_scrabble::bot::Level;
use mallette_scrabble::{TileSet, gcg};

use super::tile_set;
use crate::commands::rack_words;
use crate::{Console, Result, Stop, input, lexicon, out, t, tr};

#[derive(clap::Subcommand)]
pub enum Tools {
    #[command(about = t("Les mots d’un tirage, par valeur", "The words of a rack, by value"))]
    Words(rack_words::Flags),
    #[command(about = t("Compte les coups de chaque position", "Count the plays of each position"))]
    Moves(positions::Moves),
    #[command(about = t("Le coup d’un robot dans chaque position", "A bot’s move in each position"))]
    Choose(positions::Choose),
    #[command(about = t("Fait jouer deux niveaux l’un contre l’autre", "Play two levels against each other"))]
    Match(contest::Flags),
    #[command(about = t("Recompte une partie au format GCG", "Score a GCG record again"))]
    Gcg {
        #[arg(help = t("Absent ou -, l’entrée standard", "Absent or -, standard input"))]
        file: Option<PathBuf>,
        #[arg(long, value_name = "fr|en", value_parser = tile_set, help = t("Par défaut, d’après la partie", "By default, found from the record"))]
        tiles: Option<TileSet>,
    },
}

pub fn run(tool: Tools, console: &Console) -> Result<()> {
    match tool {
        Tools::Words(flags) => rack_words::run(flags, console),
        Tools::Moves(flags) => positions::moves(flags, console),
        Tools::Choose(flags) => positions::choose(flags, console),
        Tools::Match(flags) => contest::run(flags, console),
        Tools::Gcg { file, tiles } => score_record(file.as_deref(), tiles),
    }
}

#[derive(clap::Args)]
struct Material {
    #[arg(long, value_name = "L", help = lexicon::help())]
    lexicon: Option<String>,
    #[arg(long, value_name = "fr|en", value_parser = tile_set, help = t("Par défaut, celles de la langue du dictionnaire", "By default, those of the dictionary’s language"))]
    tiles: Option<TileSet>,
}

impl Material {
    fn open(&self, console: &Console) -> Result<(Lexicon, TileSet)> {
        let lexicon = lexicon::open(self.lexicon.as_deref(), console)?;
        let set = self.tiles.unwrap_or(lexicon.language().into());
        Ok((lexicon, set))
    }
}

fn level(text: &str) -> std::result::Result<Level, &'static str> {
    text.parse().map_err(|_| t("de 1 à 6, ou greedy", "from 1 to 6, or greedy"))
}

fn threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn score_record(file: Option<&Path>, set: Option<TileSet>) -> Result<()> {
    let record = gcg::read(&input::text(file, gcg::MOST_BYTES)?, set).map_err(|fault| {
        let cause = Stop::Refused(fault.cause.in_language(t(Language::Fr, Language::En)));
        cause.at(tr!("ligne {}", "line {}", fault.line))
    })?;
    out!("{}", record.scores.iter().map(i32::to_string).collect::<Vec<_>>().join("\t"))
}
