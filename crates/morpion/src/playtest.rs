use mallette_game::conformance::{Playtest, Probe, check_all};
use mallette_game::{Game, Rng, Seat, Viewer};
use rand::RngExt;
use serde_json::{Value, json};

use crate::{Action, Cell, Morpion, Options, Query};

impl Playtest for Morpion {
    const MOST_ATTEMPTS: usize = 3000;

    fn random_action(&self, _seat: Seat, _: &(), rng: &mut Rng) -> Action {
        let area = self.view(Viewer::Public).cells.len() as u8;
        let cell = Cell(rng.random_range(0..=area));
        if rng.random_ratio(1, 30) { Action::Undo } else { Action::Place { cell } }
    }

    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Self {
        self.clone()
    }
}

impl Probe for Morpion {
    fn random_query(&self, _: &(), _: &mut Rng) -> Query {
        Query::Review
    }

    fn random_reply(_: &mut Rng) {}

    fn is_allowed_out_of_turn(action: &Action) -> bool {
        *action == Action::Undo
    }

    fn undo() -> Option<Action> {
        Some(Action::Undo)
    }

    fn restorable(&self) -> Value {
        let view = self.view(Viewer::Public);
        json!([view.cells, view.turn])
    }
}

#[test]
fn every_size_and_alignment_conforms() {
    for size in crate::Shape::SIZES {
        for align in crate::Shape::alignments(size) {
            let options = Options { size, align: Some(align) };
            check_all::<Morpion>(&options, 2, &(), 4);
        }
    }
}
