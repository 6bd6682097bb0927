//! Exercises: what there is to do, setting one, and answering it.

mod answer;
mod offer;
mod pose;

pub use answer::{AnswerExercise, Correction, DropExercise, KeepExercises};
pub use offer::{
    ChooseLevel, Daily, DailyExercises, DrillSet, DrillSets, Drills, Due, NextSitting, Sitting,
};
pub use pose::{FromGame, NextExercise, Posed, Source, ThemeName};

pub use crate::coach::level::{DailyAttempt, Run};
use crate::request::Route;

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<NextSitting>(),
    Route::search::<Drills>(),
    Route::of::<ChooseLevel>(),
    Route::of::<DailyExercises>(),
    Route::search::<NextExercise>(),
    Route::search::<AnswerExercise>(),
    Route::of::<DropExercise>(),
    Route::of::<KeepExercises>(),
];
