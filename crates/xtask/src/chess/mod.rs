//! Tunes the chess evaluation and measures the engine.

mod descent;
mod fit;
mod lessons;
mod matches;
mod mine;
mod model;
mod openings;
mod player;
mod rate;
mod sample;
mod suites;
mod teacher;

use std::fs;
use std::path::Path;

use anyhow::Context;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Adds scored positions to a file, from quick games of the engine against itself.
    Lessons(lessons::Lessons),
    /// Fits the evaluation to a file of scored positions, and rewrites network.bin.
    Tune(fit::Tune),
    /// Plays each level against the one below, and level 1 against random moves.
    Ladder(matches::Ladder),
    /// Plays level 8 against Stockfish, both through UCI.
    Match(matches::Match),
    /// Counts the best moves found in an EPD file of tactics, through UCI.
    Tactics(suites::Tactics),
    /// Checks the move counts of an EPD file, through UCI.
    Perft(suites::Perft),
    /// Adds puzzles from games between the bots to puzzles.tsv; use --release.
    Mine(mine::Args),
    /// Searches the mined puzzles deeper, drops those that fall, and picks the daily ones.
    Confirm,
    /// Fits the difficulty of puzzles to a file of rated ones, and rewrites difficulty.bin.
    Rate(rate::Args),
    /// Gives the shipped puzzles their ratings and themes again.
    Relabel,
    /// Compares the motifs found with the themes of a file of puzzles.
    Motifs(rate::Args),
    /// Rewrites openings.tsv from its pinned package.
    Openings,
}

pub fn run(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Lessons(lessons) => lessons.run(),
        Task::Tune(tune) => tune.run(),
        Task::Ladder(ladder) => ladder.run(),
        Task::Match(games) => games.run(),
        Task::Tactics(suite) => suite.run(),
        Task::Perft(suite) => suite.run(),
        Task::Mine(args) => mine::run(&args),
        Task::Rate(args) => rate::fit(&args),
        Task::Confirm => mine::confirm(),
        Task::Relabel => rate::relabel(),
        Task::Motifs(args) => rate::measure_motifs(&args),
        Task::Openings => openings::run(),
    }
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
