//! The worth of a quiet position: the network's score, but for the endings that a rule judges.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::men::Men;
use super::network::Neurons;
use crate::position::on_one_colour;

const FULL_SCALE: i32 = 64;
/// Above any ordinary lead and below any mate.
const WON_ENDING: i32 = 1500;
/// Nine queens stay far from the score of a mate.
const MOST: i32 = 9000;

/// In hundredths of a pawn, for the side to move. Baseline x86-64 can neither count bits nor add
/// sixteen numbers at once, so it is compiled a second time, with all that it inlines.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn evaluate(board: &Board, neurons: &mut Neurons) -> i32 {
    let us = board.side_to_move();
    if let Some(for_white) = lone_king(board) {
        return if us == Color::White { for_white } else { -for_white };
    }
    let lead = neurons.score(&Men::of(board), us);
    (lead * scale(board, if lead > 0 { us } else { !us }) / FULL_SCALE).clamp(-MOST, MOST)
}

fn force(board: &Board, side: Color) -> i32 {
    let worth = |(piece, worth)| board.colored_pieces(side, piece).len() as i32 * worth;
    let worths = [(Piece::Knight, 3), (Piece::Bishop, 3), (Piece::Rook, 5), (Piece::Queen, 9)];
    worths.into_iter().map(worth).sum()
}

pub(super) fn distance(a: Square, b: Square) -> usize {
    let files = (a.file() as usize).abs_diff(b.file() as usize);
    files.max((a.rank() as usize).abs_diff(b.rank() as usize))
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
    use mallette_game::seeded;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::Position;
    use crate::position::board_moves;

    const MIDDLEGAME: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

    fn worth(fen: &str) -> i32 {
        evaluate(&fen.parse::<Position>().unwrap().board, &mut Neurons::default())
    }

    #[test]
    fn a_score_does_not_depend_on_the_positions_judged_before() {
        let (mut rng, mut neurons) = (seeded(1), Neurons::default());
        for _ in 0..20 {
            let mut board: Board = MIDDLEGAME.parse::<Position>().unwrap().board;
            for _ in 0..150 {
                let Some(mv) = board_moves(&board).choose(&mut rng).copied() else { break };
                board.play(mv);
                let afresh = evaluate(&board, &mut Neurons::default());
                assert_eq!(evaluate(&board, &mut neurons), afresh, "{board}");
            }
        }
    }

    #[test]
    fn both_colours_are_judged_alike() {
        let mirrored = "r3k2r/pppbbppp/2n2q1P/1P2p3/3pn3/BN2PNP1/P1PPQPB1/R3K2R b KQkq -";
        assert_eq!(worth(MIDDLEGAME), worth(mirrored));
    }

    #[test]
    fn both_wings_are_judged_alike() {
        assert_eq!(
            worth("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"),
            worth("8/5p2/4p3/r5PK/k1p3R1/8/1P1P4/8 w")
        );
    }

    #[test]
    fn a_greater_loss_is_judged_worse() {
        let black = ["rnbqkbnr/pppppppp", "rnbqkbnr/pppp1ppp", "r1bqkbnr/pppppppp"];
        let more = ["rnb1kbnr/pppppppp", "1nb1kbn1/pppppppp", "4k3/pppppppp"];
        let lead = |men| worth(&format!("{men}/8/8/8/8/PPPPPPPP/RNBQKBNR w - -"));
        let leads: Vec<_> = black.into_iter().chain(more).map(lead).collect();
        assert!(leads[0].abs() < 70 && leads.is_sorted(), "{leads:?}");
    }
}
