//! Steps that place a digit.

use super::Board;
use crate::{Candidate, Cell, Cells, Digit, Digits, Step, Technique, Unit};

fn placing(technique: Technique, tenths: u8, cell: Cell, digit: Digit, base: &[Unit]) -> Step {
    Step {
        base: base.to_vec(),
        placed: Some(Candidate { cell, digit }),
        ..Step::new(technique, tenths, Digits::only(digit), Cells::only(cell))
    }
}

pub fn last_cell(board: &Board) -> Vec<Step> {
    let last = |unit: Unit| {
        let cell = (unit.cells() & board.open()).single()?;
        Some(placing(Technique::LastCell, 10, cell, board.options(cell).single()?, &[unit]))
    };
    Unit::all().filter_map(last).collect()
}

pub fn hidden(board: &Board, units: impl Iterator<Item = Unit>, tenths: u8) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in units {
        for digit in Digit::all() {
            if let Some(cell) = (board.places(digit) & unit.cells()).single() {
                steps.push(placing(Technique::HiddenSingle, tenths, cell, digit, &[unit]));
            }
        }
    }
    steps
}

pub fn naked(board: &Board) -> Vec<Step> {
    let single = |cell: Cell| {
        let digit = board.options(cell).single()?;
        Some(placing(Technique::NakedSingle, 23, cell, digit, &cell.units()))
    };
    board.open().iter().filter_map(single).collect()
}
