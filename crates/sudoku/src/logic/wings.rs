//! A pivot and two wings that it sees, with three digits among them: whatever the pivot takes, one
//! of the three cells holds the digit that the wings share.

use super::Board;
use crate::{Cells, Step, Technique};

pub fn xy(board: &Board) -> Vec<Step> {
    wings(board, 2, Technique::XyWing, 42)
}

pub fn xyz(board: &Board) -> Vec<Step> {
    wings(board, 3, Technique::XyzWing, 44)
}

fn wings(board: &Board, pivot_size: usize, technique: Technique, tenths: u8) -> Vec<Step> {
    let pairs = board.cells_with(2);
    let mut steps = Vec::new();
    for pivot in board.cells_with(pivot_size).iter() {
        let seen = (pivot.peers() & pairs).iter();
        let couples = seen.clone().flat_map(|a| seen.clone().map(move |b| (a, b)));
        for (left, right) in couples.filter(|(left, right)| left < right) {
            let digits = board.options(left) | board.options(right);
            let shared = board.options(left) & board.options(right);
            let Some(digit) = shared.single() else { continue };
            if board.options(pivot) | shared != digits {
                continue;
            }
            let cells = Cells::from_iter([pivot, left, right]);
            let removed = board.candidates((cells & board.places(digit)).common_peers(), shared);
            if !removed.is_empty() {
                let step = Step::new(technique, tenths, digits, cells);
                steps.push(Step { key: Cells::only(pivot), removed, ..step });
            }
        }
    }
    steps
}
