//! Forsyth-Edwards Notation.

use std::str::FromStr;

use cozy_chess::{BoardBuilder, BoardBuilderError, Color, File, Piece, Rank, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::position::en_passant_target;
use crate::{Letters, Position, Role, Side};

/// The part of a FEN that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FenFault {
    /// Not eight ranks of eight squares.
    Placement,
    /// Not one king a side, or two that touch.
    Kings,
    /// Too many men, a pawn on an end rank, or a check on the side that just moved.
    Impossible,
    Turn,
    Castling,
    EnPassant,
    Counters,
}

impl Position {
    /// Names the en-passant square only if the capture is legal.
    pub fn fen(&self) -> String {
        let written = self.board.to_string();
        let fields: Vec<_> = written.split(' ').take(3).collect();
        let en_passant = en_passant_target(&self.board).map_or("-".to_owned(), |at| at.to_string());
        format!("{} {en_passant} {} {}", fields.join(" "), self.quiet_plies, self.move_number())
    }
}

/// The fields after the side to move may be missing, and an EPD line's operations are ignored.
impl FromStr for Position {
    type Err = FenFault;

    fn from_str(text: &str) -> Result<Self, FenFault> {
        let mut fields = text.split_whitespace().take(if text.contains(';') { 4 } else { 7 });
        let mut setup = BoardBuilder::empty();
        place(&mut setup, fields.next().unwrap_or_default())?;
        setup.side_to_move = match fields.next() {
            Some("w" | "W") => Color::White,
            Some("b" | "B") => Color::Black,
            _ => return Err(FenFault::Turn),
        };
        allow_castling(&mut setup, fields.next().unwrap_or("-"))?;
        if let Some(square) = fields.next().filter(|field| *field != "-") {
            let square: crate::Square = square.parse().map_err(|_| FenFault::EnPassant)?;
            setup.en_passant = Some(square.0);
        }
        let quiet_plies: u32 =
            fields.next().map_or(Ok(0), str::parse).map_err(|_| FenFault::Counters)?;
        let number: u16 =
            fields.next().map_or(Ok(1), str::parse).map_err(|_| FenFault::Counters)?;
        if fields.next().is_some() {
            return Err(FenFault::Counters);
        }
        setup.halfmove_clock = quiet_plies.min(100) as u8;
        setup.fullmove_number = number.max(1);

        let board = setup.build().map_err(|fault| match fault {
            BoardBuilderError::InvalidEnPassant => FenFault::EnPassant,
            _ => FenFault::Impossible,
        })?;
        if cozy_chess::get_king_moves(board.king(Color::White)).has(board.king(Color::Black)) {
            return Err(FenFault::Kings);
        }
        if board.checkers().len() > 2 {
            return Err(FenFault::Impossible);
        }
        Ok(Self { board, quiet_plies })
    }
}

/// The first field of a FEN, for any arrangement of pieces.
pub(crate) fn placement(piece_on: impl Fn(crate::Square) -> Option<(Side, Role)>) -> String {
    let sign = |square| match piece_on(crate::Square(square)) {
        Some((Side::White, role)) => Letters::English.of(role),
        Some((Side::Black, role)) => Letters::English.of(role).to_ascii_lowercase(),
        None => '1',
    };
    let row = |rank| File::ALL.map(|file| sign(Square::new(file, rank))).into_iter().collect();
    let rows: Vec<String> = Rank::ALL.into_iter().rev().map(row).collect();
    (2..=8).rev().fold(rows.join("/"), |text, run| text.replace(&"1".repeat(run), &run.to_string()))
}

fn color_of(letter: char) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

/// The pieces that a FEN, or its first field alone, sets on the board.
pub fn pieces_of(fen: &str) -> Option<Vec<(crate::Square, Side, Role)>> {
    let placement = fen.split_whitespace().next()?;
    let (mut pieces, mut ranks) = (Vec::new(), Rank::ALL.into_iter());
    for row in placement.rsplit('/') {
        let (rank, mut files) = (ranks.next()?, File::ALL.into_iter());
        for letter in row.chars() {
            if let Some(empty @ 1..=8) = letter.to_digit(10) {
                files.nth(empty as usize - 1)?;
                continue;
            }
            let role = Role::of(Piece::try_from(letter.to_ascii_lowercase()).ok()?);
            let square = crate::Square(Square::new(files.next()?, rank));
            pieces.push((square, Side::of(color_of(letter)), role));
        }
        files.next().is_none().then_some(())?;
    }
    ranks.next().is_none().then_some(pieces)
}

fn place(setup: &mut BoardBuilder, placement: &str) -> Result<(), FenFault> {
    for (square, side, role) in pieces_of(placement).ok_or(FenFault::Placement)? {
        *setup.square_mut(square.0) = Some((role.piece(), side.color()));
    }
    let one = |king| placement.matches(king).count() == 1;
    if one('K') && one('k') { Ok(()) } else { Err(FenFault::Kings) }
}

/// Board editors write `KQkq` whatever the position: a right without its king and rook is dropped.
fn allow_castling(setup: &mut BoardBuilder, rights: &str) -> Result<(), FenFault> {
    for letter in rights.chars().filter(|letter| *letter != '-') {
        let color = color_of(letter);
        let rook = match letter.to_ascii_lowercase() {
            'k' => File::H,
            'q' => File::A,
            _ => return Err(FenFault::Castling),
        };
        let home = |file, piece| {
            setup.square(Square::new(file, Rank::First.relative_to(color))) == Some((piece, color))
        };
        if home(File::E, Piece::King) && home(rook, Piece::Rook) {
            let rights = setup.castle_rights_mut(color);
            *if rook == File::H { &mut rights.short } else { &mut rights.long } = Some(rook);
        }
    }
    Ok(())
}
