//! Sudoku: the game, a fast solver, a solver that reasons as a person does, and a generator.
//!
//! ```
//! use mallette_sudoku::{Board, Level, Technique, check, generate, rate};
//!
//! let grid = generate(Level::Hard, 7);
//! assert_eq!(grid.empty().len(), 52);
//! let solution = check(&grid).unwrap();
//!
//! let mut board = Board::new(&grid);
//! while let Some(step) = board.next_step() {
//!     board.apply(&step);
//! }
//! assert_eq!(board.grid(), &solution);
//! assert_ne!(rate(&grid).unwrap().technique, Technique::HiddenSingle);
//! ```

mod check;
pub mod exercise;
mod explain;
mod generator;
mod geometry;
mod grid;
mod level;
mod logic;
mod play;
mod practice;
mod read;
mod sets;
mod solver;
mod themes;

pub use check::{Flaw, check};
pub use explain::{Explained, Look};
pub use generator::generate;
pub use geometry::{Candidate, Cell, Digit, Unit};
pub use grid::Grid;
pub use level::Level;
pub use logic::{Board, Escape, Node, Rated, Rating, Step, Technique, rate};
pub use play::{
    Action, CellView, Deed, Event, HEARTS, Hint, Judging, Mistake, Options, Pencilled, Prepared,
    Query, Refusal, Retry, Review, Search, Setup, Sudoku, Usage, View,
};
pub use practice::Practice;
pub use read::{
    GridStream, MAX_COLLECTION_BYTES, MOST_BYTES, Misread, MisreadCollection, MisreadLine, read,
    read_collection,
};
pub use sets::{Cells, Digits};
pub use solver::{Solutions, solve};
