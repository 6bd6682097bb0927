//! `sudoku solve`, `rate` and `generate`. Their output is for scripts, so it is never translated.

use std::path::{Path, PathBuf};

use mallette_sudoku::{Grid, GridStream, Level, MisreadLine, Solutions, generate, rate, solve};
use rand::RngExt;

use super::{hints, level_parser, misread};
use crate::{Result, input, out, t, tr};

#[derive(clap::Args)]
pub struct Grids {
    #[arg(value_name = "FILE", help = t(
        "Une grille par ligne, ou sur neuf lignes ; l’entrée standard par défaut",
        "A grid on each line, or on nine lines; standard input by default",
    ))]
    file: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub enum Tools {
    #[command(about = t("La solution de chaque grille, none ou multiple", "Each grid’s solution, none or multiple"))]
    Solve(Grids),
    #[command(about = t("La difficulté et la technique la plus dure de chaque grille", "Each grid’s rating and hardest technique"))]
    Rate(Grids),
    #[command(about = t("De nouvelles grilles", "New grids"))]
    Generate {
        #[arg(long, value_name = "L", value_parser = level_parser(), help = t("Niveau", "Level"))]
        level: Level,
        #[arg(long, value_name = "N", default_value_t = 1, help = t("Nombre de grilles", "How many"))]
        count: u32,
        #[arg(long, value_name = "N", help = t("Redonne les mêmes grilles", "Gives the same grids again"))]
        seed: Option<u64>,
    },
}

pub fn run(tool: Tools) -> Result<()> {
    match tool {
        Tools::Solve(Grids { file }) => answer_grids(file.as_deref(), |grid| match solve(grid) {
            Solutions::None => "none".to_owned(),
            Solutions::One(solution) => solution.to_string(),
            Solutions::Several(..) => "multiple".to_owned(),
        }),
        Tools::Rate(Grids { file }) => answer_grids(file.as_deref(), |grid| {
            let rated = matches!(solve(grid), Solutions::One(_)).then(|| rate(grid)).flatten();
            rated.map_or("-\tunsolved".to_owned(), |rated| {
                let direct = if rated.direct { "direct " } else { "" };
                format!("{}\t{direct}{}", rated.rating, hints::names(rated.technique).english)
            })
        }),
        Tools::Generate { level, count, seed } => {
            let mut rng = mallette_game::seeded(seed.unwrap_or_else(rand::random));
            (0..count).try_for_each(|_| out!("{}", generate(level, rng.random())))
        }
    }
}

fn answer_grids(file: Option<&Path>, answer: impl Fn(&Grid) -> String) -> Result<()> {
    let located =
        |MisreadLine { line, cause }| misread(cause).at(tr!("ligne {line}", "line {line}"));
    input::reading(file, |reader| {
        let mut stream = GridStream::default();
        for line in mallette_text::lines(reader, input::MOST_LINE_BYTES) {
            if let Some(grid) = stream.push(&line?).map_err(located)? {
                out!("{}", answer(&grid))?;
            }
        }
        stream.finish().map_err(located)
    })
}
