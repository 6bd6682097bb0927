//! Finds plays: all of them, or the best without listing the rest.
//!
//! A play either runs through board tiles or only touches them. The first kind grows on the GADDAG
//! from the leftmost tiles that it crosses. The second is a word of the rack alone: those are listed
//! once, then matched with each row's cross-checks, 64 words at a time.
//!
//! ```
//! use mallette_lexicon::Lexicon;
//! use mallette_scrabble::{Board, TileSet, engine};
//!
//! let words = Lexicon::from_words(["PIED", "DEPIT"]);
//! let top = engine::top_play(&Board::default(), &"PIDETAR".parse().unwrap(), TileSet::Fr, &words);
//! assert_eq!(top.unwrap().play().to_string(), "8D DEPIT");
//! ```

mod bound;
mod found;
mod frontier;
mod generator;
mod hand;
mod position;
mod rack_words;
mod sink;
mod span;

use mallette_lexicon::graph::WordSet;

pub use found::Found;
pub use generator::Generator;
pub use hand::{Equity, Hand, POINT, SUBSETS, Slots};
pub use position::Position;
pub use sink::Valued;

use crate::{Board, Rack, Scored, TileSet};

/// The play with the top score, as duplicate wants it: between ties it keeps the blank, and the
/// first word goes across. The same position always gives the same play.
pub fn top_play(board: &Board, rack: &Rack, set: TileSet, words: &WordSet) -> Option<Scored> {
    let hand = Hand::keeping_blanks(rack, set);
    // Listing them all keeps the choice between ties independent of the order of the search.
    let mut generator = Generator::default();
    let plays = generator.all(&Position::new(board, set, words), &hand);
    plays.iter().min_by_key(|play| (-hand.equity(play), **play))?.scored(board, set)
}
