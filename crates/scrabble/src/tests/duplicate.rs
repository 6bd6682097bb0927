use mallette_game::{Clock, Status, Verdict};

use super::*;

fn duplicate(bag: &str, seats: u8) -> Table {
    Table::new(&Options { duplicate: true, ..with_bag(bag) }, seats)
}

fn top(table: &Table, round: usize) -> String {
    table.public().rounds[round].top.as_ref().unwrap().play().written(Notation::French)
}

fn puzzle(practice: bool) -> Table {
    let position = Position { board: board(&["12C CACHE"]), rack: rack("BOUGIEZ"), practice };
    Table::new(&Options { position: Some(position), ..Options::default() }, 1)
}

#[test]
fn each_scores_their_own_word_and_the_top_goes_on_the_board() {
    let mut table = duplicate("DEPITAA LNOUR", 3);
    assert_eq!(table.game.awaited(), [ANNA, BILAL, CHLOE]);
    table.play(BILAL, "H8 PIED").unwrap();
    table.play(ANNA, "H8 PATE").unwrap();
    table.act(CHLOE, Action::Pass).unwrap();
    assert_eq!((table.scores(), top(&table, 0)), (vec![0, 14, 0], "H4 DEPIT".to_owned()));
    assert_eq!(table.public().board, board(&["H4 DEPIT"]));
    assert_eq!(table.view(CHLOE).rack, Some(rack("AALNOUR")));
    assert_eq!(table.public().players[1].percent, Some(70));
}

#[test]
fn an_answer_is_final_and_stays_secret_until_the_round_closes() {
    let mut table = duplicate("DEPITAA", 2);
    let before = table.view(BILAL);
    table.play(ANNA, "H8 PIED").unwrap();
    assert_eq!(table.view(BILAL), View { awaited: vec![BILAL], ..before });
    assert_eq!(table.play(ANNA, "H4 DEPIT"), Err(Refusal::NotYourTurn));
}

#[test]
fn a_rack_short_of_consonants_is_redrawn_whole() {
    let mut table = duplicate("DEPITAA EEIOL", 1);
    table.act(ANNA, Action::Pass).unwrap();
    let view = table.view(ANNA);
    let consonants = view.rack.unwrap().tiles().filter(|tile| tile.can_be_consonant());
    assert!(view.redrawn && consonants.count() >= 2);
    assert_eq!(view.bag, 102 - 5 - 7);
}

#[test]
fn between_tied_tops_the_blank_is_kept() {
    // LA and LAs both score 4.
    let mut table = duplicate("LAOOOO?", 1);
    table.lexicon = Lexicon::from_words(["LA", "LAS"]);
    table.act(ANNA, Action::Pass).unwrap();
    assert!(top(&table, 0).ends_with(" LA"), "{}", top(&table, 0));
}

#[test]
fn the_game_ends_when_nothing_can_be_placed() {
    let mut table = duplicate("DEPITAA LNOUR", 1);
    table.lexicon = Lexicon::from_words(["DEPIT"]);
    table.play(ANNA, "H4 DEPIT").unwrap();
    assert_eq!(table.public().end, Some(End::LastRound));
    let facts = table.game.facts(ANNA);
    assert!(facts.iter().any(|fact| fact.name == "percent_of_top" && fact.value == 100));
}

#[test]
fn a_resignation_closes_a_round_that_waited_only_for_it() {
    let mut table = duplicate("DEPITAA", 3);
    table.act(ANNA, Action::Pass).unwrap();
    table.act(BILAL, Action::Pass).unwrap();
    table.act(CHLOE, Action::Resign).unwrap();
    assert_eq!((table.public().rounds.len(), table.game.awaited()), (1, vec![ANNA, BILAL]));
}

#[test]
fn a_hint_does_not_wind_the_clock_back_and_each_player_gets_the_whole_time() {
    let options = Options { duplicate: true, seconds: Some(60), ..with_bag("DEPITAA") };
    let mut table = Table::new(&options, 2);
    table.elapsed_ms = 20_000;
    table.act(ANNA, Action::Hint).unwrap();
    assert_eq!(table.game.clock(), Clock::Down { left_ms: 40_000 });
    table.act(ANNA, Action::TimeUp).unwrap();
    assert_eq!(table.game.clock(), Clock::Down { left_ms: 60_000 });
    table.act(BILAL, Action::Pass).unwrap();
    assert_eq!(table.public().rounds[0].turns[0].deed, Deed::TimedOut);
}

#[test]
fn duplicate_has_no_exchange_and_no_take_back() {
    for action in [Action::Exchange { tiles: rack("A") }, Action::TakeBack, Action::TimeUp] {
        assert_eq!(duplicate("DEPITAA", 1).act(ANNA, action), Err(Refusal::NotInThisMode));
    }
}

#[test]
fn a_puzzle_is_one_round_won_by_finding_the_top() {
    for (answer, verdict) in [("H6 BOUGIEZ", Verdict::Won), ("12C CACHEZ", Verdict::Lost)] {
        let mut table = puzzle(false);
        assert!(matches!(table.play(ANNA, "12C CACHEB"), Err(Refusal::NotInDictionary { .. })));
        table.play(ANNA, answer).unwrap();
        assert_eq!(table.game.status(), Status::Over { verdicts: vec![verdict] });
    }
}

#[test]
fn a_turn_tried_again_stays_out_of_the_statistics() {
    assert!(puzzle(true).game.standing().review_only && !puzzle(false).game.standing().review_only);
}
