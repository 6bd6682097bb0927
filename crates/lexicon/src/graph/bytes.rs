//! The compiled form: a signature, the length and root of each graph, then their cells.

use std::borrow::Cow;

use super::{Cell, ENDS_WORD, Graph, LETTERS, MAX_LETTERS, SYMBOLS, Stored};

/// Its last byte is the version of the format.
const SIGNATURE: Cell = *b"MLX\x01";

/// Bytes that are not a compiled set of this version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the compiled word list is damaged")]
pub struct Damaged;

pub fn write(forward: Graph, gaddag: Option<Graph>) -> Vec<u8> {
    let gaddag = gaddag.unwrap_or(Graph { cells: &[], root: 0 });
    let sizes = [forward, gaddag].map(|g| [g.cells.len() as u32, g.root].map(u32::to_le_bytes));
    [&[SIGNATURE], sizes.as_flattened(), forward.cells, gaddag.cells].concat().into_flattened()
}

/// Finds the forward graph and the GADDAG, if there is one, without reading their cells.
pub fn split(bytes: &[u8]) -> Result<(Graph<'_>, Option<Graph<'_>>), Damaged> {
    let ([SIGNATURE, a, b, c, d, cells @ ..], []) = bytes.as_chunks() else {
        return Err(Damaged);
    };
    let [len, root, gaddag_len, gaddag_root] = [*a, *b, *c, *d].map(u32::from_le_bytes);
    let (forward, gaddag) = cells.split_at_checked(len as usize).ok_or(Damaged)?;
    if root >= len || gaddag.len() != gaddag_len as usize || gaddag_root >= gaddag_len.max(1) {
        return Err(Damaged);
    }
    let gaddag = (gaddag_len > 0).then_some(Graph { cells: gaddag, root: gaddag_root });
    Ok((Graph { cells: forward, root }, gaddag))
}

pub fn borrowed(graph: Graph<'static>) -> Stored {
    Stored { cells: Cow::Borrowed(graph.cells), root: graph.root }
}

/// A copy of the graph, once it is sure that every walk stays in it and ends.
pub fn checked(graph: Graph, turns: bool) -> Result<Stored, Damaged> {
    const NOT_A_STATE: u8 = u8::MAX;
    let allowed = ENDS_WORD | if turns { SYMBOLS } else { LETTERS };
    let mut depths = vec![NOT_A_STATE; graph.cells.len()];
    let mut index = 0;
    while index < depths.len() {
        let head = graph.cell(index);
        let end = index + 1 + (head & SYMBOLS).count_ones() as usize;
        if head & !allowed != 0 || (head == 0) != (index == 0) || end > depths.len() {
            return Err(Damaged);
        }
        let mut depth = 0;
        for child in (index + 1..end).map(|edge| graph.cell(edge) as usize) {
            match depths.get(child) {
                Some(&below) if child > 0 && usize::from(below) < MAX_LETTERS => {
                    depth = depth.max(below + 1);
                }
                _ => return Err(Damaged),
            }
        }
        depths[index] = depth;
        index = end;
    }
    if depths[graph.root as usize] == NOT_A_STATE || graph.root().ends_word() {
        return Err(Damaged);
    }
    Ok(Stored { cells: graph.cells.to_vec().into(), root: graph.root })
}
