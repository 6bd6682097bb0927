//! Morpion: three to five in a row, on a grid of 3×3 to 10×10.
//!
//! ```
//! use mallette_game::{Context, Game, Seat, seeded};
//! use mallette_morpion::{Action, Cell, Morpion, Options};
//!
//! let context = &mut Context { rng: &mut seeded(1), knowledge: &(), elapsed_ms: 0 };
//! let mut game = Morpion::start(&Morpion::deal(&Options::default(), 2, context).unwrap())?;
//! let centre = Action::Place { cell: Cell::from_keypad(5).unwrap() };
//! game.apply(&game.decide(Seat(0), &centre, context).unwrap())?;
//! assert!(game.decide(Seat(1), &centre, context).is_err());
//! # Ok::<(), mallette_game::Inconsistent>(())
//! ```

mod bot;
mod coach;
mod grid;
#[cfg(test)]
mod playtest;
mod review;
mod rules;
mod search;
mod solver;
mod threats;

pub use grid::{Cell, Grid, Mark, Shape};
pub use review::{Answer, Fault, Mistake, Query};
pub use rules::{Action, Event, Morpion, Options, Refusal, Setup, View};
pub use solver::{Outcome, solve};
