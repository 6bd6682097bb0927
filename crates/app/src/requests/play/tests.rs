use std::ops::RangeInclusive;

use mallette_game::{Budget, Context, Game, Inconsistent, Rng, Standing, Status, Viewer};
use mallette_morpion::Morpion;
use mallette_table::{Rules, Seating, Table};
use serde_json::json;

use super::*;

/// A morpion that has not begun, and whose bot panics.
#[derive(Clone, Debug, PartialEq)]
struct Broken;

impl Game for Broken {
    const ID: &'static str = Morpion::ID;
    const SEATS: RangeInclusive<u8> = Morpion::SEATS;
    type Options = ();
    type Setup = ();
    type Action = ();
    type Event = ();
    type Refusal = ();
    type View = ();
    type Query = ();
    type Answer = ();
    type Knowledge = ();

    fn deal(_: &(), _: u8, _: &mut Context<()>) -> std::result::Result<(), ()> {
        Ok(())
    }
    fn start(_: &()) -> std::result::Result<Self, Inconsistent> {
        Ok(Self)
    }
    fn decide(&self, _: Seat, _: &(), _: &mut Context<()>) -> std::result::Result<(), ()> {
        Ok(())
    }
    fn apply(&mut self, _: &()) -> std::result::Result<(), Inconsistent> {
        Ok(())
    }
    fn view(&self, _: Viewer) {}
    fn status(&self) -> Status {
        Status::awaiting(Seat(0))
    }
    fn standing(&self) -> Standing {
        Standing::default()
    }
    fn bot(_: &(), _: u8, _: &(), _: &mut Rng, _: &Budget) -> Option<()> {
        panic!("the bot is broken")
    }
    fn answer(_: &(), _: &(), _: &(), _: &Budget) -> std::result::Result<(), ()> {
        Ok(())
    }
}

#[test]
fn a_panic_in_a_bot_becomes_a_message_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path()).unwrap();
    let seats = json!([{ "bot": 1 }, { "name": "Anna" }]);
    app.handle(json!({ "request": "new_game", "game": "morpion", "seats": seats }));
    let id = GameId(1);
    let swap = |table| app.with_sitting(id, |game| Ok(std::mem::replace(&mut game.table, table)));

    let seating = Seating { bots: vec![Some(1), None], curtain: false };
    let sound = swap(Table::new(Rules::of(Broken), seating)).unwrap();
    let failure = &app.handle(json!({ "request": "think", "id": id }))["error"];
    assert_eq!(*failure, json!({ "kind": "internal", "detail": "the bot is broken" }));

    swap(sound).unwrap();
    assert_eq!(app.run(Think { id }).unwrap().revision, 1);
}
