//! What a command works with: the app, and the person or the script at the other end.

use std::cell::{Cell, OnceCell};
use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr, stdin, stdout};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use mallette_app::platform::Native;
use mallette_app::recovery::TakeDamageReport;
use mallette_app::{App, Request};
use mallette_text::Unreadable;

use crate::input::MOST_LINE_BYTES;
use crate::named_files::NamedFiles;
use crate::output::{inert, note, quoted};
use crate::{Result, Stop, refused, t, tr};

pub struct Console {
    data_dir: Option<PathBuf>,
    app: OnceCell<App>,
    pub(crate) files: NamedFiles,
    keyboard: OnceCell<Keyboard>,
    interactive: bool,
}

impl Console {
    pub fn new(data_dir: Option<PathBuf>) -> Self {
        let interactive = stdin().is_terminal() && stdout().is_terminal();
        let files = NamedFiles::default();
        Self { data_dir, app: OnceCell::new(), files, keyboard: OnceCell::new(), interactive }
    }

    /// A person is at a terminal. On a pipe nothing is asked and nothing is hidden.
    pub fn is_interactive(&self) -> bool {
        self.interactive
    }

    pub fn data_dir(&self) -> Result<PathBuf> {
        self.data_dir.clone().or_else(mallette_app::default_data_dir).ok_or_else(|| {
            refused!(
                "Aucun dossier pour les données : donnez --data-dir.",
                "No folder for the data: give --data-dir."
            )
        })
    }

    /// Opened on first use, so that a tool which needs no saved data creates none.
    pub fn app(&self) -> Result<&App> {
        let app = self.untold_app()?;
        self.tell_of_recovery();
        Ok(app)
    }

    /// Leaves the news of a recovery to the front at the other end of `api`.
    pub(crate) fn untold_app(&self) -> Result<&App> {
        if let Some(app) = self.app.get() {
            return Ok(app);
        }
        let folder = self.data_dir()?;
        let app = App::on(Native::new(&folder).with_files(self.files.clone()))
            .map_err(|failure| Stop::from(failure).at(folder.display()))?;
        Ok(self.app.get_or_init(|| app))
    }

    pub fn run<R: Request>(&self, request: R) -> Result<R::Answer> {
        Ok(self.app()?.run(request)?)
    }

    /// As [`Console::run`], for a request that may be made again after a damaged file is repaired.
    pub fn read<R: Request + Clone>(&self, request: R) -> Result<R::Answer> {
        Ok(self.app()?.run_past_damage(request)?)
    }

    pub(crate) fn tell_of_recovery(&self) {
        if let Some(Ok(Some(recovery))) = self.app.get().map(|app| app.run(TakeDamageReport {})) {
            note(&crate::failure::damage(&recovery));
        }
    }

    /// Shows a prompt, on a terminal only.
    pub fn prompt(&self, prompt: &str) {
        if self.interactive {
            write!(stderr(), "{} ", inert(prompt)).ok();
        }
    }

    /// The next line, trimmed, or `None` if it has not come in that time. The end of the input is
    /// [`Stop::Quit`].
    pub fn line_within(&self, patience: Duration) -> Result<Option<String>> {
        let line = self.keyboard.get_or_init(Keyboard::start).line_within(patience);
        if self.interactive && line == Err(Stop::Quit) {
            note("\n");
        }
        line
    }

    pub fn line(&self, prompt: &str) -> Result<String> {
        self.prompt(prompt);
        Ok(self.line_within(Duration::MAX)?.unwrap_or_default())
    }

    /// Asks until `parse` accepts the reply; an empty one gives `None`, as a pipe always does.
    pub fn ask_with<T>(
        &self,
        question: &str,
        shown_default: &str,
        parse: impl Fn(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        if !self.interactive {
            return Ok(None);
        }
        loop {
            let reply =
                self.line(&tr!("{question} [{shown_default}] :", "{question} [{shown_default}]:"))?;
            match (!reply.is_empty()).then(|| parse(&reply)).transpose() {
                Err(Stop::Refused(cause)) => note(&cause),
                answer => return answer,
            }
        }
    }

    /// The option if it was given; else, on a terminal, the reply to the question; else `usual`.
    pub fn ask<T: FromStr + Display>(
        &self,
        given: Option<T>,
        question: &str,
        usual: T,
    ) -> Result<T> {
        if let Some(given) = given {
            return Ok(given);
        }
        let parse = |reply: &str| reply.parse().map_err(|_| not_understood(reply));
        Ok(self.ask_with(question, &usual.to_string(), parse)?.unwrap_or(usual))
    }

    /// As [`Console::ask`], and asks again for a reply out of range. A given option is the game's to
    /// judge.
    pub fn ask_within<T: FromStr + Display + PartialOrd>(
        &self,
        given: Option<T>,
        question: &str,
        usual: T,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        if let Some(given) = given {
            return Ok(given);
        }
        let (least, most) = (range.start(), range.end());
        let parse = |reply: &str| {
            reply.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
                refused!(
                    "Tapez un nombre de {least} à {most}.",
                    "Type a number from {least} to {most}."
                )
            })
        };
        Ok(self.ask_with(question, &usual.to_string(), parse)?.unwrap_or(usual))
    }

    /// As [`Console::ask`], among labelled choices, picked by number or by the start of a label.
    pub fn choose<T: Clone + PartialEq>(
        &self,
        given: Option<T>,
        question: &str,
        choices: &[(T, &str)],
        usual: T,
    ) -> Result<T> {
        if let Some(given) = given {
            return Ok(given);
        }
        let listed: Vec<_> =
            (1..).zip(choices).map(|(number, (_, label))| format!("{number} {label}")).collect();
        let shown = choices.iter().find(|(value, _)| *value == usual).map_or("", |choice| choice.1);
        let labels: Vec<_> = choices.iter().map(|choice| choice.1).collect();
        let question = format!("{question} ({})", listed.join(", "));
        let picked = self.ask_with(&question, shown, |reply| pick(reply, &labels))?;
        Ok(picked.map_or(usual, |index| choices[index].0.clone()))
    }

    /// A yes or a no; `usual` on a pipe.
    pub fn confirm(&self, question: &str, usual: bool) -> Result<bool> {
        let shown = if usual { t("O/n", "Y/n") } else { t("o/N", "y/N") };
        let parse = |reply: &str| match reply.to_lowercase().as_str() {
            "o" | "oui" | "y" | "yes" => Ok(true),
            "n" | "non" | "no" => Ok(false),
            _ => Err(not_understood(reply)),
        };
        Ok(self.ask_with(question, shown, parse)?.unwrap_or(usual))
    }
}

pub fn not_understood(typed: &str) -> Stop {
    refused!("{} n’est pas compris.", "{} is not understood.", quoted(typed))
}

/// The index of the label that a reply names, by its number from 1 or by its first letters.
pub(crate) fn pick(reply: &str, labels: &[&str]) -> Result<usize> {
    let by_number = reply.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let start = reply.to_lowercase();
    let by_label = || labels.iter().position(|label| label.to_lowercase().starts_with(&start));
    let index = by_number.filter(|&index| index < labels.len()).or_else(by_label);
    index.ok_or_else(|| not_understood(reply))
}

/// Reads on a thread of its own, so that a clock can run out meanwhile; and only when asked, so
/// that a full-screen game gets its keys.
struct Keyboard {
    wanted: Sender<()>,
    lines: Receiver<std::result::Result<String, Unreadable>>,
    is_reading: Cell<bool>,
}

impl Keyboard {
    fn start() -> Self {
        let (wanted, requests) = channel();
        let (found, lines) = channel();
        std::thread::spawn(move || {
            let typed = mallette_text::lines(stdin().lock(), MOST_LINE_BYTES);
            requests.iter().zip(typed).try_for_each(|((), line)| found.send(line))
        });
        Self { wanted, lines, is_reading: Cell::new(false) }
    }

    fn line_within(&self, patience: Duration) -> Result<Option<String>> {
        if !self.is_reading.replace(true) {
            self.wanted.send(()).ok();
        }
        match self.lines.recv_timeout(patience) {
            Ok(line) => {
                self.is_reading.set(false);
                Ok(Some(line?.trim().to_owned()))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Stop::Quit),
        }
    }
}
