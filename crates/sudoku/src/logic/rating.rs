//! A grid's rating is that of the hardest step it needs, as in Sudoku Explainer.

use super::{Board, Rating, Step, Technique, singles, subsets};
use crate::{Grid, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    pub rating: Rating,
    pub technique: Technique,
    /// The step uncovers a hidden single at once, so that it needs no notes and rates lower.
    pub direct: bool,
}

/// `None` if the known techniques do not fill the grid, which must have exactly one solution.
pub fn rate(grid: &Grid) -> Option<Rated> {
    rate_up_to(grid, Rating::HIGHEST)
}

/// Gives up as soon as the grid needs a step above the ceiling.
pub(crate) fn rate_up_to(grid: &Grid, ceiling: Rating) -> Option<Rated> {
    let mut board = Board::new(grid);
    let mut hardest = Rated { rating: Rating(10), technique: Technique::LastCell, direct: false };
    while !board.open().is_empty() {
        let mut steps = board.easiest_steps(|rung| rung.floor <= ceiling);
        let limit = steps.first().map_or(ceiling, |step| step.rating);
        let shortcut = direct_step(&board, limit);
        let direct = shortcut.is_some();
        if let Some(step) = shortcut {
            steps = vec![step];
        }
        let &Step { rating, technique, .. } = steps.first().filter(|s| s.rating <= ceiling)?;
        if rating > hardest.rating {
            hardest = Rated { rating, technique, direct };
        }
        steps.iter().for_each(|step| board.apply(step));
    }
    Some(hardest)
}

/// The easiest direct step up to that rating. It places the single and removes nothing.
fn direct_step(board: &Board, limit: Rating) -> Option<Step> {
    type Find = fn(&Board) -> Vec<Step>;
    let searches: [(Rating, Find); 3] = [
        (Rating(17), subsets::pointing),
        (Rating(20), |board| subsets::hidden(board, 2)),
        (Rating(25), |board| subsets::hidden(board, 3)),
    ];
    let uncovering = |step: Step, rating| {
        let mut after = board.clone();
        after.apply(&step);
        let singles = match step.technique {
            Technique::Pointing => singles::hidden(&after, Unit::blocks(), 0),
            _ => singles::hidden(&after, step.base.iter().copied(), 0),
        };
        Some(Step { rating, placed: singles.first()?.placed, removed: Vec::new(), ..step })
    };
    let mut within = searches.into_iter().filter(|(rating, _)| *rating <= limit);
    within.find_map(|(rating, find)| find(board).into_iter().find_map(|s| uncovering(s, rating)))
}
