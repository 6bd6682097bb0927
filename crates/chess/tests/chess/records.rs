//! Reading and writing PGN.

use mallette_chess::Letters::{English, French};
use mallette_chess::pgn::{self, Fault, GameResult, PgnError, Record, Tags};
use mallette_chess::{Cause, Chess, MoveFault, Side};
use mallette_game::{Game, seeded};
use rand::RngExt;

use crate::{end, game, play};

fn read(text: &str) -> Vec<Result<Record, PgnError>> {
    pgn::read(text, English).collect()
}

fn only(text: &str) -> Record {
    let [record] = read(text).try_into().expect(text);
    record.expect(text)
}

fn fault(text: &str) -> Fault {
    read(text).remove(0).unwrap_err().fault
}

fn import(text: &str) -> Chess {
    let (setup, events) = only(text).log();
    let mut game = Chess::start(&setup).unwrap();
    events.iter().for_each(|event| game.apply(event).unwrap());
    game
}

#[test]
fn a_game_reads_the_same_however_it_was_typed() {
    let expected = game("", "e4 Nf6 e5 d5 exd6 Qxd6 Nf3 e5 Bc4 Be7 O-O").position().fen();
    for text in [
        "1. e4 Cf6 2. e5 d5 3. exd6 e.p. Dxd6 4. Cf3 e5 5. Fc4 Fe7 6. 0-0",
        "1.e4 ♞f6 2.e5 d5 3.exd6e.p. ♛xd6 4.♘f3 e5 5.♗c4 ♝e7 6.0-0 ½-½",
        "e4 Nf6 e5 d5 exd6 Qxd6 Nf3 e5 Bc4 Be7 O-O",
        "1. e4 nf6 2. e5 d5 3. exd6 qxd6 4. nf3 e5 5. bc4 be7 6. o-o",
        "1. E4 CF6 2. E5 D5 3. EXD6 DXD6 4. CF3 E5 5. FC4 FE7 6. O-O",
        "Club, 1. ronde 2024\n\n1 e4, Nf6\n2 e5 d5\n3 ed6 Qd6 4 Nf3 e5 5 Bc4 Be7 6 O-O 1-0\nBravo !",
        "\u{feff}[White \"A \"B\" C\"]\r\n\r\n1. e2-e4 {a (} 1… Ng8-f6!? $5 (1... e5 (1... c5 --)) ; 1-0\r\n\
         2. e5 +- d5 3. exd6 Qxd6\r\n% aside\r\n4. Nf3 e5 5. Bc4 Be7 6. O-O *",
    ] {
        assert_eq!(only(text).line.now().fen(), expected, "{text}");
    }
}

#[test]
fn a_start_position_is_honoured_however_its_tag_was_typed() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    for head in [
        "[FEN @]",
        "[FEN '@']",
        "[fen: \"@\"]",
        "[FEN \"@]",
        "[FEN \"@\"",
        "[FEN « @ »]",
        "FEN \"@\"]",
        "FEN: @",
        "@",
        "[Event \"Étude\"]\n@",
    ] {
        let record = only(&format!("{}\n\n1. e4 *", head.replace('@', fen)));
        assert_eq!(record.line.now().fen(), "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1", "{head}");
    }
}

#[test]
fn a_tag_without_a_value_or_with_a_last_backslash_spoils_no_other() {
    let record = only("[Event \"Club\"]\n[Annotator]\n[White \"Alice\"]\n\n1. e4 e5 1-0");
    assert_eq!((record.line.plies(), record.tags.get("White")), (2, Some("Alice")));
    assert_eq!(record.result, GameResult::Won(Side::White));
    for gap in ["\n", " "] {
        let tags = only(&format!("[White \"Alice \\\"]{gap}[Black \"Bob\"]\n1. e4")).tags;
        assert_eq!(tags.iter().collect::<Vec<_>>(), [("White", "Alice \\"), ("Black", "Bob")]);
    }
}

#[test]
fn brackets_of_prose_neither_start_nor_split_a_game() {
    assert!(!pgn::has_a_game("[Puzzle]\n4.36....."));
    assert_eq!(only("[Ronde du soir]\nBelle partie\n1. e4 e5").line.plies(), 2);
    assert!(matches!(fault("1. e4 e5\n[Diagram]\n2. Nf3"), Fault::Move { number: 2, .. }));
}

#[test]
fn a_game_stops_before_a_null_move_and_says_so() {
    for null in ["--", "Z0", "0000"] {
        let text = format!("[Event \"Leçon\"]\n1. d4 d5 2. c4 {null} 3. cxd5 *\n\n1. e4 e5 1-0");
        let seen =
            |it: pgn::Entry| (it.record.unwrap().line.plies(), it.is_cut_short, it.title, it.end);
        let entries: Vec<_> = pgn::entries(&text, English).map(seen).collect();
        let first_end = text.find('*').unwrap() + 1;
        assert_eq!(
            entries,
            [(3, true, "Leçon".into(), first_end), (2, false, "".into(), text.len())]
        );
    }
}

#[test]
fn a_double_forfeit_is_no_castling() {
    let plies =
        |text| read(text).into_iter().map(|it| it.unwrap().line.plies()).collect::<Vec<_>>();
    assert_eq!(plies("[Result \"0-0\"]\n\n0-0\n\n[Event \"2\"]\n1. d4 d5 1-0"), [0, 2]);
    assert_eq!(plies("[Result \"0-0\"]\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0 0-0 0-0"), [8]);
    assert_eq!(plies("[Result \"*\"]\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0"), [7]);
}

#[test]
fn a_mate_may_be_spelt_out_and_a_result_glued_or_spaced() {
    for end in ["Qh4#0-1", "Qh40-1", "Dh4 mat", "Qh4 mate.", "Dh4mat", "Dh4 Échec et mat ! 0-1"] {
        let game = import(&format!("1. f3 e5 2. g4 {end}"));
        assert_eq!(crate::end(&game), Some((Some(Side::Black), Cause::Checkmate)), "{end}");
    }
    let white = GameResult::Won(Side::White);
    for (end, result) in [
        ("e51-0", white),
        ("e5 1 - 0", white),
        ("e5 1:0", white),
        ("e5 1-0.", white),
        ("e51/2-1/2", GameResult::Drawn),
        ("e5 ½ – ½", GameResult::Drawn),
        ("e5*", GameResult::Unfinished),
    ] {
        let record = only(&format!("1. e4 {end}"));
        assert_eq!((record.line.plies(), record.result), (2, result), "{end}");
    }
}

#[test]
fn the_language_is_decided_for_the_whole_game() {
    let french = only("1. e4 e5 2. Re2 Cf6");
    assert!(french.line.now().fen().contains("PPPPKPPP") && !french.two_readings);
    let mixed = fault("1. Nf3 Nc6 2. Cc3");
    let text = "Cc3".to_owned();
    assert_eq!(
        mixed,
        Fault::Move { number: 2, side: Side::White, text, cause: MoveFault::Unreadable }
    );
}

#[test]
fn a_game_that_is_legal_in_both_languages_is_flagged() {
    let text = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]\n1. Rd1";
    let [french, english] =
        [French, English].map(|if_in_doubt| pgn::read(text, if_in_doubt).next().unwrap().unwrap());
    assert!(french.two_readings && english.two_readings);
    assert!(french.line.now().fen().contains("R2K4") && english.line.now().fen().contains("3RK3"));
    assert!(!only("1. e4 e5").two_readings);
}

#[test]
fn an_illegal_move_is_reported_with_its_game_and_number_and_the_next_game_is_read() {
    let games = read("1. e4 1-0\n\n1. e4 e5\n2. Cf3 Re6 3. d4 *\n\n1. d4 d5\n\n1. c4");
    let text = "Re6".to_owned();
    let fault = Fault::Move { number: 2, side: Side::Black, text, cause: MoveFault::Illegal };
    assert_eq!(games[1], Err(PgnError { game: 2, line: 4, fault }));
    let plies: Vec<_> = games.iter().flatten().map(|record| record.line.plies()).collect();
    assert_eq!(plies, [1, 2, 1]);
}

#[test]
fn a_misspelt_first_move_is_not_taken_for_a_title() {
    assert!(matches!(fault("1. e9 e5 2. Nf3"), Fault::Move { number: 1, side: Side::White, .. }));
}

#[test]
fn broken_syntax_and_excess_are_refused() {
    assert_eq!(fault("1. e4 (1. d4 e5"), Fault::UnbalancedVariation);
    assert_eq!(fault("[Variant \"Chess960\"] 1. e4"), Fault::Variant { name: "Chess960".into() });
    let nested = |depth| format!("1. e4 {}{} e5", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(only(&nested(100)).line.plies(), 2);
    assert_eq!(fault(&nested(101)), Fault::VariationsTooDeep { limit: 100 });
    assert_eq!(fault(&"Nf3 Nf6 Ng1 Ng8 ".repeat(3001)), Fault::TooManyMoves { limit: 6000 });
    let games = read("1. e4 {oops e5\n\n[Event \"next\"]\n1. d4 {fine} *");
    assert_eq!(games[0], Err(PgnError { game: 1, line: 1, fault: Fault::UnclosedComment }));
    assert_eq!(games[1].as_ref().unwrap().tags.get("event"), Some("next"));
}

#[test]
fn an_imported_game_goes_on_past_the_automatic_draws() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(30);
    let won = import(&format!("{shuffle} 0-1"));
    assert_eq!(end(&won), Some((Some(Side::Black), Cause::Recorded)));
    assert!(won.position().fen().ends_with(" 120 61") && won.standing().review_only);

    let mut unfinished = import(&shuffle);
    assert_eq!(end(&unfinished), None);
    play(&mut unfinished, "Nf3", 0);
    assert_eq!(end(&unfinished), Some((None, Cause::FiftyMoves)));
}

#[test]
fn an_export_is_standard_and_reads_back() {
    let mut tags = Tags::default();
    tags.set("White", "Anna \"]\n\\");
    let record = game("7k/8/6K1/8/8/8/8/5Q2 b - - 0 9", "Kg8 Qf7 Kh8 Qf8").record(tags);
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
        [White \"Anna \\\"] \\\\\"]\n[Black \"?\"]\n[Result \"1-0\"]\n[SetUp \"1\"]\n\
        [FEN \"7k/8/6K1/8/8/8/8/5Q2 b - - 0 9\"]\n\n9... Kg8 10. Qf7+ Kh8 11. Qf8# 1-0\n\n";
    assert_eq!(record.to_string(), expected);
    let back = only(expected);
    assert_eq!((&back.line, back.result), (&record.line, GameResult::Won(Side::White)));
    assert_eq!(back.tags.get("White"), Some("Anna \"] \\"));
}

#[test]
fn a_damaged_text_gives_errors_or_games_that_import() {
    let sample = "[Event \"é\"]\n[FEN \"r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 1\"]\n\
        1. exd6 e.p. {c} (1. ♔d1 $2) 1… Kd7 2. bxa8(Q) Kxd6 3. 0-0 ½-½";
    let (signs, rng): (Vec<char>, _) = (sample.chars().collect(), &mut seeded(2));
    assert_eq!(only(sample).line.plies(), 5);
    for _ in 0..3000 {
        let mut damaged = signs.clone();
        for _ in 0..3 {
            damaged[rng.random_range(0..signs.len())] = signs[rng.random_range(0..signs.len())];
        }
        for record in read(&String::from_iter(damaged)).into_iter().flatten() {
            assert_eq!(import(&record.to_string()).position(), record.line.now());
        }
    }
}
