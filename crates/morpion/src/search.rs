//! Alpha-beta for grids too large to solve. Forced replies cost no depth.

use mallette_game::Budget;

use crate::Cell;
use crate::grid::each;
use crate::threats::{Lines, Sides};

const WON: i32 = 1_000_000;
/// Scores beyond this are forced wins.
const DECIDED: i32 = WON - 200;
/// Moves tried in each position below the root.
const BREADTH: usize = 10;
const DEEPEST: u8 = 12;

/// The best of `choices`, the first among equals. The first pass, which sees every double threat,
/// runs whatever the budget.
pub(crate) fn best(
    lines: &Lines,
    sides: Sides,
    mut choices: Vec<Cell>,
    budget: &Budget,
) -> Option<Cell> {
    let mut search = Search { lines, budget, nodes: 0, may_stop: false, stopped: false };
    for depth in 0..DEEPEST {
        let mut top = -WON - 1;
        let mut scored = Vec::new();
        for &cell in &choices {
            // The first pass scores each move exactly, so that all that lose at once are dropped.
            let floor = if depth == 0 { -WON - 1 } else { top };
            let score = -search.score(sides.play(cell), depth, 1, -WON, -floor);
            if search.stopped {
                return choices.first().copied();
            }
            top = top.max(score);
            scored.push((cell, score));
        }
        // The sort is stable, so a move that only matched the bound stays behind the one that set it.
        scored.sort_by_key(|&(_, score)| -score);
        if top.abs() > DECIDED {
            return scored.first().map(|&(cell, _)| cell);
        }
        choices = scored.iter().filter(|(_, score)| *score > -DECIDED).map(|s| s.0).collect();
        choices.truncate(if depth == 0 { usize::MAX } else { 2 * BREADTH });
        search.may_stop = true;
        if choices.len() == 1 {
            break;
        }
    }
    choices.first().copied()
}

struct Search<'a> {
    lines: &'a Lines,
    budget: &'a Budget,
    nodes: u64,
    may_stop: bool,
    stopped: bool,
}

impl Search<'_> {
    fn score(&mut self, sides: Sides, depth: u8, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        self.stopped |=
            self.may_stop && self.nodes.is_multiple_of(256) && self.budget.is_spent(self.nodes);
        let [mine, theirs] = self.lines.scan(sides);
        if mine.wins != 0 {
            return WON - ply;
        }
        if theirs.wins.count_ones() > 1 {
            return ply + 1 - WON;
        }
        if let Some(block) = each(theirs.wins).next() {
            return -self.score(sides.play(block), depth, ply + 1, -beta, -alpha);
        }
        if mine.forks != 0 {
            return WON - ply - 2;
        }
        let useful = mine.useful | theirs.useful;
        if depth == 0 || useful == 0 || self.stopped {
            return 5 * mine.worth - 4 * theirs.worth;
        }
        let mut top = -WON;
        for (cell, _) in self.lines.ranked(sides, useful).into_iter().take(BREADTH) {
            top = top.max(-self.score(sides.play(cell), depth - 1, ply + 1, -beta, -alpha));
            alpha = alpha.max(top);
            if alpha >= beta {
                break;
            }
        }
        top
    }
}
