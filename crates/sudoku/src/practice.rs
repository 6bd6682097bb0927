//! A position for each technique, to illustrate it and to practise it.
//!
//! Some techniques turn up once in thousands of grids, so `examples/find_positions.rs` finds a few
//! positions for each ahead of time, and practice shuffles their digits and lines.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::generator::Dice;
use crate::{Board, Cell, Digit, Digits, Explained, Grid, Rating, Technique, check};

/// A technique and a grid on each line.
const POSITIONS: &str = include_str!("positions.txt");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Practice {
    pub grid: Grid,
    pub solution: Grid,
    /// What the digits of the grid allow in each cell.
    pub candidates: Vec<Digits>,
    /// Each use of the technique that settles something new, easiest first; never empty.
    pub answers: Vec<Explained>,
}

impl Practice {
    /// The position that illustrates a technique; always the same.
    pub fn example(technique: Technique) -> Self {
        Self::at(positions(technique)[0], technique).expect("a stored position shows its technique")
    }

    pub fn new(technique: Technique, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let positions = dice.shuffled(positions(technique).split_off(1));
        let practice = |grid: &Grid| Self::at(shuffled(grid, dice), technique);
        positions.iter().find_map(practice).unwrap_or_else(|| Self::example(technique))
    }

    fn at(grid: Grid, technique: Technique) -> Option<Self> {
        let board = Board::new(&grid);
        let mut answers = Vec::new();
        let mut settled = Vec::new();
        for step in board.steps_up_to(Rating::HIGHEST) {
            if step.technique == technique && step.conclusions().any(|c| !settled.contains(&c)) {
                settled.extend(step.conclusions());
                answers.push(Explained::new(&board, step));
            }
        }
        let (solution, candidates) = (check(&grid).ok()?, board.all_options());
        (!answers.is_empty()).then_some(Self { grid, solution, candidates, answers })
    }
}

fn positions(technique: Technique) -> Vec<Grid> {
    let prefix = format!("{technique:?} ");
    POSITIONS.lines().filter_map(|line| line.strip_prefix(&prefix)?.parse().ok()).collect()
}

/// The same position with its digits renamed, its lines reordered and perhaps transposed.
fn shuffled(grid: &Grid, dice: &mut Dice) -> Grid {
    let mut lines = || -> Vec<u8> {
        let bands = dice.shuffled(0..3u8);
        bands.into_iter().flat_map(|band| dice.shuffled(3 * band..3 * band + 3)).collect()
    };
    let (rows, columns) = (lines(), lines());
    let (names, transposed) = (dice.shuffled(Digit::all()), dice.below(2) == 1);
    Grid::from_fn(|cell| {
        let (row, column) = (rows[usize::from(cell.row())], columns[usize::from(cell.column())]);
        let source = if transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        Some(names[grid[source?]?.index()])
    })
}
