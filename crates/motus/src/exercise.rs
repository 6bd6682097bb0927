//! A wasted try as an exercise: find a word that fits every clue of the rows before it.

use std::ops::Range;

use mallette_game::coach::{Coach, Correctness, Log, ReviewedStep, Theme, percent};
use mallette_game::{Budget, Game, Seat, Viewer};
use mallette_lexicon::{Language, LexiconId, fold};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use crate::findings::Clue;
use crate::findings::{self, broken_clue};
use crate::grid::Grid;
use crate::{
    Answer, Fault, GridView, Knowledge, LENGTHS, Motus, Options, Query, Refusal, Row, TryReview,
    View, Word, review,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    lexicon: LexiconId,
    language: Language,
    answer: Word,
    rows: Vec<Row>,
    /// The try that was wasted; `None` if time ran out.
    played: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Prompt {
    pub lexicon: LexiconId,
    pub language: Language,
    /// The rows so far, and one to fill.
    pub grid: GridView,
    pub played: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Explanation {
    /// The reply, folded.
    pub word: Option<String>,
    /// The word of the game, unless the reply was wrong.
    pub answer: Option<String>,
    /// What a wrong reply overlooks or, with `answer`, what the try of the game did.
    pub clue: Option<Clue>,
}

impl Exercise {
    pub(crate) fn before(view: &View, grid: &GridView, index: usize) -> Option<Self> {
        Some(Self {
            lexicon: view.lexicon.clone(),
            language: view.language,
            answer: Word::parse(grid.answer.as_ref()?)?,
            rows: grid.rows.get(..index)?.to_vec(),
            played: Some(grid.rows.get(index)?.word.clone()).filter(|word| !word.is_empty()),
        })
    }

    /// Every word that it shows.
    fn words(&self) -> impl Iterator<Item = &str> {
        let tried = self.rows.iter().map(|row| row.word.as_str());
        tried.chain(self.played.as_deref()).chain([self.answer.as_str()])
    }

    fn broken_by(&self, word: &str) -> Option<Clue> {
        broken_clue(word, &self.rows, self.answer)
    }
}

fn grids(view: &View) -> impl Iterator<Item = &GridView> {
    view.earlier.iter().chain([&view.grid])
}

impl Coach for Motus {
    const VERSION: u32 = 1;
    const THEMES: &'static [Theme] = findings::THEMES;
    const STEPS_AT_ONCE: usize = 5;

    /// One for each grid.
    type Detail = Vec<TryReview>;
    type Exercise = Exercise;
    type Prompt = Prompt;
    type Reply = String;
    type Explanation = Explanation;

    fn step_count(log: &Log<Self>) -> usize {
        log.game.earlier.len() + 1
    }

    fn review(
        log: &Log<Self>,
        steps: Range<usize>,
        knowledge: &Knowledge,
        _: &Budget,
    ) -> Vec<ReviewedStep<Vec<TryReview>, Exercise>> {
        let (view, lexicon) = (log.game.view(Viewer::Public), &knowledge.lexicon);
        let step = |(index, grid): (u8, &GridView)| {
            let review = review::answer(&view, Query::Review { grid: index }, lexicon);
            let tries = review.map(|Answer::Review { tries }| tries).unwrap_or_default();
            let mut findings = findings::findings(&view, grid, &tries);
            for finding in &mut findings {
                finding
                    .exercise
                    .take_if(|exercise| exercise.words().any(|word| lexicon.is_unfit(word)));
            }
            ReviewedStep::new(tries, findings)
        };
        (0..).zip(grids(&view)).skip(steps.start).take(steps.len()).map(step).collect()
    }

    /// The share of tries that were not wasted.
    fn quality(log: &Log<Self>, details: &[Vec<TryReview>], seat: Seat) -> Option<u8> {
        let view = log.game.view(Viewer::Public);
        let (mut useful, mut all) = (0, 0);
        for (grid, tries) in grids(&view).zip(details) {
            for (index, (row, review)) in grid.rows.iter().zip(tries).enumerate() {
                all += u32::from(row.seat == seat);
                useful +=
                    u32::from(row.seat == seat && findings::waste(grid, index, review).is_none());
            }
        }
        percent(useful, all)
    }

    /// Every try wasted on the way to one word is the same mistake.
    fn identity(exercise: &Exercise) -> String {
        format!("{:?} {}", exercise.language, exercise.answer)
    }

    fn answer_word(exercise: &Exercise) -> Option<String> {
        Some(exercise.answer.to_string())
    }

    fn options_for(exercise: &Exercise) -> Options {
        let answers = vec![exercise.answer.to_string()];
        Options { lexicon: exercise.lexicon.clone(), answers, ..Options::default() }
    }

    fn prompt(exercise: &Exercise) -> Option<Prompt> {
        let mut grid = Grid::new(exercise.answer, Seat(0), false);
        for row in &exercise.rows {
            for (column, found) in grid.found.iter_mut().enumerate() {
                *found |= row.marks.get(column) == Some(&crate::Mark::Placed)
                    || row.bonus.map(usize::from) == Some(column);
            }
        }
        // A faulty row gave no clue but its bonus letter, which `found` has.
        let tried = exercise.rows.iter().filter(|row| row.fault.is_none());
        grid.rows = tried.map(|row| Row { bonus: None, ..row.clone() }).collect();
        grid.height = grid.rows.len() as u8 + 1;
        Some(Prompt {
            lexicon: exercise.lexicon.clone(),
            language: exercise.language,
            grid: GridView::of(&grid),
            played: exercise.played.clone(),
        })
    }

    fn correct(
        exercise: &Exercise,
        reply: Option<&String>,
        knowledge: &Knowledge,
        _: &Budget,
    ) -> Result<(Correctness, Explanation), Refusal> {
        let answer = exercise.answer;
        let solution = |word| Explanation {
            word,
            answer: Some(answer.to_string()),
            clue: exercise.played.as_ref().and_then(|played| exercise.broken_by(played)),
        };
        let Some(reply) = reply else { return Ok((Correctness::Wrong, solution(None))) };
        let word = fold(reply.trim()).filter(|word| !word.is_empty());
        let mut word = word.ok_or(Refusal::NotLetters)?;
        word.truncate(2 * usize::from(*LENGTHS.end()));
        let (length, first_letter) = (answer.length(), answer.first_letter());
        let fault = if word.len() != usize::from(length) {
            Fault::WrongLength
        } else if !word.starts_with(first_letter) {
            Fault::WrongFirstLetter
        } else if word != answer.as_str() && !knowledge.lexicon.contains(&word) {
            Fault::NotInDictionary
        } else {
            return Ok(match exercise.broken_by(&word) {
                None => (Correctness::Right, solution(Some(word))),
                clue => (Correctness::Wrong, Explanation { word: Some(word), answer: None, clue }),
            });
        };
        Err(Refusal::Faulty { word, fault, length, first_letter })
    }
}
