//! A tool's `FILE`: absent or `-`, it is standard input.

use std::fs::File;
use std::io::{BufRead, BufReader, stdin};
use std::path::Path;

use crate::{Result, Stop, out, tr};

/// Bounds a line, and the whole of a UTF-16 input.
pub const MOST_LINE_BYTES: u32 = 16 << 20;

fn named(file: Option<&Path>) -> Option<&Path> {
    file.filter(|path| *path != Path::new("-"))
}

/// Runs `work` on the file's reader, and names the file in a refusal.
pub fn reading<T>(
    file: Option<&Path>,
    work: impl FnOnce(&mut dyn BufRead) -> Result<T>,
) -> Result<T> {
    let Some(path) = named(file) else { return work(&mut stdin().lock()) };
    let opened =
        if path.is_dir() { Err(std::io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    let outcome = opened.map_err(Stop::from).and_then(|file| work(&mut BufReader::new(file)));
    outcome.map_err(|stop| stop.at(path.display()))
}

/// A whole file of at most `limit` bytes.
pub fn bytes(file: Option<&Path>, limit: u32) -> Result<Vec<u8>> {
    reading(file, |reader| Ok(mallette_text::read_bytes(reader, limit)?))
}

/// A whole file of at most `limit` bytes, in whatever encoding it was saved.
pub fn text(file: Option<&Path>, limit: u32) -> Result<String> {
    reading(file, |reader| Ok(mallette_text::read(reader, limit)?))
}

/// Gives `work` each line that is not blank, trimmed, as soon as it has come. The first refusal
/// ends the reading, and names its file and line.
pub fn each_line(file: Option<&Path>, mut work: impl FnMut(&str) -> Result<()>) -> Result<()> {
    reading(file, |reader| {
        for (number, line) in (1u64..).zip(mallette_text::lines(reader, MOST_LINE_BYTES)) {
            match line?.trim() {
                "" => {}
                line => {
                    work(line).map_err(|stop| stop.at(tr!("ligne {number}", "line {number}")))?
                }
            }
        }
        Ok(())
    })
}

/// [`each_line`], printing one answer for each.
pub fn answer_lines<T: std::fmt::Display>(
    file: Option<&Path>,
    mut answer: impl FnMut(&str) -> Result<T>,
) -> Result<()> {
    each_line(file, |line| out!("{}", answer(line)?))
}
