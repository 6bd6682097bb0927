//! Why a move is refused, in terms that teach the rule.

use cozy_chess::{
    BitBoard, Color, File, Piece, get_between_rays, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_pawn_quiets, get_rook_moves,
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
        } else if (reached || self.could_castle(mv)) && !legal_as(None) {
            Refusal::KingInCheck
        } else {
            Refusal::IllegalMove
        })
    }

    /// Whether this is a castling that only a check can forbid: the right is kept, the way is free.
    fn could_castle(&self, mv: Move) -> bool {
        let us = self.board.side_to_move();
        let (king, rights) = (self.board.king(us), self.board.castle_rights(us));
        let rook = match mv.to.0.file() {
            File::G => rights.short,
            File::C => rights.long,
            _ => None,
        };
        let is_free = |file| {
            let rook = cozy_chess::Square::new(file, king.rank());
            get_between_rays(king, rook).is_disjoint(self.board.occupied())
        };
        mv.from.0 == king && mv.to.0.rank() == king.rank() && rook.is_some_and(is_free)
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
