use super::*;

fn score(old: &[&str], new: &str) -> Result<Scored, Refusal> {
    board(old).score_play(&play(new), TileSet::Fr)
}

/// Each word and its points, the main one first.
fn words(old: &[&str], new: &str) -> String {
    let scored = score(old, new).unwrap();
    let words: Vec<_> =
        scored.words().map(|word| format!("{} {}", word.word, word.score)).collect();
    format!("{} = {}", words.join(" + "), scored.score)
}

fn scattered(old: &[&str], starts: &[&str]) -> Result<Scored, Refusal> {
    let laid = |start| Laid {
        square: Notation::French.read(start).unwrap().0,
        face: Face::from_char('A').unwrap(),
    };
    board(old).score(&starts.iter().copied().map(laid).collect(), TileSet::Fr)
}

#[test]
fn bougiez_whose_z_turns_cache_into_cachez_scores_both_words() {
    // The Z lands on H12, a double letter for both words; the B is on H6.
    assert_eq!(words(&["12C CACHE"], "H6 BOUGIEZ"), "BOUGIEZ 58 + CACHEZ 32 = 140");
}

#[test]
fn gourmet_laid_alongside_a_word_scores_go_and_on_too() {
    // G and O lie above the O and the N of BON; G and the last E are on double letters.
    assert_eq!(words(&["H6 BON"], "G7 GOURMET"), "GOURMET 13 + GO 5 + ON 2 = 70");
}

#[test]
fn a_premium_under_an_old_tile_is_spent() {
    assert_eq!(words(&[], "H4 DEPIT"), "DEPIT 20 = 20");
    assert_eq!(words(&["H4 DEPIT"], "H4 DEPITS"), "DEPITS 9 = 9");
}

#[test]
fn a_blank_on_a_letter_premium_scores_nothing() {
    assert_eq!(words(&[], "H4 dEPIT"), "dEPIT 12 = 12");
}

#[test]
fn a_blank_on_a_word_premium_still_doubles_or_triples_the_word() {
    assert_eq!(words(&[], "H4 DEPIt"), "DEPIt 18 = 18");
    assert_eq!(words(&["2G DE"], "H1 dEPIT"), "dEPIT 21 = 21");
}

#[test]
fn two_word_premiums_multiply() {
    assert_eq!(words(&["8E RE"], "E5 GOURMET"), "GOURMET 36 = 36");
    let nine = score(&["5A HE"], "A1 MARCHERA").unwrap();
    assert_eq!(nine.main.multiplier, 9);
}

#[test]
fn the_seven_tile_bonus_comes_after_the_multipliers() {
    assert_eq!(words(&[], "H8 GOURMET"), "GOURMET 22 = 72");
}

#[test]
fn one_tile_forming_two_words_is_scored_once_for_each() {
    // G7 is a double letter.
    assert_eq!(words(&["H7 ET", "8G AT"], "G7 DA"), "DA 5 + DE 5 = 10");
}

#[test]
fn the_arithmetic_gives_each_letter_and_each_multiplier() {
    let main = score(&[], "H4 DEPIT").unwrap().main;
    let letters: Vec<_> = main.letters.iter().map(|l| (l.value, l.multiplier)).collect();
    assert_eq!((letters, main.multiplier), (vec![(2, 2), (1, 1), (3, 1), (1, 1), (1, 1)], 2));
}

#[test]
fn english_tiles_have_their_own_values() {
    let scored = Board::default().score_play(&"8H WAY".parse().unwrap(), TileSet::En);
    assert_eq!(scored.unwrap().score, (4 + 1 + 4) * 2);
}

#[test]
fn the_first_play_covers_the_centre_with_two_tiles_or_more() {
    assert_eq!(score(&[], "H1 DEPIT"), Err(Refusal::CentreNotCovered));
    assert_eq!(score(&[], "H8 A"), Err(Refusal::SingleTile));
}

#[test]
fn a_play_lies_in_one_line_without_gaps_and_touches_the_board() {
    let old = ["H4 DEPIT"];
    assert_eq!(scattered(&old, &["G4", "F5"]), Err(Refusal::NotInLine));
    assert_eq!(scattered(&old, &["G4", "G6"]), Err(Refusal::Gap));
    assert_eq!(scattered(&old, &["G9", "G10"]), Err(Refusal::NotConnected));
    assert_eq!(scattered(&old, &[]), Err(Refusal::NoTiles));
    assert!(scattered(&old, &["G4", "I4"]).is_ok(), "a board tile fills the gap");
}

#[test]
fn a_square_takes_one_tile() {
    let taken = Err(Refusal::SquareTaken { square: Square::CENTRE });
    assert_eq!(scattered(&["H4 DEPIT"], &["H8"]), taken);
    assert_eq!(scattered(&[], &["H8", "H8"]), taken);
}

#[test]
fn a_word_does_not_wrap_around_the_edge() {
    assert_eq!(score(&[], "H12 DEPIT"), Err(Refusal::OffBoard));
    assert_eq!(scattered(&["H14 ET"], &["I1"]), Err(Refusal::NotConnected));
}
