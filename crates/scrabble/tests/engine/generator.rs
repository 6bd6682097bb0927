use std::collections::BTreeSet;

use mallette_game::{Rng, seeded};
use mallette_lexicon::Lexicon;
use mallette_scrabble::engine::{Equity, Found, Generator, Hand, POINT, Position, top_play};
use mallette_scrabble::{Board, Direction, Face, Laid, Placement, Rack, Square, Tile, TileSet};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::outside;

const SET: TileSet = TileSet::Fr;

#[test]
#[ignore = "needs MALLETTE_TEST_DATA"]
fn count_best_and_total_match_on_the_600_reference_positions_in_outside_data() {
    let folder = outside::folder().expect("MALLETTE_TEST_DATA");
    let words = Lexicon::from_words(outside::word_list(&folder).lines());
    let positions = outside::positions(&folder);
    assert_eq!(positions.len(), 600);
    let mut generator = Generator::default();
    for solved in positions {
        let (position, hand) =
            (Position::new(&solved.board, SET, &words), Hand::new(&solved.rack, SET));
        let best = generator.best(&position, &hand).map_or(0, |best| best.play.score());
        let plays = generator.all(&position, &hand);
        let found = (plays.len(), best, plays.iter().map(Found::score).sum());
        assert_eq!(
            found,
            (solved.count, solved.best, solved.total),
            "{}{:?}",
            solved.rack,
            solved.board
        );
    }
}

/// Tries each word on each square, with each choice of blanks, and lets the rules judge.
fn brute_force(board: &Board, rack: &Rack, words: &Lexicon) -> BTreeSet<(Placement, i32)> {
    let mut plays = BTreeSet::new();
    let starts = || Square::all().flat_map(|start| Direction::BOTH.map(|way| (start, way)));
    for word in words.words() {
        let word: Vec<_> = word.chars().filter_map(Face::from_char).collect();
        for (start, direction) in starts() {
            let play = mallette_scrabble::Play { start, direction, word: word.clone() };
            let Ok(plain) = play.placement(board) else { continue };
            let blanks = rack.count(Tile::BLANK);
            if plain.rack().minus(rack).len() > blanks.into() || board.score(&plain, SET).is_err() {
                continue;
            }
            for choice in
                (0..1u8 << plain.tiles().len()).filter(|c| c.count_ones() <= blanks.into())
            {
                let choose = |(n, laid): (usize, &Laid)| Laid {
                    face: laid.face.on_blank(choice >> n & 1 != 0),
                    ..*laid
                };
                let tiles: Placement = plain.tiles().iter().enumerate().map(choose).collect();
                let scored = board.score(&tiles, SET).unwrap();
                if rack.holds(&tiles.rack()) && scored.words().all(|w| words.contains(&w.folded()))
                {
                    plays.insert((tiles, scored.score));
                }
            }
        }
    }
    plays
}

fn letters(rng: &mut Rng, count: usize, from: &[u8]) -> String {
    (0..count).map(|_| char::from(*from.choose(rng).unwrap())).collect()
}

/// Few letters make a crowded board, repeated tiles and words from edge to edge.
#[test]
fn every_search_agrees_with_brute_force_through_random_games() {
    let mut generator = Generator::default();
    let mut scrabbles = 0;
    for seed in 0..6 {
        let rng = &mut seeded(seed);
        let words = Lexicon::from_words(
            (0..110).map(|n| letters(rng, 2 + n % 11 * (n % 3) % 12, b"AAEEBZ")),
        );
        let mut board = Board::default();
        let mut position = Position::new(&board, SET, &words);
        for _ in 0..16 {
            let size = rng.random_range(1..20).min(Rack::SIZE);
            let rack: Rack = letters(rng, size, b"AAEEBZ?").parse().unwrap();
            let mut hand = Hand::new(&rack, SET);
            let plays = generator.all(&position, &hand).to_vec();
            let found: BTreeSet<_> = plays.iter().map(|p| (p.placement(), p.score())).collect();
            assert_eq!(found.len(), plays.len(), "a play came twice");
            assert_eq!(found, brute_force(&board, &rack, &words), "{rack}{board:?}");
            assert!(plays.iter().all(|play| hand.part(play.used()) == play.rack()));
            scrabbles += plays.iter().filter(|play| play.tile_count() == Rack::SIZE).count();

            hand.value_leaves(|_| rng.random_range(-30 * POINT..30 * POINT));
            let across =
                |play: &&Found| !board.is_empty() || play.laid().all(|l| l.square.row() == 7);
            let equity = |play: &Found| play.score() * POINT + hand.leave_value(play.used());
            let mut equities: Vec<Equity> = plays.iter().filter(across).map(equity).collect();
            equities.sort_by_key(|equity| -equity);
            equities.truncate(5);
            assert_eq!(
                generator.best(&position, &hand).map(|best| best.equity),
                equities.first().copied()
            );
            assert!(generator.top(&position, &hand, 5).iter().map(|top| top.equity).eq(equities));

            if let Some(play) = plays.choose(rng) {
                let mut made = Vec::new();
                position.each_word(play, |word| made.push(word.len()));
                let scored = board.score(&play.placement(), SET).unwrap();
                assert_eq!(
                    made.iter().sum::<usize>(),
                    scored.words().map(|w| w.word.len()).sum::<usize>()
                );
                board.lay(&play.placement());
                position.play(play);
            }
        }
    }
    assert!(scrabbles > 100);
}

#[test]
fn between_tied_tops_the_blank_is_kept_and_the_first_word_goes_across() {
    let words = Lexicon::from_words(["OR", "ORS", "SOR"]);
    let top = top_play(&Board::default(), &"OR?".parse().unwrap(), SET, &words).unwrap();
    assert_eq!((top.main.word.as_str(), top.main.direction), ("OR", Direction::Across));
}
