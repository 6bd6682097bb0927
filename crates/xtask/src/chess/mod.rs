//! Tunes the chess evaluation and measures the engine.

mod fit;
mod matches;
mod player;
mod self_play;
mod suites;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use mallette_game::seeded;

use crate::in_repository;
use fit::Sample;

/// One run of positions in ten is kept out of the fit. A run is long enough to hold whole games.
const RUN: usize = 1000;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Adds self-play positions to a file, fits the weights to all of it, and rewrites weights.rs.
    Tune {
        positions: PathBuf,
        #[arg(long, default_value_t = 3000)]
        games: u32,
        #[arg(long, default_value_t = 1000)]
        nodes: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Plays each level against the one below, and level 1 against random moves.
    Ladder(matches::Ladder),
    /// Plays level 8 against Stockfish, both through UCI.
    Match(matches::Match),
    /// Counts the best moves found in an EPD file of tactics, through UCI.
    Tactics(suites::Tactics),
    /// Checks the move counts of an EPD file, through UCI.
    Perft(suites::Perft),
}

pub fn run(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Tune { positions, games, nodes, seed } => tune(&positions, games, nodes, seed),
        Task::Ladder(ladder) => ladder.run(),
        Task::Match(games) => games.run(),
        Task::Tactics(suite) => suite.run(),
        Task::Perft(suite) => suite.run(),
    }
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn tune(positions: &Path, games: u32, nodes: u64, seed: u64) -> anyhow::Result<()> {
    let rng = &mut seeded(seed);
    let mut file = BufWriter::new(File::options().create(true).append(true).open(positions)?);
    (0..games).try_for_each(|_| self_play::record_game(nodes, rng, &mut file))?;
    file.flush()?;

    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (nth, sample) in read(positions)?.lines().filter_map(Sample::parse).enumerate() {
        if nth / RUN % 10 == 9 { &mut held_out } else { &mut training }.push(sample);
    }
    ensure!(!held_out.is_empty(), "too few positions: play more games");
    let weights = fit::fit(&mut training, rng);
    let (before, after) = (fit::error(&held_out, &fit::shipped()), fit::error(&held_out, &weights));
    println!(
        "fitted to {} positions; error on {} others: {before:.5} before, {after:.5} after",
        training.len(),
        held_out.len()
    );
    ensure!(after < before, "no better than the present weights, which are kept");
    Ok(fs::write(in_repository("crates/chess/src/engine/weights.rs"), fit::source(&weights))?)
}
