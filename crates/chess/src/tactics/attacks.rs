//! Who attacks, defends and pins whom.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_between_rays, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use crate::Role;
use crate::position::board_moves;

/// In pawns. The king outweighs everything, since it must always be saved.
pub(super) fn worth(piece: Piece) -> i32 {
    if piece == Piece::King { 99 } else { Role::of(piece).points() }
}

pub(super) fn worth_on(board: &Board, square: Square) -> i32 {
    board.piece_on(square).map_or(0, worth)
}

pub(super) fn slides(piece: Piece) -> bool {
    matches!(piece, Piece::Bishop | Piece::Rook | Piece::Queen)
}

fn hit_by(piece: Piece, color: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, color),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, occupied),
        Piece::Rook => get_rook_moves(from, occupied),
        Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Piece::King => get_king_moves(from),
    }
}

/// The squares that the piece on `from` attacks or defends.
pub(super) fn hits(board: &Board, from: Square) -> BitBoard {
    let man = board.piece_on(from).zip(board.color_on(from));
    man.map_or(BitBoard::EMPTY, |(piece, color)| hit_by(piece, color, from, board.occupied()))
}

fn attackers_through(board: &Board, color: Color, square: Square, occupied: BitBoard) -> BitBoard {
    let of = |piece| hit_by(piece, !color, square, occupied) & board.colored_pieces(color, piece);
    Piece::ALL.into_iter().fold(BitBoard::EMPTY, |all, piece| all | of(piece))
}

pub(crate) fn attackers(board: &Board, color: Color, square: Square) -> BitBoard {
    attackers_through(board, color, square, board.occupied())
}

/// Nothing defends the piece, even from behind its attacker.
pub(crate) fn is_loose(board: &Board, square: Square) -> bool {
    let Some(color) = board.color_on(square) else { return false };
    let occupied = board.occupied() - attackers(board, !color, square);
    attackers_through(board, color, square, occupied).is_empty()
}

/// It can be taken for nothing, or by a cheaper piece.
pub(super) fn is_in_danger(board: &Board, square: Square) -> bool {
    let Some(color) = board.color_on(square) else { return false };
    let enemies = attackers(board, !color, square);
    let is_cheaper = |enemy| worth_on(board, enemy) < worth_on(board, square);
    !enemies.is_empty() && (is_loose(board, square) || enemies.into_iter().any(is_cheaper))
}

/// A piece of the side to move is in danger where it stands and wherever it can go.
pub(super) fn is_trapped(board: &Board, square: Square) -> bool {
    let escapes = |mv: cozy_chess::Move| {
        let mut after = board.clone();
        after.play_unchecked(mv);
        worth_on(board, mv.to) >= worth_on(board, square) || !is_in_danger(&after, mv.to)
    };
    !matches!(board.piece_on(square), None | Some(Piece::Pawn | Piece::King))
        && board.checkers().is_empty()
        && !board.pinned().has(square)
        && is_in_danger(board, square)
        && !board_moves(board).into_iter().filter(|mv| mv.from == square).any(escapes)
}

/// Each piece of the side to move that shields its king, with the piece that pins it.
pub(super) fn pins(board: &Board) -> impl Iterator<Item = (Square, Square)> {
    let us = board.side_to_move();
    let king = board.king(us);
    let sliders = attackers_through(board, !us, king, board.colors(!us));
    sliders.into_iter().filter_map(move |pinner| {
        let between = get_between_rays(pinner, king) & board.occupied();
        (between.len() == 1).then_some((between.next_square()?, pinner))
    })
}
