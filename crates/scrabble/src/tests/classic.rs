use mallette_game::{Status, Verdict::*};

use super::*;

fn two_players() -> Table {
    Table::new(&with_bag("DEPITAA BOUGIEZ SLNRUKW"), 2)
}

#[test]
fn the_tile_nearest_to_a_starts() {
    let starts = (0..20).map(|seed| {
        let setup = Setup::deal(&Options::default(), 4, &lexicon(), &mut seeded(seed)).unwrap();
        let first = Scrabble::start(&setup).unwrap().awaited()[0];
        let nearer = setup.draw.iter().filter(|tile| **tile <= setup.draw[first.index()]);
        assert_eq!(nearer.count(), 1);
        first
    });
    assert_eq!(starts.collect::<std::collections::BTreeSet<_>>().len(), 4);
}

#[test]
fn a_given_bag_deals_seven_to_each_seat_and_then_each_refill() {
    let mut table = two_players();
    assert_eq!(table.view(BILAL).rack, Some(rack("BOUGIEZ")));
    table.play(ANNA, "H4 DEPIT").unwrap();
    assert_eq!(table.view(ANNA).rack, Some(rack("AASLNRU")));
    assert_eq!((table.scores(), table.public().bag), (vec![20, 0], 102 - 14 - 5));
}

#[test]
fn a_bag_with_more_than_the_set_holds_is_refused() {
    let refusal = Table::deal(&with_bag("ZZZ"), 2).err();
    assert_eq!(refusal, Some(Refusal::NotInSet { tiles: rack("ZZ") }));
}

#[test]
fn a_refused_seven_tile_play_leaves_no_50_behind() {
    let mut table = two_players();
    let words = vec!["DEPITAA".to_owned()];
    assert_eq!(table.play(ANNA, "H4 DEPITAA"), Err(Refusal::NotInDictionary { words }));
    table.play(ANNA, "H4 DEPIT").unwrap();
    assert_eq!(table.scores(), [20, 0]);
}

#[test]
fn a_refusal_names_each_bad_word_crossing_ones_included() {
    let mut table = two_players();
    table.play(ANNA, "H4 DEPIT").unwrap();
    let words = vec!["GD".to_owned(), "OE".to_owned()];
    assert_eq!(table.play(BILAL, "G4 GO"), Err(Refusal::NotInDictionary { words }));
}

#[test]
fn a_player_plays_only_in_turn_and_only_their_own_tiles() {
    let mut table = two_players();
    assert_eq!(table.play(BILAL, "H8 GO"), Err(Refusal::NotYourTurn));
    assert_eq!(table.play(ANNA, "H8 GO"), Err(Refusal::NotInRack { tiles: rack("GO") }));
}

#[test]
fn an_exchange_draws_before_it_returns() {
    let mut table = two_players();
    table.leave_in_bag("SLNRUKW");
    table.act(ANNA, Action::Exchange { tiles: rack("DEPITAA") }).unwrap();
    assert_eq!((table.view(ANNA).rack, table.public().bag), (Some(rack("SLNRUKW")), 7));
    assert_eq!(table.view(BILAL).turns[0].deed, Deed::Exchanged { count: 7, tiles: None });
}

#[test]
fn an_exchange_needs_seven_tiles_in_the_bag() {
    let mut table = two_players();
    table.leave_in_bag("SLNRUK");
    let refusal = table.act(ANNA, Action::Exchange { tiles: rack("A") });
    assert_eq!(refusal, Err(Refusal::BagTooSmall { left: 6 }));
}

#[test]
fn six_tiles_from_a_rack_of_six_earn_no_bonus() {
    let mut table = Table::new(&with_bag("EPITSUA"), 1);
    table.leave_in_bag("D");
    table.play(ANNA, "H7 AU").unwrap();
    assert_eq!(table.view(ANNA).rack, Some(rack("DEPITS")));
    table.play(ANNA, "G3 DEPITS").unwrap();
    let turn = &table.public().turns[1];
    assert_eq!((turn.play().unwrap().bonus, turn.score), (0, 12 + 3 + 2));
}

#[test]
fn whoever_goes_out_gains_what_the_others_lose() {
    let mut table = Table::new(&with_bag("GOURMET BOUGIEZ AAAAAAK"), 3);
    table.leave_in_bag("");
    table.play(ANNA, "H8 GOURMET").unwrap();
    assert_eq!(table.scores(), [72 + 19 + 16, -19, -16]);
    assert_eq!(table.public().end, Some(End::WentOut { seat: ANNA }));
    assert_eq!(table.game.status(), Status::Over { verdicts: vec![Won, Lost, Lost] });
    assert_eq!(table.act(BILAL, Action::Pass), Err(Refusal::GameIsOver));
}

#[test]
fn the_simple_end_comes_when_a_player_cannot_refill_and_nobody_gains() {
    let options = Options { ending: Ending::Simple, ..with_bag("DEPITAA BOUGIEZ") };
    for (bag, scores, is_over) in [("SLNRU", [20, 0], false), ("SLNR", [20, -19], true)] {
        let mut table = Table::new(&options, 2);
        table.leave_in_bag(bag);
        table.play(ANNA, "H4 DEPIT").unwrap();
        assert_eq!((table.scores(), table.game.status().is_over()), (scores.into(), is_over));
    }
}

#[test]
fn three_rounds_with_no_word_end_the_game_and_each_loses_their_own_rack() {
    let mut table = Table::new(&with_bag("AAAAAAA EEEEEEE E"), 2);
    for seat in [ANNA, BILAL, ANNA, BILAL, ANNA] {
        table.act(seat, Action::Pass).unwrap();
    }
    table.act(BILAL, Action::Exchange { tiles: rack("E") }).unwrap();
    assert_eq!((table.scores(), table.public().end), (vec![-7, -7], Some(End::Stalled)));
    assert_eq!(table.game.status(), Status::Over { verdicts: vec![Drawn, Drawn] });
    assert_eq!(table.game.standing().turns, 6);
}

#[test]
fn the_others_go_on_after_a_resignation_until_one_is_left() {
    let mut table = Table::new(&with_bag("DEPITAA"), 3);
    table.play(ANNA, "H4 DEPIT").unwrap();
    table.act(BILAL, Action::Resign).unwrap();
    table.act(CHLOE, Action::Pass).unwrap();
    table.act(ANNA, Action::Pass).unwrap();
    assert_eq!(table.game.awaited(), [CHLOE]);
    table.act(ANNA, Action::Resign).unwrap();
    assert_eq!(table.game.status(), Status::Over { verdicts: vec![Lost, Lost, Won] });
}

#[test]
fn a_take_back_undoes_the_replies_too_and_the_same_tiles_come_again() {
    let mut table = two_players();
    let start = table.view(ANNA);
    assert_eq!(table.act(ANNA, Action::TakeBack), Err(Refusal::NothingToTakeBack));
    table.play(ANNA, "H4 DEPIT").unwrap();
    let drawn = table.view(ANNA).rack;
    table.act(BILAL, Action::Exchange { tiles: rack("BZ") }).unwrap();
    table.act(ANNA, Action::TakeBack).unwrap();
    assert_eq!(table.view(ANNA), View { assisted: true, ..start });
    table.play(ANNA, "H4 DEPIT").unwrap();
    assert_eq!((table.view(ANNA).rack, table.view(BILAL).rack), (drawn, Some(rack("BOUGIEZ"))));
}

#[test]
fn a_hint_lasts_one_turn_and_marks_the_game_as_assisted() {
    let mut table = two_players();
    table.act(ANNA, Action::Hint).unwrap();
    assert!(table.view(ANNA).hinted && !table.view(BILAL).hinted);
    table.act(ANNA, Action::Pass).unwrap();
    assert!(!table.view(ANNA).hinted && table.game.standing().assisted);
    assert_eq!(table.game.standing().turns, 1);
}

#[test]
fn racks_are_hidden_in_play_and_shown_for_each_turn_once_the_game_is_over() {
    let mut table = two_players();
    table.play(ANNA, "H4 DEPIT").unwrap();
    assert_eq!((table.public().rack, table.view(BILAL).turns[0].rack), (None, None));
    assert_eq!(table.view(BILAL).unseen.len(), 102 - 5 - 7);
    table.act(BILAL, Action::Resign).unwrap();
    assert_eq!(table.public().turns[0].rack, Some(rack("DEPITAA")));
}

#[test]
fn the_statistics_count_scrabbles_the_best_word_and_points_a_turn() {
    let mut table = Table::new(&with_bag("GOURMET"), 1);
    table.play(ANNA, "H8 GOURMET").unwrap();
    table.act(ANNA, Action::Pass).unwrap();
    table.act(ANNA, Action::Resign).unwrap();
    let facts = table.game.facts(ANNA);
    let fact = |name| facts.iter().find(|fact| fact.name == name).unwrap();
    assert_eq!(["scrabbles", "best_word", "points_a_turn"].map(|f| fact(f).value), [1, 72, 36]);
    assert_eq!(fact("best_word").label.as_deref(), Some("GOURMET"));
}
