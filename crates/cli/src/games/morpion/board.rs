//! Morpion's grid on a terminal, and its cursor.

use crossterm::style::Stylize;
use mallette_game::Seat;
use mallette_morpion::{Action, Cell, Mark, Morpion, View};

use super::{has_bot, undo};
use crate::output::paint;
use crate::play::Play;
use crate::screen::{Board, Key};
use crate::{Result, t, tr};

/// Larger grids are drawn without rules between their cells, to fit the screen.
const LARGEST_RULED: u8 = 7;

pub struct Cursor {
    row: u8,
    column: u8,
}

impl Board<Morpion> for Cursor {
    fn new(play: &Play<Morpion>) -> Self {
        let middle = play.view().size / 2;
        Self { row: middle, column: middle }
    }

    fn draw(&mut self, play: &Play<Morpion>) -> Vec<String> {
        picture(play, play.view().turn.map(|_| self.cell(play.view())))
    }

    fn keys(&self, play: &Play<Morpion>) -> String {
        let view = play.view();
        let keys = [
            (view.size == 3, "1–9"),
            (true, t("flèches et Entrée", "arrows and Enter")),
            (has_bot(play), t("u annuler", "u undo")),
        ];
        let shown = keys.iter().filter(|(shown, _)| *shown && view.turn.is_some());
        shown.map(|(_, key)| *key).collect::<Vec<_>>().join(" · ")
    }

    fn press(&mut self, key: Key, play: &mut Play<Morpion>) -> Result<()> {
        let size = play.view().size;
        match key {
            _ if play.view().turn.is_none() => {}
            Key::Up => self.row = (self.row + size - 1) % size,
            Key::Down => self.row = (self.row + 1) % size,
            Key::Left => self.column = (self.column + size - 1) % size,
            Key::Right => self.column = (self.column + 1) % size,
            Key::Enter | Key::Char(' ') => {
                return play.act(&Action::Place { cell: self.cell(play.view()) });
            }
            Key::Char('u' | 'U') => return undo(play),
            Key::Char(digit @ '1'..='9') if size == 3 => {
                if let Some(cell) = Cell::from_keypad(digit as u8 - b'0') {
                    (self.row, self.column) = (cell.0 / size, cell.0 % size);
                    return play.act(&Action::Place { cell });
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl Cursor {
    fn cell(&self, view: &View) -> Cell {
        Cell(self.row * view.size + self.column)
    }
}

/// The players, then the grid. The cursor is in brackets and the winning line between stars.
pub fn picture(play: &Play<Morpion>, cursor: Option<Cell>) -> Vec<String> {
    let view = play.view();
    let size = view.size;
    let player = |seat, mark| {
        let arrow = if view.turn == Some(seat) { "▶ " } else { "" };
        format!("{arrow}{} {}", painted(mark, false), play.name(seat))
    };
    let goal = tr!("alignez-en {}", "{} in a row", view.align);
    let players = format!("{}   {}   ({goal})", player(Seat(0), Mark::X), player(Seat(1), Mark::O));

    let ruled = size <= LARGEST_RULED;
    let (gap, bar) = if ruled { (" ", "│") } else { ("", "") };
    let numbers: Vec<_> = (1..=size).map(|column| format!("{column:>2} ")).collect();
    let mut lines = vec![players, String::new(), format!("   {}", numbers.join(gap))];
    for row in 0..size {
        if ruled && row > 0 {
            lines.push(format!("   {}", vec!["───"; size.into()].join("┼")));
        }
        let cells = (0..size).map(|column| cell(view, Cell(row * size + column), cursor));
        lines.push(format!("{:>2} {}", row + 1, cells.collect::<Vec<_>>().join(bar)));
    }
    lines
}

fn cell(view: &View, cell: Cell, cursor: Option<Cell>) -> String {
    let is_last = view.moves.last() == Some(&cell);
    let mark = view.cells[usize::from(cell.0)].map_or("·".into(), |mark| painted(mark, is_last));
    match cell {
        _ if cursor == Some(cell) => format!("[{mark}]"),
        _ if view.line.contains(&cell) => format!("*{mark}*"),
        _ => format!(" {mark} "),
    }
}

fn painted(mark: Mark, is_last: bool) -> String {
    let styled = if mark == Mark::X { "X".red().bold() } else { "O".blue().bold() };
    paint(if is_last { styled.underlined() } else { styled })
}
