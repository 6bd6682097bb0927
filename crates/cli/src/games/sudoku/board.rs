//! Sudoku full-screen: the cursor, the pencil and the stage of a hint.

use crossterm::style::Stylize;
use mallette_app::requests::play::Pause;
use mallette_game::Verdict;
use mallette_sudoku::{Action, Cell, Cells, Digit, Digits, Hint, Query, Sudoku, View};

use super::picture::{self, Marks};
use super::{hints, missed, retry};
use crate::output::{duration, paint};
use crate::play::Play;
use crate::screen::{Board, Key};
use crate::{Result, refused, t, tr};

const TEXT_WIDTH: usize = 76;
/// The digit keys of a French keyboard, without Shift.
const AZERTY_DIGITS: &str = "à&é\"'(-è_ç";

pub struct Cursor {
    cell: Cell,
    writes_notes: bool,
    hides_time: bool,
    shows_solution: bool,
    /// The stage shown of the view's hint, from 0.
    stage: usize,
    /// `x` was the last key: a second one gives up.
    is_giving_up: bool,
}

impl Board<Sudoku> for Cursor {
    fn new(play: &Play<Sudoku>) -> Self {
        let first_empty = play.view().digits().empty().first();
        Self {
            cell: first_empty.or(Cells::ALL.first()).expect("a grid has cells"),
            writes_notes: false,
            hides_time: false,
            shows_solution: false,
            stage: 0,
            is_giving_up: false,
        }
    }

    fn draw(&mut self, play: &Play<Sudoku>) -> Vec<String> {
        let view = play.view();
        let stages = view.hint.as_ref().map(hints::stages).unwrap_or_default();
        let is_last_stage = self.stage + 1 >= stages.len();
        let marks = Marks {
            cursor: view.verdict.is_none().then_some(self.cell),
            pointed: view.hint.as_ref().map_or(Cells::NONE, |hint| pointed(hint, is_last_stage)),
        };
        let digits = view.solution.filter(|_| self.shows_solution).unwrap_or(view.digits());
        let mut lines = picture::grid(view, &digits, marks);
        for (line, beside) in lines.iter_mut().skip(1).zip(self.panel(play)) {
            *line += &format!("  {beside}");
        }
        let said = stages.into_iter().take(self.stage + 1).chain(missed(view));
        lines.extend(wrapped(&said.collect::<Vec<_>>().join(" ")));
        lines
    }

    fn keys(&self, play: &Play<Sudoku>) -> String {
        match play.view().verdict {
            None => tr!(
                "1–9 · n notes · u annuler · h indice · p pause",
                "1–9 · n notes · u undo · h hint · p pause"
            ),
            Some(Verdict::Lost) => {
                tr!("a recommencer · c continuer · s solution", "a again · c continue · s solution")
            }
            Some(_) => String::new(),
        }
    }

    fn press(&mut self, key: Key, play: &mut Play<Sudoku>) -> Result<()> {
        let key =
            if let Key::Char(letter) = key { Key::Char(letter.to_ascii_lowercase()) } else { key };
        match (play.view().verdict, key) {
            (None, _) => return self.play(key, play),
            (Some(Verdict::Lost), Key::Char('s')) => self.shows_solution ^= true,
            (Some(Verdict::Lost), Key::Char(letter @ ('a' | 'c'))) => {
                retry(if letter == 'a' { Query::Again } else { Query::GoOn }, play)?;
                self.shows_solution = false;
            }
            _ => {}
        }
        Ok(())
    }
}

impl Cursor {
    fn play(&mut self, key: Key, play: &mut Play<Sudoku>) -> Result<()> {
        let (cell, view) = (self.cell, play.view());
        let is_confirmed = std::mem::take(&mut self.is_giving_up);
        let action = match key {
            Key::Char('h' | 'i') => return self.hint(play),
            Key::Char('p') => return play.send(Pause { id: play.table().id }),
            Key::Char('x') if !is_confirmed => {
                self.is_giving_up = true;
                return Err(refused!("Encore x pour abandonner.", "Press x again to give up."));
            }
            Key::Char('x') => Action::GiveUp,
            Key::Char('u') => Action::Undo,
            Key::Char('y') => Action::Redo,
            Key::Char('f') => Action::FillNotes,
            Key::Char('c') => Action::Help { on: !view.help },
            Key::Backspace => Action::Erase { cell },
            _ => match number(key).map(Digit::new) {
                Some(None) => Action::Erase { cell },
                Some(Some(digit)) if self.writes_notes => Action::Note { cell, digit },
                Some(Some(digit)) => Action::Place { cell, digit },
                None => {
                    self.adjust(key);
                    return Ok(());
                }
            },
        };
        play.act(&action)?;
        self.cell = play.view().changed.single().unwrap_or(cell);
        Ok(())
    }

    /// The keys that leave the game as it is.
    fn adjust(&mut self, key: Key) {
        let moved = |down, right| {
            let (row, column) = (self.cell.row() + down, self.cell.column() + right);
            Cell::at(row % 9, column % 9).unwrap_or(self.cell)
        };
        match key {
            Key::Up => self.cell = moved(8, 0),
            Key::Down => self.cell = moved(1, 0),
            Key::Left => self.cell = moved(0, 8),
            Key::Right => self.cell = moved(0, 1),
            Key::Char('n') | Key::Tab => self.writes_notes ^= true,
            Key::Char('t') => self.hides_time ^= true,
            _ => {}
        }
    }

    /// Asks for a hint, shows its next stage, or follows it.
    fn hint(&mut self, play: &mut Play<Sudoku>) -> Result<()> {
        let Some(hint) = &play.view().hint else {
            self.stage = 0;
            return play.act(&Action::Hint);
        };
        if self.stage + 1 < hints::stages(hint).len() {
            self.stage += 1;
            return Ok(());
        }
        play.act(&Action::ApplyHint)?;
        self.cell = play.view().changed.first().unwrap_or(self.cell);
        Ok(())
    }

    fn panel(&self, play: &Play<Sudoku>) -> Vec<String> {
        let view = play.view();
        let time =
            play.clock().filter(|_| !self.hides_time).map(|clock| duration(clock.millis / 1000));
        let mut lines = vec![picture::standing(view), time.unwrap_or_default(), String::new()];
        lines.extend(picture::remaining(view));
        if view.verdict.is_none() {
            lines.push(String::new());
            lines.extend(self.about_cell(view));
        }
        lines
    }

    fn about_cell(&self, view: &View) -> Vec<String> {
        let cell = view.cell(self.cell);
        let listed = |digits: Digits| hints::digits(digits, " ");
        let help = match cell.digit {
            Some(_) => tr!("Cette case est pleine.", "This cell is full."),
            None => tr!("Possibles : {}", "Allowed: {}", listed(cell.allowed)),
        };
        let lines = [
            (true, hints::cell(self.cell)),
            (view.help, help),
            (!cell.notes.is_empty(), tr!("Notes : {}", "Notes: {}", listed(cell.notes))),
            (cell.conflict, tr!("Ce chiffre est en conflit.", "This digit is in conflict.")),
            (self.writes_notes, paint(t("Mode notes", "Notes mode").reverse())),
            (view.hint.is_some(), tr!("h : la suite de l’indice", "h: go on with the hint")),
        ];
        lines.into_iter().filter_map(|(is_shown, line)| is_shown.then_some(line)).collect()
    }
}

fn number(key: Key) -> Option<u8> {
    let Key::Char(symbol) = key else { return None };
    let position = |keys: &str| keys.chars().position(|key| key == symbol);
    position("0123456789").or(position(AZERTY_DIGITS)).map(|number| number as u8)
}

fn pointed(hint: &Hint, is_last_stage: bool) -> Cells {
    match hint {
        Hint::Step { explained } if is_last_stage => explained.step.cells,
        Hint::Step { explained } => explained.area,
        _ if !is_last_stage => Cells::NONE,
        Hint::WrongDigits { cells } | Hint::LostNotes { cells } => *cells,
        Hint::Reveal { cell, .. } => Cells::only(*cell),
    }
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < TEXT_WIDTH => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
