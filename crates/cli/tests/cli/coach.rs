//! `train`, `drills`, `words hooks` and chess's tools for scripts.

use serde_json::{Value, json};

use crate::Cli;

const SCHOLARS_MATE: &str = "e4\ne5\nFc4\nCc6\nDh5\nCf6\nDxf7\n";

#[test]
fn a_mistake_is_listed_then_played_and_is_then_no_longer_due() {
    let cli = Cli::fresh();
    cli.ok("play chess --players Zoé,Anna", SCHOLARS_MATE);
    let due = || serde_json::from_str::<Value>(&cli.ok("train --player anna --json", "")).unwrap();
    assert_eq!(
        [&due()[0]["game"], &due()[0]["theme"], &due()[0]["from_game"]],
        [&json!("chess"), &json!("allowed_mate"), &json!(1)]
    );
    let sitting = cli.ok("train --player Anna", "zz\ng6\n");
    assert!(
        sitting.contains("Vous aviez joué Cf6.") && sitting.contains("Séance finie : 1 sur 1."),
        "{sitting}"
    );
    assert_eq!(due(), json!([]));
}

#[test]
fn chess_explains_a_line_and_reviews_a_game() {
    let cli = Cli::fresh();
    let lines = "q3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1\n6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\ta1a8\n";
    let explained: Vec<Value> =
        cli.ok("chess explain", lines).lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        [&explained[0]["line"][0], &explained[0]["motifs"]],
        [&json!("d5c7"), &json!(["fork"])]
    );
    assert_eq!(explained[1]["motifs"], json!(["backRankMate", "mate", "mateIn1"]));
    assert!(explained[0]["difficulty"].as_u64() > explained[1]["difficulty"].as_u64());

    let review: Value =
        cli.ok("chess review", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#").parse().unwrap();
    assert_eq!([&review["opening"], &review["grades"][5]], ["C23", "blunder"]);
    assert!(cli.ok("chess puzzles", "").lines().all(|line| line.split('\t').count() == 4));
}

#[test]
fn anagram_racks_repeat_with_their_seed_and_never_spell_a_solution() {
    let cli = Cli::fresh();
    let racks = cli.ok("drills anagrams --length 7 --count 30 --seed 3 --lexicon en", "");
    assert_eq!(racks, cli.ok("drills anagrams --length 7 --count 30 --seed 3 --lexicon en", ""));
    let sorted = |word: &str| {
        word.chars().fold([0; 26], |mut counts, letter| {
            counts[letter as usize - 65] += 1;
            counts
        })
    };
    assert_eq!(racks.lines().count(), 30);
    for (rack, words) in racks.lines().map(|line| line.split_once('\t').unwrap()) {
        assert!(
            words.split(' ').is_sorted()
                && words.split(' ').all(|word| word != rack && sorted(word) == sorted(rack))
        );
    }
}

#[test]
fn hooks_are_four_sorted_lines() {
    let hooks = Cli::fresh().ok("words hooks rime --lexicon fr", "");
    let lines: Vec<_> = hooks.lines().map(|line| line.split_once('\t').unwrap()).collect();
    assert_eq!(
        lines.iter().map(|line| line.0).collect::<Vec<_>>(),
        ["front", "back", "benjamins", "anagrams"]
    );
    assert!(
        lines[0].1.contains('C') && lines[2].1.contains("ESCRIME") && lines[3].1.contains("EMIR")
    );
}
