//! Why a move is refused, in terms that teach the rule.

use cozy_chess::{
    BitBoard, Color, Piece, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_pawn_quiets, get_rook_moves,
};

use crate::{Move, Position, Refusal, Role};

impl Position {
    /// `Ok` if the move is legal, else the reason why not.
    pub fn judge(&self, mv: Move) -> Result<(), Refusal> {
        if self.board_move(mv).is_some() {
            return Ok(());
        }
        let us = self.board.side_to_move();
        let own = self.board.colors(us);
        let piece = self.board.piece_on(mv.from.0).filter(|_| own.has(mv.from.0));
        let piece = piece.ok_or(Refusal::NotYourPiece)?;
        let reached = reach(piece, us, mv.from.0, own, self.board.colors(!us)).has(mv.to.0);
        let legal_as = |promotion| self.board_move(Move { promotion, ..mv }).is_some();
        Err(if legal_as(Some(Role::Queen)) {
            Refusal::NeedsPromotion
        } else if reached && !legal_as(None) {
            Refusal::KingInCheck
        } else {
            Refusal::IllegalMove
        })
    }
}

/// Where a piece could go if checks did not count. Castling and en passant are left out.
pub(crate) fn reach(
    piece: Piece,
    color: Color,
    from: cozy_chess::Square,
    own: BitBoard,
    theirs: BitBoard,
) -> BitBoard {
    let all = own | theirs;
    let squares = match piece {
        Piece::Pawn => get_pawn_quiets(from, color, all) | get_pawn_attacks(from, color) & theirs,
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, all),
        Piece::Rook => get_rook_moves(from, all),
        Piece::Queen => get_bishop_moves(from, all) | get_rook_moves(from, all),
        Piece::King => get_king_moves(from),
    };
    squares - own
}
