//! The places left to one digit, as three bands of 27 bits in one 128-bit vector.
//!
//! Bit `9 * row + column` of a lane is a cell of that band, so in octal each group of three
//! figures is a row. The fourth lane repeats the first. Every rule is a few shifts and masks, with
//! no table and no branch, and maps to SSE2 and NEON alike.

use wide::u32x4;

use crate::geometry::PEERS;
use crate::{Cell, Cells};

pub type Bands = u32x4;

const BAND: u32 = 0o777_777_777;
pub const NOWHERE: Bands = each(0);
pub const EVERYWHERE: Bands = each(BAND);

const fn each(band: u32) -> Bands {
    Bands::from_array([band; 4])
}

const fn from_bits(cells: u128) -> Bands {
    let top = cells as u32 & BAND;
    Bands::from_array([top, (cells >> 27) as u32 & BAND, (cells >> 54) as u32 & BAND, top])
}

/// For each cell, that cell alone and its peers.
static AROUND: [(Bands, Bands); 81] = {
    let mut table = [(NOWHERE, NOWHERE); 81];
    let mut cell = 0;
    while cell < 81 {
        table[cell] = (from_bits(1 << cell), from_bits(PEERS[cell]));
        cell += 1;
    }
    table
};

pub fn only(cell: Cell) -> Bands {
    AROUND[cell.index()].0
}

pub fn peers(cell: Cell) -> Bands {
    AROUND[cell.index()].1
}

pub fn cells(bands: Bands) -> Cells {
    let [top, middle, bottom, _] = bands.to_array().map(u128::from);
    Cells::from_bits(top | middle << 27 | bottom << 54)
}

#[inline(always)]
pub fn is_empty(bands: Bands) -> bool {
    bands.simd_eq(NOWHERE).all()
}

/// Within a band, a digit takes one block in each row and one row in each block. Keeps the places
/// that fit such a pairing, which does pointing, claiming and hidden singles at once. A band with
/// no pairing comes back empty.
#[inline(always)]
pub fn pair_rows_with_blocks(places: Bands) -> Bands {
    let next_block = |v: Bands| (v >> 3) & each(0o011_011_011) | (v << 6) & each(0o100_100_100);
    let next_row = |v: Bands| (v >> 9) | (v << 18);
    let present = (places | (places >> 1) | (places >> 2)) & each(0o111_111_111);
    let second = next_block(present);
    let third = next_block(second);
    let paired = present & next_row(second & next_row(third) | third & next_row(second));
    places & ((paired << 3) - paired)
}

/// The same for the columns and blocks of each stack.
#[inline(always)]
pub fn pair_columns_with_blocks(places: Bands) -> Bands {
    let next_column = |v: Bands| (v >> 1) & each(0o333) | (v << 2) & each(0o444);
    let next_band = |v: Bands| {
        let [top, middle, bottom, _] = v.to_array();
        Bands::from_array([middle, bottom, top, middle])
    };
    let second = next_column(places | (places >> 9) | (places >> 18));
    let third = next_column(second);
    let paired = next_band(second & next_band(third) | third & next_band(second));
    places & (paired | (paired << 9) | (paired << 18))
}

/// The whole of each row in which `places` has a cell.
#[inline(always)]
fn rows_of(places: Bands) -> Bands {
    let low = each(0o377_377_377);
    let found = (((places & low) + low) | places) & each(0o400_400_400);
    (found + found) - (found >> 8)
}

/// Keeps, in each row that has one of the `certain` cells, only those.
#[inline(always)]
pub fn clear_rows_around(places: Bands, certain: Bands) -> Bands {
    let certain = places & certain;
    certain | places & !rows_of(certain)
}

/// The places that are alone in their row. Meaningless if a row has none.
#[inline(always)]
pub fn alone_in_row(places: Bands) -> Bands {
    places & !rows_of(places & (places - each(0o001_001_001)))
}
