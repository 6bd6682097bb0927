use mallette_game::{Game, Seat, Status, Verdict};
use mallette_lexicon::Lexicon;
use mallette_scrabble::coach::{outline, review};
use mallette_scrabble::gcg::{Cause, Fault, Record, pragmas, read, write, write_with};
use mallette_scrabble::{Action, Board, Ending, Options, Play, Refusal, Scrabble, Square, TileSet};

use crate::outside;
use crate::table::{act, deal, french, played, public};

const START: &str = "#player1 a Anna\n#player2 b Bilal\n>a: ADEIPRT 8D DEPIT +20 20\n";

fn replayed(record: &Record) -> Scrabble {
    let mut game = Scrabble::start(&record.setup).unwrap();
    record.events.iter().for_each(|event| game.apply(event).unwrap());
    game
}

#[test]
#[ignore = "needs MALLETTE_TEST_DATA"]
fn every_reference_record_scores_again_survives_export_and_is_reviewed_in_outside_data() {
    let folder = outside::folder().expect("MALLETTE_TEST_DATA").join("gcg");
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), 25);
    for line in expected.lines() {
        let [file, tiles, first, second] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let text = mallette_text::decode(&std::fs::read(folder.join(file)).unwrap()).unwrap();
        let record = read(&text, None).unwrap_or_else(|fault| panic!("{file}, {fault}"));
        assert_eq!(record.setup.tiles, if tiles == "fr" { TileSet::Fr } else { TileSet::En });
        assert_eq!(
            record.scores,
            [first, second].map(|score| score.parse::<i32>().unwrap()),
            "{file}"
        );

        let game = replayed(&record);
        let again = read(&write(&game, &record.names).unwrap(), None).unwrap();
        assert_eq!((&again.events, &again.names), (&record.events, &record.names), "{file}");

        let (view, lexicon) = (public(&game), Lexicon::builtin(record.setup.tiles.into()));
        for moment in outline(&view) {
            assert_eq!(review(&view, &moment, &lexicon).is_some(), moment.turn.is_move(), "{file}");
        }
    }
}

#[test]
fn an_exported_game_comes_back_with_its_board_scores_and_names() {
    let names = ["Anna: la vraie", "Anna_ la\nvraie", "Zoé", "Bilal"];
    for (ending, levels) in
        [(Ending::Classic, &[5, 1][..]), (Ending::Simple, &[1, 2, 5, 3]), (Ending::Classic, &[4])]
    {
        let game = played(&Options { ending, ..Options::default() }, levels, &french(), 5);
        let record = read(&write(&game, &names).unwrap(), None).unwrap();
        assert_eq!(record.scores, game.standing().scores);
        assert_eq!(public(&replayed(&record)).board, public(&game).board);
        assert_eq!(record.names[0], names[0]);
        assert_eq!(replayed(&record).status(), game.status());
    }
}

#[test]
fn a_word_that_cost_the_turn_is_exported_as_withdrawn_and_duplicate_not_at_all() {
    let options = Options { strict: true, bag: Some("PIDETAR".into()), ..Options::default() };
    let mut game = deal(&options, 2, &french(), 1);
    let tiles = "8H PDT".parse::<Play>().unwrap().placement(&Board::default()).unwrap();
    act(&mut game, Seat(0), &Action::play(tiles), &french());
    let text = write(&game, &["Anna", "Bilal"]).unwrap();
    assert!(text.ends_with(">Anna: ADEIPRT 8H PDT +12 12\n>Anna: ADEIPRT -- -12 0\n"), "{text}");
    let duplicate = Options { duplicate: true, ..Options::default() };
    assert_eq!(write(&deal(&duplicate, 1, &french(), 1), &["Anna"]), None);
}

#[test]
fn a_line_that_breaks_the_rules_is_refused_with_its_number_and_cause() {
    let tiles = |text: &str| text.parse().unwrap();
    for (line, cause) in [
        (">b: S 8D .....S +10 10", Cause::WrongScore { written: 10, counted: 9 }),
        (">b: S 8D .....S +9 10", Cause::WrongTotal { written: 10, counted: 9 }),
        (">b: AAAEEEU 8D .....S +9 9", Refusal::NotInRack { tiles: tiles("S") }.into()),
        (">b: AAAEEEUS 8D .....S +9 9", Cause::RackTooLong),
        (">b: OR 1A OR +6 6", Refusal::NotConnected.into()),
        (">b: OR H8 OR +2 2", Refusal::SquareTaken { square: Square::CENTRE }.into()),
        (">b: OR 1O OR +6 6", Refusal::OffBoard.into()),
        (">b: OR 9A O. +2 2", Cause::NothingUnderDot),
        (">b: ES 8I ES +10 10", Refusal::NotWholeWord { word: "ES".into() }.into()),
        (">b: ZZ H8 .ZZ +21 21", Refusal::NotInSet { tiles: tiles("Z") }.into()),
        (">b: OR -- -20 -20", Cause::NothingToWithdraw),
        (">b: (OR) +3 3", Cause::WrongScore { written: 3, counted: 4 }),
        (">a: S 8D .....S +9 29", Cause::OutOfTurn),
        (">c: OR - +0 0", Cause::UnknownPlayer),
        (">b: OR 8D", Cause::Unreadable),
        ("b: OR - +0 0", Cause::Unreadable),
        ("#player2 c Chloé", Cause::BadPlayers),
    ] {
        let fault = read(&format!("{START}{line}\n"), Some(TileSet::Fr)).unwrap_err();
        assert_eq!(fault, Fault { line: 4, cause }, "{line}");
    }
    assert_eq!(read("1. e4 e5", None).unwrap_err().cause, Cause::NotGcg);
}

#[test]
fn titles_notes_unknown_racks_and_counted_exchanges_are_read() {
    let text = format!(
        "Finale\n\n{START}#note two\n> lines\n>b: -3 +0 0\n>a: 8d (DEPIT)S +9 29 x\n>b: (time) +-10 -10"
    );
    assert_eq!(read(&text, Some(TileSet::Fr)).unwrap().scores, [29, -10]);
}

#[test]
fn the_tiles_are_recognised_from_the_scores_when_the_record_does_not_name_them() {
    let set = |score| read(&format!(">a: KA 8H KA +{score} {score}"), None).unwrap().setup.tiles;
    assert_eq!((set(22), set(12)), (TileSet::Fr, TileSet::En));
}

fn verdicts(text: &str) -> Vec<Verdict> {
    match replayed(&read(text, Some(TileSet::Fr)).unwrap()).status() {
        Status::Over { verdicts } => verdicts,
        playing => panic!("{playing:?}"),
    }
}

#[test]
fn a_record_has_a_winner_only_if_it_reaches_the_end() {
    use Verdict::{Lost, Won};
    assert_eq!(verdicts(START), []);
    assert_eq!(verdicts(&format!("{START}Final score: 20-0\nBravo !")), []);
    assert_eq!(verdicts(&format!("{START}>a: (OR) +4 24")), [Won, Lost]);
    let passes = ">b: - +0 0\n>a: - +0 20\n".repeat(3);
    assert_eq!(verdicts(&format!("{START}{passes}")), [Won, Lost]);

    let game = played(&Options::default(), &[5, 5], &french(), 5);
    let text = write(&game, &["Anna", "Bilal"]).unwrap();
    let moves: Vec<_> = text.lines().filter(|line| !line.contains('(')).collect();
    assert_eq!(verdicts(&moves.join("\n")).len(), 2, "the last racks are not written");
    assert_eq!(verdicts(&moves[..moves.len() - 1].join("\n")), []);
}

#[test]
fn who_resigns_loses_even_when_ahead_and_again_after_export() {
    for note in ["a resigns", "Anna abandonne."] {
        let text = format!("{START}>b: - +0 0\n#note {note}\n");
        assert_eq!(verdicts(&text), [Verdict::Lost, Verdict::Won]);
        let exported =
            write(&replayed(&read(&text, Some(TileSet::Fr)).unwrap()), &["Anna", "Bilal"]);
        assert_eq!(verdicts(&exported.unwrap()), [Verdict::Lost, Verdict::Won]);
    }
    assert_eq!(verdicts(&format!("{START}#note b resigns\n>b: - +0 0")), []);
}

#[test]
fn three_players_move_in_rotation_and_one_goes_out_once() {
    let fault = |lines: &str| {
        let text = format!("#player3 c Chloé\n{START}{lines}");
        read(&text, Some(TileSet::Fr)).err().map(|fault| (fault.line, fault.cause))
    };
    assert_eq!(fault(">b: - +0 0\n>a: - +0 20"), Some((6, Cause::OutOfTurn)));
    assert_eq!(fault(">c: - +0 0\n>b: - +0 0\n>a: - +0 20\n>c: - +0 0"), None);
    assert_eq!(fault(">b: - +0 0\n#note c resigns\n>a: - +0 20\n>b: - +0 0"), None);
    for again in [">a: (OR) +2 24", ">b: (OR) +2 2", ">a: (OR) -2 20"] {
        assert_eq!(fault(&format!(">a: (OR) +2 22\n{again}")), Some((6, Cause::AfterTheEnd)));
    }
    assert_eq!(fault(">b: (O) -1 -1\n>c: (R) -1 -1\n>a: (OR) +2 22"), None);
}

#[test]
fn the_title_the_lexicon_and_twin_bots_survive_an_export() {
    let text = format!("#title Finale\n#description Sur deux\nlignes\n#lexicon ODS9\n{START}");
    let kept = [("title", "Finale"), ("description", "Sur deux lignes"), ("lexicon", "ODS9")];
    assert_eq!(pragmas(&text), kept.map(|(key, value)| (key.to_owned(), value.to_owned())));
    let game = replayed(&read(&text, None).unwrap());
    let exported = write_with(&game, &["bot:4", "bot:4"], &pragmas(&text)).unwrap();
    assert_eq!(pragmas(&exported), pragmas(&text));
    assert_eq!(read(&exported, None).unwrap().names, ["bot:4", "bot:4"]);
}
