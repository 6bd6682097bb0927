//! Whole games, each opening played once with each colour.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mallette_chess::engine::{Engine, Level, Scope, opening_move};
use mallette_chess::{BoardEnd, Line, Side};
use mallette_game::{Budget, Rng, seeded};
use rand::seq::IndexedRandom;

use super::player::{Choice, OwnEngine, Player};
use super::suites::position;

/// A game ends once both engines have seen this lead for [`LASTING`] plies.
const HOPELESS: i32 = 1000;
const LASTING: usize = 6;

#[derive(Default)]
struct Results {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Results {
    /// Plays one game and counts it for `side`.
    fn play(
        &mut self,
        side: Side,
        mut line: Line,
        mut choose: impl FnMut(&Line) -> Result<Choice>,
    ) -> Result<()> {
        let mut leads = Vec::new();
        let lead = loop {
            let sign = if line.now().turn() == side { 1 } else { -1 };
            if let Some(end) = line.end() {
                break if end == BoardEnd::Checkmate { -sign } else { 0 };
            }
            let Choice { best, score } = choose(&line)?;
            ensure!(line.play(best), "{best} is illegal in {}", line.now().fen());
            leads.push(sign * (score / HOPELESS).signum());
            if let Some(latest) = leads.last_chunk::<LASTING>()
                && latest.iter().all(|lead| *lead != 0 && *lead == latest[0])
            {
                break latest[0];
            }
        };
        *match lead {
            0 => &mut self.draws,
            1.. => &mut self.wins,
            _ => &mut self.losses,
        } += 1;
        Ok(())
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        let share = 50.0 * f64::from(2 * wins + draws) / f64::from(wins + draws + losses);
        write!(f, "{wins} won, {draws} drawn, {losses} lost: {share:.0}%")
    }
}

#[derive(clap::Args)]
pub struct Ladder {
    #[arg(long, default_value_t = 40)]
    games: usize,
    /// The most nodes for a move. Only level 8 reaches it.
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// The levels to test; all of them by default.
    #[arg(value_parser = clap::value_parser!(u8).range(1..=8))]
    levels: Vec<u8>,
}

impl Ladder {
    pub fn run(&self) -> Result<()> {
        let levels = if self.levels.is_empty() { (1..=8).collect() } else { self.levels.clone() };
        for level in levels {
            let mut results = Results::default();
            for (seed, side) in (0..).zip(Side::BOTH.into_iter().cycle().take(self.games)) {
                let rng = &mut seeded(seed);
                results.play(side, Line::default(), |line| {
                    self.choose(line, Level::new(level - u8::from(line.now().turn() != side)), rng)
                })?;
            }
            let below =
                if level == 1 { "random moves".to_owned() } else { format!("level {}", level - 1) };
            println!("level {level} against {below}: {results}");
        }
        Ok(())
    }

    /// No level plays at random. No score is given, so a weak level must finish the game itself.
    fn choose(&self, line: &Line, level: Option<Level>, rng: &mut Rng) -> Result<Choice> {
        let best = match level {
            None => line.now().legal_moves().choose(rng).copied(),
            Some(level) => opening_move(line.now(), level, rng).or_else(|| {
                let (scope, budget) = (Scope::default(), Budget::counted(self.nodes));
                Some(Engine::new(1024).play(line, level, &scope, rng, &budget, &mut |_| ())?.best)
            }),
        };
        Ok(Choice { best: best.context("no move")?, score: 0 })
    }
}

#[derive(clap::Args)]
pub struct Match {
    /// An EPD file of starting positions.
    openings: PathBuf,
    #[command(flatten)]
    own: OwnEngine,
    #[arg(long, default_value = "/usr/games/stockfish")]
    stockfish: PathBuf,
    #[arg(long, default_value_t = 2500)]
    elo: u32,
    #[arg(long, default_value_t = 60)]
    games: usize,
    #[arg(long, default_value_t = 100)]
    millis: u32,
}

impl Match {
    pub fn run(&self) -> Result<()> {
        let (mut own, mut peer) = (self.own.start()?, Player::start(&self.stockfish, &[])?);
        peer.tell("setoption name UCI_LimitStrength value true")?;
        peer.tell(&format!("setoption name UCI_Elo value {}", self.elo))?;
        let (openings, mut results) = (super::read(&self.openings)?, Results::default());
        let games = openings.lines().flat_map(|opening| Side::BOTH.map(|side| (opening, side)));
        for (opening, side) in games.take(self.games) {
            own.tell("ucinewgame")?;
            peer.tell("ucinewgame")?;
            results.play(side, Line::new(position(opening)?), |line| {
                if line.now().turn() == side { &mut own } else { &mut peer }
                    .choose(line, self.millis)
            })?;
            eprintln!("{results}");
        }
        println!(
            "level 8 against Stockfish at Elo {}, {} ms a move: {results}",
            self.elo, self.millis
        );
        Ok(())
    }
}
