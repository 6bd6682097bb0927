//! Published test suites, found through `MALLETTE_TEST_DATA`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use mallette_chess::pgn::tree::Tree;
use mallette_chess::pgn::{self, Fault};
use mallette_chess::puzzles::Puzzle;
use mallette_chess::tactics::{Motif, motifs};
use mallette_chess::{Letters, MoveFault};

use crate::position;

/// The deeper counts are checked by `xtask chess perft`.
const MAX_LEAVES: u64 = 1_000_000;

fn read(name: &str) -> String {
    let root = PathBuf::from(std::env::var_os("MALLETTE_TEST_DATA").expect("MALLETTE_TEST_DATA"));
    let file = std::fs::File::open(root.join("chess").join(name)).unwrap();
    mallette_text::read(file, pgn::MOST_BYTES).unwrap()
}

#[test]
#[ignore = "needs MALLETTE_TEST_DATA"]
fn move_counts_match_the_perft_suite() {
    let suite = read("perft.epd");
    for line in suite.lines() {
        for count in line.split(" ;D").skip(1) {
            let (depth, leaves) = count.trim().split_once(' ').unwrap();
            let leaves: u64 = leaves.parse().unwrap();
            if leaves <= MAX_LEAVES {
                assert_eq!(position(line).perft(depth.parse().unwrap()), leaves, "{line}");
            }
        }
    }
}

#[test]
#[ignore = "needs MALLETTE_TEST_DATA"]
fn published_games_read_to_their_final_positions() {
    let expected = read("pgn/expected.tsv");
    let mut by_file: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (file, rest) in expected.lines().filter_map(|line| line.split_once('\t')) {
        by_file.entry(file).or_default().push(rest);
    }
    let mut errors = Vec::new();
    for (file, expected) in by_file {
        let mut found = Vec::new();
        for (game, number) in pgn::read(&read(&format!("pgn/{file}")), Letters::English).zip(1..) {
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

#[test]
#[ignore = "needs MALLETTE_TEST_DATA"]
fn the_main_motifs_agree_with_lichess_on_the_half_kept_out_of_the_tuning() {
    use Motif::{BackRankMate, DiscoveredAttack, Fork, Pin, Skewer, TrappedPiece};
    let text = read("puzzles-themed.tsv");
    let puzzles: Vec<_> = text.lines().skip(1).step_by(2).filter_map(Puzzle::parse).collect();
    for motif in [Fork, Pin, Skewer, DiscoveredAttack, TrappedPiece, BackRankMate] {
        let named: Vec<_> = puzzles
            .iter()
            .filter(|it| motifs(&position(it.fen), &it.solution()).contains(&motif))
            .collect();
        let right = named.iter().filter(|it| it.has(motif)).count();
        assert!(10 * right >= 9 * puzzles.iter().filter(|it| it.has(motif)).count(), "{motif:?}");
        assert!(10 * right >= 8 * named.len(), "{motif:?}");
    }
}

#[test]
#[ignore = "needs MALLETTE_TEST_DATA"]
fn the_notes_of_published_games_read_the_same_once_written() {
    for file in ["chesslib-rav_alternative", "pychess-annotated", "chessparser-problematic"] {
        let text = read(&format!("pgn/{file}.pgn"));
        let mut start = 0;
        for entry in pgn::entries(&text, Letters::English) {
            let game = &text[std::mem::replace(&mut start, entry.end)..entry.end];
            let Ok(record) = entry.record else { continue };
            let tree = Tree::read(game, &record.line).unwrap();
            assert_eq!(
                Tree::read(&record.with_notes(&tree), &record.line).unwrap().movetext(),
                tree.movetext()
            );
        }
    }
}
