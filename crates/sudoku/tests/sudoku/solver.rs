use rand::RngExt;
use rand::seq::IteratorRandom;

use super::*;

/// Counts solutions, up to two, in the plainest way.
fn count_plainly(grid: Grid) -> usize {
    let Some(cell) = grid.empty().iter().min_by_key(|&cell| grid.allowed(cell).len()) else {
        return 1;
    };
    let add = |count, digit| match count {
        2.. => count,
        _ => count + count_plainly(grid.with(cell, Some(digit))),
    };
    grid.allowed(cell).iter().fold(0, add).min(2)
}

fn assert_solves(solution: &Grid, grid: &Grid) {
    assert!((solution.empty() | solution.conflicts() | grid.differences(solution)).is_empty());
}

#[test]
fn it_counts_solutions_as_plain_backtracking_does() {
    let rng = &mut seeded(3);
    let mut seen = [0; 3];
    for seed in 0..600 {
        let mut grid = generate(Level::Easy, seed);
        for cell in grid.filled().iter().sample(rng, 2 + seed as usize % 16) {
            grid[cell] = None;
        }
        if rng.random() {
            let cell = grid.empty().iter().choose(rng).unwrap();
            grid[cell] = grid.allowed(cell).iter().choose(rng);
        }
        let found = match solve(&grid) {
            Solutions::None => vec![],
            Solutions::One(solution) => vec![solution],
            Solutions::Several(one, other) => vec![one, other],
        };
        found.iter().for_each(|solution| assert_solves(solution, &grid));
        assert!(found.len() < 2 || found[0] != found[1]);
        assert_eq!(found.len(), count_plainly(grid), "{grid}");
        seen[found.len()] += 1;
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

#[test]
#[ignore = "needs MALLETTE_TEST_DATA"]
fn every_benchmark_grid_has_one_solution_in_outside_data() {
    for text in ["clue17.txt", "top1465.txt"].map(outside_data) {
        for grid in text.lines().map(|line| line.parse().unwrap()) {
            assert_solves(&check(&grid).unwrap(), &grid);
        }
    }
}

#[test]
fn sparse_grids_are_judged_whether_they_can_be_filled_or_not() {
    let trap = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert!(matches!(check(&trap.parse().unwrap()), Err(Flaw::NoSolution { .. })));
    assert!(matches!(check(&Grid::EMPTY), Err(Flaw::Several { .. })));
}

#[test]
fn a_repeated_digit_is_shown_where_it_stands() {
    let cells = Cells::from_iter([at(1, 1), at(1, 9)]);
    assert_eq!(
        check(&classic().with(at(1, 1), Some(digit(2))).with(at(1, 9), Some(digit(2)))),
        Err(Flaw::Repeats { cells })
    );
}

#[test]
fn a_grid_with_no_solution_shows_clues_that_are_enough_to_spoil_it() {
    let grid = classic().with(at(1, 3), Some(digit(1)));
    let Err(Flaw::NoSolution { cells }) = check(&grid) else { panic!() };
    assert!(cells.contains(at(1, 3)) && cells.len() < 20, "{cells:?}");
    let core = Grid::from_fn(|cell| grid[cell].filter(|_| cells.contains(cell)));
    assert_eq!(solve(&core), Solutions::None);
}

#[test]
fn a_grid_with_two_solutions_shows_where_they_differ_and_a_full_one_is_refused() {
    let solution = check(&classic()).unwrap();
    let cells = Cells::from_iter([at(4, 6), at(4, 9), at(5, 6), at(5, 9)]);
    let grid = Grid::from_fn(|cell| solution[cell].filter(|_| !cells.contains(cell)));
    assert_eq!(check(&grid), Err(Flaw::Several { cells }));
    assert_eq!(check(&solution), Err(Flaw::Full));
}
