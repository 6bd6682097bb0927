//! Dictionaries: looking a word up, searching, house words and imported lists.

mod hooks;
mod house;
mod lists;
mod look_up;
mod search;

pub use hooks::{FindHooks, WordHooks};
pub use house::{ListHouseWords, RuleWord};
pub use lists::{
    DeleteWordList, Dictionaries, Dictionary, ImportProgress, ImportWordList, ImportWordListFile,
    ImportedList, ListPreview, PreviewWordList, read_word_list,
};
pub use look_up::{LookUp, Reading, WordCard};
pub use search::{FindWords, FoundWord, WordPage, WordSearch, read_rack};

pub use crate::failure::WordsFault;

use crate::request::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<LookUp>(),
    Route::of::<FindHooks>(),
    Route::of::<FindWords>(),
    Route::of::<ListHouseWords>(),
    Route::of::<RuleWord>(),
    Route::of::<Dictionaries>(),
    Route::search::<ImportWordList>(),
    Route::search::<ImportWordListFile>(),
    Route::search::<PreviewWordList>(),
    Route::of::<ImportProgress>(),
    Route::of::<DeleteWordList>(),
];
