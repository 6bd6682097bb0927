//! Steps by counting: as many things as places, so nothing else fits there.

use std::ops::BitOr;

use super::Board;
use crate::Technique::*;
use crate::{Cell, Cells, Digit, Digits, Step, Unit};

/// Calls `found` with each choice of `size` items whose masks, together, pass `fits`.
/// `fits` must also pass every part of such a union.
pub(super) fn choose<T: Copy, M: Copy + Default + BitOr<Output = M>>(
    items: &[(T, M)],
    size: usize,
    fits: impl Fn(M) -> bool,
    mut found: impl FnMut(&[T], M),
) {
    fn extend<T: Copy, M: Copy + BitOr<Output = M>>(
        items: &[(T, M)],
        missing: usize,
        (chosen, union): (&mut Vec<T>, M),
        fits: &impl Fn(M) -> bool,
        found: &mut impl FnMut(&[T], M),
    ) {
        if missing == 0 {
            return found(chosen, union);
        }
        for (index, &(item, mask)) in items.iter().enumerate() {
            if fits(union | mask) {
                chosen.push(item);
                extend(&items[index + 1..], missing - 1, (chosen, union | mask), fits, found);
                chosen.pop();
            }
        }
    }
    extend(items, size, (&mut Vec::new(), M::default()), &fits, &mut found);
}

pub fn pointing(board: &Board) -> Vec<Step> {
    confined(board, Unit::blocks())
}

pub fn claiming(board: &Board) -> Vec<Step> {
    confined(board, Unit::lines())
}

/// A digit whose places in one unit all lie in a second unit is nowhere else in the second.
fn confined(board: &Board, bases: impl Iterator<Item = Unit>) -> Vec<Step> {
    let mut steps = Vec::new();
    for base in bases {
        let (technique, tenths) = if base.is_block() { (Pointing, 26) } else { (Claiming, 28) };
        for digit in Digit::all() {
            let cells = board.places(digit) & base.cells();
            let Some(first) = cells.first().filter(|_| cells.single().is_none()) else { continue };
            for cover in first.units().into_iter().filter(|unit| cells.is_within(unit.cells())) {
                let removed = board.candidates(cover.cells() - cells, Digits::only(digit));
                if !removed.is_empty() {
                    let step = Step::new(technique, tenths, Digits::only(digit), cells);
                    steps.push(Step { base: vec![base], cover: vec![cover], removed, ..step });
                }
            }
        }
    }
    steps
}

/// `size` cells of a unit that share `size` digits keep those digits from its other cells.
pub fn naked(board: &Board, size: usize) -> Vec<Step> {
    let (technique, tenths) = [(NakedPair, 30), (NakedTriple, 36), (NakedQuad, 50)][size - 2];
    let mut steps = Vec::new();
    for unit in Unit::all() {
        let open = unit.cells() & board.open();
        let items: Vec<_> = open.iter().map(|cell| (cell, board.options(cell))).collect();
        let found = |cells: &[Cell], digits| {
            let cells = cells.iter().copied().collect();
            let removed = board.candidates(open - cells, digits);
            if !removed.is_empty() {
                let step = Step::new(technique, tenths, digits, cells);
                steps.push(Step { base: vec![unit], removed, ..step });
            }
        };
        choose(&items, size, |digits: Digits| digits.len() <= size, found);
    }
    steps
}

/// `size` digits that have only `size` cells in a unit keep other digits from those cells.
pub fn hidden(board: &Board, size: usize) -> Vec<Step> {
    let (technique, tenths) = [(HiddenPair, 34), (HiddenTriple, 40), (HiddenQuad, 54)][size - 2];
    let mut steps = Vec::new();
    for unit in Unit::all() {
        let places = Digit::all().map(|digit| (digit, board.places(digit) & unit.cells()));
        let items: Vec<_> = places.filter(|(_, cells)| cells.len() > 1).collect();
        let found = |digits: &[Digit], cells| {
            let digits = digits.iter().copied().collect();
            let removed = board.candidates(cells, Digits::ALL - digits);
            if !removed.is_empty() {
                let step = Step::new(technique, tenths, digits, cells);
                steps.push(Step { base: vec![unit], removed, ..step });
            }
        };
        choose(&items, size, |cells: Cells| cells.len() <= size, found);
    }
    steps
}

/// A digit that `size` rows keep within `size` columns is nowhere else in those columns; and the
/// same with columns and rows exchanged.
pub fn fish(board: &Board, size: usize) -> Vec<Step> {
    type Lines = fn(u8) -> Unit;
    let (technique, tenths) = [(XWing, 32), (Swordfish, 38), (Jellyfish, 52)][size - 2];
    let directions: [(Lines, Lines); 2] = [(Unit::Row, Unit::Column), (Unit::Column, Unit::Row)];
    let mut steps = Vec::new();
    for digit in Digit::all() {
        let places = board.places(digit);
        let among =
            |units: &[Unit]| units.iter().fold(Cells::NONE, |all, u| all | u.cells()) & places;
        for (along, across) in directions {
            let crossed = |line: Unit| {
                let crosses = |&index: &u8| (places & line.cells()).meets(across(index).cells());
                (line, (0..9).filter(crosses).fold(0u16, |mask, index| mask | 1 << index))
            };
            let items: Vec<_> = (0..9).map(along).map(crossed).filter(|item| item.1 != 0).collect();
            let found = |base: &[Unit], mask: u16| {
                let cover: Vec<_> = (0..9).filter(|n| mask >> n & 1 == 1).map(across).collect();
                let removed = board.candidates(among(&cover) - among(base), Digits::only(digit));
                if !removed.is_empty() {
                    let step = Step::new(technique, tenths, Digits::only(digit), among(base));
                    steps.push(Step { base: base.to_vec(), cover, removed, ..step });
                }
            };
            choose(&items, size, |mask: u16| mask.count_ones() as usize <= size, found);
        }
    }
    steps
}
