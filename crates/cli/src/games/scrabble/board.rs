//! The board: three characters a square, the last one its premium, which no tile hides.

use crossterm::style::{Color, Stylize};
use mallette_scrabble::{Board, Notation, Placement, Premium, SIDE, Square};

use crate::output::paint;
use crate::t;

const PREMIUMS: [Premium; 4] =
    [Premium::WordTriple, Premium::WordDouble, Premium::LetterTriple, Premium::LetterDouble];

const INK: Color = Color::AnsiValue(16);
const CHALK: Color = Color::AnsiValue(231);
const FELT: Color = Color::AnsiValue(22);
const TILE: Color = Color::AnsiValue(230);
const NEW_TILE: Color = Color::AnsiValue(221);

/// The board with its coordinates and its key; `last` is highlighted.
pub fn draw(board: &Board, last: Option<&Placement>, notation: Notation) -> String {
    let columns: String = (0..SIDE).map(|n| format!("{:>2} ", notation.column_name(n))).collect();
    let mut lines = vec![format!("   {}", columns.trim_end())];
    for row in 0..SIDE {
        let squares = Square::all().filter(|square| square.row() == row);
        let is_last = |square| last.is_some_and(|tiles| tiles.covers(square));
        let cells: String = squares.map(|square| cell(board, square, is_last(square))).collect();
        lines.push(format!("{:>2} {cells} {0}", notation.row_name(row)));
    }
    let key = PREMIUMS.map(|premium| format!("{} {}", symbol(premium), name(premium)));
    lines.push(format!("   {}", key.join("   ")));
    lines.join("\n")
}

fn cell(board: &Board, square: Square, is_last: bool) -> String {
    let premium = square.premium();
    let mark = premium.map_or(' ', symbol);
    let (text, (ink, ground)) = match (board.get(square), premium) {
        (Some(face), _) => (format!(" {face}{mark}"), (INK, if is_last { NEW_TILE } else { TILE })),
        (None, Some(premium)) => (format!(" {mark} "), colours(premium)),
        (None, None) => (" . ".to_owned(), (CHALK, FELT)),
    };
    paint(text.with(ink).on(ground))
}

fn symbol(premium: Premium) -> char {
    match premium {
        Premium::WordTriple => '#',
        Premium::WordDouble => '=',
        Premium::LetterTriple => '^',
        Premium::LetterDouble => '+',
    }
}

fn name(premium: Premium) -> &'static str {
    match premium {
        Premium::WordTriple => t("mot ×3", "word ×3"),
        Premium::WordDouble => t("mot ×2", "word ×2"),
        Premium::LetterTriple => t("lettre ×3", "letter ×3"),
        Premium::LetterDouble => t("lettre ×2", "letter ×2"),
    }
}

fn colours(premium: Premium) -> (Color, Color) {
    match premium {
        Premium::WordTriple => (CHALK, Color::AnsiValue(160)),
        Premium::WordDouble => (INK, Color::AnsiValue(208)),
        Premium::LetterTriple => (CHALK, Color::AnsiValue(25)),
        Premium::LetterDouble => (INK, Color::AnsiValue(117)),
    }
}
