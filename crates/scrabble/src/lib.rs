//! Scrabble: its rules, its notation, and the engine behind its bots, hints and reviews.
//!
//! ```
//! use mallette_scrabble::{Board, Notation, Play, TileSet};
//!
//! let play = Play::read("H4 DEPIT", Notation::French).unwrap();
//! let scored = Board::default().score_play(&play, TileSet::Fr).unwrap();
//! assert_eq!(scored.score, (2 * 2 + 1 + 3 + 1 + 1) * 2);
//! ```

mod board;
mod placement;
mod rack;
mod refusal;
mod score;
mod square;
mod text;
mod tile;

pub use board::Board;
pub use placement::{Laid, Placement, Play};
pub use rack::Rack;
pub use refusal::Refusal;
pub use score::{LetterScore, SCRABBLE_BONUS, Scored, ScoredWord};
pub use square::{Direction, Notation, Premium, SIDE, Square};
pub use text::Expected;
pub use tile::{Face, Tile, TileSet};
