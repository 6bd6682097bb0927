//! The board in letters. Brackets say what the colours say, for a terminal without them.

use crossterm::style::{Color, Stylize};
use mallette_chess::{Chess, Move, Role, Side, Square, pieces_of};

use super::letters;
use crate::output::{duration, has_colour, paint};
use crate::play::Play;
use crate::tr;

const LIGHT: Color = Color::AnsiValue(180);
const DARK: Color = Color::AnsiValue(137);
const LAST_MOVE: Color = Color::AnsiValue(108);

pub(super) struct Picture<'a> {
    /// A FEN, or its first field.
    pub placement: &'a str,
    pub bottom: Side,
    pub last: Option<Move>,
    pub check: Option<Square>,
    pub picked: Option<Square>,
    pub legal: &'a [Move],
}

impl Picture<'_> {
    pub fn text(&self) -> String {
        let pieces = pieces_of(self.placement).unwrap_or_default();
        let order = |n: usize| if self.bottom == Side::White { n } else { 7 - n };
        let files: String =
            (0..8).map(|n| format!(" {} ", char::from(b'a' + order(n) as u8))).collect();
        let rows = (0..8).rev().map(order).map(|rank| {
            let cells = (0..8).map(order).filter_map(|file| {
                let square = Square::new(file, rank)?;
                let piece = pieces
                    .iter()
                    .find(|(at, ..)| *at == square)
                    .map(|&(_, side, role)| (side, role));
                Some(self.cell(square, piece, (file + rank) % 2 == 0))
            });
            format!("{} {}", rank + 1, cells.collect::<String>())
        });
        rows.chain([format!("  {files}")]).collect::<Vec<_>>().join("\n")
    }

    fn cell(&self, square: Square, piece: Option<(Side, Role)>, is_dark: bool) -> String {
        let (sign, ink) = match piece {
            Some((Side::White, role)) => (letters().of(role), Color::AnsiValue(231)),
            Some((Side::Black, role)) => {
                (letters().of(role).to_ascii_lowercase(), Color::AnsiValue(16))
            }
            None => (if has_colour() { ' ' } else { '·' }, Color::AnsiValue(16)),
        };
        let is_target = self.legal.iter().any(|mv| Some(mv.from) == self.picked && mv.to == square);
        let cell = if self.picked == Some(square) {
            format!("[{sign}]").black().on_yellow()
        } else if is_target {
            format!("({sign})").white().on_blue()
        } else if self.check == Some(square) {
            format!("!{sign}!").white().on_red()
        } else if self.last.is_some_and(|mv| [mv.from, mv.to].contains(&square)) {
            format!(" {sign} ").with(ink).on(LAST_MOVE)
        } else {
            format!(" {sign} ").with(ink).on(if is_dark { DARK } else { LIGHT })
        };
        paint(cell.bold())
    }
}

/// The board between its two players, seen from the side of a person who plays a bot.
pub(super) fn table(play: &Play<Chess>, picked: Option<Square>) -> String {
    let view = play.view();
    let is_bot = |side: Side| play.table().seats[side.seat().index()].bot.is_some();
    let bottom =
        if is_bot(Side::White) && !is_bot(Side::Black) { Side::Black } else { Side::White };
    let (now, last) = (view.diagram(), view.plies.last().map(|ply| ply.played.mv));
    let picture =
        Picture { placement: &now.fen, bottom, last, check: now.check, picked, legal: &view.legal };
    let mut lines = vec![player(play, !bottom), picture.text(), player(play, bottom)];
    if view.offer.is_some() {
        lines.push(tr!("Tapez accepter ou refuser.", "Type accept or decline."));
    } else if now.check.is_some() && view.end.is_none() {
        lines.push(tr!("Échec !", "Check!"));
    }
    lines.join("\n")
}

fn player(play: &Play<Chess>, side: Side) -> String {
    let view = play.view();
    let to_move = view.end.is_none() && view.diagram().turn == side;
    let own_plies = view.plies.iter().filter(|ply| ply.side == side);
    let mut taken: Vec<_> = own_plies.filter_map(|ply| ply.played.captured).collect();
    taken.sort_by(|a, b| b.cmp(a));
    let lead = if side == Side::White { view.diagram().lead } else { -view.diagram().lead };
    let parts = [
        format!("{} {}", if to_move { '▶' } else { ' ' }, play.name(side.seat())),
        view.left_ms.map(|left| duration(left[side].div_ceil(1000))).unwrap_or_default(),
        taken.into_iter().map(|role| letters().of(role)).collect(),
        if lead > 0 { format!("+{lead}") } else { String::new() },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  ")
}
