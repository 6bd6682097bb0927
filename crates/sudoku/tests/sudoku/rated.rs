//! The logical solver against grids rated by another program.

use super::*;

#[track_caller]
pub fn assert_sound(step: &Step, solution: &Grid) {
    let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    assert!(step.conclusions().next().is_some(), "{step:?} settles nothing");
    assert!(step.placed.iter().all(is_true) && !step.removed.iter().any(is_true), "{step:?}");
}

/// Each grid, its rating in tenths, and its solution.
fn rated_grids(text: &str) -> impl Iterator<Item = (Grid, u8, Grid)> {
    text.lines().map(|line| {
        let [grid, rating, solution] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        (grid.parse().unwrap(), rating.replace('.', "").parse().unwrap(), solution.parse().unwrap())
    })
}

/// Equal values share their mean rank.
fn ranks(values: &[u8]) -> Vec<f64> {
    let count =
        |keep: &dyn Fn(u8) -> bool| values.iter().filter(|&&other| keep(other)).count() as f64;
    values.iter().map(|&v| count(&|other| other < v) + count(&|other| other == v) / 2.0).collect()
}

fn rank_correlation(pairs: &[(u8, u8)]) -> f64 {
    let (left, right): (Vec<u8>, Vec<u8>) = pairs.iter().copied().unzip();
    let (left, right, mean) = (ranks(&left), ranks(&right), pairs.len() as f64 / 2.0);
    let product =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    product(&left, &right) / (product(&left, &left) * product(&right, &right)).sqrt()
}

#[test]
#[ignore = "needs MALLETTE_TEST_DATA"]
fn no_step_ever_removes_a_true_candidate_in_outside_data() {
    let text = outside_data("rated.tsv");
    for (grid, _, solution) in rated_grids(&text) {
        let mut board = Board::new(&grid);
        while let Some(step) = board.next_step() {
            assert_sound(&step, &solution);
            board.apply(&step);
        }
    }
}

#[test]
fn steps_that_are_not_the_easiest_are_sound_too() {
    for seed in 0..12 {
        let grid = generate(Level::Diabolic, seed);
        let (solution, mut board) = (check(&grid).unwrap(), Board::new(&grid));
        while let Some(step) = board.next_step() {
            if step.placed.is_none() {
                board.steps_up_to(Rating::HIGHEST).iter().for_each(|s| assert_sound(s, &solution));
            }
            board.apply(&step);
        }
    }
}

#[test]
#[ignore = "needs MALLETTE_TEST_DATA"]
fn ratings_follow_the_published_ones_in_outside_data() {
    let text = outside_data("rated.tsv");
    let ours = |grid| rate(&grid).map(|rated| rated.rating.0);
    let pairs: Vec<_> = rated_grids(&text).map(|(grid, theirs, _)| (theirs, ours(grid))).collect();
    let share = |from, to, keep: fn(&(u8, Option<u8>)) -> bool| {
        let band = pairs.iter().filter(|pair| (from..=to).contains(&pair.0));
        band.clone().filter(|pair| keep(pair)).count() as f64 / band.count() as f64
    };
    let (low, middle) = (share(0, 45, |p| p.1.is_some()), share(46, 70, |p| p.1.is_some()));
    let exact = share(0, 45, |pair| pair.1 == Some(pair.0));
    let solved: Vec<_> = pairs.iter().filter_map(|&(theirs, ours)| Some((theirs, ours?))).collect();
    let correlation = rank_correlation(&solved);
    println!("to 4.5: {low:.3} solved, {exact:.3} rated exactly; 4.6 to 7.0: {middle:.3} solved");
    println!("rank correlation over the {} grids solved: {correlation:.4}", solved.len());
    assert!(low >= 0.99 && exact >= 0.95 && middle >= 0.95 && correlation >= 0.98);
}
