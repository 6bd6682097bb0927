//! Finds the positions of the technique pages among generated grids:
//! `cargo run -p mallette-sudoku --example find_positions > crates/sudoku/src/positions.txt`

use mallette_sudoku::{Board, Grid, Level, Rating, Step, Technique, Unit, generate};

const KEPT: usize = 7;
/// How many grids of a level to go through, and the hardest step to look for in them.
const SEARCHES: [(Level, u64, Rating); 3] = [
    (Level::Hard, 30, Rating(23)),
    (Level::Diabolic, 200, Rating(70)),
    (Level::Diabolic, 5000, Rating(54)),
];

struct Found {
    technique: Technique,
    /// Lower is clearer: few easier steps beside it, a small pattern, few empty cells.
    clutter: usize,
    grid: Grid,
}

fn main() {
    let mut found = Vec::new();
    let mut seeds = 0..;
    for (level, count, ceiling) in SEARCHES {
        for seed in seeds.by_ref().take(count as usize) {
            found.extend(clearest_positions(&generate(level, seed), ceiling));
        }
    }
    found.sort_by_key(|found| found.clutter);
    for technique in Technique::ALL {
        for found in found.iter().filter(|found| found.technique == technique).take(KEPT) {
            println!("{technique:?} {}", found.grid);
        }
    }
}

/// The clearest position of each technique on the way to the solution.
fn clearest_positions(grid: &Grid, ceiling: Rating) -> Vec<Found> {
    let mut found = Vec::new();
    let mut board = Board::new(grid);
    let mut judged = Grid::EMPTY;
    while let Some(next) = board.next_step() {
        let grid = *board.grid();
        // A hidden quad needs a unit with no digit at all, which is rare once singles run out.
        let has_bare_unit = Unit::all().any(|unit| unit.cells().is_within(board.open()));
        if grid != judged && (next.placed.is_none() || ceiling <= Rating(23) || has_bare_unit) {
            let steps = Board::new(&grid).steps_up_to(ceiling);
            found.extend(Technique::ALL.iter().filter_map(|&t| judge(grid, &steps, t)));
            judged = grid;
        }
        board.apply(&next);
    }
    found.sort_by_key(|found| (found.technique as u8, found.clutter));
    found.dedup_by_key(|found| found.technique);
    found
}

/// A position counts if the first use of the technique settles something that no easier step does.
fn judge(grid: Grid, steps: &[Step], technique: Technique) -> Option<Found> {
    let easier = steps.iter().position(|step| step.technique == technique)?;
    let step = &steps[easier];
    let is_known = |found| steps[..easier].iter().flat_map(Step::conclusions).any(|c| c == found);
    let empty = grid.empty().len();
    // A single is too easy to spot in a grid that is nearly full.
    let ideal = if step.placed.is_some() { 40 } else { 25 };
    let clutter = 10 * easier + usize::from(step.rating.0) * 5 + empty.abs_diff(ideal);
    (!step.conclusions().all(is_known)).then_some(Found { technique, clutter, grid })
}
