//! What the evaluation sees in a position, as counts of its terms.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Rank, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_rook_moves,
};

use super::terms::*;
use crate::position::on_one_colour;

const OFFICERS: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];
const MOBILITY: [usize; 4] = [KNIGHT_MOBILITY, BISHOP_MOBILITY, ROOK_MOBILITY, QUEEN_MOBILITY];

/// Above what sixteen men can count.
const MOST_COUNTS: usize = 256;

/// The terms that count for one side, and how often.
pub(super) struct Tally {
    counts: [(u16, i16); MOST_COUNTS],
    len: u8,
}

impl Tally {
    pub fn counts(&self) -> &[(u16, i16)] {
        &self.counts[..self.len.into()]
    }

    fn add(&mut self, term: usize, times: i32) {
        self.counts[usize::from(self.len)] = (term as u16, times as i16);
        self.len += u8::from(times != 0);
    }
}

/// The side to move, then the other.
#[inline(always)]
pub(super) fn count(board: &Board) -> [Tally; 2] {
    let us = board.side_to_move();
    let mut tallies = [const { Tally { counts: [(0, 0); MOST_COUNTS], len: 0 } }; 2];
    let [ours, theirs] = &mut tallies;
    let (near, far) = (develop(board, us, ours), develop(board, !us, theirs));
    engage(board, us, &near, &far, ours);
    engage(board, !us, &far, &near, theirs);
    ours.add(TEMPO, 1);
    theirs.add(TEMPO + 1, 1);
    tallies
}

/// The squares that one side attacks.
struct Reach {
    by: [BitBoard; Piece::NUM],
    any: BitBoard,
    twice: BitBoard,
    king_attackers: usize,
}

impl Reach {
    fn include(&mut self, piece: Piece, squares: BitBoard) {
        self.by[piece as usize] |= squares;
        self.twice |= self.any & squares;
        self.any |= squares;
    }
}

fn forward(squares: BitBoard, side: Color) -> BitBoard {
    BitBoard(if side == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::H.bitboard()).0 << 1 | (squares - File::A.bitboard()).0 >> 1)
}

/// Every square in front of these, on their files.
fn ahead(squares: BitBoard, side: Color) -> BitBoard {
    let mut bits = forward(squares, side).0;
    for step in [8, 16, 32] {
        bits |= if side == Color::White { bits << step } else { bits >> step };
    }
    BitBoard(bits)
}

pub(super) fn pawn_attacks(pawns: BitBoard, side: Color) -> BitBoard {
    beside(forward(pawns, side))
}

pub(super) fn distance(a: Square, b: Square) -> usize {
    let files = (a.file() as usize).abs_diff(b.file() as usize);
    files.max((a.rank() as usize).abs_diff(b.rank() as usize))
}

fn rank(square: Square, side: Color) -> usize {
    square.rank().relative_to(side) as usize
}

fn many(squares: BitBoard) -> i32 {
    squares.len() as i32
}

#[inline(always)]
fn placement(board: &Board, us: Color, tally: &mut Tally) {
    let is_left = |side| board.king(side).file() < File::E;
    let mirror = 7 * usize::from(is_left(us)) + 56 * usize::from(us == Color::Black);
    let wings = PLACEMENT + 6 * 64 * usize::from(is_left(us) != is_left(!us));
    for piece in Piece::ALL {
        let squares = board.colored_pieces(us, piece);
        let mut number = 0;
        for square in squares {
            tally.add(wings + 64 * piece as usize + (square as usize ^ mirror), 1);
            number += 1;
        }
        if piece != Piece::King {
            tally.add(MATERIAL + piece as usize, number);
        }
    }
}

fn king_zone(board: &Board, side: Color) -> BitBoard {
    let around = get_king_moves(board.king(side));
    around | forward(around, side)
}

/// The terms that need nothing of the other side's attacks.
#[inline(always)]
fn develop(board: &Board, us: Color, tally: &mut Tally) -> Reach {
    let pawns = board.colored_pieces(us, Piece::Pawn);
    let their_pawns = board.colored_pieces(!us, Piece::Pawn);
    let king = board.king(us);
    let none = BitBoard::EMPTY;
    let mut reach = Reach { by: [none; Piece::NUM], any: none, twice: none, king_attackers: 0 };
    reach.include(Piece::Pawn, pawn_attacks(pawns, us));
    reach.include(Piece::King, get_king_moves(king));
    placement(board, us, tally);
    structure(pawns, their_pawns, us, tally);
    shelter(king, pawns, their_pawns, us, tally);

    let stuck = pawns & forward(board.occupied(), !us);
    let room = !(stuck | king.bitboard() | pawn_attacks(their_pawns, !us));
    let zone = king_zone(board, !us);
    let outposts = pawn_attacks(pawns, us) - beside(ahead(their_pawns, !us));
    // Pieces in a battery see through each other.
    let diagonal = board.occupied() - board.colored_pieces(us, Piece::Queen);
    let straight = diagonal - board.colored_pieces(us, Piece::Rook);
    for (nth, piece) in OFFICERS.into_iter().enumerate() {
        for square in board.colored_pieces(us, piece) {
            let attacks = match piece {
                Piece::Knight => get_knight_moves(square),
                Piece::Bishop => get_bishop_moves(square, diagonal),
                Piece::Rook => get_rook_moves(square, straight),
                _ => {
                    get_bishop_moves(square, board.occupied())
                        | get_rook_moves(square, board.occupied())
                }
            };
            reach.include(piece, attacks);
            tally.add(MOBILITY[nth] + (attacks & room).len() as usize, 1);
            if !attacks.is_disjoint(zone) {
                reach.king_attackers += 1;
                tally.add(KING_ZONE_ATTACK + nth, many(attacks & zone));
            }
            if nth < 2 && outposts.has(square) && rank(square, us) >= 3 {
                tally.add(OUTPOST + nth, 1);
            }
            if piece == Piece::Bishop {
                let dark = BitBoard::DARK_SQUARES;
                tally.add(
                    BISHOP_OWN_PAWNS,
                    many(pawns & if dark.has(square) { dark } else { !dark }),
                );
            }
            let file = square.file().bitboard();
            if piece == Piece::Rook && pawns.is_disjoint(file) {
                tally.add(ROOK_FILE + usize::from(!their_pawns.is_disjoint(file)), 1);
            }
        }
    }
    let bishops = board.colored_pieces(us, Piece::Bishop);
    let minors = bishops | board.colored_pieces(us, Piece::Knight);
    tally.add(BISHOP_PAIR, (bishops.len() >= 2).into());
    let all_bishops = board.pieces(Piece::Bishop);
    let opposed = bishops.len() == 1 && all_bishops.len() == 2 && !on_one_colour(all_bishops);
    tally.add(BISHOPS_OPPOSED, opposed.into());
    let rights = board.castle_rights(us);
    tally.add(CASTLING, i32::from(rights.short.is_some()) + i32::from(rights.long.is_some()));
    tally.add(MINOR_BEHIND_PAWN, many(forward(minors, us) & board.pieces(Piece::Pawn)));
    reach
}

#[inline(always)]
fn structure(pawns: BitBoard, theirs: BitBoard, us: Color, tally: &mut Tally) {
    for pawn in pawns & beside(pawns) {
        tally.add(PAWN_ABREAST + rank(pawn, us), 1);
    }
    for pawn in pawns & pawn_attacks(pawns, us) {
        tally.add(PAWN_DEFENDED + rank(pawn, us), 1);
    }
    let (front, back) = (ahead(pawns, us), ahead(pawns, !us));
    let isolated = pawns - beside(front | back | pawns);
    let held_back = forward(pawn_attacks(theirs, !us), !us);
    let backward = (pawns & held_back) - beside(front | pawns) - isolated;
    tally.add(PAWN_ISOLATED, many(isolated));
    tally.add(PAWN_BACKWARD, many(backward));
    tally.add(PAWN_LOCKED, many(forward(pawns, us) & theirs));
    tally.add(PAWN_DOUBLED, many(pawns & back));
    tally.add(PAWN_WEAK_ON_OPEN_FILE, many((isolated | backward) - ahead(theirs, !us)));
}

#[inline(always)]
fn shelter(king: Square, pawns: BitBoard, theirs: BitBoard, us: Color, tally: &mut Tally) {
    let middle = (king.file() as usize).clamp(1, 6);
    let front = !ahead(king.rank().bitboard(), !us);
    for file in (middle - 1..=middle + 1).map(File::index) {
        let nearest = |pawns: BitBoard| {
            let on_file = pawns & front & file.bitboard();
            let from_home = if us == Color::White { on_file } else { on_file.flip_ranks() };
            from_home.next_square().map_or(0, |pawn| pawn.rank() as usize)
        };
        tally.add(SHELTER + 8 * usize::from(file != king.file()) + nearest(pawns), 1);
        tally.add(STORM + nearest(theirs), 1);
    }
}

/// The terms that weigh one side's attacks against the other's.
#[inline(always)]
fn engage(board: &Board, us: Color, ours: &Reach, theirs: &Reach, tally: &mut Tally) {
    passers(board, us, theirs, tally);
    king_attack(board, us, ours, theirs, tally);

    let by = |piece: Piece| ours.by[piece as usize];
    let by_their_pawns = theirs.by[Piece::Pawn as usize];
    let men = board.colors(!us) - board.pieces(Piece::King);
    let their_pawns = men & board.pieces(Piece::Pawn);
    let targets = men - (their_pawns & by_their_pawns);
    for (term, attacks) in [
        (THREAT_BY_PAWN, by(Piece::Pawn) - their_pawns),
        (THREAT_BY_MINOR, by(Piece::Knight) | by(Piece::Bishop)),
        (THREAT_BY_ROOK, by(Piece::Rook)),
    ] {
        for victim in (targets & attacks).into_iter().filter_map(|at| board.piece_on(at)) {
            tally.add(term + victim as usize, 1);
        }
    }
    tally.add(THREAT_UNDEFENDED, many((men & ours.any) - theirs.any));
    let pushes = forward(board.colored_pieces(us, Piece::Pawn), us) - board.occupied();
    let safe = (pushes - by_their_pawns) & (ours.any | !theirs.any);
    tally.add(THREAT_BY_PUSH, many(pawn_attacks(safe, us) & (men - their_pawns)));
}

#[inline(always)]
fn passers(board: &Board, us: Color, theirs: &Reach, tally: &mut Tally) {
    let pawns = board.colored_pieces(us, Piece::Pawn);
    let barred = ahead(board.colored_pieces(!us, Piece::Pawn), !us);
    for pawn in pawns - barred - beside(barred) - ahead(pawns, !us) {
        let rank = rank(pawn, us);
        tally.add(PASSER + rank, 1);
        let stop = Square::new(pawn.file(), Rank::index(rank + 1).relative_to(us));
        if board.occupied().has(stop) {
            tally.add(PASSER_BLOCKED + rank, 1);
        } else if !theirs.any.has(stop) {
            tally.add(PASSER_FREE + rank, 1);
        }
        if rank > 2 {
            tally.add(PASSER_OWN_KING + distance(board.king(us), stop), rank as i32 - 2);
            tally.add(PASSER_THEIR_KING + distance(board.king(!us), stop), rank as i32 - 2);
        }
        if (board.colors(!us) - board.pieces(Piece::Pawn)).len() == 1 {
            let goal = Square::new(pawn.file(), Rank::Eighth.relative_to(us));
            let steps = (7 - rank).min(5) + usize::from(board.side_to_move() != us);
            tally.add(PASSER_UNSTOPPABLE, (steps < distance(board.king(!us), goal)).into());
        }
    }
}

#[inline(always)]
fn king_attack(board: &Board, us: Color, ours: &Reach, theirs: &Reach, tally: &mut Tally) {
    let king = board.king(!us);
    let royal = theirs.by[Piece::King as usize] | theirs.by[Piece::Queen as usize];
    let weak = (ours.any - theirs.twice) & (!theirs.any | royal);
    let safe = (!theirs.any | (weak & ours.twice)) - board.colors(us);
    let diagonal = get_bishop_moves(king, board.occupied());
    let straight = get_rook_moves(king, board.occupied());
    let checks = [get_knight_moves(king), diagonal, straight, diagonal | straight];
    for (nth, piece) in OFFICERS.into_iter().enumerate() {
        tally.add(SAFE_CHECK + nth, many(checks[nth] & safe & ours.by[piece as usize]).min(2));
    }
    if !board.colored_pieces(us, Piece::Queen).is_empty() {
        tally.add(KING_ATTACKERS + ours.king_attackers.min(4), 1);
        tally.add(KING_WEAK_SQUARES + ((weak & get_king_moves(king)).len() as usize).min(4), 1);
        tally.add(KING_OPEN_LINES, many((diagonal | straight) - board.colors(!us)));
    }
}
