//! What a search learns as it goes: which moves refute, and where the evaluation is wrong.

use cozy_chess::{BitBoard, Board, Color, File, Move, Piece};

const MAX_MERIT: i32 = 16_384;
const LANDINGS: usize = 2 * Piece::NUM * 64;
const SHAPE_BITS: u32 = 14;
/// Corrections are kept in finer units than scores, so that small errors add up.
const CORRECTION_GRAIN: i32 = 128;

/// A side's piece arriving on a square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing(u16);

impl Landing {
    pub fn of(board: &Board, piece: Piece, mv: Move) -> Self {
        Self((board.side_to_move() as u16 * Piece::NUM as u16 + piece as u16) * 64 + mv.to as u16)
    }
}

/// What the merit of a quiet move depends on, beyond the move.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// The last move of each side, the latest first.
    recent: [Option<Landing>; 2],
    under_pawns: BitBoard,
}

impl Setting {
    pub fn new(board: &Board, recent: [Option<Landing>; 2]) -> Self {
        let them = !board.side_to_move();
        let pawns = board.colored_pieces(them, Piece::Pawn);
        let beside = (pawns - File::H.bitboard()).0 << 1 | (pawns - File::A.bitboard()).0 >> 1;
        let under_pawns = BitBoard(if them == Color::White { beside << 8 } else { beside >> 8 });
        Self { recent, under_pawns }
    }

    fn squares(&self, board: &Board, mv: Move) -> usize {
        let danger = [mv.from, mv.to].map(|square| usize::from(self.under_pawns.has(square)));
        let kind = board.side_to_move() as usize * 4 + danger[0] * 2 + danger[1];
        (kind * 64 + mv.from as usize) * 64 + mv.to as usize
    }

    fn sequels(&self, landing: Landing) -> impl Iterator<Item = usize> {
        let row = |last: Landing| usize::from(last.0) * LANDINGS;
        self.recent.into_iter().flatten().map(move |last| row(last) + usize::from(landing.0))
    }
}

pub(super) struct History {
    /// How often quiet moves have refuted a position: in general, and after a given move.
    by_squares: Vec<i16>,
    after: Vec<i16>,
    captures: Vec<i16>,
    /// How far searches ended from the evaluation, by the pawns and by each side's pieces.
    corrections: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self {
            by_squares: vec![0; 8 * 64 * 64],
            after: vec![0; LANDINGS * LANDINGS],
            captures: vec![0; LANDINGS * Piece::NUM],
            corrections: vec![0; 6 << SHAPE_BITS],
        }
    }

    pub fn merit(&self, board: &Board, piece: Piece, mv: Move, setting: &Setting) -> i32 {
        let sequels = setting.sequels(Landing::of(board, piece, mv));
        let after: i32 = sequels.map(|at| i32::from(self.after[at])).sum();
        after + i32::from(self.by_squares[setting.squares(board, mv)])
    }

    pub fn reward(&mut self, board: &Board, piece: Piece, mv: Move, setting: &Setting, bonus: i32) {
        nudge(&mut self.by_squares[setting.squares(board, mv)], bonus);
        for at in setting.sequels(Landing::of(board, piece, mv)) {
            nudge(&mut self.after[at], bonus);
        }
    }

    pub fn capture_merit(&self, board: &Board, piece: Piece, mv: Move) -> i32 {
        self.captures[capture(board, piece, mv)].into()
    }

    pub fn reward_capture(&mut self, board: &Board, piece: Piece, mv: Move, bonus: i32) {
        nudge(&mut self.captures[capture(board, piece, mv)], bonus);
    }

    /// What to add to the evaluation of positions like this one.
    pub fn correction(&self, board: &Board) -> i32 {
        let sum: i32 = shapes(board).map(|at| i32::from(self.corrections[at])).iter().sum();
        sum / (3 * CORRECTION_GRAIN)
    }

    /// A search of that depth ended `error` above the corrected evaluation.
    pub fn correct(&mut self, board: &Board, error: i32, depth: i32) {
        let bonus = (2 * error * depth).clamp(-MAX_MERIT / 4, MAX_MERIT / 4);
        for at in shapes(board) {
            nudge(&mut self.corrections[at], bonus);
        }
    }
}

/// Moves towards the bonus, more slowly near the bounds.
fn nudge(merit: &mut i16, bonus: i32) {
    *merit += (bonus - i32::from(*merit) * bonus.abs() / MAX_MERIT) as i16;
}

fn capture(board: &Board, piece: Piece, mv: Move) -> usize {
    let taken = board.piece_on(mv.to).unwrap_or(Piece::Pawn);
    usize::from(Landing::of(board, piece, mv).0) * Piece::NUM + taken as usize
}

fn shapes(board: &Board) -> [usize; 3] {
    let pawns = board.pieces(Piece::Pawn);
    let heavy = board.pieces(Piece::Rook) | board.pieces(Piece::Queen);
    let (white, black) = (board.colors(Color::White), board.colors(Color::Black));
    let slot = |kind: usize, all: BitBoard, some: BitBoard| {
        let mixed = all.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ (all & some).0;
        let hash = mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - SHAPE_BITS);
        ((2 * kind + board.side_to_move() as usize) << SHAPE_BITS) + hash as usize
    };
    [slot(0, pawns, white), slot(1, white - pawns, heavy), slot(2, black - pawns, heavy)]
}
