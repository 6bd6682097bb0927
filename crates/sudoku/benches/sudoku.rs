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

/// The processor time of this thread and of its finished children, which other programs do not
/// bend. Linux counts the first by the scheduler's tick, the second by 10 ms.
fn processor_millis() -> Option<f64> {
    let field = |text: &str, index| text.split_whitespace().nth(index)?.parse::<f64>().ok();
    let own = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let process = std::fs::read_to_string("/proc/self/stat").ok()?;
    let (_, process) = process.rsplit_once(')')?;
    Some(field(&own, 0)? / 1e6 + (field(process, 13)? + field(process, 14)?) * 10.0)
}

/// Processor time on Linux, elapsed time elsewhere.
fn millis<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let (before, start) = (processor_millis(), Instant::now());
    let result = black_box(work());
    let elapsed = start.elapsed().as_secs_f64() * 1000.0;
    (result, before.zip(processor_millis()).map_or(elapsed, |(before, after)| after - before))
}

fn mean_of(runs: u32, work: impl Fn()) -> f64 {
    millis(|| (0..runs).for_each(|_| work())).1 / f64::from(runs)
}

/// Both read the file, prove that each grid has one solution, and write it as text.
fn solve_beside_qqwing(name: &str, path: &Path) {
    let text = || std::fs::read_to_string(path).expect("the grids can be read");
    let per_grid = 1000.0 / text().lines().count() as f64;
    let solution = |line: &str| check(&line.parse().expect("a grid")).expect("one solution");
    let ours = mean_of(50, || {
        black_box(text().lines().map(|line| solution(line).to_string()).collect::<String>());
    });
    print!("{name}: {:.1} µs a grid", ours * per_grid);

    let qqwing = || {
        let mut command = Command::new("qqwing");
        command.args(["--solve", "--count-solutions", "--one-line"]);
        command.stdin(File::open(path)?).output()
    };
    if Command::new("qqwing").arg("--version").output().is_err() {
        return println!("; qqwing is not installed");
    }
    let theirs = mean_of(2, || assert!(qqwing().is_ok_and(|output| output.status.success())));
    println!("; qqwing {:.0} µs, {:.0} times as long", theirs * per_grid, theirs / ours);
}

fn generate_and_hint(level: Level) {
    let (grids, mut times): (Vec<Grid>, Vec<f64>) =
        (0..GRIDS_PER_LEVEL).map(|seed| millis(|| generate(level, seed))).unzip();
    times.sort_by(f64::total_cmp);
    let tenths = |grid| f64::from(rate(grid).expect("hints solve it").rating.0);
    let mean_rating = grids.iter().map(tenths).sum::<f64>() / 10.0 / grids.len() as f64;

    let follow_hints = |mut board: Board| {
        while let Some(step) = board.next_step() {
            board.apply(&step);
        }
    };
    let ((), hints) = millis(|| grids.iter().map(Board::new).for_each(follow_hints));
    println!(
        "{}: median {:.0} ms, 95th percentile {:.0} ms; mean rating {mean_rating:.2}; all hints {:.1} ms a grid",
        level.id(),
        times[times.len() / 2],
        times[times.len() * 95 / 100],
        hints / grids.len() as f64,
    );
}
