//! Cheap tests that decide whether a node deserves less search, or more.

use cozy_chess::Move;

use super::{Node, Search, has_pieces, sharpened};
use crate::engine::score::is_mate;
use crate::engine::table::{Bound, Entry};

/// How the table's move compares with the others.
pub(super) enum Standing {
    /// Its search is lengthened by that many plies, or shortened.
    Extension(i32),
    /// Another move refutes the position too, with this score.
    OneOfSeveral(i32),
}

impl Search<'_> {
    /// Gives up on a position so good that the opponent will avoid it, even if we pass, or so bad
    /// that only a capture could mend it.
    pub(super) fn cut_early(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let Node { board, ply, depth, .. } = *node;
        let eval = sharpened(node.eval.filter(|_| !is_mate(beta))?, node.entry);
        // Against a bare king only mate and stalemate matter, and no margin sees them.
        if board.colors(!board.side_to_move()).len() == 1 || !has_pieces(board) && depth > 3 {
            return None;
        }
        let margin = (55 + 4 * depth) * (depth - i32::from(node.improving));
        if depth <= 7 && eval - margin.max(20) >= beta {
            return Some((eval + beta) / 2);
        }
        if depth <= 3 && eval + 100 + 200 * depth < beta {
            let score = self.quiesce(board, (beta - 1, beta), ply, true);
            return (score < beta).then_some(score);
        }
        if depth < 3 || eval < beta || self.frames[ply].arrival.is_none() || !has_pieces(board) {
            return None;
        }
        let passed = board.null_move()?;
        let reduced = depth - 4 - depth / 4 - ((eval - beta) / 200).min(3);
        self.frames[ply + 1].arrival = None;
        // No position repeats across a pass: this stands in for the key and ends the look-back.
        self.keys.push(0);
        let score = -self.search(&passed, (-beta, 1 - beta), reduced, ply + 1, !node.expects_cut);
        self.keys.pop();
        (score >= beta).then_some(if is_mate(score) { beta } else { score })
    }

    /// Searches every move but the table's, to learn whether they all fall well short of it.
    pub(super) fn standing(&mut self, node: &Node, mv: Move, beta: i32) -> Standing {
        let Node { ply, depth, .. } = *node;
        let trusted = |entry: &Entry| {
            i32::from(entry.depth) + 3 >= depth
                && entry.bound != Bound::AtMost
                && !is_mate(entry.score.into())
        };
        let Some(entry) = node.entry.filter(|entry| ply > 0 && depth >= 6 && trusted(entry)) else {
            return Standing::Extension(0);
        };
        let bar = i32::from(entry.score) - 3 * depth / 2;
        self.frames[ply].excluded = Some(mv);
        let others =
            self.search(node.board, (bar - 1, bar), (depth - 1) / 2, ply, node.expects_cut);
        self.frames[ply].excluded = None;
        if others < bar {
            let is_far_ahead = !node.is_pv && others < bar - 25 && (ply as i32) < self.root_depth;
            Standing::Extension(1 + i32::from(is_far_ahead))
        } else if bar >= beta {
            Standing::OneOfSeveral(bar)
        } else {
            Standing::Extension(-i32::from(i32::from(entry.score) >= beta || node.expects_cut))
        }
    }
}
