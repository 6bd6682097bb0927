//! `MALLETTE_TEST_DATA=… cargo bench -p mallette-sudoku --bench sudoku`: the solver beside
//! `qqwing`, then the generator and the hints.

use std::fs::File;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use mallette_sudoku::{Board, Grid, Level, check, generate, rate};

const GRIDS_PER_LEVEL: u64 = 200;

fn main() {
    match std::env::var_os("MALLETTE_TEST_DATA") {
        Some(data) => {
            for name in ["clue17.txt", "top1465.txt"] {
                solve_beside_qqwing(name, &Path::new(&data).join("sudoku").join(name));
            }
        }
        None => println!("solver: skipped, MALLETTE_TEST_DATA is not set"),
    }
    Level::ALL.into_iter().for_each(generate_and_hint);
}

fn millis<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

fn best_of(runs: usize, work: impl Fn()) -> f64 {
    (0..runs).map(|_| millis(&work).1).fold(f64::MAX, f64::min)
}

/// Both read the file, prove that each grid has one solution, and write it as text.
fn solve_beside_qqwing(name: &str, path: &Path) {
    let text = || std::fs::read_to_string(path).expect("the grids can be read");
    let per_grid = 1000.0 / text().lines().count() as f64;
    let solution = |line: &str| check(&line.parse().expect("a grid")).expect("one solution");
    let ours = best_of(5, || {
        black_box(text().lines().map(|line| solution(line).to_string()).collect::<String>());
    });
    print!("{name}: {:.1} µs a grid", ours * per_grid);

    let qqwing = || {
        let mut command = Command::new("qqwing");
        command.args(["--solve", "--count-solutions", "--one-line"]);
        command.stdin(File::open(path)?).output()
    };
    if qqwing().is_err() {
        return println!("; qqwing is not installed");
    }
    let theirs = best_of(3, || drop(qqwing()));
    println!("; qqwing {:.0} µs, {:.0} times as long", theirs * per_grid, theirs / ours);
}

fn generate_and_hint(level: Level) {
    let (grids, mut times): (Vec<Grid>, Vec<f64>) =
        (0..GRIDS_PER_LEVEL).map(|seed| millis(|| generate(level, seed))).unzip();
    times.sort_by(f64::total_cmp);
    let tenths = |grid| f64::from(rate(grid).expect("hints solve it").rating.0);
    let mean_rating = grids.iter().map(tenths).sum::<f64>() / 10.0 / grids.len() as f64;

    let mut slowest_hint: f64 = 0.0;
    for mut board in grids.iter().map(Board::new) {
        while let (Some(step), time) = millis(|| board.next_step()) {
            slowest_hint = slowest_hint.max(time);
            board.apply(&step);
        }
    }
    println!(
        "{}: median {:.1} ms, 95th percentile {:.1} ms, mean rating {mean_rating:.2}, slowest step {slowest_hint:.1} ms",
        level.id(),
        times[times.len() / 2],
        times[times.len() * 95 / 100],
    );
}
