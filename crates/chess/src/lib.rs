//! Chess: the laws, notation in French and English, PGN, an engine of eight levels and a coach.
//!
//! ```
//! use mallette_chess::engine::{Engine, Scope};
//! use mallette_chess::{Letters, pgn};
//! use mallette_game::Budget;
//!
//! let text = "1. e4 e5 2. Fc4 Cc6 3. Dh5 Cf6";
//! let line = pgn::read(text, Letters::French).next().unwrap().unwrap().line;
//! let thought = Engine::new(64).analyse(&line, &Scope::default(), &Budget::counted(5000)).unwrap();
//! assert_eq!(line.now().write_move(thought.best, Letters::English), "Qxf7#");
//! ```

mod bot;
pub mod coach;
pub mod engine;
mod fen;
mod game;
mod legality;
mod line;
mod log;
mod notation;
pub mod opening;
pub mod pgn;
#[cfg(test)]
mod playtest;
mod position;
pub mod puzzles;
mod record;
mod shown;
pub mod study;
pub mod tactics;
pub mod tutorial;
mod types;
mod view;

pub use bot::time_for_move;
pub use coach::{Advice, Answer, Grade, Idea, Judgement, Mark, Query, Tally};
pub use fen::{FenFault, pieces_of};
pub use game::Chess;
pub use line::{BoardEnd, Line};
pub use log::{Action, Deed, Event, Options, Refusal, Setup, TimeControl};
pub use notation::{Letters, MoveFault};
pub use position::Position;
pub use types::{BadCoordinates, BySide, Move, Role, Side, Square};
pub use view::{Cause, Diagram, End, Ply, View, Written};
