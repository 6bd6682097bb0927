//! The next Sudoku of each level, generated ahead so that a deal is instant. Each is dealt once.

use std::sync::Mutex;

use mallette_sudoku::{Grid, Level};

use crate::sync::lock;

static GRIDS: Mutex<[Option<Grid>; Level::ALL.len()]> = Mutex::new([None; Level::ALL.len()]);

pub(crate) fn lacking() -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().filter(|&level| lock(&GRIDS)[level as usize].is_none())
}

pub(crate) fn keep(level: Level, grid: Grid) {
    lock(&GRIDS)[level as usize] = Some(grid);
}

pub(crate) fn take(level: Level) -> Option<Grid> {
    lock(&GRIDS)[level as usize].take()
}
