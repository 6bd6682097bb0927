//! Word lists as compact graphs read in place, with how common each word is and what it means.
//!
//! ```
//! use mallette_lexicon::{Language, Lexicon, define, fold};
//!
//! let french = Lexicon::builtin(Language::Fr);
//! let word = fold("Chantions").unwrap();
//! assert!(french.contains(&word));
//! assert!(!french.usage(&word).base_form);
//! assert_eq!(define(Language::Fr, &word)[0].form.lemma, "chanter");
//! ```

mod builtin;
mod definitions;
mod fold;
pub mod graph;
mod hooks;
mod house;
mod id;
pub mod import;
mod language;
mod lexicon;
mod marks;
mod pattern;
mod usage;

#[cfg(feature = "external-data")]
pub use builtin::supply_files;
pub use definitions::{Definition, Feature, Form, Grammar, Meaning, define};
pub use fold::fold;
pub use graph::{Damaged, WordSet};
pub use hooks::Hooks;
pub use house::{HouseWords, Ruling};
pub use id::{LexiconId, NotALexiconId};
pub use language::Language;
pub use lexicon::Lexicon;
pub use marks::Mark;
pub use pattern::{BadPattern, Pattern};
pub use usage::{Entry, Frequency, Usage};
