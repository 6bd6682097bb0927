//! What a line wins, and where its point is made.

use cozy_chess::{Board, Color, Piece};

use super::{Step, steps_of};
use crate::engine::wins_at_least;
use crate::position::board_moves;
use crate::{Move, Position, Role};

/// The end of an engine's line is a guess: material is counted no further than this.
const MAX_PLIES: usize = 8;

pub(super) fn lead(board: &Board, side: Color) -> i32 {
    let count = |color, piece| board.colored_pieces(color, piece).len() as i32;
    let more = |piece| Role::of(piece).points() * (count(side, piece) - count(!side, piece));
    Piece::ALL.into_iter().map(more).sum()
}

/// The most that the side to move wins by an exchange on one square, in pawns.
pub(crate) fn best_capture(board: &Board) -> i32 {
    let targets = board.colors(!board.side_to_move());
    let captures = board_moves(board).into_iter().filter(|mv| targets.has(mv.to));
    let gain = |mv| (1..=9).take_while(|pawns| wins_at_least(board, mv, 100 * pawns - 30)).count();
    captures.map(gain).max().unwrap_or(0) as i32
}

/// What the first mover has gained after those steps, once a capture under way is made.
fn settled_gain(steps: &[Step]) -> i32 {
    let (Some(first), Some(last)) = (steps.first(), steps.last()) else { return 0 };
    let side = first.before.side_to_move();
    let sign = if last.after.side_to_move() == side { 1 } else { -1 };
    let pending = if last.taken.is_some() || sign < 0 { best_capture(&last.after) } else { 0 };
    lead(&last.after, side) - lead(&first.before, side) + sign * pending
}

/// What an engine's line wins for the side that starts it, in pawns.
pub(crate) fn material_after(start: &Position, line: &[Move]) -> i32 {
    settled_gain(&steps_of(start, &line[..line.len().min(MAX_PLIES)]))
}

/// An engine's line as far as the move that mates, or that wins what it wins; `None` if it wins
/// nothing.
pub fn decisive_part<'a>(start: &Position, line: &'a [Move]) -> Option<&'a [Move]> {
    let steps = steps_of(start, line);
    if steps.len() % 2 == 1 && steps.last()?.mates() {
        return Some(&line[..steps.len()]);
    }
    let steps = &steps[..steps.len().min(MAX_PLIES)];
    let total = settled_gain(steps);
    // A piece that is won and kept is the point, whatever else falls later.
    let enough = (total - 1).clamp(1, 2);
    let wins = |plies: &usize| {
        let last = &steps[plies - 1];
        (last.taken.is_some() || last.promotes) && settled_gain(&steps[..*plies]) >= enough
    };
    let plies = (1..=steps.len()).step_by(2).find(wins).filter(|_| total >= 1)?;
    Some(&line[..plies])
}
