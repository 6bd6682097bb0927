//! What a move wins once every capture on its square has been made.

use cozy_chess::{
    Board, Color, Move, Piece, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

pub(super) fn value(piece: Piece) -> i32 {
    [100, 320, 320, 500, 950, 0][piece as usize]
}

/// The piece that a legal move takes.
pub(super) fn victim(board: &Board, mv: Move) -> Option<Piece> {
    if board.colors(!board.side_to_move()).has(mv.to) {
        return board.piece_on(mv.to);
    }
    let en_passant = board.pieces(Piece::Pawn).has(mv.from) && mv.from.file() != mv.to.file();
    en_passant.then_some(Piece::Pawn)
}

/// Whether the exchange that `mv` opens wins `threshold` or more. Pins are ignored.
pub fn wins_at_least(board: &Board, mv: Move, threshold: i32) -> bool {
    let us = board.side_to_move();
    if board.colors(us).has(mv.to) {
        return threshold <= 0;
    }
    let mut balance = victim(board, mv).map_or(0, value) - threshold;
    if balance < 0 {
        return false;
    }
    balance -= board.piece_on(mv.from).map_or(0, value);
    if balance >= 0 {
        return true;
    }

    let diagonal = board.pieces(Piece::Bishop) | board.pieces(Piece::Queen);
    let straight = board.pieces(Piece::Rook) | board.pieces(Piece::Queen);
    let pawns =
        |side: Color| get_pawn_attacks(mv.to, !side) & board.colored_pieces(side, Piece::Pawn);
    let steppers = pawns(Color::White)
        | pawns(Color::Black)
        | get_knight_moves(mv.to) & board.pieces(Piece::Knight)
        | get_king_moves(mv.to) & board.pieces(Piece::King);
    let mut occupied = board.occupied() - mv.from.bitboard();
    let mut side = !us;
    loop {
        let sliders = get_bishop_moves(mv.to, occupied) & diagonal
            | get_rook_moves(mv.to, occupied) & straight;
        let attackers = (steppers | sliders) & occupied;
        let own = attackers & board.colors(side);
        let cheapest = Piece::ALL
            .into_iter()
            .find_map(|piece| Some((piece, (own & board.pieces(piece)).next_square()?)));
        let Some((piece, from)) = cheapest else { return side != us };
        if piece == Piece::King && attackers != own {
            return side != us;
        }
        occupied -= from.bitboard();
        balance = -balance - 1 - value(piece);
        if balance >= 0 {
            return side == us;
        }
        side = !side;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rook_behind_a_rook_joins_the_exchange() {
        let take = "d2d5".parse().unwrap();
        let alone: Board = "3r3k/8/8/3p4/8/8/3R4/7K w - - 0 1".parse().unwrap();
        let doubled: Board = "3r3k/8/8/3p4/8/8/3R4/3R3K w - - 0 1".parse().unwrap();
        assert!(wins_at_least(&alone, take, -400) && !wins_at_least(&alone, take, -399));
        assert!(wins_at_least(&doubled, take, 100) && !wins_at_least(&doubled, take, 101));
    }
}
