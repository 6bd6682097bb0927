//! Offers, take-backs and clocks.

use mallette_chess::Side::{Black, White};
use mallette_chess::{Action, Cause, Chess, Event, Options, Refusal, TimeControl};
use mallette_game::{Clock, Game, Status};

use crate::{BLACK, WHITE, act, act_after, deal, end, game, play, view};

const BLITZ: Option<TimeControl> = Some(TimeControl { seconds: 60, increment: 2 });

fn timed(fen: Option<&str>) -> Chess {
    deal(&Options { clock: BLITZ, fen: fen.map(str::to_owned) }).unwrap()
}

#[test]
fn a_take_back_returns_to_the_turn_of_whoever_asks() {
    let mut game = game("", "e4 e5 Nf3");
    act(&mut game, WHITE, Action::TakeBack).unwrap();
    assert_eq!(game.standing().turns, 2);
    act(&mut game, WHITE, Action::TakeBack).unwrap();
    assert_eq!((game.standing().turns, game.standing().assisted), (0, true));
    assert_eq!(act(&mut game, BLACK, Action::TakeBack), Err(Refusal::NothingToTakeBack));
}

#[test]
fn an_offer_awaits_the_other_side_and_is_made_once_a_move() {
    let mut game = game("", "e4 e5");
    act(&mut game, WHITE, Action::OfferDraw).unwrap();
    assert_eq!(game.status(), Status::awaiting(BLACK));
    assert_eq!(act(&mut game, WHITE, Action::AcceptDraw), Err(Refusal::NotYourTurn));
    act(&mut game, BLACK, Action::DeclineDraw).unwrap();
    assert_eq!(act(&mut game, WHITE, Action::OfferDraw), Err(Refusal::AlreadyOffered));
    play(&mut game, "Nf3", 0);
    act(&mut game, WHITE, Action::OfferDraw).unwrap();
    act(&mut game, BLACK, Action::AcceptDraw).unwrap();
    assert_eq!(end(&game), Some((None, Cause::Agreement)));
}

#[test]
fn either_side_may_resign_at_any_time() {
    let mut game = game("", "e4");
    act(&mut game, WHITE, Action::Resign).unwrap();
    assert_eq!(end(&game), Some((Some(Black), Cause::Resignation)));
    assert_eq!(game.standing().scores, [0, 1]);
}

#[test]
fn clocks_start_with_the_first_move_and_gain_the_increment() {
    let mut game = timed(None);
    assert_eq!(game.clock(), Clock::None);
    play(&mut game, "e4 e5 Nf3", 5000);
    let left = view(&game).left_ms.unwrap();
    assert_eq!((left.white, left.black), (57_000, 57_000));
    act(&mut game, WHITE, Action::TakeBack).unwrap();
    assert_eq!(game.clock(), Clock::Down { left_ms: 60_000 });
}

#[test]
fn a_move_made_after_the_flag_fell_loses_on_time() {
    let mut game = timed(None);
    play(&mut game, "e4", 0);
    act_after(&mut game, BLACK, Action::Move { mv: "e7e5".parse().unwrap() }, 60_000).unwrap();
    assert_eq!(end(&game), Some((Some(White), Cause::Time)));
}

#[test]
fn a_flag_draws_against_material_that_cannot_mate() {
    for (white, black, winner) in [
        ("K7", "q", None),
        ("KN6", "q", None),
        ("KN6", "r", Some(White)),
        ("KB6", "r", None),
        ("KB6", "n", Some(White)),
    ] {
        let mut game = timed(Some(&format!("6{black}k/8/8/8/8/8/8/{white} w")));
        play(&mut game, "Kb2", 0);
        act(&mut game, BLACK, Action::TimeUp).unwrap();
        assert_eq!(end(&game), Some((winner, Cause::Time)), "{white} against {black}");
    }
}

#[test]
fn events_keep_their_saved_form() {
    let saved = r#"[{"kind":"moved","move":"e2e4"},{"kind":"moved","move":"e7e5","ms":1500},{"kind":"resigned","side":"white"}]"#;
    let events: Vec<Event> = serde_json::from_str(saved).unwrap();
    assert_eq!(serde_json::to_string(&events).unwrap(), saved);
    let mut game = timed(None);
    events.iter().for_each(|event| game.apply(event).unwrap());
    assert_eq!(view(&game).left_ms.unwrap().black, 60_500);
}
