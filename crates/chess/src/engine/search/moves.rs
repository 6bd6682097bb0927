//! The moves of one node: which to skip, how deep to search the others, and what they teach.

use cozy_chess::{Board, Move};

use super::probes::Standing;
use super::{Node, Search, after, has_pieces};
use crate::engine::exchange::wins_at_least;
use crate::engine::history::Setting;
use crate::engine::order::{Picker, Ranked, checking_squares, is_loud};
use crate::engine::score::{INFINITE, MATE, is_mate};

impl Search<'_> {
    /// The best score, and its move if it is above `alpha`.
    pub(super) fn try_moves(
        &mut self,
        node: &Node,
        mut alpha: i32,
        beta: i32,
    ) -> (i32, Option<Move>) {
        let Node { board, ply, depth, .. } = *node;
        let setting = self.setting(board, ply);
        let remembered = node.entry.and_then(|entry| entry.best);
        let extension = match remembered.map(|mv| self.standing(node, mv, beta)) {
            Some(Standing::OneOfSeveral(score)) => return (score, remembered),
            Some(Standing::Extension(plies)) => plies,
            None => 0,
        };
        let frame = &mut self.frames[ply];
        frame.line.clear();
        frame.failed.clear();
        let (excluded, killer) = (frame.excluded, frame.killer);
        let mut picker = Picker::new(remembered, killer, setting, std::mem::take(&mut frame.room));
        let (mut best_score, mut best, mut tried, mut seen) = (-INFINITE, None, 0, 0);
        let may_prune = ply > 0 && has_pieces(board);
        let enough_moves = (4 + depth * depth) / (2 - i32::from(node.improving));

        while let Some(ranked @ Ranked { mv, piece, .. }) = picker.next(board, self.history) {
            let unwanted = match ply {
                0 => !self.root_moves.contains(&mv),
                _ => Some(mv) == excluded || self.overlooks(board, mv, ply),
            };
            if unwanted {
                continue;
            }
            seen += 1;
            let is_late = picker.is_past_good_captures();
            let quiet = !is_loud(board, mv);
            let merit = if quiet { self.history.merit(board, piece, mv, &setting) } else { 0 };
            let mut reduction = late_move_reduction(depth, seen - 1);
            if may_prune && is_late && !is_mate(best_score) {
                let left = (depth - reduction + merit / 8000).max(0);
                let hopeless = node.eval.is_some_and(|eval| eval + 90 + 70 * left <= alpha);
                if quiet && (seen > enough_moves || left <= 6 && hopeless) {
                    if !picker.skips_quiets() {
                        picker.skip_quiets(board, true);
                    }
                    if !checking_squares(board, piece).has(mv.to) {
                        continue;
                    }
                }
                let affordable = if quiet { -25 * left * left } else { -100 * depth };
                if quiet && depth <= 4 && merit < -3000 * depth
                    || depth <= 8 && !wins_at_least(board, mv, affordable)
                {
                    continue;
                }
            }

            let next = after(board, mv);
            self.table.prefetch(next.hash_without_ep());
            let checks = !next.checkers().is_empty();
            let own = if Some(mv) == remembered { extension } else { 0 };
            let extension =
                if own == 0 { (checks && wins_at_least(board, mv, 0)).into() } else { own };
            let full = depth - 1 + if (ply as i32) < 2 * self.root_depth { extension } else { 0 };
            if depth >= 3 && is_late && tried > i32::from(node.is_pv) {
                reduction += i32::from(node.expects_cut) + i32::from(!node.improving)
                    - i32::from(node.is_pv)
                    - i32::from(!quiet || checks || Some(mv) == killer)
                    - merit / 8000;
                reduction = reduction.clamp(0, full - 1);
            } else {
                reduction = 0;
            }
            self.step(board, node.key, ranked, ply);
            let score =
                self.search_child(node, &next, (alpha, beta), (full, reduction), tried == 0);
            self.keys.pop();
            if self.stopped {
                break;
            }
            tried += 1;
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(mv));
                if node.is_pv {
                    self.extend_line(ply, mv);
                }
            }
            if score >= beta {
                self.learn(node, &setting, ranked);
                break;
            }
            self.frames[ply].failed.push(ranked);
        }
        self.frames[ply].room = picker.into_room();

        if tried == 0 {
            best_score = match node.eval {
                _ if excluded.is_some() => alpha,
                None => ply as i32 - MATE,
                Some(eval) if board.generate_moves(|_| true) => eval,
                Some(_) => self.draw(ply),
            };
        }
        (best_score, best)
    }

    /// Later moves must first prove themselves in a narrow, and perhaps shallower, search.
    fn search_child(
        &mut self,
        node: &Node,
        next: &Board,
        (alpha, beta): (i32, i32),
        (depth, reduction): (i32, i32),
        is_first: bool,
    ) -> i32 {
        let (ply, narrow) = (node.ply + 1, (-alpha - 1, -alpha));
        if reduction > 0 {
            let score = -self.search(next, narrow, depth - reduction, ply, true);
            if score <= alpha {
                return score;
            }
        }
        if !node.is_pv || !is_first {
            let score = -self.search(next, narrow, depth, ply, !node.expects_cut);
            if !node.is_pv || score <= alpha {
                return score;
            }
        }
        -self.search(next, (-beta, -alpha), depth, ply, false)
    }

    /// Remembers the move that refuted a position, and those that did not.
    fn learn(&mut self, node: &Node, setting: &Setting, refutation: Ranked) {
        let (board, bonus) = (node.board, (300 * node.depth - 150).min(2200));
        let frame = &mut self.frames[node.ply];
        let was_quiet = !is_loud(board, refutation.mv);
        if was_quiet {
            frame.killer = Some(refutation.mv);
        }
        let failures = frame.failed.iter().map(|ranked| (*ranked, -bonus));
        for (Ranked { mv, piece, .. }, bonus) in failures.chain([(refutation, bonus)]) {
            if is_loud(board, mv) {
                self.history.reward_capture(board, piece, mv, bonus);
            } else if was_quiet {
                self.history.reward(board, piece, mv, setting, bonus);
            }
        }
    }
}

/// About `0.7 + ln(depth) ln(tried) / 2.4`, in whole numbers so that every platform agrees.
fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    let sixteenths_of_log2 = |n: i32| {
        let whole = n.ilog2() as i32;
        16 * whole + ((16 * n) >> whole) - 16
    };
    if tried < 2 { 0 } else { (900 + sixteenths_of_log2(depth) * sixteenths_of_log2(tried)) / 1250 }
}
