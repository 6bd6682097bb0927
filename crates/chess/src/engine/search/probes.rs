//! Cheap tests that decide whether a node deserves less search, or more.

use cozy_chess::Move;

use super::{Node, Search, has_pieces};
use crate::engine::score::is_mate;
use crate::engine::table::{Bound, Entry};

impl Search<'_> {
    /// Gives up on a position so good that the opponent will avoid it, even if we pass.
    pub(super) fn cut_early(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let Node { board, ply, depth, .. } = *node;
        let mut eval = node.eval.filter(|_| !is_mate(beta))?;
        if let Some(entry) = node.entry {
            let score = i32::from(entry.score);
            if !is_mate(score) && entry.settles(score, eval, eval) {
                eval = score;
            }
        }
        // Against a bare king only mate and stalemate matter, and no margin sees them.
        if board.colors(!board.side_to_move()).len() == 1 || !has_pieces(board) && depth > 3 {
            return None;
        }
        if depth <= 3 && eval - 85 * depth + 60 * i32::from(node.improving) >= beta {
            return Some((eval + beta) / 2);
        }
        if depth < 3 || eval < beta || self.frames[ply].arrival.is_none() || !has_pieces(board) {
            return None;
        }
        let passed = board.null_move()?;
        let reduced = depth - 3 - depth / 5;
        self.frames[ply + 1].arrival = None;
        // No position repeats across a pass: this stands in for the key and ends the look-back.
        self.keys.push(0);
        let score = -self.search(&passed, (-beta, 1 - beta), reduced, ply + 1, !node.expects_cut);
        self.keys.pop();
        (score >= beta).then_some(if is_mate(score) { beta } else { score })
    }

    /// Whether every other move falls well short of the table's.
    pub(super) fn is_singular(&mut self, node: &Node, mv: Move) -> bool {
        let Node { ply, depth, .. } = *node;
        let trusted = |entry: &Entry| {
            i32::from(entry.depth) + 3 >= depth
                && entry.bound != Bound::AtMost
                && !is_mate(entry.score.into())
        };
        let Some(entry) = node.entry.filter(|entry| ply > 0 && depth >= 7 && trusted(entry)) else {
            return false;
        };
        let bar = i32::from(entry.score) - 2 * depth;
        self.frames[ply].excluded = Some(mv);
        let others =
            self.search(node.board, (bar - 1, bar), (depth - 1) / 2, ply, node.expects_cut);
        self.frames[ply].excluded = None;
        others < bar
    }
}
