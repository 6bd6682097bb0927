use mallette_game::Budget;

use super::*;

fn table(strict: bool) -> Table {
    Table::new(&Options { strict, ..with_bag("DEPITAA BOUGIEZ") }, 2)
}

fn rule(word: &str, valid: bool) -> Action {
    Action::Rule { words: vec![word.to_owned()], valid }
}

fn appeal(table: &Table) -> Action {
    Action::Play { tiles: table.tiles("H8 PATE"), appeal: true }
}

fn bad_words(table: &Table, text: &str) -> Option<Vec<String>> {
    let query = Query::Preview { tiles: table.tiles(text) };
    match Scrabble::answer(&table.view(ANNA), &query, &table.lexicon, &Budget::counted(0)) {
        Ok(Answer::Preview { bad_words, .. }) => bad_words,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_preview_checks_words_except_under_the_strict_option() {
    assert_eq!(bad_words(&table(false), "H8 PATE"), Some(vec!["PATE".to_owned()]));
    assert_eq!(bad_words(&table(false), "H8 PIED"), Some(vec![]));
    assert_eq!(bad_words(&table(true), "H8 PATE"), None);
}

#[test]
fn under_the_strict_option_a_bad_word_costs_the_turn_but_a_misplaced_one_does_not() {
    let mut table = table(true);
    assert_eq!(table.play(ANNA, "A1 PIED"), Err(Refusal::CentreNotCovered));
    table.play(ANNA, "H8 PATE").unwrap();
    let view = table.view(ANNA);
    assert_eq!((view.awaited, view.rack), (vec![BILAL], Some(rack("DEPITAA"))));
    assert!(view.board.is_empty() && table.scores() == [0, 0]);
}

#[test]
fn a_word_can_be_accepted_or_banned_for_the_game() {
    let mut table = table(false);
    table.act(BILAL, rule("pied", false)).unwrap();
    let words = vec!["PIED".to_owned()];
    assert_eq!(table.play(ANNA, "H8 PIED"), Err(Refusal::NotInDictionary { words }));
    table.act(ANNA, rule("pâte", true)).unwrap();
    let for_bots = table.view(ANNA).lexicon(&table.lexicon);
    assert!(for_bots.contains("PATE") && !for_bots.contains("PIED"));
    table.play(ANNA, "H8 PATE").unwrap();
    assert!(!table.game.standing().assisted);
}

#[test]
fn only_a_word_that_fits_the_board_can_be_ruled_on() {
    for text in ["", "A", "A-B", "ANTICONSTITUTION"] {
        let refusal = table(false).act(ANNA, rule(text, true));
        assert_eq!(refusal, Err(Refusal::NotAWord { text: text.to_owned() }));
    }
}

#[test]
fn a_strict_play_stands_if_its_word_is_accepted_before_the_turn_is_lost() {
    let mut table = table(true);
    table.act(ANNA, appeal(&table)).unwrap();
    table.act(ANNA, rule("PATE", true)).unwrap();
    table.act(ANNA, appeal(&table)).unwrap();
    assert_eq!((table.scores(), table.public().dispute), (vec![12, 0], None));
}

#[test]
fn an_appeal_is_no_way_to_try_another_word() {
    let mut table = table(true);
    table.act(ANNA, appeal(&table)).unwrap();
    let words = vec!["PATE".to_owned()];
    assert_eq!(table.play(ANNA, "H8 PIED"), Err(Refusal::Disputed { words }));
    assert!(matches!(table.act(ANNA, Action::Pass), Ok(Event::Rejected { .. })));
    assert_eq!(table.game.awaited(), [BILAL]);
}
