//! Test data that is not part of the project, found through `MALLETTE_TEST_DATA`.

use std::fs;
use std::io::read_to_string;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use mallette_scrabble::{Board, Rack};
use serde::Deserialize;

/// A position, with the number of its plays, their top score and the sum of their scores.
#[derive(Deserialize)]
pub struct Solved {
    pub board: Board,
    pub rack: Rack,
    pub count: usize,
    pub best: i32,
    pub total: i32,
}

pub fn folder() -> Option<PathBuf> {
    Some(Path::new(&std::env::var_os("MALLETTE_TEST_DATA")?).join("scrabble"))
}

/// One word a line.
pub fn word_list(folder: &Path) -> String {
    let file = fs::File::open(folder.join("lexicon-fr.txt.gz")).unwrap();
    read_to_string(GzDecoder::new(file)).unwrap()
}

pub fn positions(folder: &Path) -> Vec<Solved> {
    let text = fs::read_to_string(folder.join("positions-fr.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
