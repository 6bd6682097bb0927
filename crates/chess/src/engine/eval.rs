//! The worth of a quiet position: a middlegame and an endgame score, blended by the material left.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::features::{self, distance};
use super::network::NETWORK;
use crate::Position;
use crate::position::on_one_colour;

const FULL_PHASE: i32 = 24;
const FULL_SCALE: i32 = 64;
/// Above any ordinary lead and below any mate.
const WON_ENDING: i32 = 1500;
/// Nine queens stay far from the score of a mate.
const MOST: i32 = 9000;

/// In hundredths of a pawn, for the side to move. Baseline x86-64 can neither count bits nor add
/// sixteen numbers at once, so it is compiled a second time, with all that it inlines.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn evaluate(board: &Board) -> i32 {
    let us = board.side_to_move();
    if let Some(for_white) = lone_king(board) {
        return if us == Color::White { for_white } else { -for_white };
    }
    let [middle, end] = NETWORK.scores(&features::count(board));
    let phase = phase(board);
    let blend = (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
    (blend * scale(board, if blend > 0 { us } else { !us }) / FULL_SCALE).clamp(-MOST, MOST)
}

/// A position as the tuner sees it.
#[derive(Clone, Debug)]
pub struct Trace {
    /// Each term and how often it counts: for the side to move, then the other.
    pub counts: [Vec<(u16, i16)>; 2],
    /// What the middlegame and the endgame scores are multiplied by.
    pub shares: [f32; 2],
    /// What the present weights make of it.
    pub score: i32,
}

/// `lead` is the true score for the side to move. `None` for the endings that a rule judges.
pub fn trace(position: &Position, lead: i32) -> Option<Trace> {
    let board = &position.board;
    if lone_king(board).is_some() {
        return None;
    }
    let us = board.side_to_move();
    let middle = phase(board) as f32 / FULL_PHASE as f32;
    let scale = scale(board, if lead > 0 { us } else { !us }) as f32 / FULL_SCALE as f32;
    Some(Trace {
        counts: features::count(board).map(|tally| tally.counts().to_vec()),
        shares: [middle * scale, (1.0 - middle) * scale],
        score: evaluate(board),
    })
}

/// The pieces among `squares`, weighed as minor, rook and queen.
#[inline(always)]
fn weigh(board: &Board, squares: BitBoard, [minor, rook, queen]: [u32; 3]) -> i32 {
    let count = |piece| (board.pieces(piece) & squares).len();
    let minors = count(Piece::Knight) + count(Piece::Bishop);
    (minor * minors + rook * count(Piece::Rook) + queen * count(Piece::Queen)) as i32
}

#[inline(always)]
fn phase(board: &Board) -> i32 {
    weigh(board, BitBoard::FULL, [1, 2, 4]).min(FULL_PHASE)
}

fn force(board: &Board, side: Color) -> i32 {
    weigh(board, board.colors(side), [3, 5, 9])
}

/// How much of a lead is left in the endings that are known to be drawn.
fn scale(board: &Board, strong: Color) -> i32 {
    let pawns = board.colored_pieces(strong, Piece::Pawn);
    if !pawns.is_subset(File::A.bitboard() | File::H.bitboard()) {
        return FULL_SCALE;
    }
    let (ours, theirs) = (force(board, strong), force(board, !strong));
    let two_knights = ours == 6 && board.colored_pieces(strong, Piece::Knight).len() == 2;
    if pawns.is_empty() && (ours < 5 || two_knights) || holds_the_corner(board, strong) {
        2
    } else if pawns.is_empty() && ours - theirs <= 3 {
        10
    } else {
        FULL_SCALE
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
    fn both_wings_are_judged_alike() {
        let worth = |fen: &str| evaluate(&fen.parse::<Position>().unwrap().board);
        assert_eq!(
            worth("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"),
            worth("8/5p2/4p3/r5PK/k1p3R1/8/1P1P4/8 w")
        );
    }

    #[test]
    fn a_greater_loss_is_judged_worse() {
        let black = ["rnbqkbnr/pppppppp", "rnbqkbnr/pppp1ppp", "r1bqkbnr/pppppppp"];
        let more = ["rnb1kbnr/pppppppp", "1nb1kbn1/pppppppp", "4k3/pppppppp"];
        let worth = |men: &str| {
            let fen = format!("{men}/8/8/8/8/PPPPPPPP/RNBQKBNR w - -");
            evaluate(&fen.parse::<Position>().unwrap().board)
        };
        let leads: Vec<_> = black.into_iter().chain(more).map(worth).collect();
        assert!(leads[0].abs() < 70 && leads.is_sorted(), "{leads:?}");
    }
}
