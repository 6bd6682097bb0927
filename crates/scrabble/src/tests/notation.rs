use super::*;

/// The play as the board would show it.
fn read(old: &[&str], held: &str, text: &str) -> Result<String, Refusal> {
    let (board, (start, word)) = (board(old), text.split_once(' ').unwrap());
    let tiles = typed::play(start, word, &board, &rack(held), TileSet::Fr)?;
    Ok(board.score(&tiles, TileSet::Fr)?.play().written(Notation::French))
}

#[test]
fn case_accents_and_ligatures_are_folded() {
    for text in ["h4 dépit", "H4 DÉPIT", "H4 de\u{301}pit"] {
        assert_eq!(read(&[], "DEPIT?", text).unwrap(), "H4 DEPIT");
    }
    assert_eq!(read(&[], "COEUR", "H4 cœur").unwrap(), "H4 COEUR");
}

#[test]
fn in_mixed_case_a_new_lower_case_letter_is_a_blank() {
    assert_eq!(read(&[], "DEPIT?", "H4 DéPIT").unwrap(), "H4 DePIT");
    assert_eq!(read(&["H4 DEPIT"], "S", "H4 depitS").unwrap(), "H4 DEPITS");
    assert_eq!(read(&[], "DEPIT", "H4 DEPiT"), Err(Refusal::NotInRack { tiles: rack("?") }));
}

#[test]
fn in_one_case_blanks_fill_in_where_they_cost_least() {
    assert_eq!(read(&[], "DEPT?", "H4 depit").unwrap(), "H4 DEPiT");
    assert_eq!(read(&[], "BEES?", "H4 BEBES").unwrap(), "H4 BEbES");
    assert_eq!(read(&[], "RAPE?", "H8 PAPERA"), Err(Refusal::NotInRack { tiles: rack("AP") }));
}

#[test]
fn board_letters_are_typed_but_take_no_tile() {
    assert_eq!(read(&["H4 DEPiT"], "PED", "7G PIED").unwrap(), "7G PiED");
    let clash = read(&["H4 DEPIT"], "PIED", "8G PIED");
    assert_eq!(clash, Err(Refusal::SquareTaken { square: Square::CENTRE }));
}

#[test]
fn part_of_a_word_is_refused_with_the_whole() {
    let whole = Err(Refusal::NotWholeWord { word: "DEPITS".into() });
    assert_eq!(read(&["H4 DEPIT"], "S", "H9 S"), whole);
}

#[test]
fn what_is_not_a_square_or_a_word_is_named() {
    assert_eq!(read(&[], "A", "Z9 A"), Err(Refusal::BadCoordinates { text: "Z9".into() }));
    assert_eq!(read(&[], "A", "H8 A-\u{1b}"), Err(Refusal::NotAWord { text: "A-".into() }));
}

#[test]
fn the_saved_format_is_plain_to_read() {
    let mut table = Table::new(&with_bag("DEPTAA? BOUGIEZ"), 2);
    let event = serde_json::to_string(&table.play(ANNA, "H4 DEPiT").unwrap()).unwrap();
    assert_eq!(event, r#"{"kind":"played","seat":0,"play":"8D DEPiT","score":18}"#);
}
