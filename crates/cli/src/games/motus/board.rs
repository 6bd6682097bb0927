//! Motus full-screen: the word being typed, the keyboard, the countdown.

use std::time::Instant;

use crossterm::style::Stylize;
use mallette_lexicon::{Language, fold};
use mallette_motus::{Action, GridView, Mark, Motus, View};

use super::picture::{cell, heading};
use super::texts;
use crate::output::paint;
use crate::play::Play;
use crate::screen::{Board, Key};
use crate::{Result, refused, t};

const LETTER_MS: u128 = 90;

pub struct Typing {
    /// Empty, or starting with the given letter.
    draft: String,
    /// The grid and the number of its rows, when they were last drawn.
    seen: (usize, usize),
    /// When the last row came, while its letters are still being revealed.
    revealing: Option<Instant>,
    /// Worked out once for a finished grid.
    ending: Option<Ending>,
    is_resigning: bool,
}

struct Ending {
    remarks: Vec<String>,
    word: Vec<String>,
}

fn progress(view: &View) -> (usize, usize) {
    (view.earlier.len(), view.grid.rows.len())
}

impl Board<Motus> for Typing {
    const BOT_PAUSE: std::time::Duration = std::time::Duration::from_millis(1200);

    fn new(play: &Play<Motus>) -> Self {
        let seen = progress(play.view());
        Self { draft: String::new(), seen, revealing: None, ending: None, is_resigning: false }
    }

    fn draw(&mut self, play: &Play<Motus>) -> Vec<String> {
        let (view, grid) = (play.view(), &play.view().grid);
        if self.seen != progress(view) {
            *self = Self { revealing: Some(Instant::now()), ..Self::new(play) };
        }
        let revealed =
            self.revealing.map(|start| (start.elapsed().as_millis() / LETTER_MS) as usize);
        let revealed = revealed.filter(|&letters| letters < grid.known.len());
        self.revealing = revealed.and(self.revealing);
        if grid.answer.is_some() && revealed.is_none() && self.ending.is_none() {
            self.ending = Some(Ending { remarks: texts::review(play), word: texts::ending(play) });
        }

        let mut lines = vec![heading(play), countdown(play)];
        for number in 0..usize::from(grid.height) {
            let revealed = revealed.filter(|_| number + 1 == grid.rows.len());
            let cells = self.cells(grid, number, revealed.unwrap_or(usize::MAX));
            let fault = grid.rows.get(number).and_then(|row| row.fault).map(texts::fault);
            let remark = self.ending.as_ref().and_then(|ending| ending.remarks.get(number));
            lines.push(format!("{cells}  {}", fault.or(remark.map(String::as_str)).unwrap_or("")));
        }
        lines.push(String::new());
        match &self.ending {
            Some(ending) => lines.extend(ending.word.iter().flat_map(|line| wrapped(line))),
            None => lines.extend(keyboard(view).chain(texts::hand_passed(play))),
        }
        lines
    }

    fn keys(&self, play: &Play<Motus>) -> String {
        match play.view() {
            View { hand: None, .. } => "",
            View { grid: GridView { answer: Some(_), .. }, .. } => {
                t("Entrée grille suivante", "Enter next grid")
            }
            _ => t(
                "Entrée valider · Espace garder · ! abandonner",
                "Enter try · Space keep · ! give up",
            ),
        }
        .to_owned()
    }

    fn press(&mut self, key: Key, play: &mut Play<Motus>) -> Result<()> {
        let was_resigning = std::mem::take(&mut self.is_resigning);
        let GridView { known, answer, .. } = &play.view().grid;
        match key {
            _ if play.view().hand.is_none() => {}
            Key::Char('!') if was_resigning => return play.act(&Action::Resign),
            Key::Char('!') => {
                self.is_resigning = true;
                return Err(refused!("Encore ! pour abandonner.", "Press ! again to give up."));
            }
            Key::Enter if answer.is_some() => return play.act(&Action::Next),
            _ if answer.is_some() => {}
            Key::Char('?') => return super::take_hint(play),
            Key::Enter if !self.draft.is_empty() => {
                let rest: Option<String> = known.iter().skip(self.draft.len()).copied().collect();
                let word = self.draft.clone() + &rest.unwrap_or_default();
                return play.act(&Action::Try { word });
            }
            Key::Backspace | Key::Left => {
                self.draft.pop();
                if self.draft.len() == 1 {
                    self.draft.clear();
                }
            }
            Key::Char(' ' | '.') | Key::Right => {
                if let Some(&Some(letter)) = known.get(self.draft.len().max(1)) {
                    self.start(known);
                    self.draft.push(letter);
                }
            }
            Key::Char(typed) => {
                for letter in fold(&typed.to_string()).unwrap_or_default().chars() {
                    let repeats_the_first = self.draft.is_empty() && known[0] == Some(letter);
                    self.start(known);
                    if !repeats_the_first && self.draft.len() < known.len() {
                        self.draft.push(letter);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn is_moving(&self) -> bool {
        self.revealing.is_some()
    }
}

impl Typing {
    fn start(&mut self, known: &[Option<char>]) {
        if self.draft.is_empty() {
            self.draft.extend(known[0]);
        }
    }

    fn cells(&self, grid: &GridView, number: usize, revealed: usize) -> String {
        let is_current = number == grid.rows.len() && grid.answer.is_none();
        let drawn = |(column, known): (usize, &Option<char>)| {
            if let Some(row) = grid.rows.get(number) {
                let mark = row.marks.get(column).filter(|_| column < revealed);
                return cell(row.word.chars().nth(column).unwrap_or(' '), mark.copied());
            }
            match (self.draft.chars().nth(column), known) {
                _ if !is_current => cell('·', None),
                (Some(typed), _) => cell(typed, None),
                (None, Some(first)) if column == 0 => cell(*first, None),
                (None, Some(found)) => cell(found.to_ascii_lowercase(), None),
                (None, None) => cell('_', None),
            }
        };
        grid.known.iter().enumerate().map(drawn).collect::<Vec<_>>().join(" ")
    }
}

fn countdown(play: &Play<Motus>) -> String {
    const WIDTH: u32 = 20;
    let Some(clock) = play.clock() else { return String::new() };
    let full = (clock.millis * WIDTH).div_ceil(1000 * u32::from(play.view().seconds.max(1)));
    let bar: String = (0..WIDTH).map(|n| if n < full { '━' } else { '·' }).collect();
    let text = format!("{bar} {} s", clock.millis.div_ceil(1000));
    paint(if clock.millis < 5000 { text.red() } else { text.green() })
}

fn keyboard(view: &View) -> impl Iterator<Item = String> {
    let rows = match view.language {
        Language::Fr => ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
        Language::En => ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
    };
    let key = |letter| match view.grid.letters.get(&letter) {
        None => format!(" {letter} "),
        Some(Mark::Absent) => paint(" - ".dim()),
        Some(&mark) => cell(letter, Some(mark)),
    };
    rows.into_iter().map(move |row| row.chars().map(key).collect())
}

fn wrapped(text: &str) -> Vec<String> {
    const WIDTH: usize = 76;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => {
                *line = format!("{line} {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
