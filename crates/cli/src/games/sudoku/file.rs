//! `play sudoku --file`: one grid of another program's file.

use std::path::Path;

use mallette_sudoku::{Grid, MAX_COLLECTION_BYTES, read_collection};

use super::misread;
use crate::{Console, Result, input, refused, tr};

/// The grid of that number, from 1. It is asked for if the file has several.
pub fn pick(file: &Path, number: Option<u32>, console: &Console) -> Result<Grid> {
    let grids = read_collection(&input::text(Some(file), MAX_COLLECTION_BYTES)?);
    let grids = grids.map_err(|fault| match fault.line {
        Some(line) => misread(fault.cause).at(tr!("ligne {line}", "line {line}")),
        None => misread(fault.cause),
    });
    let grids = grids.map_err(|stop| stop.at(file.display()))?;
    let count = grids.len();
    let numbered = |number: usize| grids.get(number.checked_sub(1)?).copied();
    match number {
        None if count == 1 => Ok(grids[0]),
        None if console.is_interactive() => loop {
            let question = tr!("Quelle grille, de 1 à {count} ?", "Which grid, from 1 to {count}?");
            if let Some(grid) = console.line(&question)?.trim().parse().ok().and_then(numbered) {
                break Ok(grid);
            }
        },
        number => number.and_then(|number| numbered(number as usize)).ok_or_else(|| {
            let stop = refused!(
                "choisissez une grille avec --number, de 1 à {count}",
                "pick a grid with --number, from 1 to {count}"
            );
            stop.at(file.display())
        }),
    }
}
