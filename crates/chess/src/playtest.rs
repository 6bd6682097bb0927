//! The conformance suite, on chess.

use mallette_game::conformance::{Playtest, Probe, check_all};
use mallette_game::{Rng, Seat, Viewer};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::{Action, Chess, Move, Options, Query, Square, TimeControl};

impl Playtest for Chess {
    const MOST_ATTEMPTS: usize = 5000;

    fn random_action(&self, _: Seat, _: &(), rng: &mut Rng) -> Action {
        let wild = wild_move(rng);
        match rng.random_range(0..400) {
            0 => Action::Resign,
            1..10 => Action::OfferDraw,
            10..15 => Action::AcceptDraw,
            15..45 => Action::DeclineDraw,
            45..55 => Action::TakeBack,
            55..60 => Action::Hint,
            60..100 => Action::Move { mv: wild },
            _ => Action::Move {
                mv: self.position().legal_moves().choose(rng).copied().unwrap_or(wild),
            },
        }
    }

    fn with_other_secrets(&self, _: Viewer, _: &mut Rng) -> Self {
        self.clone()
    }
}

fn wild_move(rng: &mut Rng) -> Move {
    let mut square = || Square::new(rng.random_range(0..8), rng.random_range(0..8)).unwrap();
    Move { from: square(), to: square(), promotion: None }
}

impl Probe for Chess {
    fn random_query(&self, _: &(), rng: &mut Rng) -> Query {
        let ply = rng.random_range(0..100);
        match rng.random_range(0..4) {
            0 => Query::Hint,
            1 => Query::Judge { ply, instead: rng.random_bool(0.5).then(|| wild_move(rng)) },
            2 => Query::Moves { ply },
            _ => Query::Tally { marks: Vec::new() },
        }
    }

    fn random_reply(rng: &mut Rng) -> Vec<Move> {
        (0..rng.random_range(0..3)).map(|_| wild_move(rng)).collect()
    }

    fn is_allowed_out_of_turn(action: &Action) -> bool {
        matches!(action, Action::TakeBack | Action::OfferDraw | Action::Resign)
    }

    fn undo() -> Option<Action> {
        Some(Action::TakeBack)
    }

    fn restorable(&self) -> Value {
        json!(self.position().fen())
    }
}

#[test]
fn chess_conforms() {
    check_all::<Chess>(&Options::default(), 2, &(), 8);
    let clock = Some(TimeControl { seconds: 20, increment: 1 });
    let fen = Some("r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6".to_owned());
    check_all::<Chess>(&Options { clock, fen }, 2, &(), 8);
}
