//! Chess as a [`Coach`]: each ply is a step of the review, and each clear mistake an exercise.

use std::ops::Range;

use mallette_game::coach::{Coach, Correctness, Finding, Log, ReviewedStep, Theme, Wish};
use mallette_game::{Budget, Game, Seat, Viewer};

use super::drills::{self, ALLOWED_MATE, MISSED_CAPTURE, STALEMATE, WEAK_MOVE, theme_of};
use super::exercise::{MAX_MATE_MOVES, Task};
use super::{Exercise, Explanation, Grade, MoveReview, Prompt, Reason, Tally, course, review_move};
use crate::tactics::Motif;
use crate::{Chess, Move, Options, Position, Refusal, Side, View, puzzles};

/// With a lower chance of winning, in percent, the game was lost whatever the move.
const MIN_CHANCE: u32 = 20;

/// Names a mistake by the plainest thing that it missed or allowed.
fn theme_of_mistake(review: &MoveReview) -> Theme {
    let is_stalemate =
        review.judgement.after.fen.parse().is_ok_and(|after: Position| !after.can_move());
    let within_sight = |reason: &Option<Reason>, plies: usize| {
        reason.as_ref().filter(|it| !it.is_defence && plies < 2 * MAX_MATE_MOVES).map(|it| it.motif)
    };
    let missed = within_sight(&review.merit, review.better_line.len());
    match (missed, within_sight(&review.punishment, review.sequel.len())) {
        _ if is_stalemate => STALEMATE,
        (Some(motif), _) if motif <= Motif::Mate => theme_of(Motif::Mate),
        (_, Some(motif)) if motif <= Motif::Mate => ALLOWED_MATE,
        (Some(Motif::HangingPiece), _) => MISSED_CAPTURE,
        (_, Some(motif)) | (Some(motif), None) => theme_of(motif),
        (None, None) => WEAK_MOVE,
    }
}

fn exercise_at(view: &View, ply: usize, review: &MoveReview) -> Option<Exercise> {
    let previous = ply.checked_sub(1).and_then(|previous| view.plies.get(previous));
    let before = previous.map_or(&view.start, |previous| &previous.after);
    Exercise::of_mistake(before, previous.map(|previous| previous.played.mv), review)
}

fn finding(view: &View, ply: usize, review: &MoveReview) -> Option<Finding<Exercise>> {
    let (judgement, theme) = (&review.judgement, theme_of_mistake(review));
    let (side, cost) = (judgement.mark.side, judgement.mark.cost());
    let misses_mate = theme == theme_of(Motif::Mate);
    if judgement.mark.grade < if misses_mate { Grade::Inaccuracy } else { Grade::Mistake } {
        return None;
    }
    let left = if side == Side::White { judgement.chance } else { 100 - judgement.chance };
    let exercise = exercise_at(view, ply, review).filter(|_| u32::from(left) + cost > MIN_CHANCE);
    // A mate missed in a won position costs little, and teaches as much as a blunder.
    let priority = if misses_mate { cost.max(40) } else { cost };
    Some(Finding::new(side.seat(), theme, cost, exercise).with_priority(priority))
}

impl Coach for Chess {
    const VERSION: u32 = 1;
    const THEMES: &'static [Theme] = &drills::THEMES;
    const DRILLS: &'static [Theme] = &drills::DRILLS;
    const RATES_EXERCISES: bool = true;
    const STEPS_AT_ONCE: usize = 6;

    type Detail = MoveReview;
    type Exercise = Exercise;
    type Prompt = Prompt;
    /// Both sides' moves so far, the player's last.
    type Reply = Vec<Move>;
    type Explanation = Explanation;

    fn can_review(log: &Log<Self>) -> bool {
        let view = log.game.view(Viewer::Public);
        view.end.is_some() || view.imported
    }

    fn step_count(log: &Log<Self>) -> usize {
        log.game.line.plies()
    }

    fn review(
        log: &Log<Self>,
        steps: Range<usize>,
        (): &(),
        budget: &Budget,
    ) -> Vec<ReviewedStep<MoveReview, Exercise>> {
        let view = log.game.view(Viewer::Public);
        let step = |ply: usize| {
            let review =
                review_move(&view.line_to(ply)?, view.plies.get(ply)?.played.mv, budget).ok()?;
            let finding = finding(&view, ply, &review);
            Some(ReviewedStep::new(review, finding))
        };
        steps.map_while(step).collect()
    }

    fn quality(_: &Log<Self>, details: &[MoveReview], seat: Seat) -> Option<u8> {
        let marks: Vec<_> = details.iter().map(|review| review.judgement.mark).collect();
        Tally::of(&marks, Side::at(seat)).accuracy
    }

    fn exercise_at(log: &Log<Self>, ply: usize, review: &MoveReview) -> Option<Exercise> {
        exercise_at(&log.game.view(Viewer::Public), ply, review)
    }

    fn drill(wish: &Wish, _: &Options, (): &()) -> Option<Exercise> {
        course::exercise(&wish.theme).or_else(|| drills::puzzle_for(wish).map(Exercise::of_puzzle))
    }

    fn drill_progress(wish: &Wish, _: &Options, (): &()) -> Option<(u32, u32)> {
        Some(match drills::puzzles_of(&wish.theme) {
            Some(puzzles) => wish.progress(puzzles.map(|puzzle| drills::identity_of(puzzle.fen))),
            None => wish.progress([wish.theme.clone()].into_iter()),
        })
    }

    fn daily(day: u32) -> Option<Exercise> {
        puzzles::of_day(day).map(Exercise::of_puzzle)
    }

    fn difficulty(exercise: &Exercise) -> Option<u16> {
        match exercise.task {
            Task::Puzzle { rating, .. } if exercise.lesson.is_none() => Some(rating),
            _ => None,
        }
    }

    fn comes_back(exercise: &Exercise) -> bool {
        exercise.lesson.is_none()
    }

    fn identity(exercise: &Exercise) -> String {
        exercise.lesson.clone().unwrap_or_else(|| drills::identity_of(&exercise.fen))
    }

    fn prompt(exercise: &Exercise) -> Option<Prompt> {
        exercise.prompt()
    }

    fn correct(
        exercise: &Exercise,
        reply: Option<&Vec<Move>>,
        (): &(),
        budget: &Budget,
    ) -> Result<(Correctness, Explanation), Refusal> {
        exercise.correct(reply.map_or(&[], Vec::as_slice), budget)
    }
}
