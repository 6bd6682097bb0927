use mallette_game::{Budget, Game, Rng, Viewer, seeded};
use mallette_morpion::*;
use rand::seq::IteratorRandom;

fn shape(size: u8, align: u8) -> Shape {
    Shape::new(size, align).unwrap()
}

fn bot(shape: Shape, moves: &[Cell], level: u8, rng: &mut Rng) -> Cell {
    let setup = Setup { size: shape.size(), align: shape.align() };
    let mut game = Morpion::start(&setup).unwrap();
    moves.iter().for_each(|&cell| game.apply(&Event::Placed { cell }).unwrap());
    match Morpion::bot(&game.view(Viewer::Public), level, &(), rng, &Budget::counted(0)) {
        Some(Action::Place { cell }) => cell,
        other => panic!("the bot answered {other:?}"),
    }
}

fn winning_cells(grid: &Grid) -> Vec<Cell> {
    grid.free_cells().filter(|&c| grid.with(c).unwrap().line_through(c).is_some()).collect()
}

/// Whether the mover has a move after which every reply loses at once.
fn has_double_threat(grid: &Grid) -> bool {
    grid.free_cells().any(|cell| wins_next(&grid.with(cell).unwrap()))
}

/// Whether the player who has just moved wins after any reply.
fn wins_next(grid: &Grid) -> bool {
    let loses = |reply| !winning_cells(&grid.with(reply).unwrap()).is_empty();
    !grid.is_full() && grid.free_cells().all(loses) && winning_cells(grid).is_empty()
}

/// Takes a win, blocks a loss, and otherwise plays anywhere.
fn child(grid: &Grid, rng: &mut Rng) -> Cell {
    let safe = |cell: &Cell| winning_cells(&grid.with(*cell).unwrap()).is_empty();
    let win = winning_cells(grid).first().copied();
    let choice = win.or_else(|| grid.free_cells().filter(safe).choose(rng));
    choice.or_else(|| grid.free_cells().next()).unwrap()
}

fn winner(shape: Shape, mut play: impl FnMut(&Grid, &[Cell]) -> Cell) -> Option<Mark> {
    let (mut grid, mut moves) = (Grid::empty(shape), Vec::new());
    while !grid.is_full() {
        let cell = play(&grid, &moves);
        moves.push(cell);
        grid = grid.with(cell).unwrap();
        if grid.line_through(cell).is_some() {
            return grid.at(cell);
        }
    }
    None
}

#[test]
fn the_solver_gives_the_known_values() {
    let x = Outcome::Win(Mark::X);
    for (size, align, value) in
        [(3, 3, Outcome::Draw), (4, 3, x), (4, 4, Outcome::Draw), (5, 3, x), (5, 4, Outcome::Draw)]
    {
        assert_eq!(solve(shape(size, align), &Budget::counted(u64::MAX)), Some(value));
    }
}

#[test]
fn the_solver_says_so_when_its_budget_runs_out() {
    assert_eq!(solve(shape(10, 5), &Budget::counted(5000)), None);
}

#[test]
fn the_top_level_loses_no_line_of_play_on_3_by_3_nor_as_x_on_4_by_4_with_three() {
    fn walk(shape: Shape, moves: &mut Vec<Cell>, mark: Mark, must_win: bool, rng: &mut Rng) {
        let grid = Grid::after(shape, moves).unwrap();
        if moves.last().is_some_and(|&last| grid.line_through(last).is_some()) {
            return assert_ne!(grid.next(), mark, "lost after {moves:?}");
        }
        if grid.is_full() {
            return assert!(!must_win, "drew after {moves:?}");
        }
        let own = (grid.next() == mark).then(|| vec![bot(shape, moves, 3, rng)]);
        for cell in own.unwrap_or_else(|| grid.free_cells().collect()) {
            moves.push(cell);
            walk(shape, moves, mark, must_win, rng);
            moves.pop();
        }
    }
    for rng in &mut [0, 1, 2, 3].map(seeded) {
        walk(shape(3, 3), &mut vec![], Mark::X, false, rng);
        walk(shape(3, 3), &mut vec![], Mark::O, false, rng);
        walk(shape(4, 3), &mut vec![], Mark::X, true, rng);
    }
}

#[test]
fn the_top_level_never_loses_on_4_by_4_with_four() {
    let (shape, rng) = (shape(4, 4), &mut seeded(0));
    for (game, mark) in [Mark::X, Mark::O].into_iter().cycle().take(40).enumerate() {
        let level = |grid: &Grid| if grid.next() == mark { 3 } else { 1 + game as u8 / 2 % 3 };
        let won = winner(shape, |grid, moves| bot(shape, moves, level(grid), rng));
        assert_ne!(won, Some(mark.other()));
    }
}

#[test]
fn on_larger_grids_the_top_level_wins_blocks_and_sees_double_threats_with_no_time_at_all() {
    let rng = &mut seeded(0);
    let mut met = [0; 4];
    for shape in [shape(5, 4), shape(6, 4), shape(7, 5)].into_iter().cycle().take(24) {
        winner(shape, |grid, moves| {
            let chosen = bot(shape, moves, 3, rng);
            let after = |cell| grid.with(cell).unwrap();
            let blocks = |cell| winning_cells(&after(cell)).is_empty();
            if !winning_cells(grid).is_empty() {
                met[0] += 1;
                assert!(winning_cells(grid).contains(&chosen), "no win after {moves:?}");
            } else if !grid.free_cells().all(blocks) {
                met[1] += 1;
                assert_eq!(blocks(chosen), grid.free_cells().any(blocks), "{moves:?}");
            } else if has_double_threat(grid) {
                met[2] += 1;
                assert!(wins_next(&after(chosen)), "no double threat after {moves:?}");
            } else if has_double_threat(&after(chosen)) {
                met[3] += 1;
                let safe = |cell| !has_double_threat(&after(cell));
                assert!(!grid.free_cells().any(safe), "allowed a double threat after {moves:?}");
            }
            bot(shape, moves, 1, rng)
        });
    }
    assert!(met[..3].iter().all(|&times| times > 10), "{met:?}");
}

#[test]
fn a_child_beats_the_lowest_level_more_often_than_not() {
    let (shape, rng) = (shape(3, 3), &mut seeded(0));
    let mut wins = 0;
    for mark in [Mark::X, Mark::O].into_iter().cycle().take(200) {
        let won = winner(shape, |grid, moves| {
            if grid.next() == mark { child(grid, rng) } else { bot(shape, moves, 1, rng) }
        });
        wins += u32::from(won == Some(mark));
    }
    assert!(wins > 100, "{wins} of 200");
}
