use mallette_game::{Game, Seat};
use mallette_lexicon::Lexicon;
use mallette_scrabble::coach::{outline, review};
use mallette_scrabble::gcg::{Cause, Fault, Record, read, write};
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
fn every_reference_record_scores_again_survives_export_and_is_reviewed() {
    let Some(folder) = outside::folder().map(|folder| folder.join("gcg")) else { return };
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
