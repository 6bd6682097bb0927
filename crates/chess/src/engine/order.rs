//! The order in which moves are tried, and the history that it learns from.

use cozy_chess::{BitBoard, Board, Move, Piece, Rank, get_pawn_attacks};

use super::exchange::{value, victim, wins_at_least};
use crate::legality::reach;

const MOST_HISTORY: i32 = 16_384;
const LANDINGS: usize = 2 * Piece::NUM * 64;

/// A side's piece arriving on a square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing(u16);

impl Landing {
    pub fn of(board: &Board, mv: Move) -> Self {
        let piece = board.piece_on(mv.from).map_or(0, |piece| piece as u16);
        Self((board.side_to_move() as u16 * Piece::NUM as u16 + piece) * 64 + mv.to as u16)
    }
}

/// The last move of each side, the latest first.
pub(super) type Recent = [Option<Landing>; 2];

/// How often quiet moves have refuted a position: in general, and after a given move.
pub(super) struct History {
    by_squares: Vec<i16>,
    after: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self { by_squares: vec![0; 2 * 64 * 64], after: vec![0; LANDINGS * LANDINGS] }
    }

    fn squares(board: &Board, mv: Move) -> usize {
        (board.side_to_move() as usize * 64 + mv.from as usize) * 64 + mv.to as usize
    }

    fn sequels(board: &Board, mv: Move, recent: Recent) -> impl Iterator<Item = usize> {
        let landing = usize::from(Landing::of(board, mv).0);
        recent.into_iter().flatten().map(move |last| usize::from(last.0) * LANDINGS + landing)
    }

    pub fn merit(&self, board: &Board, mv: Move, recent: Recent) -> i32 {
        let after: i32 = Self::sequels(board, mv, recent).map(|at| i32::from(self.after[at])).sum();
        after + i32::from(self.by_squares[Self::squares(board, mv)])
    }

    pub fn reward(&mut self, board: &Board, mv: Move, recent: Recent, bonus: i32) {
        let nudge = |merit: &mut i16| {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / MOST_HISTORY) as i16;
        };
        nudge(&mut self.by_squares[Self::squares(board, mv)]);
        Self::sequels(board, mv, recent).for_each(|at| nudge(&mut self.after[at]));
    }
}

/// A capture or a promotion.
pub(super) fn is_loud(board: &Board, mv: Move) -> bool {
    mv.promotion.is_some() || victim(board, mv).is_some()
}

/// From where a piece of the side to move would attack the other king.
fn checking_squares(board: &Board, piece: Piece) -> BitBoard {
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
    mv: Move,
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
const LOSING: i32 = -(1 << 20);

/// Gives the table's move, the captures that do not lose, the quiet moves, then the other captures.
/// Each stage is listed only when it is reached.
pub(super) struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    recent: Recent,
    moves: Vec<Ranked>,
    /// Once set, no more quiet moves are given.
    pub loud_only: bool,
    /// With `loud_only`, the quiet moves that attack the king are still given.
    pub with_checks: bool,
}

impl Picker {
    /// `room` is an empty list to reuse, which [`Picker::into_room`] gives back.
    pub fn new(
        remembered: Option<Move>,
        killer: Option<Move>,
        recent: Recent,
        room: Vec<Ranked>,
    ) -> Self {
        Self {
            stage: Stage::Remembered,
            remembered,
            killer,
            recent,
            moves: room,
            loud_only: false,
            with_checks: false,
        }
    }

    pub fn into_room(mut self) -> Vec<Ranked> {
        self.moves.clear();
        self.moves
    }

    /// Whether the captures that do not lose have all been given.
    pub fn is_past_good_captures(&self) -> bool {
        self.stage == Stage::Rest
    }

    pub fn next(&mut self, board: &Board, history: &History) -> Option<Move> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::ListLoud;
            let wanted =
                |mv: &Move| board.is_legal(*mv) && (!self.loud_only || is_loud(board, *mv));
            self.remembered = self.remembered.filter(wanted);
            if self.remembered.is_some() {
                return self.remembered;
            }
        }
        if self.stage == Stage::ListLoud {
            self.stage = Stage::Loud;
            self.list(board, true, |mv| match mv.promotion {
                Some(Piece::Queen) | None => {
                    let gain = victim(board, mv).map_or(0, value) + mv.promotion.map_or(0, value);
                    8 * gain - board.piece_on(mv.from).map_or(0, |piece| piece as i32)
                }
                Some(_) => 2 * LOSING,
            });
        }
        while self.stage == Stage::Loud {
            match self.best().filter(|at| self.moves[*at].rank > 0) {
                Some(at) if wins_at_least(board, self.moves[at].mv, -20) => {
                    return Some(self.moves.swap_remove(at).mv);
                }
                Some(at) => self.moves[at].rank += LOSING,
                None => {
                    self.stage = Stage::Rest;
                    let (killer, recent) = (self.killer, self.recent);
                    if !self.loud_only || self.with_checks {
                        self.list(board, false, |mv| {
                            if Some(mv) == killer {
                                KILLER
                            } else {
                                history.merit(board, mv, recent)
                            }
                        });
                    }
                }
            }
        }
        if self.loud_only && !self.with_checks {
            self.moves.retain(|ranked| ranked.rank < LOSING / 2);
        }
        self.best().map(|at| self.moves.swap_remove(at).mv)
    }

    fn best(&self) -> Option<usize> {
        self.moves.iter().enumerate().max_by_key(|(_, ranked)| ranked.rank).map(|(at, _)| at)
    }

    fn list(&mut self, board: &Board, loud: bool, rank: impl Fn(Move) -> i32) {
        let us = board.side_to_move();
        let en_passant = board.en_passant().map_or(BitBoard::EMPTY, |file| {
            file.bitboard() & Rank::Sixth.relative_to(us).bitboard()
        });
        let for_pawns = en_passant | Rank::Eighth.relative_to(us).bitboard();
        board.generate_moves(|mut moves| {
            let pawn_targets = if moves.piece == Piece::Pawn { for_pawns } else { BitBoard::EMPTY };
            let targets = board.colors(!us) | pawn_targets;
            moves.to &= if loud { targets } else { !targets };
            if !loud && self.loud_only {
                moves.to &= checking_squares(board, moves.piece);
            }
            for mv in moves.into_iter().filter(|mv| Some(*mv) != self.remembered) {
                self.moves.push(Ranked { mv, rank: rank(mv) });
            }
            false
        });
    }
}
