//! Word lists as compact graphs that are read in place.
//!
//! ```
//! use mallette_lexicon::{Lexicon, fold};
//!
//! let lexicon = Lexicon::from_words(["Œuf", "été"].into_iter().filter_map(fold));
//! assert!(lexicon.contains("OEUF"));
//! assert_eq!(lexicon.words().collect::<Vec<_>>(), ["ETE", "OEUF"]);
//! ```

mod fold;
pub mod graph;
mod language;
mod lexicon;

pub use fold::fold;

pub use language::Language;
pub use lexicon::Lexicon;
