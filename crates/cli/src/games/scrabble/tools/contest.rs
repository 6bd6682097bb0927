//! `match`: two levels, in paired games, on every core.

use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::ProgressBar;
use mallette_game::Budget;
use mallette_scrabble::bot::{self, Level, Match, Tally};
use serde::Serialize;

use super::{Material, level, threads};
use crate::{Console, Result, Stop, output, t, tr};

#[derive(clap::Args)]
pub struct Flags {
    #[arg(value_name = "LEVEL", value_parser = level, help = t("De 1 à 6, ou greedy", "From 1 to 6, or greedy"))]
    first: Level,
    #[arg(value_name = "LEVEL", value_parser = level, help = t("Son adversaire", "Its opponent"))]
    second: Level,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000), help = t("Chaque donne sert deux fois, places échangées", "Each deal is played twice, with the seats swapped"))]
    games: u32,
    #[arg(long, value_name = "N", default_value_t = 1, help = t("La graine des donnes", "The seed of the deals"))]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = bot::EFFORT.nodes, help = t("Les nœuds de chaque coup du niveau 6", "Nodes for each move of level 6"))]
    nodes: u64,
    #[command(flatten)]
    material: Material,
}

#[derive(Serialize)]
struct Outcome {
    wins: usize,
    losses: usize,
    draws: usize,
    means: [f64; 2],
}

pub fn run(
    Flags { first, second, games, seed, nodes, material }: Flags,
    console: &Console,
) -> Result<()> {
    let (lexicon, set) = material.open(console)?;
    let contest = Match { levels: [first, second], lexicon: &lexicon, set, seed, nodes };
    let (next, progress) = (AtomicU64::new(0), ProgressBar::new(games.into()));
    let shares = Budget::timed(threads()).on_each_thread(|_| {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed) as u32);
        let played = numbers.take_while(|number| *number < games).map(|n| (n, contest.play(n)));
        played.inspect(|_| progress.inc(1)).collect::<Vec<_>>()
    });
    progress.finish_and_clear();
    let mut played: Vec<_> = shares.into_iter().flatten().collect();
    played.sort_by_key(|(number, _)| *number);
    let scores =
        played.into_iter().map(|(_, scores)| scores.map_err(|fault| Stop::Refused(fault.0)));
    let tally = Tally(scores.collect::<Result<_>>()?);

    let ([wins, losses, draws], (rate, margin)) = (tally.record(), tally.win_rate());
    let percent = |share: f64| format!("{:.1}", 100.0 * share).replace('.', t(",", "."));
    let (rate, margin) = (percent(rate), percent(margin));
    output::note(&tr!(
        "Victoires : {rate} % ± {margin} (intervalle à 95 %)",
        "Wins: {rate}% ± {margin} (95% interval)"
    ));
    let means = tally.means().map(|mean| (mean * 10.0).round() / 10.0);
    output::json(&Outcome { wins, losses, draws, means })
}
