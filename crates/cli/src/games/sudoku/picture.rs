//! The grid as text. Nothing rests on colour: a mark beside a digit says the same.

use crossterm::style::{Color, Stylize};
use mallette_sudoku::{Cell, CellView, Cells, Digit, Digits, Grid, HEARTS, View};

use super::{hints, level_name};
use crate::output::paint;
use crate::{Result, out, refused, t, tr};

/// Yellow and violet blocks in the 256-colour palette: plain, near the cursor, and singled out.
const SHADES: [[u8; 3]; 2] = [[230, 223, 220], [189, 183, 177]];
const GIVEN_INK: u8 = 16;
const PLAYER_INK: u8 = 55;
const CONFLICT_INK: u8 = 124;

#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub cursor: Option<Cell>,
    /// The cells of a hint.
    pub pointed: Cells,
}

/// Fourteen lines of one width.
pub fn grid(view: &View, digits: &Grid, marks: Marks) -> Vec<String> {
    let rule = |[left, cross, right]: [&str; 3]| {
        format!("  {left}{}{right}", ["─────────"; 3].join(cross))
    };
    let mut lines = vec!["    1  2  3   4  5  6   7  8  9  ".to_owned(), rule(["┌", "┬", "┐"])];
    let squares: Vec<_> =
        Cell::all().map(|cell| square(view.cell(cell), cell, digits, marks)).collect();
    for (number, row) in (1..).zip(squares.chunks(9)) {
        let blocks: Vec<_> = row.chunks(3).map(<[String]>::concat).collect();
        lines.push(format!("{number} │{}│", blocks.join("│")));
        if number % 3 == 0 {
            lines.push(rule(if number == 9 {
                ["└", "┴", "┘"]
            } else {
                ["├", "┼", "┤"]
            }));
        }
    }
    lines
}

fn square(view: &CellView, cell: Cell, digits: &Grid, marks: Marks) -> String {
    let blank = if view.notes.is_empty() { '·' } else { '+' };
    let symbol = digits[cell].map_or(blank, |digit| char::from(b'0' + digit.get()));
    let conflict = view.conflict && view.digit == digits[cell];
    let text = match marks.cursor {
        Some(cursor) if cursor == cell => format!("[{symbol}]"),
        _ if marks.pointed.contains(cell) => format!("({symbol})"),
        _ if conflict => format!(" {symbol}!"),
        _ => format!(" {symbol} "),
    };
    let shade = match marks.cursor {
        _ if marks.pointed.contains(cell) => 2,
        Some(cursor)
            if cursor == cell || digits[cell].is_some() && digits[cell] == digits[cursor] =>
        {
            2
        }
        Some(cursor) if cursor.peers().contains(cell) => 1,
        _ => 0,
    };
    let ink = match view.given {
        _ if conflict => CONFLICT_INK,
        true => GIVEN_INK,
        false => PLAYER_INK,
    };
    let paper = SHADES[usize::from(cell.block() % 2)][shade];
    let styled = text.with(Color::AnsiValue(ink)).on(Color::AnsiValue(paper));
    paint(if view.given { styled.bold() } else { styled })
}

/// The level, the hearts and what remains to fill.
pub fn standing(view: &View) -> String {
    let lives = match view.hearts {
        Some(left) => {
            let hearts = "♥".repeat(left.into()) + &"♡".repeat((HEARTS - left).into());
            format!("{} {left}/{HEARTS}", paint(hearts.red()))
        }
        None => t("sans cœurs", "no hearts").to_owned(),
    };
    let left = view.digits().empty().len();
    tr!(
        "{} · {lives} · à remplir : {left}",
        "{} · {lives} · to fill: {left}",
        level_name(view.level)
    )
}

/// Two lines: the digits, and how many of each remain.
pub fn remaining(view: &View) -> [String; 2] {
    let counts: Vec<_> = view.remaining.iter().map(u8::to_string).collect();
    [
        tr!("Chiffre  {}", "Digit  {}", hints::digits(Digit::all().collect(), " ")),
        tr!("Reste    {}", "Left   {}", counts.join(" ")),
    ]
}

/// The whole position for a pipe, which has no cursor: help and notes are listed for every cell.
pub fn in_lines(view: &View) -> String {
    let mut lines = vec![standing(view)];
    lines.extend(grid(view, &view.digits(), Marks::default()));
    if view.verdict.is_none() {
        if view.help {
            lines.extend(by_row(view, t("Chiffres possibles :", "Allowed digits:"), |cell| {
                cell.allowed
            }));
        }
        lines.extend(by_row(view, t("Notes :", "Notes:"), |cell| cell.notes));
    }
    lines.extend(view.hint.iter().flat_map(hints::stages));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn by_row(view: &View, title: &str, of: fn(&CellView) -> Digits) -> Vec<String> {
    let row = |row| {
        let cells =
            Cell::all().filter(|&cell| cell.row() == row && !of(view.cell(cell)).is_empty());
        let entry =
            |cell| format!("  {} {}", hints::cell(cell), hints::digits(of(view.cell(cell)), ""));
        cells.map(entry).collect::<String>()
    };
    let mut lines: Vec<_> = (0..9).map(row).filter(|line| !line.is_empty()).collect();
    if !lines.is_empty() {
        lines.insert(0, title.to_owned());
    }
    lines
}

pub fn print_solution(view: &View) -> Result<()> {
    let solution = view.solution.ok_or_else(|| {
        refused!(
            "La solution se montre à la fin de la partie.",
            "The solution shows once the game is over."
        )
    })?;
    out!("{}", grid(view, &solution, Marks::default()).join("\n"))
}
