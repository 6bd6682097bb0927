use mallette_game::{Budget, Context, Game, Standing, Status, Viewer, seeded};
use serde_json::json;

use super::*;

/// Two seats take turns, four in all, with ten seconds each; the log keeps what each turn was.
#[derive(Clone, Debug, PartialEq)]
struct Relay(Vec<(String, u32)>);

impl Game for Relay {
    const ID: &'static str = "relay";
    const SEATS: std::ops::RangeInclusive<u8> = 2..=2;
    type Options = ();
    type Setup = ();
    type Action = String;
    type Event = (String, u32);
    type Refusal = String;
    type View = Option<Seat>;
    type Query = ();
    type Answer = ();
    type Knowledge = ();

    fn deal(_: &(), _: u8, _: &mut Context<()>) -> Result<(), String> {
        Ok(())
    }
    fn start(_: &()) -> Result<Self, Inconsistent> {
        Ok(Self(Vec::new()))
    }
    fn decide(
        &self,
        seat: Seat,
        action: &String,
        context: &mut Context<()>,
    ) -> Result<Self::Event, String> {
        let awaited = self.status().awaited() == [seat];
        awaited.then(|| (action.clone(), context.elapsed_ms)).ok_or("not your turn".into())
    }
    fn apply(&mut self, event: &Self::Event) -> Result<(), Inconsistent> {
        self.0.push(event.clone());
        Ok(())
    }
    fn view(&self, viewer: Viewer) -> Option<Seat> {
        viewer.seat()
    }
    fn status(&self) -> Status {
        match self.0.len() {
            4 => Status::by_score(&[Some(1), Some(0)]),
            turns => Status::awaiting(Seat(turns as u8 % 2)),
        }
    }
    fn standing(&self) -> Standing {
        Standing::default()
    }
    fn needs_curtain(&self) -> bool {
        true
    }
    fn clock(&self) -> Clock {
        Clock::Down { left_ms: 10_000 }
    }
    fn time_up() -> Option<String> {
        Some("time up".into())
    }
    fn answer(_: &Option<Seat>, _: &(), _: &(), _: &Budget) -> Result<(), String> {
        Ok(())
    }
}

fn table(bots: [Option<u8>; 2], curtain: bool) -> Table {
    Table::new(Rules::of(Relay(Vec::new())), Seating { bots: bots.into(), curtain })
}

fn play(table: &mut Table, now: Millis) -> Value {
    let seat = table.acting_seat(None).unwrap();
    let played = table.play(seat, &json!("move"), &(), &mut seeded(0), now).unwrap();
    *table = played.table;
    played.event
}

#[test]
fn the_author_keeps_their_view_until_they_hand_over_and_then_nobody_has_one() {
    let mut table = table([None, None], true);
    assert_eq!((table.phase(), table.view()), (Phase::Curtain { next: Seat(0) }, Value::Null));
    assert_eq!(table.acting_seat(None), Err(Rejection::CurtainDown));
    table.reveal(Seat(0), 0).unwrap();
    play(&mut table, 0);
    assert_eq!((table.phase(), table.view()), (Phase::HandOver { next: Seat(1) }, json!(0)));
    assert_eq!(table.reveal(Seat(1), 0), Err(Rejection::WrongSeat));
    assert_eq!(table.acting_seat(Some(Seat(1))), Err(Rejection::WrongSeat));
    table.hand_over(0);
    assert_eq!(table.view(), Value::Null);
    assert_eq!(table.reveal(Seat(0), 0), Err(Rejection::WrongSeat));
    table.reveal(Seat(1), 0).unwrap();
    assert_eq!((table.phase(), table.view()), (Phase::Turn, json!(1)));
}

#[test]
fn in_open_play_the_device_follows_the_turn() {
    let mut table = table([None, None], false);
    table.resume(0);
    play(&mut table, 0);
    assert_eq!((table.phase(), table.view()), (Phase::Turn, json!(1)));
}

#[test]
fn one_person_against_a_bot_has_no_curtain_and_never_sees_its_view() {
    let mut table = table([Some(1), None], true);
    table.resume(0);
    assert_eq!((table.phase(), table.view()), (Phase::Bot { seat: Seat(0) }, json!(1)));
    assert_eq!(table.acting_seat(Some(Seat(0))), Err(Rejection::WrongSeat));
}

#[test]
fn time_behind_the_curtain_or_in_the_background_costs_nothing() {
    let mut table = table([None, None], true);
    table.reveal(Seat(0), 60_000).unwrap();
    table.pause(63_000);
    assert_eq!(table.phase(), Phase::Curtain { next: Seat(0) });
    assert_eq!(table.overdue(500_000), None);
    table.reveal(Seat(0), 500_000).unwrap();
    assert_eq!(play(&mut table, 501_000), json!(["move", 4000]));
    assert_eq!(
        table.clock(900_000).map(|clock| (clock.millis, clock.running)),
        Some((10_000, false))
    );
}

#[test]
fn a_timed_game_reopens_paused_with_the_time_it_had_used() {
    let mut table = table([None, Some(1)], true);
    table.restore_clock(7000, 0);
    assert_eq!(table.acting_seat(None), Err(Rejection::Paused));
    table.resume(50_000);
    assert_eq!(table.clock(51_000).map(|clock| clock.millis), Some(2000));
}

#[test]
fn a_late_action_becomes_the_time_up() {
    let mut table = table([None, None], false);
    table.resume(0);
    assert_eq!(table.overdue(9999), None);
    assert_eq!(play(&mut table, 12_000), json!(["time up", 10_000]));
}
