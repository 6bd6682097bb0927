//! The worth of a quiet position: a middlegame and an endgame sum, blended by the material left.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::features::{self, distance};
use super::terms::WEIGHT_COUNT;
use super::weights::WEIGHTS;
use crate::Position;
use crate::position::on_one_colour;

const FULL_PHASE: i32 = 24;
const FULL_SCALE: i32 = 64;
/// Above any ordinary lead and below any mate.
const WON_ENDING: i32 = 1500;

/// Both halves of a weight in one number, so that one addition sums both.
const PACKED: [i64; WEIGHT_COUNT] = {
    let mut packed = [0; WEIGHT_COUNT];
    let mut at = 0;
    while at < WEIGHT_COUNT {
        packed[at] = ((WEIGHTS[at][1] as i64) << 32) + WEIGHTS[at][0] as i64;
        at += 1;
    }
    packed
};

/// In hundredths of a pawn, for the side to move.
pub(super) fn evaluate(board: &Board) -> i32 {
    let for_white = lone_king(board).unwrap_or_else(|| {
        let (middle, end) = sums(board);
        let phase = phase(board);
        let end = end * scale(board, end) / FULL_SCALE;
        (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE
    });
    if board.side_to_move() == Color::White { for_white } else { -for_white }
}

/// A position as the tuner sees it: the evaluation for White is linear in the weights.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The index of a weight, and how often it counts.
    pub counts: Vec<(u16, i16)>,
    /// What the middlegame and the endgame halves are multiplied by.
    pub shares: [f32; 2],
}

/// `None` for the endings that a rule judges instead of the weights.
pub fn trace(position: &Position) -> Option<Trace> {
    let board = &position.board;
    if lone_king(board).is_some() {
        return None;
    }
    let mut all = [0; WEIGHT_COUNT];
    features::count(board, &mut |weight, times| all[weight] += times as i16);
    let middle = phase(board) as f32 / FULL_PHASE as f32;
    let scale = scale(board, sums(board).1) as f32 / FULL_SCALE as f32;
    Some(Trace {
        counts: (0..).zip(all).filter(|(_, times)| *times != 0).collect(),
        shares: [middle, (1.0 - middle) * scale],
    })
}

fn sums(board: &Board) -> (i32, i32) {
    let mut sum = 0;
    features::count(board, &mut |weight, times| sum += PACKED[weight] * i64::from(times));
    (sum as i32, ((sum + (1 << 31)) >> 32) as i32)
}

/// The pieces among `squares`, weighed as minor, rook and queen.
fn weigh(board: &Board, squares: BitBoard, [minor, rook, queen]: [u32; 3]) -> i32 {
    let count = |piece| (board.pieces(piece) & squares).len();
    let minors = count(Piece::Knight) + count(Piece::Bishop);
    (minor * minors + rook * count(Piece::Rook) + queen * count(Piece::Queen)) as i32
}

fn phase(board: &Board) -> i32 {
    weigh(board, BitBoard::FULL, [1, 2, 4]).min(FULL_PHASE)
}

fn force(board: &Board, side: Color) -> i32 {
    weigh(board, board.colors(side), [3, 5, 9])
}

/// How much of an endgame lead can be turned into a win.
fn scale(board: &Board, lead: i32) -> i32 {
    let strong = if lead > 0 { Color::White } else { Color::Black };
    let pawns = board.colored_pieces(strong, Piece::Pawn).len() as i32;
    let (ours, theirs) = (force(board, strong), force(board, !strong));
    let bishops = board.pieces(Piece::Bishop);
    let two_knights = ours == 6 && board.colored_pieces(strong, Piece::Knight).len() == 2;
    if pawns == 0 && (ours < 5 || two_knights) || holds_the_corner(board, strong) {
        2
    } else if pawns == 0 && ours - theirs <= 3 {
        10
    } else if ours == 3 && theirs == 3 && bishops.len() == 2 && !on_one_colour(bishops) {
        20 + 3 * pawns
    } else {
        (44 + 5 * pawns).min(FULL_SCALE)
    }
}

/// Rook pawns do not win against a king in their corner, even with a bishop of the other colour.
fn holds_the_corner(board: &Board, strong: Color) -> bool {
    let bishops = board.colored_pieces(strong, Piece::Bishop);
    let others = board.colors(strong) - board.pieces(Piece::King) - bishops;
    [File::A, File::H].into_iter().any(|file| {
        let corner = Square::new(file, Rank::Eighth.relative_to(strong));
        others.is_subset(file.bitboard() & board.pieces(Piece::Pawn))
            && bishops.into_iter().all(|at| !on_one_colour(at.bitboard() | corner.bitboard()))
            && distance(board.king(!strong), corner) <= 1
    })
}

/// Against a bare king, with enough to mate: drive it to the edge and walk up to it.
fn lone_king(board: &Board) -> Option<i32> {
    let weak = Color::ALL.into_iter().find(|side| board.colors(*side).len() == 1)?;
    let bishops = board.pieces(Piece::Bishop);
    let heavy = board.pieces(Piece::Rook) | board.pieces(Piece::Queen);
    let with_knight = !bishops.is_empty() && !board.pieces(Piece::Knight).is_empty();
    if heavy.is_empty() && on_one_colour(bishops) && !with_knight {
        return None;
    }
    let (hunted, hunter) = (board.king(weak), board.king(!weak));
    let (file, rank) = (hunted.file() as i32, hunted.rank() as i32);
    let cornered = if heavy.is_empty() && on_one_colour(bishops) {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let dark = bishops.is_subset(BitBoard::DARK_SQUARES);
        50 * if dark { 7 - file - rank } else { file - rank }.abs()
    } else {
        10 * ((2 * file - 7).abs() + (2 * rank - 7).abs())
    };
    let apart = (file - hunter.file() as i32).abs() + (rank - hunter.rank() as i32).abs();
    let material = 100 * (force(board, !weak) + board.pieces(Piece::Pawn).len() as i32);
    let lead = WON_ENDING + material + cornered - 12 * apart;
    Some(if weak == Color::Black { lead } else { -lead })
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIDDLEGAME: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

    #[test]
    fn both_colours_are_judged_alike() {
        let mirrored = "r3k2r/pppbbppp/2n2q1P/1P2p3/3pn3/BN2PNP1/P1PPQPB1/R3K2R b KQkq -";
        let worth = |fen: &str| evaluate(&fen.parse::<Position>().unwrap().board);
        assert_eq!(worth(MIDDLEGAME), worth(mirrored));
    }

    #[test]
    fn the_tuner_sees_what_the_search_sees() {
        for fen in [MIDDLEGAME, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"] {
            let position: Position = fen.parse().unwrap();
            let Trace { counts, shares } = trace(&position).unwrap();
            let weigh = |(weight, times): &(u16, i16)| {
                let [middle, end] = WEIGHTS[usize::from(*weight)].map(f32::from);
                f32::from(*times) * (middle * shares[0] + end * shares[1])
            };
            let traced: f32 = counts.iter().map(weigh).sum();
            assert!((traced - evaluate(&position.board) as f32).abs() < 2.0, "{fen}");
        }
    }
}
