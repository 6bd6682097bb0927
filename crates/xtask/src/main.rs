//! Makes the data that the project commits: `cargo run -p mallette-xtask -- --help`.

mod chess;
mod daily_pools;
mod dictionaries;
mod leaves;
mod proofread;

use std::path::{Path, PathBuf};

use clap::Parser;

/// Builds the dictionaries, trains and tunes.
#[derive(Parser)]
enum Task {
    /// Tunes and measures the chess engine.
    #[command(subcommand)]
    Chess(chess::Task),
    /// Draws the pools of the daily challenges, which are then frozen.
    DailyPools,
    /// Rebuilds dictionaries/ from its pinned packages.
    Dictionaries(dictionaries::Args),
    /// Learns the worth of Scrabble leaves from self-play; use --release.
    Leaves(leaves::Args),
    /// Prints meanings and pools of words, to be read.
    Proofread(proofread::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Chess(task) => chess::run(task),
        Task::DailyPools => daily_pools::run(),
        Task::Dictionaries(args) => dictionaries::run(&args),
        Task::Leaves(args) => leaves::run(&args),
        Task::Proofread(args) => proofread::run(&args),
    }
}

/// A path from the root of the repository.
fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
