//! Times the solver, and plays the bot levels against one another.

use std::time::{Duration, Instant};

use mallette_game::{Budget, Game, Seat, Viewer, seeded};
use mallette_morpion::{Action, Event, Morpion, Setup, Shape, solve};

const GAMES: u64 = 6;

fn main() {
    for (size, align) in [(3, 3), (4, 3), (4, 4), (5, 3), (5, 4), (5, 5), (6, 4), (10, 3)] {
        let start = Instant::now();
        let shape = Shape::new(size, align).expect("a legal shape");
        let outcome = solve(shape, &Budget::counted(5_000_000));
        println!("solve {size}×{size}, {align} in a row: {outcome:?} in {:.1?}", start.elapsed());
    }
    for (size, align) in [(3, 3), (4, 4), (10, 5)] {
        for levels in [[2, 1], [3, 2]] {
            let (mut tally, mut slowest) = ([0; 3], Duration::ZERO);
            for seed in 0..GAMES {
                let swap = seed as usize % 2;
                let seated = [levels[swap], levels[1 - swap]];
                let winner = play(&Setup { size, align }, seated, seed, &mut slowest);
                tally[winner.map_or(2, |seat| seat.index() ^ swap)] += 1;
            }
            println!(
                "{size}×{size}, levels {levels:?}: won, lost, drawn {tally:?}; slowest move {slowest:.1?}"
            );
        }
    }
}

fn play(setup: &Setup, levels: [u8; 2], seed: u64, slowest: &mut Duration) -> Option<Seat> {
    let mut game = Morpion::start(setup).expect("a legal setup");
    let rng = &mut seeded(seed);
    loop {
        let view = game.view(Viewer::Public);
        let Some(seat) = view.turn else { return view.winner };
        let level = levels[seat.index()];
        let budget = Budget::timed(1).within(Morpion::effort(&view, level));
        let start = Instant::now();
        let Some(Action::Place { cell }) = Morpion::bot(&view, level, &(), rng, &budget) else {
            panic!("the bot has no move")
        };
        *slowest = start.elapsed().max(*slowest);
        game.apply(&Event::Placed { cell }).expect("a legal move");
    }
}
