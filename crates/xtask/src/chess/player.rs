//! A UCI engine in another process.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use mallette_chess::{Line, Move};

#[derive(clap::Args)]
pub struct OwnEngine {
    /// The program whose `chess uci` is measured.
    #[arg(long, default_value = "target/release/mallette-cli")]
    cli: PathBuf,
}

impl OwnEngine {
    pub fn start(&self) -> Result<Player> {
        Player::start(&self.cli, &["chess", "uci"])
    }
}

pub struct Player {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

pub struct Choice {
    pub best: Move,
    /// For the side that moves, in hundredths of a pawn.
    pub score: i32,
}

impl Player {
    pub fn start(program: &Path, arguments: &[&str]) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process =
            command.spawn().with_context(|| format!("cannot start {}", program.display()))?;
        let input = process.stdin.take().context("no input")?;
        let output = BufReader::new(process.stdout.take().context("no output")?);
        let mut player = Self { process, input, output };
        player.ask("uci", "uciok")?;
        Ok(player)
    }

    /// Sends commands, and gives the lines of the answer up to one that starts with `last`.
    pub fn ask(&mut self, commands: &str, last: &str) -> Result<String> {
        self.input.write_all(format!("{commands}\n").as_bytes())?;
        let mut answer = String::new();
        loop {
            let start = answer.len();
            ensure!(self.output.read_line(&mut answer)? > 0, "the engine stopped");
            if answer[start..].starts_with(last) {
                return Ok(answer);
            }
        }
    }

    pub fn tell(&mut self, commands: &str) -> Result<()> {
        self.ask(&format!("{commands}\nisready"), "readyok").map(drop)
    }

    pub fn choose(&mut self, line: &Line, millis: u32) -> Result<Choice> {
        let moves: Vec<_> = line.past().iter().map(|(_, mv)| mv.to_string()).collect();
        let position = format!("position fen {} moves {}", line.start().fen(), moves.join(" "));
        self.search(&format!("{position}\ngo movetime {millis}"))
    }

    /// `commands` end with a `go`.
    pub fn search(&mut self, commands: &str) -> Result<Choice> {
        let answer = self.ask(commands, "bestmove")?;
        let words: Vec<_> = answer.split_whitespace().collect();
        let score = words.windows(3).rev().find_map(|three| match *three {
            ["score", "cp", value] => value.parse().ok(),
            ["score", "mate", moves] => Some(10_000 * moves.parse::<i32>().ok()?.signum()),
            _ => None,
        });
        let best = words
            .windows(2)
            .find(|pair| pair[0] == "bestmove")
            .and_then(|pair| pair[1].parse().ok());
        Ok(Choice {
            best: best.with_context(|| format!("no move in {answer}"))?,
            score: score.unwrap_or(0),
        })
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        writeln!(self.input, "quit").ok();
        self.process.wait().ok();
    }
}
