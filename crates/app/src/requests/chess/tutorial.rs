//! The chess tutorial.

use mallette_chess::tutorial::{self, Attempt, Lesson};
use mallette_chess::{Letters, Move};
use serde::Deserialize;
use ts_rs::TS;

use crate::request::Request;
use crate::{App, Failure, Result};

/// The words of every lesson, in order.
#[derive(Debug, Deserialize, TS)]
pub struct ChessLessons {
    pub language: Letters,
}

impl Request for ChessLessons {
    const NAME: &'static str = "chess_lessons";
    type Answer = Vec<Lesson>;

    fn run(self, _: &App) -> Result<Vec<Lesson>> {
        Ok(tutorial::lessons(self.language))
    }
}

/// The board of a lesson, counted from 0, after the pupil's moves.
#[derive(Debug, Deserialize, TS)]
pub struct ChessLesson {
    pub lesson: u8,
    pub moves: Vec<Move>,
}

impl Request for ChessLesson {
    const NAME: &'static str = "chess_lesson";
    type Answer = Attempt;

    fn run(self, _: &App) -> Result<Attempt> {
        tutorial::attempt(self.lesson.into(), &self.moves).map_err(|why| Failure::refused(&why))
    }
}
