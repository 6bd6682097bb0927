//! One test program, so that the crate is linked once.

mod bots;
mod coach;
mod laws;
mod notation;
mod outside_data;
mod puzzles;
mod reasons;
mod records;
mod table;

use mallette_chess::{Action, Cause, Chess, Letters, Options, Position, Refusal, Side, View};
use mallette_game::{Context, Game, Seat, Viewer, seeded};

const WHITE: Seat = Seat(0);
const BLACK: Seat = Seat(1);

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn deal(options: &Options) -> Result<Chess, Refusal> {
    let context = &mut Context { rng: &mut seeded(0), knowledge: &(), elapsed_ms: 0 };
    Ok(Chess::start(&Chess::deal(options, 2, context)?).unwrap())
}

/// A game from `fen` (the usual start if it is empty) after moves in English notation.
fn game(fen: &str, moves: &str) -> Chess {
    let fen = Some(fen.to_owned()).filter(|fen| !fen.is_empty());
    let mut game = deal(&Options { fen, ..Options::default() }).unwrap();
    play(&mut game, moves, 0);
    game
}

fn play(game: &mut Chess, moves: &str, ms_each: u32) {
    for text in moves.split_whitespace() {
        let mv = game.position().read_move(text, Letters::English).expect(text);
        act_after(game, game.position().turn().seat(), Action::Move { mv }, ms_each).expect(text);
    }
}

fn act(game: &mut Chess, seat: Seat, action: Action) -> Result<(), Refusal> {
    act_after(game, seat, action, 0)
}

fn act_after(game: &mut Chess, seat: Seat, action: Action, elapsed_ms: u32) -> Result<(), Refusal> {
    let context = &mut Context { rng: &mut seeded(0), knowledge: &(), elapsed_ms };
    let event = game.decide(seat, &action, context)?;
    game.apply(&event).unwrap();
    Ok(())
}

fn view(game: &Chess) -> View {
    game.view(Viewer::Public)
}

fn end(game: &Chess) -> Option<(Option<Side>, Cause)> {
    view(game).end.map(|end| (end.winner, end.cause))
}
