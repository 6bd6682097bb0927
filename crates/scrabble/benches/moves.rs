//! Times the move generator beside the crate `scrabble`, on the reference positions.
//!
//! Each side starts from a board and a rack, so cross-checks are counted. The rounds alternate
//! between them, and the quickest round of each is kept.

#[path = "../tests/engine/outside.rs"]
mod outside;

use std::time::{Duration, Instant};

use mallette_lexicon::{Language, Lexicon};
use mallette_scrabble::engine::{Generator, Hand, Position};
use mallette_scrabble::{Tile, TileSet};
use scrabble::prelude as peer;

const ROUNDS: usize = 7;
const SET: TileSet = TileSet::Fr;

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn french_peer() -> peer::GameConfig {
    let letters = Tile::all().filter(|tile| !tile.is_blank());
    let (names, values) = letters.map(|tile| (tile.to_string(), SET.value(tile))).unzip();
    let alphabet = scrabble::rules::Alphabet::new("fr", names, values);
    peer::GameConfig { alphabet, ..peer::GameConfig::standard() }
}

fn graphs(language: Language) {
    let builtin = Lexicon::builtin(language);
    let list: Vec<_> = builtin.words().collect();
    let (words, forward) = timed(|| Lexicon::from_words(&list));
    let (gaddag, building) = timed(|| words.gaddag());
    let (filter, filtering) = timed(|| words.anagrams());
    let (_, amending) = timed(|| builtin.kind());
    let bytes = words.forward().size_in_bytes() + gaddag.size_in_bytes();
    let [graphs, filter] = [bytes, filter.size_in_bytes()].map(|bytes| bytes as f64 / 1e6);
    println!(
        "{language:?}: {} words, graphs {graphs:.2} MB, anagram filter {filter:.2} MB",
        list.len()
    );
    println!(
        "  forward graph {forward:.0?}, GADDAG {building:.0?}, filter {filtering:.0?}, without unkind words {amending:.0?}"
    );
}

fn main() {
    Language::ALL.into_iter().for_each(graphs);
    let Some(folder) = outside::folder() else {
        return println!("skipped: MALLETTE_TEST_DATA is not set");
    };
    let (list, positions) = (outside::word_list(&folder), outside::positions(&folder));
    let words = Lexicon::from_words(list.lines());
    let config = french_peer();
    let peer_words = peer::Lexicon::from_words(&config.alphabet, list.lines()).unwrap();
    let for_peer = |solved: &outside::Solved| {
        let board =
            peer::Board::parse(&config.layout, &config.alphabet, &solved.board.rows().join("\n"));
        (board.unwrap(), peer::Rack::parse(&config.alphabet, &solved.rack.to_string()).unwrap())
    };
    let peer_positions: Vec<_> = positions.iter().map(for_peer).collect();
    let (mut theirs, mut ours) = (peer::MoveGenerator::new(&config), Generator::default());
    let prepare =
        |s: &outside::Solved| (Position::new(&s.board, SET, &words), Hand::new(&s.rack, SET));

    let mut quickest = [Duration::MAX; 3];
    for _ in 0..ROUNDS {
        let ((), peer_all) = timed(|| {
            for ((board, rack), solved) in peer_positions.iter().zip(&positions) {
                assert_eq!(theirs.generate(board, rack, &peer_words).len(), solved.count);
            }
        });
        let ((), all) = timed(|| {
            for solved in &positions {
                let (position, hand) = prepare(solved);
                assert_eq!(ours.all(&position, &hand).len(), solved.count);
            }
        });
        let ((), best) = timed(|| {
            for solved in &positions {
                let (position, hand) = prepare(solved);
                assert_eq!(ours.best(&position, &hand).map_or(0, |b| b.play.score()), solved.best);
            }
        });
        for (quickest, time) in quickest.iter_mut().zip([peer_all, all, best]) {
            *quickest = time.min(*quickest);
        }
    }
    let total: i32 = positions.iter().map(|solved| solved.total).sum();
    println!("{} positions, whose plays add up to {total} points", positions.len());
    for (name, time) in ["scrabble 0.1.0, all plays", "all plays", "best play"].iter().zip(quickest)
    {
        let each = time.as_secs_f64() * 1e6 / positions.len() as f64;
        println!(
            "{name:<26} {each:6.1} µs a position, ratio {:.3}",
            time.div_duration_f64(quickest[0])
        );
    }
}
