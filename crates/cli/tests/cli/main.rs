//! The real `mallette-cli`, on a real SQLite file. One binary, so that it links once.

mod api;
mod chess;
mod coach;
mod fixtures;
mod frame;
mod morpion;
mod motus;
mod progress;
#[cfg(unix)]
mod pty;
mod remote;
mod saved_data;
mod scrabble;
mod scrabble_engine;
mod sudoku;
mod survival;
mod words;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// The program, on a data folder of its own. Its messages are French unless `--lang en` is given.
pub struct Cli {
    folder: TempDir,
}

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Cli {
    pub fn fresh() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    pub fn data_dir(&self) -> PathBuf {
        self.folder().join("data")
    }

    /// Where the program runs: a relative `FILE` lands here.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The program, not yet started, with all three streams piped.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mallette-cli"));
        command.args(arguments).current_dir(self.folder());
        command.env("MALLETTE_DATA_DIR", self.data_dir());
        command.env_remove("LANGUAGE").env("LC_ALL", "fr_FR.UTF-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run_with(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        Outcome {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Runs a command line whose arguments hold no space.
    pub fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Outcome {
        self.run_with(&line.split_whitespace().collect::<Vec<_>>(), input)
    }

    /// The standard output of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str, input: impl AsRef<[u8]>) -> String {
        let outcome = self.run(line, input);
        assert_eq!(outcome.status, Some(0), "{line}: {}", outcome.stderr);
        outcome.stdout
    }

    /// The message of a command that must exit with 1.
    #[track_caller]
    pub fn refusal(&self, line: &str, input: impl AsRef<[u8]>) -> String {
        let outcome = self.run(line, input);
        assert_eq!(outcome.status, Some(1), "{line}: {}", outcome.stderr);
        outcome.stderr
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(line, "")).unwrap()
    }
}
