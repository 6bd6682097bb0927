//! Principal-variation search.

mod moves;
mod probes;
mod quiescence;

use cozy_chess::{Board, Move, Piece, Square};
use mallette_game::Budget;

use super::eval::evaluate;
use super::handicap::Handicap;
use super::history::{History, Landing, Setting};
use super::network::Neurons;
use super::order::{Ranked, is_loud};
use super::score::{MATE, MAX_PLIES, from_table, is_mate, to_table};
use super::table::{Bound, Entry, Table};
use crate::position::{is_dead, repetition_key};

/// Nodes between two looks at the budget.
const POLL: u64 = 256;
/// A pass no deeper than this would miss a threat of mate unless it tried checks past its horizon.
const SHALLOW: i32 = 4;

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
    /// The moves searched so far, none of which refuted the position.
    failed: Vec<Ranked>,
}

pub(super) struct Search<'a> {
    pub table: &'a mut Table,
    pub history: &'a mut History,
    pub neurons: Neurons,
    pub budget: &'a Budget,
    pub handicap: Handicap,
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
        if depth <= 0 || ply >= MAX_PLIES {
            return self.quiesce(board, (alpha, beta), ply, self.root_depth <= SHALLOW);
        }
        let is_pv = beta - alpha > 1;
        let key = repetition_key(board);
        if self.enter(ply) || ply > 0 && self.is_drawn(board, key, ply) {
            return self.draw(ply);
        }
        if ply > 0 {
            alpha = alpha.max(ply as i32 - MATE);
            beta = beta.min(MATE - ply as i32 - 1);
            if alpha >= beta {
                return alpha;
            }
        }

        // Before the table is read, to give its slot time to arrive.
        let eval = board.checkers().is_empty().then(|| self.judge(board, key));
        let excluding = self.frames[ply].excluded.is_some();
        let entry = self.table.get(key).filter(|_| !excluding);
        if let Some(entry) = entry.filter(|entry| !is_pv && i32::from(entry.depth) >= depth) {
            let score = from_table(entry.score, ply);
            // Near the fiftieth move, the same position no longer has the same worth.
            if entry.settles(score, alpha, beta) && board.halfmove_clock() < 80 {
                return score;
            }
        }

        self.frames[ply].eval = eval;
        self.frames[ply + 1].killer = None;
        let own_turns = [2, 4].into_iter().filter_map(|back| ply.checked_sub(back));
        let improving = eval > own_turns.filter_map(|ply| self.frames[ply].eval).next();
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
            let entry = Entry { best, score: to_table(score, ply), depth: depth as u8, bound };
            self.table.put(key, entry);
            // A capture's gain is no fault of the evaluation, and a bound says little on its far side.
            if let Some(eval) = eval.filter(|eval| entry.settles(score, *eval, *eval))
                && !is_mate(score)
                && best.is_none_or(|mv| !is_loud(board, mv))
            {
                self.history.correct(board, score - eval, depth);
            }
        }
        score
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

    fn draw(&self, ply: usize) -> i32 {
        if ply.is_multiple_of(2) { -self.handicap.contempt } else { self.handicap.contempt }
    }

    /// The evaluation, as this search corrects and blurs it. A lead fades as the fiftieth move nears.
    fn judge(&mut self, board: &Board, key: u64) -> i32 {
        let bias = self.history.correction(board) + self.handicap.misjudgement(key);
        evaluate(board, &mut self.neurons) * (256 - i32::from(board.halfmove_clock())) / 256 + bias
    }

    fn overlooks(&self, board: &Board, mv: Move, ply: usize) -> bool {
        self.handicap.overlooks(board, mv, self.frames[ply].arrival.map(|(_, square)| square))
    }

    fn step(&mut self, board: &Board, key: u64, Ranked { mv, piece, .. }: Ranked, ply: usize) {
        self.keys.push(key);
        self.frames[ply + 1].arrival = Some((Landing::of(board, piece, mv), mv.to));
    }

    fn setting(&self, board: &Board, ply: usize) -> Setting {
        let landing = |ply: usize| self.frames[ply].arrival.map(|(landing, _)| landing);
        Setting::new(board, [ply, ply.saturating_sub(1)].map(landing))
    }

    fn extend_line(&mut self, ply: usize, mv: Move) {
        let (here, deeper) = self.frames.split_at_mut(ply + 1);
        let line = &mut here[ply].line;
        line.clear();
        line.push(mv);
        line.extend(&deeper[0].line);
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

/// The evaluation, or the table's score where that is known to be nearer the truth.
fn sharpened(eval: i32, entry: Option<Entry>) -> i32 {
    let known = |entry: Entry| {
        Some(i32::from(entry.score))
            .filter(|score| !is_mate(*score) && entry.settles(*score, eval, eval))
    };
    entry.and_then(known).unwrap_or(eval)
}
