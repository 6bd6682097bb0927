use std::sync::Arc;

use mallette_game::{Budget, seeded};
use mallette_lexicon::{Language, Lexicon};
use mallette_scrabble::bot::{Level, Match, Move, Situation, Tally, choose};
use mallette_scrabble::{Board, Ending, Options, Play, Rack, TileSet};

use crate::table::{french, played, public};

fn opening(rack: &str) -> Situation {
    Situation::on_board(Board::default(), rack.parse().unwrap(), TileSet::Fr, 1)
}

fn chosen(situation: &Situation, level: u8, lexicon: &Lexicon) -> Move {
    choose(situation, Level::numbered(level), lexicon, &mut seeded(1), &Budget::counted(2000))
}

#[test]
fn every_level_plays_legally_to_the_end_in_any_seat_and_mode() {
    let simple = Options { ending: Ending::Simple, strict: true, ..Options::default() };
    let duplicate = Options { duplicate: true, ..Options::default() };
    for options in [Options::default(), simple, duplicate] {
        for levels in [&[6][..], &[6, 1], &[2, 6, 3], &[4, 5, 6, 1]] {
            let view = public(&played(&options, levels, &french(), 3));
            assert!(view.board.tiles().len() > 70, "{levels:?} stopped early{:?}", view.board);
        }
    }
}

#[test]
fn the_first_three_levels_make_only_widely_known_words_and_seldom_lose_a_turn() {
    for language in [Language::Fr, Language::En] {
        let lexicon = Lexicon::builtin(language);
        let options = Options { tiles: Some(language.into()), ..Options::default() };
        for seed in 0..4 {
            let view = public(&played(&options, &[1, 2, 3], &lexicon, seed));
            for word in
                view.turns.iter().filter_map(|turn| turn.play()).flat_map(|play| play.words())
            {
                let usage = lexicon.usage(&word.folded());
                // A beginner who is stuck digs a little deeper, and reads the two-letter list.
                let is_known =
                    usage.frequency.max(usage.lemma_frequency).0 >= 29 || usage.frequency.0 >= 22;
                assert!(is_known || word.word.len() == 2, "{}", word.word);
            }
            assert!(view.turns.iter().take(15).filter(|turn| turn.play().is_none()).count() <= 1);
        }
    }
}

#[test]
fn no_level_plays_an_unkind_word_even_for_want_of_another() {
    let lexicon = Lexicon::from_words(["SALOPES"]);
    assert!(lexicon.is_unkind("SALOPES"));
    for level in 1..=6 {
        assert!(matches!(chosen(&opening("SALOPES"), level, &lexicon), Move::Exchange(_)));
    }
}

#[test]
fn every_level_plays_a_word_that_only_the_players_own_list_has() {
    for level in 1..=6 {
        let action = chosen(&opening("ZORGLUB"), level, &Lexicon::from_words(["ZORGLUB"]));
        assert_eq!(action.tiles().len(), Rack::SIZE);
        assert!(action.score() > 50);
    }
}

#[test]
fn level_5_exchanges_a_hopeless_rack_and_keeps_its_blank() {
    let Move::Exchange(tiles) = chosen(&opening("IIIUUU?"), 5, &french()) else {
        panic!("it played")
    };
    assert!(tiles.len() >= 4 && !tiles.to_string().contains('?'), "{tiles}");
}

#[test]
fn level_6_blocks_the_only_place_of_the_opponents_last_tile() {
    let lexicon =
        Lexicon::from_words(["MARE", "MAREZ", "MARES", "MA", "MAS", "AS", "ET", "RAS", "SA"]);
    let mut board = Board::default();
    board.lay(&"8G MARE".parse::<Play>().unwrap().placement(&board).unwrap());
    let start = Situation::on_board(board, "ASV".parse().unwrap(), TileSet::Fr, 1);
    let situation = Situation { unseen: "Z".parse().unwrap(), bag: 0, ..start };
    let blocks = |level| match chosen(&situation, level, &lexicon) {
        Move::Play(play) => {
            play.laid().any(|laid| (laid.square.row(), laid.square.column()) == (7, 10))
        }
        _ => false,
    };
    assert!(blocks(6));
}

#[test]
fn level_6_repeats_under_a_node_budget_and_answers_when_stopped() {
    let situation = opening("AEGLNTU");
    assert_eq!(chosen(&situation, 6, &french()), chosen(&situation, 6, &french()));
    let stopped = Budget::timed(2).stopped_by(Arc::new(true.into()));
    let action = choose(&situation, Level::Champion, &french(), &mut seeded(1), &stopped);
    assert!(action.score() > 0);
}

#[test]
fn a_level_against_itself_splits_each_pair_of_games() {
    let levels = [Level::Expert; 2];
    let contest = Match { levels, lexicon: &french(), set: TileSet::Fr, seed: 7, nodes: 0 };
    let tally = Tally((0..4).map(|game| contest.play(game).unwrap()).collect());
    assert_eq!(tally.win_rate(), (0.5, 0.0));
    assert_ne!(tally.0[0], tally.0[2]);
}
