//! Level 6 once the bag is empty and the unseen tiles are the opponent's rack.
//!
//! Alpha-beta always goes to the end of the game, over the most promising plays only: many at the
//! root, fewer at each ply, then one. Each pass doubles those numbers, until no play is left out.

use std::sync::atomic::{AtomicI32, AtomicU64, AtomicUsize, Ordering::Relaxed};

use mallette_game::Budget;

use super::{Move, Situation, Stage};
use crate::engine::{Generator, Position};
use crate::{Ending, Rack};

const FIRST_WIDTH: u64 = 6;
/// Each ply tries this many times fewer plays than the one before.
const NARROWING: u64 = 3;
/// Past this, sorting every play is quicker than keeping the best.
const WIDEST_TOP: u64 = 200;
const INFINITE: i32 = 100_000;

/// The best move found, and what it gains on the opponent by the end if the search was complete.
pub(super) fn search(
    situation: &Situation,
    position: &Position,
    budget: &Budget,
) -> (Move, Option<i32>) {
    let nodes = AtomicU64::new(0);
    let searcher =
        || Searcher { generator: Generator::default(), budget, nodes: &nodes, left_out: false };
    let root = Turn {
        own: situation.rack,
        other: situation.unseen,
        pass_ends: situation.is_about_to_stall(),
    };
    let mut moves = searcher().moves(position, &root, u64::MAX);
    let mut width = FIRST_WIDTH;
    loop {
        let tried = &moves[..moves.len().min(usize::try_from(width).unwrap_or(usize::MAX))];
        let (next, alpha) = (AtomicUsize::new(0), AtomicI32::new(-INFINITE));
        let reports = budget.on_each_thread(|_| {
            let (mut searcher, mut values) = (searcher(), Vec::new());
            while let Some((index, action)) =
                Some(next.fetch_add(1, Relaxed)).and_then(|n| Some((n, tried.get(n)?)))
            {
                let floor = alpha.load(Relaxed);
                let Some(value) = searcher.after(position, &root, action, width, floor, INFINITE)
                else {
                    break;
                };
                alpha.fetch_max(value, Relaxed);
                // A value that fails to beat the floor is only a ceiling.
                values.push((index, if value > floor { value } else { -INFINITE }));
            }
            (values, searcher.left_out)
        });
        let values: Vec<_> = reports.iter().flat_map(|(values, _)| values).collect();
        let is_whole = values.len() == tried.len();
        let is_exact =
            is_whole && tried.len() == moves.len() && reports.iter().all(|(_, cut)| !cut);
        let has_leader = values.iter().any(|(index, _)| *index == 0);
        let best = values.iter().max_by_key(|(index, value)| (*value, usize::MAX - index));
        if let Some((index, _)) = best.filter(|_| has_leader) {
            moves[..=*index].rotate_right(1);
        }
        if is_exact || !is_whole {
            return (moves[0], is_exact.then(|| alpha.load(Relaxed)));
        }
        width = width.saturating_mul(2);
    }
}

struct Turn {
    own: Rack,
    other: Rack,
    /// After a pass, passing back stands for passing until the game ends.
    pass_ends: bool,
}

struct Searcher<'a> {
    generator: Generator,
    budget: &'a Budget,
    nodes: &'a AtomicU64,
    left_out: bool,
}

impl Searcher<'_> {
    /// The `width` most promising moves; a pass comes last.
    fn moves(&mut self, position: &Position, turn: &Turn, width: u64) -> Vec<Move> {
        let (set, ending) = (position.set(), Ending::Classic);
        let stage = Stage {
            leaves: super::Leaves::learnt(set),
            ending,
            bag: 0,
            others_hold: turn.other.value(set),
        };
        let hand = stage.hand(&turn.own, set);
        let plays: Vec<_> = if width <= WIDEST_TOP {
            self.generator.top(position, &hand, width as usize).iter().map(|top| top.play).collect()
        } else {
            let mut plays = self.generator.all(position, &hand).to_vec();
            plays.sort_unstable_by_key(|play| (-hand.equity(play), *play));
            plays
        };
        self.left_out |= plays.len() as u64 >= width;
        let moves = plays.into_iter().map(Move::Play).chain([Move::Pass]);
        moves.take(usize::try_from(width).unwrap_or(usize::MAX)).collect()
    }

    /// What the mover gains by the end with this move; `None` once the budget is spent.
    fn after(
        &mut self,
        position: &Position,
        turn: &Turn,
        action: &Move,
        width: u64,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let (set, score) = (position.set(), action.score());
        let next = Turn {
            own: turn.other,
            other: turn.own.minus(&action.tiles()),
            pass_ends: *action == Move::Pass,
        };
        let (width, alpha, beta) = ((width / NARROWING).max(1), score - beta, score - alpha);
        match action {
            Move::Play(_) if next.other.is_empty() => Some(score + 2 * turn.other.value(set)),
            Move::Play(play) => {
                let mut position = Box::new(position.clone());
                position.play(play);
                Some(score - self.value(&position, &next, width, alpha, beta)?)
            }
            _ if turn.pass_ends => Some(turn.other.value(set) - turn.own.value(set)),
            _ => Some(-self.value(position, &next, width, alpha, beta)?),
        }
    }

    fn value(
        &mut self,
        position: &Position,
        turn: &Turn,
        width: u64,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if self.budget.is_spent(self.nodes.fetch_add(1, Relaxed)) {
            return None;
        }
        let mut best = -INFINITE;
        for action in self.moves(position, turn, width) {
            best = best.max(self.after(position, turn, &action, width, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use mallette_lexicon::Lexicon;

    use super::*;
    use crate::engine::Hand;
    use crate::{Board, Play, TileSet};

    /// Every line, with no pruning.
    fn minimax(position: &Position, own: Rack, other: Rack, passed: bool) -> i32 {
        let set = position.set();
        let pass = if passed {
            other.value(set) - own.value(set)
        } else {
            -minimax(position, other, own, true)
        };
        let mut generator = Generator::default();
        let values = generator.all(position, &Hand::new(&own, set)).iter().map(|play| {
            let (mut after, left) = (position.clone(), own.minus(&play.rack()));
            after.play(play);
            play.score()
                + if left.is_empty() {
                    2 * other.value(set)
                } else {
                    -minimax(&after, other, left, false)
                }
        });
        values.fold(pass, i32::max)
    }

    #[test]
    fn a_complete_search_finds_the_value_of_plain_minimax_on_any_number_of_threads() {
        let words =
            Lexicon::from_words("MARE MARES AS SA MA RE ES SE AXE EX OS OR ZOO MAS RAZ".split(' '));
        let mut board = Board::default();
        board.lay(&"8G MARE".parse::<Play>().unwrap().placement(&board).unwrap());
        let position = Position::new(&board, TileSet::Fr, &words);
        for (own, other) in
            [("AXS", "EZ"), ("OSQ", "AEX"), ("AZ", "OOS"), ("Q", "ES"), ("E?", "XA")]
        {
            let (rack, unseen) = (own.parse().unwrap(), other.parse().unwrap());
            let situation = Situation {
                unseen,
                bag: 0,
                ..Situation::on_board(board.clone(), rack, TileSet::Fr, 1)
            };
            let expected = Some(minimax(&position, rack, unseen, false));
            for budget in [Budget::counted(u64::MAX), Budget::timed(3)] {
                assert_eq!(
                    search(&situation, &position, &budget).1,
                    expected,
                    "{own} against {other}"
                );
            }
        }
    }
}
