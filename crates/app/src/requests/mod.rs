//! Every request, by subject. A module lists its own in `ROUTES`, which the router gathers.

pub mod chess;
pub mod consult;
pub mod daily;
pub mod files;
pub mod jobs;
pub mod lists;
pub mod picked_files;
pub mod play;
pub mod profiles;
pub mod progress;
pub(crate) mod recovery;
pub mod reviews;
pub mod scrabble;
pub mod sequels;
pub mod start;
pub mod statistics;
pub(crate) mod sudoku;
pub mod training;
pub mod words;

pub use crate::request::{Request, Route};
