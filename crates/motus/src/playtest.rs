use mallette_game::conformance::{Playtest, Probe, check_all};
use mallette_game::{Rng, Seat, Viewer};
use mallette_lexicon::{Language, Lexicon};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::{Action, Forms, Knowledge, Motus, Options, Query, Word};

impl Playtest for Motus {
    const MOST_ATTEMPTS: usize = 500;

    fn random_action(&self, _seat: Seat, knowledge: &Knowledge, rng: &mut Rng) -> Action {
        let answer = self.grid.answer;
        let word = match rng.random_range(0..100) {
            0 => return Action::Resign,
            1..15 => return Action::Next,
            15..20 => return Action::Ready,
            20..25 => return Action::TimeUp,
            25..40 => ["", "é", "a-b", "ZZZZZZ", "maisons"].choose(rng).unwrap().to_string(),
            40..45 => answer.to_string(),
            _ => {
                let words =
                    knowledge.lexicon.entries(&answer.as_str()[..2], answer.length().into());
                words.choose(rng).unwrap().word.clone()
            }
        };
        Action::Try { word }
    }

    /// Changes every answer to come, and each letter of this one that no mark or bonus has told.
    fn with_other_secrets(&self, _viewer: Viewer, rng: &mut Rng) -> Self {
        let mut other = self.clone();
        let mut redraw = |word: Word, kept: &[bool]| {
            let letters = word.as_str().chars().enumerate().map(|(n, letter)| {
                if kept.get(n) == Some(&true) { letter } else { rng.random_range('A'..='Z') }
            });
            Word::parse(&letters.collect::<String>()).unwrap()
        };
        for answer in &mut other.setup.answers[self.earlier.len() + 1..] {
            *answer = redraw(*answer, &[]);
        }
        if !self.grid.over {
            other.grid.answer = redraw(self.grid.answer, &self.grid.found);
            other.setup.answers[self.earlier.len()] = other.grid.answer;
        }
        other
    }
}

impl Probe for Motus {
    fn random_query(&self, _: &Knowledge, rng: &mut Rng) -> Query {
        Query::Review { grid: rng.random_range(0..5) }
    }

    fn random_reply(rng: &mut Rng) -> String {
        ["", "é", "a-b", "ZZZZZZ", "maison", "table"].choose(rng).unwrap().to_string()
    }

    /// Whoever holds the device may go on to the next grid.
    fn is_allowed_out_of_turn(action: &Action) -> bool {
        matches!(action, Action::Next | Action::Resign)
    }
}

#[test]
fn solo_games_and_duels_conform_and_no_view_tells_the_answer() {
    for (language, length, forms, seconds) in [
        (Language::Fr, 5, Forms::Mixed, 30),
        (Language::Fr, 10, Forms::Base, 0),
        (Language::En, 6, Forms::All, 8),
    ] {
        let knowledge = Knowledge::new(Lexicon::builtin(language));
        let alternate = seconds == 0;
        let options = Options { length, forms, seconds, alternate, grids: 3, ..Options::default() };
        check_all::<Motus>(&options, 1, &knowledge, 6);
        check_all::<Motus>(&options, 2, &knowledge, 8);
    }
}
