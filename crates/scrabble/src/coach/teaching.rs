//! Scrabble as a [`Coach`]: each line of the sheet is a step of the review.

use std::ops::Range;

use mallette_game::coach::{Coach, Correctness, Log, ReviewedStep, Theme, Wish, percent};
use mallette_game::{Budget, Game, Seat, Viewer};
use mallette_lexicon::Lexicon;

use super::drills::{DRILLS, Drill};
use super::exercise::{Exercise, Explanation, Prompt, Reply, Task};
use super::{Moment, Review, findings, outline, review};
use crate::{Options, Refusal, Scrabble};

fn drill<'a>(wish: &'a Wish, options: &Options, lexicon: &'a Lexicon) -> Drill<'a> {
    Drill { wish, set: options.tiles.unwrap_or(lexicon.language().into()), lexicon }
}

impl Coach for Scrabble {
    const VERSION: u32 = 1;
    const THEMES: &'static [Theme] = findings::THEMES;
    const DRILLS: &'static [Theme] = DRILLS;
    const COSTS_POINTS: bool = true;
    const STEPS_AT_ONCE: usize = 30;

    /// None where there was nothing to choose.
    type Detail = Option<Review>;
    type Exercise = Exercise;
    type Prompt = Prompt;
    type Reply = Reply;
    type Explanation = Explanation;

    fn step_count(log: &Log<Self>) -> usize {
        outline(&log.game.view(Viewer::Public)).len()
    }

    fn review(
        log: &Log<Self>,
        steps: Range<usize>,
        dictionary: &Lexicon,
        _: &Budget,
    ) -> Vec<ReviewedStep<Option<Review>, Exercise>> {
        let view = log.game.view(Viewer::Public);
        let lexicon = view.lexicon(dictionary);
        let step = |moment: &Moment| {
            let review = review(&view, moment, &lexicon);
            let finding = review
                .as_ref()
                .and_then(|review| findings::finding(&view, moment, review, &lexicon));
            ReviewedStep::new(review, finding)
        };
        outline(&view).iter().skip(steps.start).take(steps.len()).map(step).collect()
    }

    /// The share of the top.
    fn quality(log: &Log<Self>, details: &[Option<Review>], seat: Seat) -> Option<u8> {
        let moments = outline(&log.game.view(Viewer::Public));
        let own = moments.iter().zip(details).filter(|(moment, _)| moment.turn.seat == seat);
        let reviews = own.filter_map(|(_, review)| review.as_ref()).filter(|turn| !turn.partial);
        let (scored, reachable) = reviews.fold((0, 0), |(scored, reachable), turn| {
            (scored + turn.scored.max(0), reachable + turn.reachable)
        });
        percent(scored.unsigned_abs(), reachable.unsigned_abs())
    }

    fn exercise_at(log: &Log<Self>, step: usize, review: &Option<Review>) -> Option<Exercise> {
        let (view, review) = (log.game.view(Viewer::Public), review.as_ref()?);
        let moment = outline(&view).into_iter().nth(step)?;
        let task = Task::Board {
            board: Box::new(moment.board.clone()),
            rack: review.rack,
            best: review.top.clone()?,
        };
        Some(Exercise::of_turn(&view, &moment, review, task))
    }

    fn drill(wish: &Wish, options: &Options, lexicon: &Lexicon) -> Option<Exercise> {
        let drill = drill(wish, options, lexicon);
        Some(Exercise {
            lexicon: options.lexicon.clone(),
            tiles: drill.set,
            played: None,
            task: drill.next()?,
        })
    }

    fn drill_progress(wish: &Wish, options: &Options, lexicon: &Lexicon) -> Option<(u32, u32)> {
        drill(wish, options, lexicon).progress()
    }

    /// A board that no game held, or a word that does not exist, is not worth seeing again.
    fn comes_back(exercise: &Exercise) -> bool {
        match exercise.task {
            Task::Board { .. } => exercise.played.is_some(),
            Task::Validity { is_valid, .. } => is_valid,
            _ => true,
        }
    }

    fn identity(exercise: &Exercise) -> String {
        exercise.task.identity(exercise.tiles)
    }

    fn answer_word(exercise: &Exercise) -> Option<String> {
        match &exercise.task {
            Task::Anagram { words, .. } | Task::Benjamins { words, .. } => words.first().cloned(),
            Task::Board { best, .. } => Some(best.main.folded()),
            Task::Validity { word, .. } | Task::Hooks { word, .. } => Some(word.clone()),
        }
    }

    fn options_for(exercise: &Exercise) -> Options {
        Options {
            lexicon: exercise.lexicon.clone(),
            tiles: Some(exercise.tiles),
            ..Options::default()
        }
    }

    fn prompt(exercise: &Exercise) -> Option<Prompt> {
        exercise.prompt()
    }

    fn correct(
        exercise: &Exercise,
        reply: Option<&Reply>,
        lexicon: &Lexicon,
        _: &Budget,
    ) -> Result<(Correctness, Explanation), Refusal> {
        exercise.correct(reply, lexicon)
    }
}
