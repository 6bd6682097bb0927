//! Scrabble: its rules, its notation, and the engine behind its bots, hints and reviews.
//!
//! ```
//! use mallette_scrabble::{Board, Notation, Play, TileSet};
//!
//! let play = Play::read("H4 DEPIT", Notation::French).unwrap();
//! let scored = Board::default().score_play(&play, TileSet::Fr).unwrap();
//! assert_eq!(scored.score, (2 * 2 + 1 + 3 + 1 + 1) * 2);
//! ```

mod bag;
mod board;
pub mod bot;
mod classic;
pub mod coach;
mod duplicate;
pub mod engine;
mod event;
mod extras;
mod facts;
mod game;
pub mod gcg;
mod joker;
mod judge;
mod obstacle;
mod placement;
mod query;
mod rack;
mod rack_words;
mod record;
mod refusal;
mod score;
mod setup;
mod sheet;
mod square;
mod text;
mod tile;
pub mod typed;
mod view;

#[cfg(test)]
mod tests;

pub use bag::Bag;
pub use board::Board;
pub use duplicate::Round;
pub use event::{Action, Closing, Entry, Event, Next, Reply};
pub use extras::{ExtraView, Extras, Handicap, MAX_HEAD_START, MAX_MINUTES};
pub use game::Scrabble;
pub use obstacle::Obstacle;
pub use placement::{Laid, Placement, Play};
pub use query::{Answer, Query};
pub use rack::Rack;
pub use rack_words::{RackWord, count_best, rack_words};
pub use refusal::Refusal;
pub use score::{LetterScore, SCRABBLE_BONUS, Scored, ScoredWord};
pub use setup::{Ending, MOST_SECONDS, Mode, Options, Position, Setup};
pub use sheet::{Adjustment, Deed, End, Turn};
pub use square::{Direction, Notation, Premium, SIDE, Square};
pub use text::Expected;
pub use tile::{Face, Tile, TileSet};
pub use view::{Dispute, Kit, Player, View};
