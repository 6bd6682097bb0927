//! Dictionaries as the house plays them.

mod cache;
mod house;
mod lists;

pub(crate) use cache::{Edition, LexiconCache};
pub(crate) use house::{Words, typed_word};
pub(crate) use lists::{MAX_GRAPH_BYTES, language_of_list, save_list};
