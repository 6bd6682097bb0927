//! Morpion is reviewed like any game, but is too slight to give exercises.

use std::ops::Range;

use mallette_game::coach::{Coach, Correctness, Finding, Log, ReviewedStep, Theme, percent};
use mallette_game::{Budget, Game, Seat, Viewer};

use crate::{Fault, Mistake, Morpion, Refusal, Shape, review};

const MISSED_WIN: Theme =
    Theme::new("missed_win", "Victoires manquées", "Missed wins").without_exercises();
const MISSED_THREAT: Theme =
    Theme::new("missed_threat", "Menaces ignorées", "Overlooked threats").without_exercises();

fn seat_of(mistake: &Mistake) -> Seat {
    Seat(mistake.after % 2)
}

impl Coach for Morpion {
    const VERSION: u32 = 1;
    const THEMES: &'static [Theme] = &[MISSED_WIN, MISSED_THREAT];

    /// The whole game is one step.
    type Detail = Vec<Mistake>;
    type Exercise = ();
    type Prompt = ();
    type Reply = ();
    type Explanation = ();

    fn step_count(_: &Log<Self>) -> usize {
        1
    }

    fn review(
        log: &Log<Self>,
        steps: Range<usize>,
        (): &(),
        _: &Budget,
    ) -> Vec<ReviewedStep<Vec<Mistake>, ()>> {
        let view = log.game.view(Viewer::Public);
        let shape = Shape::new(view.size, view.align);
        let mistakes = shape.map(|shape| review::mistakes(shape, &view.moves)).unwrap_or_default();
        let finding = |mistake: &Mistake| {
            let theme = match mistake.fault {
                Fault::MissedWin | Fault::MissedForcedWin => MISSED_WIN,
                Fault::MissedBlock | Fault::AllowedForcedWin => MISSED_THREAT,
            };
            Finding::new(seat_of(mistake), theme, 1, None)
        };
        steps.map(|_| ReviewedStep::new(mistakes.clone(), mistakes.iter().map(finding))).collect()
    }

    /// The share of moves that threw nothing away.
    fn quality(log: &Log<Self>, details: &[Vec<Mistake>], seat: Seat) -> Option<u8> {
        let moves = (log.game.view(Viewer::Public).moves.len() + 1 - seat.index()) / 2;
        let mistakes = details.iter().flatten().filter(|mistake| seat_of(mistake) == seat).count();
        percent(moves.saturating_sub(mistakes) as u32, moves as u32)
    }

    fn identity((): &()) -> String {
        String::new()
    }

    fn prompt((): &()) -> Option<()> {
        None
    }

    fn correct((): &(), _: Option<&()>, (): &(), _: &Budget) -> Result<(Correctness, ()), Refusal> {
        Err(Refusal::GameOver)
    }
}
