//! A move that hands over a piece or a mate in one, and whether it had to.

use cozy_chess::Piece;

use super::analyst::{Analyst, Variation};
use crate::engine::{MOST_DEPTH, Score};
use crate::tactics::{best_capture, material_after};
use crate::{Line, Move, Position, Role};

/// Less than this, in pawns, is a pawn or an uneven trade.
const MIN_MATERIAL: i32 = 2;
/// A sacrifice is sound if it is this near the best safe move, in hundredths of a pawn.
const SOUND_MARGIN: i32 = 60;
const DECIDED: i32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gift {
    Mate,
    Material { pawns: i32 },
}

/// What a move lets the opponent have at once, beyond what it takes.
pub(super) fn of(position: &Position, mv: Move) -> Option<Gift> {
    let next = position.play(mv)?;
    if next.legal_moves().into_iter().filter_map(|reply| next.play(reply)).any(|it| it.is_mate()) {
        return Some(Gift::Mate);
    }
    let promoted = mv.promotion.map_or(0, |role| role.points() - 1);
    let pawns =
        best_capture(&next.board) - position.captured_by(mv).map_or(0, Role::points) - promoted;
    (pawns >= MIN_MATERIAL).then_some(Gift::Material { pawns })
}

/// The best of the lines that take the material on offer.
pub(super) fn taken(analyst: &mut Analyst, line: &Line) -> Option<Variation> {
    let mut captures = line.now().legal_moves();
    captures.retain(|&mv| material_after(line.now(), &[mv]) >= MIN_MATERIAL);
    (!captures.is_empty()).then(|| analyst.best_among(line, captures, MOST_DEPTH))?
}

/// It takes the opponent's last piece, and still wins.
fn simplifies(position: &Position, own: &Variation) -> bool {
    let has_no_piece = |next: Position| {
        let board = &next.board;
        (board.colors(board.side_to_move()) - board.pieces(Piece::Pawn)).len() == 1
    };
    own.score.centipawns() >= DECIDED
        && position.captured_by(own.first()).is_some_and(|role| role != Role::Pawn)
        && position.play(own.first()).is_some_and(has_no_piece)
}

/// The gift that the first move of `own` makes for no reason, and the best move that makes none.
pub(super) fn avoidable(
    analyst: &mut Analyst,
    line: &Line,
    own: &Variation,
) -> Option<(Gift, Variation)> {
    let position = line.now();
    let gift = of(position, own.first())?;
    let mut safe = position.legal_moves();
    safe.retain(|&mv| match of(position, mv) {
        None => true,
        Some(other) => gift == Gift::Mate && other != Gift::Mate,
    });
    let is_quick_mate = matches!(own.score, Score::Mate { moves: 1..=5 });
    if safe.is_empty() || is_quick_mate || simplifies(position, own) {
        return None;
    }
    let safe = analyst.best_among(line, safe, own.depth)?;
    let (score, safe_score) = (own.score.centipawns(), safe.score.centipawns());
    // In a decided game the scores say little, and only a clear gain excuses a gift.
    let is_sound = own.material(position) > safe.material(position) - MIN_MATERIAL
        || score > safe_score + if score.abs() >= DECIDED { DECIDED / 2 } else { -SOUND_MARGIN };
    (gift == Gift::Mate || !is_sound).then_some((gift, safe))
}
