//! Learns what the tiles kept are worth, from games of level 5 against itself.
//!
//! A leave is worth what the next turn brings with it (points, plus the worth of the next leave),
//! less what it brings with seven fresh tiles. Each round plays with the last round's values, then
//! fits new ones.

mod fit;
mod self_play;

use std::time::Instant;

use mallette_lexicon::{Language, Lexicon};
use mallette_scrabble::TileSet;
use mallette_scrabble::bot::Leaves;

use fit::Model;

/// The share of the games that each round plays, in hundredths.
const ROUNDS: [u32; 5] = [2, 4, 9, 25, 60];
/// The first rounds play too badly for their turns to be kept.
const WARM_UP_ROUNDS: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// Games for each language.
    #[arg(long, default_value_t = 60_000)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for (language, name) in [(Language::Fr, "fr"), (Language::En, "en")] {
        let (start, rng) = (Instant::now(), &mut mallette_game::seeded(args.seed));
        let (lexicon, set) = (Lexicon::builtin(language), TileSet::from(language));
        let mut model = Model::default();
        for (round, share) in ROUNDS.into_iter().enumerate() {
            let leaves = model.leaves();
            if round <= WARM_UP_ROUNDS {
                model.forget_turns();
            }
            for _ in 0..args.games / 100 * share {
                self_play::game(lexicon.kind(), set, &leaves, rng, |turn| model.observe(turn));
            }
            model.fit();
            eprintln!("{name}, {:.0?}: {}", start.elapsed(), examples(&model.leaves())?);
        }
        let path = crate::in_repository(&format!("crates/scrabble/src/bot/leaves/{name}.bin"));
        std::fs::write(path, model.leaves().to_bytes())?;
    }
    Ok(())
}

fn examples(leaves: &Leaves) -> anyhow::Result<String> {
    let show = |leave: &str| {
        Ok(format!("{leave} {:+.1}", f64::from(leaves.value(&leave.parse()?)) / 100.0))
    };
    let shown = ["?", "S", "E", "Z", "Q", "QU", "ERS", "AEIRST", "IIUU"].map(show);
    Ok(shown.into_iter().collect::<anyhow::Result<Vec<_>>>()?.join(", "))
}
