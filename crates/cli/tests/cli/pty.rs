//! The program in a pseudo-terminal, with the screen that a person would see.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Winsize, tcgetattr};

use crate::Cli;

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    child: Child,
    keyboard: File,
    device: OwnedFd,
    modes_before: String,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Pty {
    /// Starts a command line on 80 columns and 24 rows.
    pub fn start(cli: &Cli, line: &str) -> Self {
        let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        let pair = rustix_openpty::openpty(None, Some(&size)).unwrap();
        let modes_before = format!("{:?}", tcgetattr(&pair.user).unwrap());
        let mut command = cli.command(&line.split_whitespace().collect::<Vec<_>>());
        let stream = || pair.user.try_clone().unwrap();
        command.stdin(stream()).stdout(stream()).stderr(stream());
        let child = command.env("TERM", "xterm-256color").env_remove("NO_COLOR").spawn().unwrap();

        let keyboard = File::from(pair.controller);
        let (mut reader, (sender, output)) = (keyboard.try_clone().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });
        let parser = vt100::Parser::new(24, 80, 0);
        Self { child, keyboard, device: pair.user, modes_before, output, parser }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Waits until the screen shows that text.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    pub fn terminate(&mut self) -> &mut Self {
        kill_process(Pid::from_child(&self.child), Signal::TERM).unwrap();
        self
    }

    /// Waits for the program to end well, with the terminal as it found it.
    #[track_caller]
    pub fn ends_cleanly(&mut self) {
        self.until("the ordinary screen", |screen| !screen.alternate_screen());
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
        assert!(!self.screen().hide_cursor());
        assert_eq!(format!("{:?}", tcgetattr(&self.device).unwrap()), self.modes_before);
    }

    #[track_caller]
    fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        // A running clock redraws for ever, so patience counts from the start.
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("never saw {what} in:\n{}", self.screen().contents()),
            }
        }
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn a_full_screen_game_ends_when_its_terminal_is_closed() {
    let cli = Cli::fresh();
    let pair = rustix_openpty::openpty(None, None).unwrap();
    let mut command = cli.command(&["play", "morpion", "--players", "Anna,Bilal", "--size", "3"]);
    let stream = || pair.user.try_clone().unwrap();
    let mut child = command.stdin(stream()).stdout(stream()).env("TERM", "xterm").spawn().unwrap();
    File::from(pair.controller).read_exact(&mut [0; 100]).unwrap();

    let start = Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().ok();
    assert!(child.wait().unwrap().code().is_some(), "it had to be killed");
}
