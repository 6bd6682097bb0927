//! The search past the last full ply.

use cozy_chess::Board;

use super::{Search, after, has_pieces, sharpened};
use crate::engine::exchange::{value, victim, wins_at_least};
use crate::engine::order::{Picker, Ranked, checking_squares};
use crate::engine::score::{MATE, MAX_PLIES, from_table, is_mate, to_table};
use crate::engine::table::{Bound, Entry};
use crate::position::repetition_key;

impl Search<'_> {
    /// Plays out the captures, so that no position is judged in the middle of an exchange. With
    /// `with_checks`, its first ply also tries the safe checks.
    pub(super) fn quiesce(
        &mut self,
        board: &Board,
        (mut alpha, beta): (i32, i32),
        ply: usize,
        with_checks: bool,
    ) -> i32 {
        let key = repetition_key(board);
        self.table.prefetch(key);
        if self.enter(ply) || self.is_drawn(board, key, ply) {
            return self.draw(ply);
        }
        let in_check = !board.checkers().is_empty();
        if !in_check && !has_pieces(board) && !board.generate_moves(|_| true) {
            return self.draw(ply);
        }
        let eval = self.judge(board, key);
        // Most nodes end here, and judging one again costs less than a slot of the table.
        if !in_check && eval >= beta || ply >= MAX_PLIES {
            return eval;
        }
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|_| beta - alpha == 1) {
            let score = from_table(entry.score, ply);
            if entry.settles(score, alpha, beta) {
                return score;
            }
        }
        let standing = if in_check { ply as i32 - MATE } else { sharpened(eval, entry) };
        let (mut best_score, mut best) = (standing, None);

        if standing < beta {
            alpha = alpha.max(standing);
            let room = std::mem::take(&mut self.frames[ply].room);
            let remembered = entry.and_then(|entry| entry.best);
            let mut picker = Picker::new(remembered, None, self.setting(board, ply), room);
            if !in_check {
                picker.skip_quiets(board, with_checks);
            }
            while let Some(ranked @ Ranked { mv, piece, .. }) = picker.next(board, self.history) {
                if picker.is_past_good_captures() {
                    let is_done = if in_check { !is_mate(best_score) } else { !with_checks };
                    if is_done {
                        break;
                    } else if !in_check && !wins_at_least(board, mv, 0) {
                        continue;
                    }
                }
                let gain = victim(board, mv).map_or(0, value) + mv.promotion.map_or(0, value);
                let too_little = !in_check
                    && (eval + gain + 120 <= alpha
                        || eval + 120 <= alpha && !wins_at_least(board, mv, 1))
                    && !checking_squares(board, piece).has(mv.to);
                if too_little || self.overlooks(board, mv, ply) {
                    continue;
                }
                self.step(board, key, ranked, ply);
                let score = -self.quiesce(&after(board, mv), (-beta, -alpha), ply + 1, false);
                self.keys.pop();
                best_score = best_score.max(score);
                if score > alpha {
                    (alpha, best) = (score, Some(mv));
                    self.extend_line(ply, mv);
                }
                if score >= beta || self.stopped {
                    break;
                }
            }
            self.frames[ply].room = picker.into_room();
        }
        if !self.stopped {
            let bound = if best_score >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.table.put(key, Entry { best, score: to_table(best_score, ply), depth: 0, bound });
        }
        best_score
    }
}
