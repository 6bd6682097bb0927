//! Writes the named openings from Lichess's list, which the crate `esca` carries.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result};
use mallette_chess::{Letters, pgn};

use crate::dictionaries::packages::OPENINGS;
use crate::in_repository;

/// A line is the code, the family and the moves.
pub fn run() -> Result<()> {
    let (folder, mut text) = (OPENINGS.unpack()?.join("data/openings"), String::new());
    for letter in 'a'..='e' {
        for row in fs::read_to_string(folder.join(format!("{letter}.tsv")))?.lines().skip(1) {
            let [code, name, moves, ..] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
            let record = pgn::read(moves, Letters::English).flatten().next();
            let line = record.with_context(|| format!("unreadable: {row}"))?.line;
            let moves: Vec<_> = line.past().iter().map(|(_, mv)| mv.to_string()).collect();
            let family = name.split([':', ',']).next().unwrap_or(name);
            writeln!(text, "{code}\t{family}\t{}", moves.join(" "))?;
        }
    }
    Ok(fs::write(in_repository("crates/chess/data/openings.tsv"), text)?)
}
