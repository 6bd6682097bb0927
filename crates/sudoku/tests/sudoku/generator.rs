use std::collections::HashSet;

use super::*;

/// The techniques that hints use on a grid, which they must fill.
fn techniques(grid: &Grid) -> Vec<Technique> {
    let (mut board, mut used) = (Board::new(grid), Vec::new());
    while let Some(step) = board.next_step() {
        board.apply(&step);
        used.push(step.technique);
    }
    assert_eq!(check(grid).as_ref(), Ok(board.grid()));
    used
}

fn grids(level: Level) -> Vec<Grid> {
    (0..12).map(|seed| generate(level, seed)).collect()
}

#[test]
fn each_level_has_its_empty_cells_one_solution_and_its_techniques() {
    use Technique::*;
    let patterns =
        [XWing, Swordfish, Jellyfish, XyWing, XyzWing, Skyscraper, Kite, XChain, XyChain, Chain];
    let pairs = [Pointing, Claiming, NakedPair, HiddenPair];
    let mut total_ratings = Vec::new();
    for (level, empty) in Level::ALL.into_iter().zip([32, 42, 52, 62, 0]) {
        let mut total = 0;
        for grid in grids(level) {
            let mut used = techniques(&grid);
            used.retain(|technique| !matches!(technique, LastCell | HiddenSingle));
            let only_singles = used.iter().all(|&technique| technique == NakedSingle);
            let fits = match level {
                Level::Easy => used.is_empty(),
                Level::Medium => !used.is_empty() && only_singles,
                Level::Hard => used.iter().any(|technique| pairs.contains(technique)),
                Level::Expert => !only_singles,
                Level::Diabolic => used.iter().any(|technique| patterns.contains(technique)),
            };
            assert!(fits, "{level:?} {grid} {used:?}");
            assert!(level == Level::Diabolic || grid.empty().len() == empty);
            total += u32::from(rate(&grid).unwrap().rating.0);
        }
        total_ratings.push(total);
    }
    assert!(total_ratings.is_sorted_by(|a, b| a < b), "{total_ratings:?}");
}

#[test]
fn expert_grids_are_not_one_grid_in_disguise() {
    // Renaming digits and moving lines changes none of these.
    let signature = |grid: &Grid| {
        let board = Board::new(grid);
        let mut counts: Vec<_> = Cell::all().map(|cell| board.options(cell).len()).collect();
        counts.sort_unstable();
        counts
    };
    assert_eq!(grids(Level::Expert).iter().map(signature).collect::<HashSet<_>>().len(), 12);
}

/// The daily challenge rests on these. If this fails, restore the generator: never update them.
#[test]
fn a_seed_gives_the_same_grid_for_ever() {
    let pinned = include_str!("pinned.txt").lines();
    let now = Level::ALL.into_iter().flat_map(|level| {
        [0, 20_260_101, u64::MAX]
            .map(|seed| format!("{} {seed} {}", level.id(), generate(level, seed)))
    });
    assert_eq!(now.collect::<Vec<_>>(), pinned.collect::<Vec<_>>());
}
