//! Alternating chains. A link joins two nodes of which one at least is true. When the end of each
//! link rules out the start of the next, one end of the chain is true, and whatever both ends rule
//! out is false.

use super::Board;
use crate::{Candidate, Cell, Cells, Digit, Digits, Node, Step, Technique, Unit};

/// Links that one digit forms within a unit, `most` of them at most.
pub fn of_one_digit(board: &Board, most: usize) -> Vec<Step> {
    let of = |digit| shortest_chains(board, &links_in_units(board, digit), most);
    Digit::all().flat_map(of).collect()
}

/// Links between the two candidates of a cell.
pub fn of_pairs(board: &Board, most: usize) -> Vec<Step> {
    shortest_chains(board, &links_in_cells(board), most)
}

/// Both kinds of link.
pub fn mixed(board: &Board, most: usize) -> Vec<Step> {
    let mut links = links_in_cells(board);
    links.extend(Digit::all().flat_map(|digit| links_in_units(board, digit)));
    shortest_chains(board, &links, most)
}

#[derive(Clone, Copy)]
struct End {
    node: Node,
    /// The places of its digit that it rules out.
    sees: Cells,
}

impl End {
    fn new(board: &Board, digit: Digit, cells: Cells) -> Self {
        Self { node: Node { digit, cells }, sees: cells.common_peers() & board.places(digit) }
    }

    fn rules_out(&self, other: Node) -> bool {
        if self.node.digit == other.digit {
            other.cells.is_within(self.sees)
        } else {
            other.cells == self.node.cells && other.cells.single().is_some()
        }
    }

    /// The places of a digit that are false if this end is true.
    fn excluded(&self, board: &Board, digit: Digit) -> Cells {
        match self.node.cells.single() {
            _ if digit == self.node.digit => self.sees,
            Some(_) => self.node.cells & board.places(digit),
            None => Cells::NONE,
        }
    }
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy)]
struct Link {
    from: End,
    to: End,
    /// `None` within a cell.
    unit: Option<Unit>,
}

fn both_ways(a: End, b: End, unit: Option<Unit>) -> [Link; 2] {
    [Link { from: a, to: b, unit }, Link { from: b, to: a, unit }]
}

fn links_in_cells(board: &Board) -> Vec<Link> {
    let link = |cell: Cell| {
        let mut ends = board.options(cell).iter().map(|d| End::new(board, d, Cells::only(cell)));
        Some(both_ways(ends.next()?, ends.next()?, None))
    };
    board.cells_with(2).iter().filter_map(link).flatten().collect()
}

/// The places of the digit in a unit, wherever they split into two nodes.
fn links_in_units(board: &Board, digit: Digit) -> Vec<Link> {
    let mut links = Vec::new();
    for unit in Unit::all() {
        let places = board.places(digit) & unit.cells();
        let mut parts: Vec<Cells> = places.iter().map(Cells::only).collect();
        let crossing = Unit::all().filter(|other| other.is_block() != unit.is_block());
        parts.extend(crossing.map(|other| places & other.cells()).filter(|part| part.len() > 1));
        parts.retain(|&part| part != places);
        for (index, &a) in parts.iter().enumerate() {
            for &b in parts[index + 1..].iter().filter(|&&b| a | b == places) {
                let [a, b] = [a, b].map(|cells| End::new(board, digit, cells));
                links.extend(both_ways(a, b, Some(unit)));
            }
        }
    }
    links
}

/// From each link, the shortest chains that remove a candidate.
fn shortest_chains(board: &Board, links: &[Link], most: usize) -> Vec<Step> {
    let following = |link: &Link| {
        (0..links.len()).filter(|&next| link.to.rules_out(links[next].from.node)).collect()
    };
    let following: Vec<Vec<usize>> = links.iter().map(following).collect();
    let mut steps = Vec::new();
    for first in 0..links.len() {
        let mut reached_from = vec![None; links.len()];
        reached_from[first] = Some(first);
        let mut frontier = vec![first];
        let known = steps.len();
        for _ in 1..most {
            for link in std::mem::take(&mut frontier) {
                for &next in &following[link] {
                    if reached_from[next].is_none() {
                        reached_from[next] = Some(link);
                        frontier.push(next);
                    }
                }
            }
            for &last in &frontier {
                let removed = ruled_out_by_both(board, &links[first].from, &links[last].to);
                if !removed.is_empty() {
                    let back = |&link: &usize| reached_from[link].filter(|_| link != first);
                    let path = std::iter::successors(Some(last), back);
                    let mut chain: Vec<_> = path.map(|link| links[link]).collect();
                    chain.reverse();
                    steps.push(step(&chain, removed));
                }
            }
            if steps.len() > known {
                break;
            }
        }
    }
    steps
}

fn ruled_out_by_both(board: &Board, a: &End, b: &End) -> Vec<Candidate> {
    let same_cell = a.node.cells == b.node.cells;
    let digits =
        if same_cell { Digits::ALL } else { Digits::from_iter([a.node.digit, b.node.digit]) };
    let mut removed = Vec::new();
    for digit in digits.iter() {
        let cells = a.excluded(board, digit) & b.excluded(board, digit);
        removed.extend(cells.iter().map(|cell| Candidate { cell, digit }));
    }
    removed
}

fn step(links: &[Link], removed: Vec<Candidate>) -> Step {
    let chain: Vec<Node> = links.iter().flat_map(|link| [link.from.node, link.to.node]).collect();
    let cells = chain.iter().fold(Cells::NONE, |cells, node| cells | node.cells);
    let digits: Digits = chain.iter().map(|node| node.digit).collect();
    let base: Vec<Unit> = links.iter().filter_map(|link| link.unit).collect();
    let grouped = chain.iter().any(|node| node.cells.len() > 1);
    let length = links.len() as u8;

    use Unit::{Column, Row};
    let (technique, tenths) = match base[..] {
        [] => (Technique::XyChain, 62 + length),
        _ if digits.len() > 1 => (Technique::Chain, 66 + length + u8::from(grouped)),
        [_, _] if grouped => (Technique::XChain, 43),
        [Row(_), Row(_)] | [Column(_), Column(_)] => (Technique::Skyscraper, 40),
        [Row(_), Column(_)] | [Column(_), Row(_)] => (Technique::Kite, 41),
        [_, _] => (Technique::XChain, 42),
        [_, _, _] => (Technique::XChain, if grouped { 57 } else { 54 }),
        _ => (Technique::XChain, 62 + length),
    };
    let base = if length == 2 && digits.len() == 1 { base } else { Vec::new() };
    Step { base, chain, removed, ..Step::new(technique, tenths, digits, cells) }
}
