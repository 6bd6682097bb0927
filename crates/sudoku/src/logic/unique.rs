//! Unique rectangles and loops. If a ring of cells, two in each unit that it touches, held only
//! the same two digits, they could be swapped and the grid would have two solutions.

use super::Board;
use super::subsets::choose;
use crate::{Cell, Cells, Digits, Escape, Rating, Step, Technique, Unit};

const LONGEST_RING: usize = 8;

pub fn rings(board: &Board) -> Vec<Step> {
    let mut rings = Vec::new();
    for start in board.cells_with(2).iter() {
        let pair = board.options(start);
        let members = pair.iter().fold(Cells::ALL, |cells, digit| cells & board.places(digit));
        RingSearch { board, pair, members, rings: &mut rings }.extend(&mut vec![start]);
    }
    rings.into_iter().flat_map(|(pair, ring)| escapes(board, pair, ring)).collect()
}

struct RingSearch<'a> {
    board: &'a Board,
    pair: Digits,
    /// The cells that allow both digits.
    members: Cells,
    rings: &'a mut Vec<(Digits, Cells)>,
}

impl RingSearch<'_> {
    fn extend(&mut self, path: &mut Vec<Cell>) {
        // The cells at even and at odd places would hold one digit each.
        let side = |parity| path.iter().skip(parity).step_by(2).copied().collect::<Cells>();
        let sides = [side(0), side(1)];
        let ring = sides[0] | sides[1];
        let roof = roof(self.board, self.pair, ring);
        if roof.len() > 2 && (self.board.options_in(roof) - self.pair).len() > 1 {
            return;
        }
        let balanced = |unit: Unit| sides[0].meets(unit.cells()) == sides[1].meets(unit.cells());
        if path.iter().flat_map(|cell| cell.units()).all(balanced) {
            if !self.rings.contains(&(self.pair, ring)) {
                self.rings.push((self.pair, ring));
            }
        } else if path.len() < LONGEST_RING {
            let own_side = sides[path.len() % 2];
            for next in (path[path.len() - 1].peers() & (self.members - ring)).iter() {
                if !next.peers().meets(own_side) {
                    path.push(next);
                    self.extend(path);
                    path.pop();
                }
            }
        }
    }
}

/// The cells of the ring that have other candidates than the pair.
fn roof(board: &Board, pair: Digits, ring: Cells) -> Cells {
    ring.iter().filter(|&cell| board.options(cell) != pair).collect()
}

fn escapes(board: &Board, pair: Digits, ring: Cells) -> Vec<Step> {
    let roof = roof(board, pair, ring);
    let others = board.options_in(roof) - pair;
    let technique =
        if ring.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
    let tenths = 43 + ring.len() as u8 / 2;
    let step = |escape, cells, digits| Step {
        key: roof,
        escape: Some(escape),
        removed: board.candidates(cells, digits),
        ..Step::new(technique, tenths, pair, ring)
    };

    let mut steps = Vec::new();
    if roof.len() == 1 {
        steps.push(step(Escape::OneCell, roof, pair));
    } else if others.len() == 1 {
        steps.push(step(Escape::OneDigit, roof.common_peers(), others));
    }
    for unit in Unit::all().filter(|unit| roof.len() == 2 && roof.is_within(unit.cells())) {
        for locked in pair.iter().filter(|&digit| board.places(digit) & unit.cells() == roof) {
            let step = step(Escape::LockedDigit, roof, pair - Digits::only(locked));
            steps.push(Step { cover: vec![unit], ..step });
        }
        let rest = (unit.cells() & board.open()) - roof;
        let items: Vec<_> = rest.iter().map(|cell| (cell, board.options(cell) | others)).collect();
        for size in 1..=3 {
            let found = |cells: &[Cell], digits| {
                let cells = cells.iter().copied().collect();
                let step = step(Escape::Subset, rest - cells, digits);
                let rating = Rating(tenths + size as u8);
                steps.push(Step { rating, key: roof | cells, cover: vec![unit], ..step });
            };
            choose(&items, size, |digits: Digits| digits.len() <= size + 1, found);
        }
    }
    steps.retain(|step| !step.removed.is_empty());
    steps
}
