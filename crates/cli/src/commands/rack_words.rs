//! `scrabble words`: what a rack can spell, by value.

use mallette_app::requests::words::read_rack;
use mallette_scrabble::{TileSet, count_best, rack_words};

use super::words::language_parser;
use crate::{Console, Result, lexicon, output, t};

#[derive(clap::Args)]
pub struct Flags {
    #[arg(help = t("Les lettres ; ? est un joker", "The letters; ? is a blank"))]
    rack: String,
    #[arg(long, value_name = "N", default_value_t = 0, help = t(
        "Jusqu’à N lettres viennent du plateau",
        "Up to N letters come from the board",
    ))]
    extra: u8,
    #[arg(long, help = t("Seulement les meilleurs", "Only those tied for the top"))]
    best: bool,
    #[arg(long, value_name = "L", help = lexicon::help())]
    lexicon: Option<String>,
    #[arg(long, value_name = "T", value_parser = language_parser(), help = t(
        "Valeur des lettres ; par défaut, celle de la langue du dictionnaire",
        "Tile values; by default, those of the dictionary’s language",
    ))]
    tiles: Option<mallette_lexicon::Language>,
}

pub fn run(flags: Flags, console: &Console) -> Result<()> {
    let rack = read_rack(&flags.rack).map_err(lexicon::refusal)?;
    let lexicon = lexicon::open(flags.lexicon.as_deref(), console)?;
    let set = TileSet::from(flags.tiles.unwrap_or(lexicon.language()));
    let mut words = rack_words(&rack, flags.extra, set, &lexicon);
    if flags.best {
        words.truncate(count_best(&words));
    }
    output::lines(words.iter().map(|found| format!("{}\t{}", found.word, found.value)))
}
