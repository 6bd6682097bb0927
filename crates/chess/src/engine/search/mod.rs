//! Principal-variation search.

mod probes;
mod quiescence;

use cozy_chess::{Board, Move, Piece, Square};
use mallette_game::Budget;

use super::eval::evaluate;
use super::exchange::wins_at_least;
use super::order::{History, Landing, Picker, Ranked, Recent, is_loud};
use super::score::{INFINITE, MATE, MOST_PLIES, from_table, is_mate, to_table};
use super::sight::Sight;
use super::table::{Bound, Entry, Table};
use crate::position::{is_dead, repetition_key};

/// Nodes between two looks at the budget.
const POLL: u64 = 256;

/// What the search keeps for each ply of the line that it is in.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// The best line from here.
    pub line: Vec<Move>,
    /// The move that led here; `None` after a pass.
    arrival: Option<(Landing, Square)>,
    eval: Option<i32>,
    killer: Option<Move>,
    /// Left out, to learn whether any other move is as good.
    excluded: Option<Move>,
    room: Vec<Ranked>,
    quiets_tried: Vec<Move>,
}

pub(super) struct Search<'a> {
    pub table: &'a mut Table,
    pub history: &'a mut History,
    pub budget: &'a Budget,
    pub sight: Sight,
    pub root_moves: Vec<Move>,
    /// The positions before the current one: the game's, then this line's.
    pub keys: Vec<u64>,
    pub frames: Vec<Frame>,
    pub root_depth: i32,
    pub nodes: u64,
    /// The budget is not looked at before this many nodes.
    pub next_poll: u64,
    pub stopped: bool,
}

/// What a node knows before it tries its moves.
struct Node<'a> {
    board: &'a Board,
    key: u64,
    ply: usize,
    depth: i32,
    is_pv: bool,
    /// The parent expects a refutation here.
    expects_cut: bool,
    entry: Option<Entry>,
    /// `None` in check.
    eval: Option<i32>,
    improving: bool,
}

impl Search<'_> {
    /// The score of `board` for the side to move; meaningless once the search has stopped.
    pub fn search(
        &mut self,
        board: &Board,
        (mut alpha, mut beta): (i32, i32),
        mut depth: i32,
        ply: usize,
        expects_cut: bool,
    ) -> i32 {
        if depth <= 0 || ply >= MOST_PLIES {
            return self.quiesce(board, (alpha, beta), ply, true);
        }
        let is_pv = beta - alpha > 1;
        let key = repetition_key(board);
        if self.enter(ply) || ply > 0 && self.is_drawn(board, key, ply) {
            return 0;
        }
        if ply > 0 {
            alpha = alpha.max(ply as i32 - MATE);
            beta = beta.min(MATE - ply as i32 - 1);
            if alpha >= beta {
                return alpha;
            }
        }

        let excluding = self.frames[ply].excluded.is_some();
        let entry = self.table.get(key).filter(|_| !excluding);
        if let Some(entry) = entry.filter(|entry| !is_pv && i32::from(entry.depth) >= depth) {
            let score = from_table(entry.score, ply);
            // Near the fiftieth move, the same position no longer has the same worth.
            if entry.settles(score, alpha, beta) && board.halfmove_clock() < 80 {
                return score;
            }
        }

        let raw_eval = entry.map_or_else(|| evaluate(board), |entry| entry.eval.into());
        let eval = board.checkers().is_empty().then(|| self.judge(board, key, raw_eval));
        self.frames[ply].eval = eval;
        self.frames[ply + 1].killer = None;
        let before = ply.checked_sub(2).and_then(|ply| self.frames[ply].eval);
        let improving = eval > before;
        if depth >= 4 && ply > 0 && !excluding && entry.is_none_or(|entry| entry.best.is_none()) {
            depth -= 1;
        }
        let node = Node { board, key, ply, depth, is_pv, expects_cut, entry, eval, improving };
        if !is_pv
            && !excluding
            && let Some(score) = self.cut_early(&node, beta)
        {
            return score;
        }

        let (score, best) = self.try_moves(&node, alpha, beta);
        if !self.stopped && !excluding {
            let bound = match best {
                _ if score >= beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
                None => Bound::AtMost,
            };
            let (score, eval) = (to_table(score, ply), raw_eval as i16);
            self.table.put(key, Entry { best, score, eval, depth: depth as u8, bound });
        }
        score
    }

    /// The best score, and its move if it is above `alpha`.
    fn try_moves(&mut self, node: &Node, mut alpha: i32, beta: i32) -> (i32, Option<Move>) {
        let Node { board, ply, depth, .. } = *node;
        let recent = self.recent(ply);
        let remembered = node.entry.and_then(|entry| entry.best);
        let extended = remembered.filter(|mv| self.is_singular(node, *mv));
        let frame = &mut self.frames[ply];
        frame.line.clear();
        frame.quiets_tried.clear();
        let excluded = frame.excluded;
        let mut picker =
            Picker::new(remembered, frame.killer, recent, std::mem::take(&mut frame.room));
        let (mut best_score, mut best, mut tried) = (-INFINITE, None, 0);

        while let Some(mv) = picker.next(board, self.history) {
            let unwanted = match ply {
                0 => !self.root_moves.contains(&mv),
                _ => Some(mv) == excluded || self.overlooks(board, mv, ply),
            };
            if unwanted {
                continue;
            }
            let quiet = !is_loud(board, mv);
            let merit = if quiet { self.history.merit(board, mv, recent) } else { 0 };
            let mut reduction = late_move_reduction(depth, tried);
            let may_prune = ply > 0 && !is_mate(best_score) && has_pieces(board);
            if may_prune && quiet && tried >= (4 + depth * depth) / (2 - i32::from(node.improving))
            {
                picker.loud_only = true;
                continue;
            }
            let next = after(board, mv);
            let checks = !next.checkers().is_empty();
            let is_late = !checks && picker.is_past_good_captures();
            if may_prune && is_late {
                let left = (depth - reduction).max(0);
                let hopeless = node.eval.is_some_and(|eval| eval + 100 + 90 * left <= alpha);
                let disliked = depth <= 3 && merit < -4000 * depth;
                let affordable = if quiet { -30 * left * left } else { -110 * depth };
                if quiet && (left <= 6 && hopeless || disliked)
                    || depth <= 8 && !wins_at_least(board, mv, affordable)
                {
                    continue;
                }
            }

            let extends = Some(mv) == extended || checks;
            let full = depth - 1 + i32::from(extends && (ply as i32) < 2 * self.root_depth);
            if depth >= 3 && is_late && (quiet || ply > 0) {
                reduction += i32::from(node.expects_cut) + i32::from(!node.improving)
                    - i32::from(node.is_pv)
                    - i32::from(!quiet)
                    - merit / 8000;
                reduction = reduction.clamp(0, full - 1);
            } else {
                reduction = 0;
            }
            self.step(board, node.key, mv, ply);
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
                if quiet {
                    self.learn(node, mv);
                }
                break;
            }
            if quiet {
                self.frames[ply].quiets_tried.push(mv);
            }
        }
        self.frames[ply].room = picker.into_room();

        if tried == 0 {
            best_score = match node.eval {
                _ if excluded.is_some() => alpha,
                None => ply as i32 - MATE,
                Some(eval) if board.generate_moves(|_| true) => eval,
                Some(_) => 0,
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
        if reduction > 0 && !is_first {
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

    /// Counts a node, and says whether the search must stop.
    fn enter(&mut self, ply: usize) -> bool {
        self.frames[ply].line.clear();
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + POLL;
            self.stopped |= self.budget.is_spent(self.nodes);
        }
        self.stopped
    }

    /// A position met again within the search is as good as drawn; one from the game must be there
    /// twice.
    fn is_drawn(&self, board: &Board, key: u64, ply: usize) -> bool {
        if board.halfmove_clock() >= 100 {
            return board.checkers().is_empty() || board.generate_moves(|_| true);
        }
        let earlier = self.keys.iter().rev().take(board.halfmove_clock().into());
        let mut same = earlier.take_while(|key| **key != 0).enumerate().filter(|(_, k)| **k == key);
        same.next().is_some_and(|(back, _)| back < ply || same.next().is_some()) || is_dead(board)
    }

    /// A lead fades as the fiftieth move nears.
    fn judge(&self, board: &Board, key: u64, raw_eval: i32) -> i32 {
        raw_eval * (256 - i32::from(board.halfmove_clock())) / 256 + self.sight.misjudgement(key)
    }

    fn overlooks(&self, board: &Board, mv: Move, ply: usize) -> bool {
        self.sight.overlooks(board, mv, self.frames[ply].arrival.map(|(_, square)| square))
    }

    fn step(&mut self, board: &Board, key: u64, mv: Move, ply: usize) {
        self.keys.push(key);
        self.frames[ply + 1].arrival = Some((Landing::of(board, mv), mv.to));
    }

    fn recent(&self, ply: usize) -> Recent {
        [ply, ply.saturating_sub(1)].map(|ply| self.frames[ply].arrival.map(|(landing, _)| landing))
    }

    fn extend_line(&mut self, ply: usize, mv: Move) {
        let (here, deeper) = self.frames.split_at_mut(ply + 1);
        let line = &mut here[ply].line;
        line.clear();
        line.push(mv);
        line.extend(&deeper[0].line);
    }

    /// Remembers the quiet move that refuted a position, and those that did not.
    fn learn(&mut self, node: &Node, refutation: Move) {
        let (recent, bonus) = (self.recent(node.ply), (200 * node.depth - 100).min(1800));
        let frame = &mut self.frames[node.ply];
        frame.killer = Some(refutation);
        self.history.reward(node.board, refutation, recent, bonus);
        for mv in &frame.quiets_tried {
            self.history.reward(node.board, *mv, recent, -bonus);
        }
    }
}

pub(super) fn after(board: &Board, mv: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(mv);
    next
}

/// With only king and pawns, having to move is often a harm, and passing proves nothing.
fn has_pieces(board: &Board) -> bool {
    (board.colors(board.side_to_move()) - board.pieces(Piece::Pawn)).len() > 1
}

/// About `0.7 + ln(depth) ln(tried) / 2.4`, in whole numbers so that every platform agrees.
fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    let sixteenths_of_log2 = |n: i32| {
        let whole = n.ilog2() as i32;
        16 * whole + ((16 * n) >> whole) - 16
    };
    if tried < 2 { 0 } else { (900 + sixteenths_of_log2(depth) * sixteenths_of_log2(tried)) / 1250 }
}
