//! `drills`: the sets that `train --theme` takes, and anagrams to print.

use mallette_app::requests::training::Drills;
use mallette_scrabble::coach::drills::anagram_racks;

use crate::games::{TRAINERS, title};
use crate::{Console, Result, lexicon, out, output, t};

#[derive(clap::Args)]
#[group(id = "drills")]
pub struct Flags {
    #[arg(long, value_name = "NAME", help = t("Avec ce que ce joueur en sait", "With how much that player knows"))]
    player: Option<String>,
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(clap::Subcommand)]
enum Tool {
    #[command(about = t("Des tirages mélangés, et tous leurs mots", "Shuffled racks, and all their words"))]
    Anagrams {
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=15), help = t("Le nombre de lettres", "The number of letters"))]
        length: u8,
        #[arg(long, value_name = "N", default_value_t = 10, help = t("Le nombre de tirages", "The number of racks"))]
        count: usize,
        #[arg(long, value_name = "N", help = t("Pour retrouver les mêmes", "To get the same ones again"))]
        seed: Option<u64>,
        #[arg(long, value_name = "L", help = lexicon::help())]
        lexicon: Option<String>,
    },
}

pub fn run(flags: Flags, console: &Console) -> Result<()> {
    if let Some(Tool::Anagrams { length, count, seed, lexicon }) = flags.tool {
        let words = lexicon::open(lexicon.as_deref(), console)?;
        let racks = anagram_racks(
            &words,
            length.into(),
            seed.map_or_else(rand::random, |seed| (seed ^ seed >> 32) as u32),
        );
        return output::lines(
            racks.take(count).map(|(rack, words)| format!("{rack}\t{}", words.join(" "))),
        );
    }
    let player = flags
        .player
        .map(|name| super::players::named(&name, console))
        .transpose()?
        .map(|player| player.id);
    for (game, _) in TRAINERS {
        let sets = console
            .read(Drills {
                player,
                game: (*game).to_owned(),
                options: super::train::usual_options(game),
            })?
            .sets;
        if !sets.is_empty() {
            out!("{} (train --game {game} --theme …)", title(game))?;
        }
        let rows = sets.iter().map(|set| {
            let progress =
                set.progress.map(|(known, all)| format!("{known}/{all}")).unwrap_or_default();
            vec![format!("  {}", set.theme.id), t(set.theme.fr, set.theme.en).to_owned(), progress]
        });
        output::table(&rows.collect::<Vec<_>>())?;
    }
    Ok(())
}
