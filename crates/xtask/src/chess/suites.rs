//! Published positions with known answers, in EPD.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use mallette_chess::{Letters, Line, Position};

use super::player::OwnEngine;
use super::read;

pub fn position(line: &str) -> Result<Position> {
    line.parse().map_err(|fault| anyhow!("{fault:?} in {line}"))
}

#[derive(clap::Args)]
pub struct Tactics {
    /// Positions with their best moves after `bm`.
    file: PathBuf,
    #[command(flatten)]
    own: OwnEngine,
    #[arg(long, default_value_t = 1000)]
    millis: u32,
}

impl Tactics {
    pub fn run(&self) -> Result<()> {
        let (suite, mut engine, mut solved) = (read(&self.file)?, self.own.start()?, 0);
        for line in suite.lines() {
            let start = position(line)?;
            let answers = line.split_once(" bm ").and_then(|(_, rest)| rest.split(';').next());
            engine.tell("ucinewgame")?;
            let best = engine.choose(&Line::new(start.clone()), self.millis)?.best;
            let mut answers = answers.context("no bm")?.split_whitespace();
            if answers.any(|answer| start.read_move(answer, Letters::English) == Ok(best)) {
                solved += 1;
            } else {
                eprintln!("{best} in {line}");
            }
        }
        println!("{solved} of {} solved at {} ms each", suite.lines().count(), self.millis);
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Perft {
    /// Positions followed by `;D1 20 ;D2 400`.
    file: PathBuf,
    #[command(flatten)]
    own: OwnEngine,
    /// Larger counts are left out.
    #[arg(long, default_value_t = u64::MAX)]
    most_leaves: u64,
}

impl Perft {
    pub fn run(&self) -> Result<()> {
        let (mut engine, started) = (self.own.start()?, Instant::now());
        let (mut matched, mut left_out, mut total) = (0, 0, 0);
        for line in read(&self.file)?.lines() {
            let fen = position(line)?.fen();
            for count in line.split(";D").skip(1) {
                let (depth, leaves) = count.trim().split_once(' ').context("no count")?;
                let leaves: u64 = leaves.parse()?;
                if leaves > self.most_leaves {
                    left_out += 1;
                    continue;
                }
                let answer =
                    engine.ask(&format!("position fen {fen}\ngo perft {depth}"), "Nodes")?;
                ensure!(
                    answer.trim_end().ends_with(&format!(": {leaves}")),
                    "depth {depth} of {line}"
                );
                (matched, total) = (matched + 1, total + leaves);
            }
        }
        println!(
            "{matched} counts match, {left_out} left out; {total} leaves in {:.0?}",
            started.elapsed()
        );
        Ok(())
    }
}
