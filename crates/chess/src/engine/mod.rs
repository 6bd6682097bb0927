//! The engine: iterative deepening over an alpha-beta search, at eight levels.

mod eval;
mod exchange;
mod handicap;
mod history;
mod level;
mod men;
mod network;
mod openings;
mod order;
mod score;
mod search;
mod table;

use mallette_game::{Budget, Rng};

pub(crate) use exchange::wins_at_least;
pub use level::Level;
#[cfg(feature = "external-data")]
pub use network::supply_network;
pub use openings::opening_move;
pub use score::Score;

use crate::position::{board_moves, public_move};
use crate::{Line, Move};
use handicap::Handicap;
use history::History;
use network::Neurons;
use score::{INFINITE, MATE, MAX_PLIES, is_mate};
use search::{Frame, Search, after};
use table::Table;

/// What `xtask` needs to tune the evaluation.
pub mod tuning {
    pub use super::eval::evaluate;
    pub use super::exchange::wins_at_least;
    pub use super::men::*;
    pub use super::network::*;
}

pub const MOST_DEPTH: u8 = 64;
/// With the history, an engine stays under 32 MB.
pub const MOST_TABLE_KILOBYTES: usize = 24 * 1024;
/// The first pass may overrun its budget up to this many nodes, so that even a rushed move is sane.
const GRACE_NODES: u64 = 20_000;
/// The strongest level plays on in a level position, rather than repeat moves.
const AMBITION: i32 = 20;

/// The outcome of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    pub best: Move,
    /// The moves expected after it.
    pub sequel: Vec<Move>,
    /// For the side to move.
    pub score: Score,
    pub depth: u8,
    pub nodes: u64,
}

/// What to search, beyond the position and the budget.
#[derive(Clone, Debug)]
pub struct Scope {
    pub depth: u8,
    /// No deeper pass starts after this many nodes.
    pub nodes: u64,
    /// The only first moves to consider; all of them if it is empty.
    pub among: Vec<Move>,
    /// Answer at once when the move is forced or a mate is certain.
    pub hurry: bool,
}

impl Default for Scope {
    fn default() -> Self {
        Self { depth: MOST_DEPTH, nodes: u64::MAX, among: Vec::new(), hurry: true }
    }
}

/// The memory that one search hands to the next.
pub struct Engine {
    table: Table,
    history: History,
}

impl Engine {
    pub fn new(table_kilobytes: usize) -> Self {
        let table = Table::new(table_kilobytes.min(MOST_TABLE_KILOBYTES));
        Self { table, history: History::new() }
    }

    /// The best that the engine can do; `None` if no move in the scope is legal.
    pub fn analyse(&mut self, line: &Line, scope: &Scope, budget: &Budget) -> Option<Thought> {
        self.deepen(line, scope, Handicap::default(), budget, &mut |_| ())
    }

    /// The move of that level. `report` hears of each depth as it is finished.
    pub fn play(
        &mut self,
        line: &Line,
        level: Level,
        scope: &Scope,
        rng: &mut Rng,
        budget: &Budget,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        let skill = level.skill(line.now());
        let (depth, nodes) = (scope.depth.min(skill.depth), scope.nodes.min(skill.nodes));
        let scope = Scope { depth, nodes, ..scope.clone() };
        if level == Level::STRONGEST {
            let handicap = Handicap { contempt: AMBITION, ..Handicap::default() };
            return self.deepen(line, &scope, handicap, budget, report);
        }
        // What one blurred search believed must not reach the next.
        let mut fresh = Self::new(256);
        fresh.deepen(line, &scope, skill.handicap(rng), budget, report)
    }

    /// Searches one ply deeper each time.
    fn deepen(
        &mut self,
        line: &Line,
        scope: &Scope,
        handicap: Handicap,
        budget: &Budget,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        let board = &line.now().board;
        let mut root_moves = board_moves(board);
        if !scope.among.is_empty() {
            root_moves.retain(|mv| scope.among.contains(&public_move(board, *mv)));
        }
        let forced = root_moves.len() == 1 && scope.among.is_empty();
        let last_moved = line.past().last().map(|(_, mv)| mv.to.0);
        let unseen = |mv: &cozy_chess::Move| handicap.overlooks(board, *mv, last_moved);
        if !root_moves.iter().all(unseen) {
            root_moves.retain(|mv| !unseen(mv));
        }
        let mut thought = Thought {
            best: public_move(board, *root_moves.first()?),
            sequel: Vec::new(),
            score: Score::of(0),
            depth: 0,
            nodes: 0,
        };
        self.table.grow_older();
        let mut search = Search {
            table: &mut self.table,
            history: &mut self.history,
            neurons: Neurons::default(),
            budget,
            handicap,
            root_moves,
            keys: line.repeatable_keys().collect(),
            frames: vec![Frame::default(); MAX_PLIES + 2],
            root_depth: 0,
            nodes: 0,
            next_poll: GRACE_NODES,
            stopped: false,
        };

        let mut score = 0;
        for depth in 1..=scope.depth.clamp(1, MOST_DEPTH) {
            score = aspire(&mut search, board, depth, score, &mut thought);
            thought.nodes = search.nodes;
            if search.stopped {
                break;
            }
            (thought.depth, thought.score) = (depth, Score::of(score));
            report(&thought);
            let proven = is_mate(score) && i32::from(depth) >= MATE - score.abs() + 4;
            if scope.hurry && (proven || forced && depth >= 4) || search.nodes >= scope.nodes {
                break;
            }
            search.next_poll = search.nodes;
        }
        Some(thought)
    }
}

/// Searches in a narrow window around the last score, and widens it until the score falls inside.
/// A move that has proved better is kept in `thought` even if the search is stopped.
fn aspire(
    search: &mut Search,
    board: &cozy_chess::Board,
    depth: u8,
    guess: i32,
    thought: &mut Thought,
) -> i32 {
    search.root_depth = depth.into();
    let mut margin = if depth < 5 { 2 * INFINITE } else { 14 + guess.abs() / 16 };
    let (mut alpha, mut beta) = (guess - margin, guess + margin);
    // A move that keeps proving better than hoped is confirmed by a shallower search.
    let mut surprises = 0;
    loop {
        let window = (alpha.max(-INFINITE), beta.min(INFINITE));
        let score = search.search(board, window, i32::from(depth) - surprises, 0, false);
        let mut at = board.clone();
        let mut moves = search.frames[0].line.iter().map(|mv| {
            let public = public_move(&at, *mv);
            at = after(&at, *mv);
            public
        });
        if let Some(best) = moves.next() {
            (thought.best, thought.sequel) = (best, moves.collect());
        }
        if search.stopped || alpha < score && score < beta {
            return score;
        }
        margin += margin / 2;
        if score <= alpha {
            (alpha, beta, surprises) = (score - margin, (alpha + beta) / 2, 0);
        } else {
            beta = score + margin;
            surprises = if is_mate(score) { 0 } else { (surprises + 1).min(2) };
        }
    }
}
