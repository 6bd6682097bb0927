//! Published test suites, found through `MALLETTE_TEST_DATA`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use mallette_chess::pgn::{self, Fault};
use mallette_chess::{Letters, MoveFault};

use crate::position;

/// The deeper counts are checked by `xtask chess perft`.
const MOST_LEAVES: u64 = 1_000_000;

fn read(name: &str) -> Option<String> {
    let Some(root) = std::env::var_os("MALLETTE_TEST_DATA").map(PathBuf::from) else {
        eprintln!("skipped: MALLETTE_TEST_DATA is not set");
        return None;
    };
    let file = std::fs::File::open(root.join("chess").join(name)).unwrap();
    Some(mallette_text::read(file, pgn::MOST_BYTES).unwrap())
}

#[test]
fn move_counts_match_the_perft_suite() {
    let Some(suite) = read("perft.epd") else { return };
    for line in suite.lines() {
        for count in line.split(" ;D").skip(1) {
            let (depth, leaves) = count.trim().split_once(' ').unwrap();
            let leaves: u64 = leaves.parse().unwrap();
            if leaves <= MOST_LEAVES {
                assert_eq!(position(line).perft(depth.parse().unwrap()), leaves, "{line}");
            }
        }
    }
}

#[test]
fn published_games_read_to_their_final_positions() {
    let Some(expected) = read("pgn/expected.tsv") else { return };
    let mut by_file: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (file, rest) in expected.lines().filter_map(|line| line.split_once('\t')) {
        by_file.entry(file).or_default().push(rest);
    }
    let mut errors = Vec::new();
    for (file, expected) in by_file {
        let mut found = Vec::new();
        for (game, number) in
            pgn::read(&read(&format!("pgn/{file}")).unwrap(), Letters::English).zip(1..)
        {
            match game {
                Ok(game) => found.push(format!(
                    "{number}\t{}\t{}",
                    game.line.plies(),
                    game.line.now().fen()
                )),
                Err(error) => errors.push((file, error.game, error.fault)),
            }
        }
        assert_eq!(found, expected, "{file}: {errors:?}");
    }
    assert!(matches!(
        errors[..],
        [(
            "chessparser-problematic.pgn",
            3,
            Fault::Move { number: 5, cause: MoveFault::Ambiguous, .. }
        )]
    ));
}
