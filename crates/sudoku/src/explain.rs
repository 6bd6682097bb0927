//! A step as it is taught: first where to look, then what to draw.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Candidate, Cell, Cells, Digit, Digits, Step, Technique, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Look {
    In { unit: Unit },
    AtDigit { digit: Digit },
    From { cell: Cell },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Explained {
    pub step: Step,
    pub look: Look,
    /// The cells that `look` speaks of.
    pub area: Cells,
    /// For a single that needs no notes, the digits of the grid that force it.
    pub witnesses: Cells,
    /// Otherwise, each cell's candidates before the step.
    #[serde(default)]
    pub candidates: Option<Vec<Digits>>,
}

impl Explained {
    pub fn new(board: &Board, step: Step) -> Self {
        let start = step.chain.first().map_or(step.key & step.cells, |node| node.cells);
        let look = match (step.digits.single(), start.first(), &step.base[..]) {
            (_, _, &[unit]) => Look::In { unit },
            (_, _, &[unit, ..]) if step.placed.is_some() => Look::In { unit },
            (None, Some(cell), _) => Look::From { cell },
            _ => Look::AtDigit { digit: step.digits.first().expect("a step has a digit") },
        };
        let area = match look {
            Look::In { unit } => unit.cells(),
            Look::AtDigit { digit } => board.places(digit),
            Look::From { cell } => Cells::only(cell),
        };
        let witnesses = step.placed.and_then(|placed| witnesses(board, &step, placed));
        let candidates = witnesses.is_none().then(|| board.all_options());
        Self { step, look, area, witnesses: witnesses.unwrap_or_default(), candidates }
    }
}

/// `None` if the single rests on candidates that earlier steps removed.
fn witnesses(board: &Board, step: &Step, Candidate { cell, digit }: Candidate) -> Option<Cells> {
    let grid = board.grid();
    let unit = step.base.first()?.cells() - Cells::only(cell);
    match step.technique {
        Technique::LastCell => Some(unit),
        Technique::NakedSingle => {
            let seen = |other| {
                let holders = grid.holding(other);
                cell.units().iter().find_map(|unit| (unit.cells() & holders).first())
            };
            (Digits::ALL - Digits::only(digit)).iter().map(seen).collect()
        }
        _ => {
            let (mut to_bar, mut chosen) = (unit & board.open(), Cells::NONE);
            while !to_bar.is_empty() {
                let barring = grid.holding(digit).iter().filter(|cell| cell.peers().meets(to_bar));
                let best = barring.max_by_key(|cell| (cell.peers() & to_bar).len())?;
                chosen |= Cells::only(best);
                to_bar -= best.peers();
            }
            Some(chosen)
        }
    }
}
