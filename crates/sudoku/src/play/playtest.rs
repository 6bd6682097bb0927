use mallette_game::Rng;
use mallette_game::conformance::{Playtest, Probe, check_all};
use rand::seq::IteratorRandom;
use serde_json::{Value, json};

use super::*;
use crate::Digit;

impl Playtest for Sudoku {
    const MOST_ATTEMPTS: usize = 3000;

    fn random_action(&self, _: Seat, _: &Prepared, rng: &mut Rng) -> Action {
        let (cell, digit) = (Cell::all().choose(rng).unwrap(), Digit::all().choose(rng).unwrap());
        match rng.random_range(0..100) {
            0..3 => Action::Place { cell, digit },
            3..7 => Action::Erase { cell },
            7..20 => Action::Note { cell, digit },
            20..22 => Action::FillNotes,
            22 => Action::ClearNotes,
            23..32 => Action::Undo,
            32..38 => Action::Redo,
            38..50 => Action::Hint,
            50..70 => Action::ApplyHint,
            70 => Action::Help { on: rng.random() },
            71 if rng.random_ratio(1, 5) => Action::GiveUp,
            _ => {
                let open = self.solution.differences(&self.sheet.digits);
                let cell = open.iter().choose(rng).unwrap_or(cell);
                Action::Place { cell, digit: self.solution[cell].unwrap() }
            }
        }
    }

    /// Only a hint may draw on the solution before the end.
    fn with_other_secrets(&self, _: Viewer, _: &mut Rng) -> Self {
        let next = |digit: Digit| Digit::new(digit.get() % 9 + 1);
        let other = Grid::from_fn(|cell| self.givens[cell].or(self.solution[cell].and_then(next)));
        let is_usable = !self.is_hint_shown && other != self.sheet.digits;
        Self { solution: if is_usable { other } else { self.solution }, ..self.clone() }
    }
}

impl Probe for Sudoku {
    fn random_query(&self, _: &Prepared, rng: &mut Rng) -> Query {
        if rng.random() { Query::Again } else { Query::GoOn }
    }

    fn random_reply(rng: &mut Rng) -> Candidate {
        Candidate {
            cell: Cell::all().choose(rng).unwrap(),
            digit: Digit::all().choose(rng).unwrap(),
        }
    }

    fn undo() -> Option<Action> {
        Some(Action::Undo)
    }

    fn restorable(&self) -> Value {
        let cells = self.view(Viewer::Public).cells;
        json!(cells.iter().map(|cell| (cell.digit, cell.notes)).collect::<Vec<_>>())
    }
}

#[test]
fn sudoku_keeps_the_promises_of_a_game() {
    for (level, free) in [(Level::Easy, false), (Level::Hard, true), (Level::Diabolic, false)] {
        let options = Options { level, free, ..Options::default() };
        check_all::<Sudoku>(&options, 1, &Prepared(None), 4);
    }
}
