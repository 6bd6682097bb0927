//! One binary, so that it links once.

mod generator;
mod hints;
mod rated;
mod reader;
mod review;
mod rules;
mod solver;

use mallette_game::{Context, Game, Seat, Viewer, seeded};
use mallette_sudoku::*;

/// The grid of every newspaper's first lesson.
const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn classic() -> Grid {
    CLASSIC.parse().unwrap()
}

/// Counted from 1, as people do.
fn at(row: u8, column: u8) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

fn digits(numbers: &[u8]) -> Digits {
    numbers.iter().copied().map(digit).collect()
}

fn outside_data(name: &str) -> String {
    let folder = std::env::var_os("MALLETTE_TEST_DATA").expect("MALLETTE_TEST_DATA");
    std::fs::read_to_string(std::path::Path::new(&folder).join("sudoku").join(name)).unwrap()
}

/// A game with its log. Each action takes one second.
struct Played {
    setup: Setup,
    log: Vec<Event>,
    game: Sudoku,
}

impl Played {
    fn deal(options: &Options) -> Result<Self, Refusal> {
        let context =
            &mut Context { rng: &mut seeded(1), knowledge: &Prepared(None), elapsed_ms: 0 };
        let setup = Sudoku::deal(options, 1, context)?;
        Ok(Self { game: Sudoku::start(&setup).unwrap(), setup, log: Vec::new() })
    }

    fn on(grid: Grid, free: bool) -> Self {
        Self::deal(&Options { grid: Some(grid), free, ..Options::default() }).unwrap()
    }

    fn attempt(&mut self, action: Action) -> Result<View, Refusal> {
        let (rng, knowledge) = (&mut seeded(1), &Prepared(None));
        let event = self.game.decide(
            Seat(0),
            &action,
            &mut Context { rng, knowledge, elapsed_ms: 1000 },
        )?;
        self.game.apply(&event).unwrap();
        self.log.push(event);
        Ok(self.view())
    }

    #[track_caller]
    fn act(&mut self, action: Action) -> View {
        self.attempt(action).unwrap()
    }

    #[track_caller]
    fn place(&mut self, cell: Cell, number: u8) -> View {
        self.act(Action::Place { cell, digit: digit(number) })
    }

    #[track_caller]
    fn note(&mut self, cell: Cell, number: u8) -> View {
        self.act(Action::Note { cell, digit: digit(number) })
    }

    fn view(&self) -> View {
        self.game.view(Viewer::Seat(Seat(0)))
    }
}
