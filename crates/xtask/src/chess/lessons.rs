//! Quiet positions with a score each, from the games of a UCI engine against itself.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use mallette_chess::Line;
use mallette_game::{Rng, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::player::{Choice, Player};

/// A lead, in hundredths of a pawn, that ends a game.
const DECISIVE: i32 = 900;
/// So does a level score that lasts this many plies.
const LASTING: u32 = 14;
const MOST_PLIES: usize = 200;
/// A search mostly meets positions that follow a bad move, so some plies branch into one.
const DETOUR_SHARE: f64 = 0.12;
const DETOUR_PLIES: usize = 4;

#[derive(clap::Args)]
pub struct Lessons {
    /// Gets one line for each position: `FEN;score`, for the side to move.
    positions: PathBuf,
    /// The UCI engine that plays and scores.
    #[arg(long, default_value = "/usr/games/stockfish")]
    teacher: PathBuf,
    #[arg(long, default_value_t = 4)]
    depth: u8,
    #[arg(long, default_value_t = 60_000)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Recorder {
    teacher: Player,
    depth: u8,
    file: BufWriter<File>,
    rng: Rng,
}

impl Lessons {
    pub fn run(&self) -> Result<()> {
        let mut recorder = Recorder {
            teacher: Player::start(&self.teacher, &[])?,
            depth: self.depth,
            file: BufWriter::new(File::options().create(true).append(true).open(&self.positions)?),
            rng: seeded(self.seed),
        };
        (0..self.games).try_for_each(|_| recorder.game())?;
        Ok(recorder.file.flush()?)
    }
}

impl Recorder {
    fn game(&mut self) -> Result<()> {
        let mut line = Line::default();
        for _ in 0..self.rng.random_range(2..=7) {
            self.stray(&mut line);
        }
        let mut level_for = 0;
        while let Some(score) = self.step(&mut line)? {
            level_for = if score.abs() <= 8 { level_for + 1 } else { 0 };
            if score.abs() >= DECISIVE || level_for >= LASTING || line.plies() >= MOST_PLIES {
                break;
            }
            if self.rng.random_bool(DETOUR_SHARE) {
                let mut detour = Line::new(line.now().clone());
                self.stray(&mut detour);
                (0..DETOUR_PLIES).try_for_each(|_| self.step(&mut detour).map(drop))?;
            }
        }
        Ok(())
    }

    fn stray(&mut self, line: &mut Line) {
        if let Some(mv) = line.now().legal_moves().choose(&mut self.rng) {
            let _ = line.play(*mv);
        }
    }

    /// Plays the teacher's move and gives its score; `None` once the game is over.
    fn step(&mut self, line: &mut Line) -> Result<Option<i32>> {
        if line.end().is_some() {
            return Ok(None);
        }
        let now = line.now();
        // Without its counters, so that the fifty-move rule does not fade the score.
        let fen = now.fen().split(' ').take(4).collect::<Vec<_>>().join(" ");
        let Choice { best, score } =
            self.teacher.search(&format!("position fen {fen}\ngo depth {}", self.depth))?;
        let loud = now.captured_by(best).is_some() || best.promotion.is_some();
        if !loud && now.check().is_none() && score.abs() < 2 * DECISIVE {
            writeln!(self.file, "{fen};{score}")?;
        }
        ensure!(line.play(best), "{best} is illegal in {fen}");
        Ok(Some(score))
    }
}
