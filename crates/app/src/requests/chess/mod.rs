//! Chess's own requests: the tutorial, hints with their reasons, and the analysis board.

mod advice;
mod study;
mod tutorial;

pub use advice::{ChessHint, ChessLines, ChessOpening};
pub use study::{ChessStudy, Edit};

use crate::request::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<tutorial::ChessLessons>(),
    Route::of::<tutorial::ChessLesson>(),
    Route::search::<ChessHint>(),
    Route::of::<ChessOpening>(),
    Route::of::<ChessStudy>(),
    Route::search::<ChessLines>(),
];
