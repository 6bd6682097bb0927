//! The conformance suite, on chess.

use mallette_game::conformance::{self, Playtest};
use mallette_game::{Rng, Seat, Viewer};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::{Action, Chess, Move, Options, Square, TimeControl};

impl Playtest for Chess {
    const MOST_ATTEMPTS: usize = 5000;

    fn random_action(&self, _: Seat, _: &(), rng: &mut Rng) -> Action {
        let mut square = || Square::new(rng.random_range(0..8), rng.random_range(0..8)).unwrap();
        let wild = Move { from: square(), to: square(), promotion: None };
        match rng.random_range(0..400) {
            0 => Action::Resign,
            1..10 => Action::OfferDraw,
            10..15 => Action::AcceptDraw,
            15..45 => Action::DeclineDraw,
            45..55 => Action::TakeBack,
            55..60 => Action::Hint,
            60..100 => Action::Move { mv: wild },
            _ => Action::Move { mv: *self.position().legal_moves().choose(rng).unwrap() },
        }
    }

    fn with_other_secrets(&self, _: Viewer, _: &mut Rng) -> Self {
        self.clone()
    }
}

#[test]
fn chess_conforms() {
    conformance::check::<Chess>(&Options::default(), 2, &(), 8);
    let clock = Some(TimeControl { seconds: 20, increment: 1 });
    let fen = Some("r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6".to_owned());
    conformance::check::<Chess>(&Options { clock, fen }, 2, &(), 8);
}
