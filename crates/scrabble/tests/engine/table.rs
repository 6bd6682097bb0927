//! Whole games between bots, for the tests that need one.

use mallette_game::{Budget, Context, Game, Seat, Viewer, seeded};
use mallette_lexicon::{Language, Lexicon};
use mallette_scrabble::{Action, Options, Scrabble, View};

pub fn french() -> Lexicon {
    Lexicon::builtin(Language::Fr)
}

pub fn deal(options: &Options, seats: usize, lexicon: &Lexicon, seed: u64) -> Scrabble {
    let context = &mut Context { rng: &mut seeded(seed), knowledge: lexicon, elapsed_ms: 0 };
    Scrabble::start(&Scrabble::deal(options, seats as u8, context).unwrap()).unwrap()
}

pub fn act(game: &mut Scrabble, seat: Seat, action: &Action, lexicon: &Lexicon) {
    let context = &mut Context { rng: &mut seeded(0), knowledge: lexicon, elapsed_ms: 0 };
    game.apply(&game.decide(seat, action, context).unwrap()).unwrap();
}

/// Plays to the end with a level for each seat. An illegal move fails the test.
pub fn played(options: &Options, levels: &[u8], lexicon: &Lexicon, seed: u64) -> Scrabble {
    let (mut game, rng) = (deal(options, levels.len(), lexicon, seed), &mut seeded(seed));
    while let Some(&seat) = game.status().awaited().first() {
        let view = game.view(Viewer::Seat(seat));
        let action =
            Scrabble::bot(&view, levels[seat.index()], lexicon, rng, &Budget::counted(150));
        act(&mut game, seat, &action.unwrap(), lexicon);
    }
    game
}

pub fn public(game: &Scrabble) -> View {
    game.view(Viewer::Public)
}
