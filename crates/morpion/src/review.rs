//! The moves of a finished game that threw away a win or a draw.

use mallette_game::Budget;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::grid::each;
use crate::solver::{SOLVED_AREA, Solver};
use crate::threats::{Lines, Sides};
use crate::{Cell, Grid, Mark, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Query {
    /// Only once the game is over.
    Review,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Answer {
    Review { mistakes: Vec<Mistake> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// The better cell completed a line.
    MissedWin,
    /// It stopped the opponent's only winning cell.
    MissedBlock,
    /// It won by force.
    MissedForcedWin,
    /// The move lets the opponent win by force, and the better one does not.
    AllowedForcedWin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Mistake {
    /// The number of moves played before it.
    pub after: u8,
    pub mark: Mark,
    pub played: Cell,
    pub better: Cell,
    pub fault: Fault,
}

/// Exact on the grids that are solved; on larger ones, as far as double threats.
pub(crate) fn mistakes(shape: Shape, moves: &[Cell]) -> Vec<Mistake> {
    let lines = Lines::of(shape);
    let mut solver = Solver::new(shape, Budget::counted(u64::MAX));
    let mut judge = |after: u8, played: Cell| {
        let grid = Grid::after(shape, &moves[..usize::from(after)])?;
        let sides = Sides::of(&grid);
        let [mine, theirs] = lines.scan(sides);
        let (fault, better) = if mine.wins != 0 {
            (Fault::MissedWin, each(mine.wins).next().filter(|_| mine.wins & played.bit() == 0)?)
        } else if theirs.wins != 0 {
            let only = theirs.wins.count_ones() == 1 && theirs.wins != played.bit();
            (Fault::MissedBlock, each(theirs.wins).next().filter(|_| only)?)
        } else {
            let mut value = |cell| match shape.area() {
                ..=SOLVED_AREA => solver.value_of(sides, cell).signum(),
                _ => shallow_value(&lines, sides, cell),
            };
            let choices = lines.ranked(sides, grid.free()).into_iter();
            let (better, best) = choices.map(|(c, _)| (c, value(c))).min_by_key(|c| -c.1)?;
            let fault = if best > 0 { Fault::MissedForcedWin } else { Fault::AllowedForcedWin };
            (value(played) < best).then_some((fault, better))?
        };
        Some(Mistake { after, mark: grid.next(), played, better, fault })
    };
    (0..).zip(moves).filter_map(|(after, &played)| judge(after, played)).collect()
}

/// 1 if the move makes a double threat, -1 if it lets the opponent make one.
fn shallow_value(lines: &Lines, sides: Sides, cell: Cell) -> i32 {
    let [opponent, mover] = lines.scan(sides.play(cell));
    match mover.wins.count_ones() {
        0 => -i32::from(opponent.forks != 0),
        1 => -i32::from(opponent.forks & mover.wins != 0),
        _ => 1,
    }
}
