//! Motus: find a word of 5 to 10 letters in six tries, alone or in a duel.
//!
//! ```
//! use mallette_motus::Word;
//!
//! let answer = Word::parse("carton").unwrap();
//! assert_eq!(answer.mark_as_text(Word::parse("CANARD").unwrap()).unwrap(), "CAn-r-");
//! ```

mod answers;
mod bot;
pub mod exercise;
mod findings;
mod game;
mod grid;
mod options;
#[cfg(test)]
mod playtest;
mod review;
mod solver;
mod view;
mod word;

pub use answers::{Knowledge, answers, expert_answers};
pub use game::{Action, Event, Motus, Refusal};
pub use grid::{Fault, TRIES};
pub use options::{Extras, Forms, Level, Options, Setup};
pub use review::{Answer, Query, TryReview};
pub use solver::Solver;
pub use view::{GridView, Row, View};
pub use word::{LENGTHS, Mark, Word, marks_as_text};
