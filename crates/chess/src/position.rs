//! One position and its legal moves. This is where `cozy-chess` meets the usual conventions.

use cozy_chess::{BitBoard, Board, File, Piece, Rank, get_pawn_attacks};

use crate::{Move, Role, Side, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    /// Plies since a capture or a pawn move. The board's own count stops at 100.
    pub(crate) quiet_plies: u32,
}

impl Position {
    pub fn turn(&self) -> Side {
        Side::of(self.board.side_to_move())
    }

    /// The number that a score sheet gives the next move.
    pub fn move_number(&self) -> u16 {
        self.board.fullmove_number()
    }

    pub fn piece_on(&self, square: Square) -> Option<(Side, Role)> {
        Some((Side::of(self.board.color_on(square.0)?), Role::of(self.board.piece_on(square.0)?)))
    }

    pub fn count(&self, side: Side, role: Role) -> u32 {
        self.board.colored_pieces(side.color(), role.piece()).len()
    }

    /// The square of the king in check.
    pub fn check(&self) -> Option<Square> {
        (!self.board.checkers().is_empty())
            .then(|| Square(self.board.king(self.board.side_to_move())))
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        board_moves(&self.board).into_iter().map(|mv| public_move(&self.board, mv)).collect()
    }

    /// The legal moves that land on a square: far fewer to list than all of them.
    pub(crate) fn legal_moves_to(&self, to: Square) -> Vec<Move> {
        // The board writes castling as the king taking its own rook.
        let targets = to.0.bitboard() | self.board.colors(self.board.side_to_move());
        let mut moves = Vec::new();
        self.board.generate_moves(|mut some| {
            some.to &= targets;
            let public = some.into_iter().map(|mv| public_move(&self.board, mv));
            moves.extend(public.filter(|mv| mv.to == to));
            false
        });
        moves
    }

    pub fn can_move(&self) -> bool {
        self.board.generate_moves(|_| true)
    }

    pub fn is_mate(&self) -> bool {
        self.check().is_some() && !self.can_move()
    }

    /// The position after `mv`, if it is legal.
    pub fn play(&self, mv: Move) -> Option<Self> {
        let mv = self.board_move(mv)?;
        let mut board = self.board.clone();
        board.play_unchecked(mv);
        let quiet_plies =
            if board.halfmove_clock() == 0 { 0 } else { self.quiet_plies.saturating_add(1) };
        Some(Self { board, quiet_plies })
    }

    /// The position if the side to move could pass; `None` in check.
    pub(crate) fn passed(&self) -> Option<Self> {
        Some(Self { board: self.board.null_move()?, ..*self })
    }

    pub fn is_castling(&self, mv: Move) -> bool {
        self.board.piece_on(mv.from.0) == Some(Piece::King)
            && (mv.from.0.file() as u8).abs_diff(mv.to.0.file() as u8) == 2
    }

    pub fn is_en_passant(&self, mv: Move) -> bool {
        self.board.piece_on(mv.from.0) == Some(Piece::Pawn)
            && mv.from.0.file() != mv.to.0.file()
            && !self.board.occupied().has(mv.to.0)
    }

    /// What a legal move takes.
    pub fn captured_by(&self, mv: Move) -> Option<Role> {
        let taken = self.board.piece_on(mv.to.0).map(Role::of);
        taken.or(self.is_en_passant(mv).then_some(Role::Pawn))
    }

    /// Whether some series of legal moves could let `side` mate, judging by material alone.
    pub fn could_mate(&self, side: Side) -> bool {
        let board = &self.board;
        let ours = board.colors(side.color()) - board.pieces(Piece::King);
        let knights = board.pieces(Piece::Knight);
        let bishops = board.pieces(Piece::Bishop);
        if ours.is_empty() {
            false
        } else if ours.len() == 1 && ours.is_subset(knights) {
            // The mated king must be hemmed in by a piece of its own that cannot take the knight.
            let theirs = board.colors(!side.color());
            !(theirs - board.pieces(Piece::King) - board.pieces(Piece::Queen)).is_empty()
        } else if ours.is_subset(bishops) {
            !on_one_colour(bishops) || !(knights | board.pieces(Piece::Pawn)).is_empty()
        } else {
            true
        }
    }

    /// How many series of `depth` legal moves start here.
    pub fn perft(&self, depth: u8) -> u64 {
        perft(&self.board, depth)
    }

    /// The legal move as the board writes it: castling is the king taking its rook.
    pub(crate) fn board_move(&self, mv: Move) -> Option<cozy_chess::Move> {
        let (from, mut to) = (mv.from.0, mv.to.0);
        if self.board.colors(self.board.side_to_move()).has(to) {
            return None;
        }
        if self.is_castling(mv) {
            let rook = if to.file() > from.file() { File::H } else { File::A };
            to = cozy_chess::Square::new(rook, to.rank());
        }
        let found = cozy_chess::Move { from, to, promotion: mv.promotion.map(Role::piece) };
        (self.board.is_legal(found) && public_move(&self.board, found) == mv).then_some(found)
    }
}

pub(crate) fn board_moves(board: &Board) -> Vec<cozy_chess::Move> {
    let mut moves = Vec::new();
    board.generate_moves(|some| {
        moves.extend(some);
        false
    });
    moves
}

pub(crate) fn public_move(board: &Board, mv: cozy_chess::Move) -> Move {
    let mut to = mv.to;
    if board.colors(board.side_to_move()).has(to) {
        let file = if to.file() > mv.from.file() { File::G } else { File::C };
        to = cozy_chess::Square::new(file, to.rank());
    }
    Move { from: Square(mv.from), to: Square(to), promotion: mv.promotion.map(Role::of) }
}

/// The en-passant square, only if the capture is legal.
pub(crate) fn en_passant_target(board: &Board) -> Option<cozy_chess::Square> {
    let us = board.side_to_move();
    let to = cozy_chess::Square::new(board.en_passant()?, Rank::Sixth.relative_to(us));
    let takers = get_pawn_attacks(to, !us) & board.colored_pieces(us, Piece::Pawn);
    let legal = |from| board.is_legal(cozy_chess::Move { from, to, promotion: None });
    takers.into_iter().any(legal).then_some(to)
}

/// Equal for positions that the repetition rule holds to be the same.
pub(crate) fn repetition_key(board: &Board) -> u64 {
    if en_passant_target(board).is_some() { board.hash() } else { board.hash_without_ep() }
}

/// Two kings, one minor piece, or bishops all on one colour.
pub(crate) fn is_dead(board: &Board) -> bool {
    let others = board.occupied() - board.pieces(Piece::King);
    let bishops = board.pieces(Piece::Bishop);
    (others == bishops && on_one_colour(bishops))
        || (others == board.pieces(Piece::Knight) && others.len() == 1)
}

pub(crate) fn on_one_colour(squares: BitBoard) -> bool {
    squares.is_subset(BitBoard::DARK_SQUARES) || squares.is_subset(BitBoard::LIGHT_SQUARES)
}

fn perft(board: &Board, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut count = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            count += moves.len() as u64;
            return false;
        }
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            count += perft(&next, depth - 1);
        }
        false
    });
    count
}
