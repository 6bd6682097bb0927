use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::sheet::Sheet;
use super::{Deed, Pencilled};
use crate::{Board, Candidate, Cell, Cells, Digit, Digits, Explained, Grid};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Hint {
    WrongDigits {
        cells: Cells,
    },
    /// The notes of these cells leave out their true digit.
    LostNotes {
        cells: Cells,
    },
    Step {
        explained: Box<Explained>,
    },
    /// No known technique goes further, as can happen in an entered grid.
    Reveal {
        cell: Cell,
        digit: Digit,
    },
}

impl Hint {
    /// Reasons from the digits alone. The notes only tell which steps the player has taken
    /// already, so that the hint is the first that brings something new. `None` on a solved grid.
    pub(super) fn new(sheet: &Sheet, solution: &Grid) -> Option<Self> {
        let cells = sheet.digits.differences(solution);
        if !cells.is_empty() {
            return Some(Self::WrongDigits { cells });
        }
        let is_ruled_out = |Candidate { cell, digit }| {
            !sheet.notes(cell).is_empty() && !sheet.notes(cell).contains(digit)
        };
        let cells: Cells = solution.clues().filter(|&c| is_ruled_out(c)).map(|c| c.cell).collect();
        if !cells.is_empty() {
            return Some(Self::LostNotes { cells });
        }
        let mut board = Board::new(&sheet.digits);
        while let Some(step) = board.next_step() {
            if !step.conclusions().all(is_ruled_out) {
                return Some(Self::Step { explained: Box::new(Explained::new(&board, step)) });
            }
            board.apply(&step);
        }
        let cell = board.open().iter().min_by_key(|&cell| board.options(cell).len())?;
        Some(Self::Reveal { cell, digit: solution[cell]? })
    }

    /// What following it does to the sheet.
    pub(super) fn deed(&self, sheet: &Sheet) -> Deed {
        let revised = |cells: Cells, notes: &dyn Fn(Cell) -> Digits| Deed::Revised {
            cells: cells.iter().map(|cell| Pencilled { cell, notes: notes(cell) }).collect(),
        };
        let explained = match *self {
            Self::WrongDigits { cells } => return revised(cells, &|_| Digits::NONE),
            Self::LostNotes { cells } => return revised(cells, &|cell| sheet.digits.allowed(cell)),
            Self::Reveal { cell, digit } => return Deed::Placed { cell, digit },
            Self::Step { ref explained } => explained,
        };
        let step = &explained.step;
        if let Some(Candidate { cell, digit }) = step.placed {
            return Deed::Placed { cell, digit };
        }
        // A cell without notes gets those that the hint drew, so that the removal shows.
        revised(step.removed.iter().map(|removed| removed.cell).collect(), &|cell| {
            let notes = match (sheet.notes(cell), &explained.candidates) {
                (Digits::NONE, Some(drawn)) => drawn[cell.index()],
                (notes, _) => notes,
            };
            notes - step.removed.iter().filter(|c| c.cell == cell).map(|c| c.digit).collect()
        })
    }
}
