//! The order in which moves are tried.

use cozy_chess::{BitBoard, Board, Move, Piece, Rank, get_pawn_attacks};

use super::exchange::{value, victim, wins_at_least};
use super::history::{History, Setting};
use crate::legality::reach;

/// A capture or a promotion.
pub(super) fn is_loud(board: &Board, mv: Move) -> bool {
    mv.promotion.is_some() || victim(board, mv).is_some()
}

/// From where a piece of the side to move would attack the other king.
pub(super) fn checking_squares(board: &Board, piece: Piece) -> BitBoard {
    let them = !board.side_to_move();
    let (king, empty) = (board.king(them), BitBoard::EMPTY);
    match piece {
        Piece::King => empty,
        Piece::Pawn => get_pawn_attacks(king, them),
        _ => reach(piece, them, king, empty, board.occupied()),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ranked {
    pub mv: Move,
    pub piece: Piece,
    rank: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListLoud,
    Loud,
    Rest,
}

const KILLER: i32 = 1 << 20;
const WINNING: i32 = 1 << 16;
const LOSING: i32 = -(1 << 20);
/// What giving check adds to the merit of a quiet move.
const CHECK: i32 = 4000;

/// Gives the table's move, the captures that do not lose, the quiet moves, then the other captures.
/// Each stage is listed only when it is reached.
pub(super) struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    setting: Setting,
    moves: Vec<Ranked>,
    loud_only: bool,
    with_checks: bool,
}

impl Picker {
    /// `room` is an empty list to reuse, which [`Picker::into_room`] gives back.
    pub fn new(
        remembered: Option<Move>,
        killer: Option<Move>,
        setting: Setting,
        room: Vec<Ranked>,
    ) -> Self {
        let stage = Stage::Remembered;
        Self {
            stage,
            remembered,
            killer,
            setting,
            moves: room,
            loud_only: false,
            with_checks: false,
        }
    }

    pub fn into_room(mut self) -> Vec<Ranked> {
        self.moves.clear();
        self.moves
    }

    /// From now on no quiet move is given, or only those that attack the king.
    pub fn skip_quiets(&mut self, board: &Board, with_checks: bool) {
        (self.loud_only, self.with_checks) = (true, with_checks);
        if self.stage == Stage::Rest {
            self.moves.retain(|Ranked { mv, piece, rank }| {
                *rank < LOSING / 2 || with_checks && checking_squares(board, *piece).has(mv.to)
            });
        }
    }

    pub fn skips_quiets(&self) -> bool {
        self.loud_only
    }

    /// Whether the captures that do not lose have all been given.
    pub fn is_past_good_captures(&self) -> bool {
        self.stage == Stage::Rest
    }

    pub fn next(&mut self, board: &Board, history: &History) -> Option<Ranked> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::ListLoud;
            let wanted =
                |mv: &Move| (!self.loud_only || is_loud(board, *mv)) && board.is_legal(*mv);
            self.remembered = self.remembered.filter(wanted);
            if let Some(mv) = self.remembered {
                return Some(Ranked { mv, piece: board.piece_on(mv.from)?, rank: 0 });
            }
        }
        if self.stage == Stage::ListLoud {
            self.stage = Stage::Loud;
            self.list_loud(board, history);
        }
        while self.stage == Stage::Loud {
            match self.best().filter(|at| self.moves[*at].rank > 0) {
                Some(at) if wins_at_least(board, self.moves[at].mv, -20) => {
                    return Some(self.moves.swap_remove(at));
                }
                Some(at) => self.moves[at].rank += LOSING,
                None => {
                    self.stage = Stage::Rest;
                    if !self.loud_only || self.with_checks {
                        self.list_quiet(board, history);
                    }
                }
            }
        }
        self.best().map(|at| self.moves.swap_remove(at))
    }

    fn best(&self) -> Option<usize> {
        // The place rides in the low bits, so that the loop has no branch.
        let keyed = |(at, ranked): (usize, &Ranked)| ranked.rank << 8 | at as i32;
        self.moves.iter().enumerate().map(keyed).max().map(|key| key as u8 as usize)
    }

    fn list_loud(&mut self, board: &Board, history: &History) {
        let (theirs, for_pawns) = loud_squares(board);
        board.generate_moves(|mut moves| {
            let piece = moves.piece;
            moves.to &= if piece == Piece::Pawn { for_pawns } else { theirs };
            for mv in moves.into_iter().filter(|mv| Some(*mv) != self.remembered) {
                let gain = victim(board, mv).map_or(0, value) + mv.promotion.map_or(0, value);
                let rank = match mv.promotion {
                    Some(Piece::Queen) | None => {
                        WINNING + 8 * gain + history.capture_merit(board, piece, mv) / 8
                            - 16 * piece as i32
                    }
                    Some(_) => 2 * LOSING,
                };
                self.moves.push(Ranked { mv, piece, rank });
            }
            false
        });
    }

    fn list_quiet(&mut self, board: &Board, history: &History) {
        let (theirs, for_pawns) = loud_squares(board);
        board.generate_moves(|mut moves| {
            let (piece, checks) = (moves.piece, checking_squares(board, moves.piece));
            moves.to -= if piece == Piece::Pawn { for_pawns } else { theirs };
            if self.loud_only {
                moves.to &= checks;
            }
            for mv in moves.into_iter().filter(|mv| Some(*mv) != self.remembered) {
                let rank = history.merit(board, piece, mv, &self.setting)
                    + CHECK * i32::from(checks.has(mv.to))
                    + KILLER * i32::from(Some(mv) == self.killer);
                self.moves.push(Ranked { mv, piece, rank });
            }
            false
        });
    }
}

/// Where a move of a piece is loud, and where a pawn's is.
fn loud_squares(board: &Board) -> (BitBoard, BitBoard) {
    let us = board.side_to_move();
    let en_passant = board
        .en_passant()
        .map_or(BitBoard::EMPTY, |file| file.bitboard() & Rank::Sixth.relative_to(us).bitboard());
    let theirs = board.colors(!us);
    (theirs, theirs | en_passant | Rank::Eighth.relative_to(us).bitboard())
}
