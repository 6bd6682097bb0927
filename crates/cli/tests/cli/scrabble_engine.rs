//! Scrabble's tools, bots, hints, review and records, as a script uses them.

use serde_json::{Value, json};

use crate::Cli;

const RECORD: &str = "#lexicon ODS\n#player1 a Anna\n#player2 b Bilal\n>a: ADEIPRT 8D DEPIT +20 20\n>b: S 8D .....S +9 9\n";

fn opening(rack: &str) -> String {
    format!("{}\n", json!({ "board": vec![".".repeat(15); 15], "rack": rack, "scores": [0, 30] }))
}

fn with_five_words() -> Cli {
    let cli = Cli::fresh();
    std::fs::write(cli.folder().join("five.txt"), "COURIR\nPIED\nDEPIT\nTAPIR\nMARCHER\n").unwrap();
    cli
}

#[test]
fn moves_counts_each_position_and_names_a_bad_line() {
    let cli = with_five_words();
    let positions = opening("PIED") + &opening("W");
    assert_eq!(
        cli.ok("scrabble moves --lexicon five.txt", &positions),
        "{\"count\":8,\"best\":14,\"total\":112}\n{\"count\":0,\"best\":0,\"total\":0}\n"
    );
    assert_eq!(
        cli.ok("scrabble moves --best-only --lexicon five.txt", opening("PIDETAR")),
        "{\"best\":20}\n"
    );
    let refusal = cli.refusal("--lang en scrabble moves", positions + &opening("ABCDEFGH"));
    assert!(refusal.contains("line 3") && refusal.contains("1 to 7"), "{refusal}");
}

#[test]
fn choose_writes_a_play_an_exchange_or_a_pass() {
    let cli = with_five_words();
    let chosen = |level: &str, rack| -> Value {
        serde_json::from_str(
            &cli.ok(&format!("scrabble choose --lexicon five.txt --level {level}"), opening(rack)),
        )
        .unwrap()
    };
    assert_eq!(chosen("greedy", "MARCHE?"), json!({ "move": "H8 MArCHER", "score": 82 }));
    assert_eq!(chosen("1", "WXYZ?"), json!({ "move": "exchange WXYZ", "score": 0 }));
    assert_eq!(chosen("1", "?"), json!({ "move": "pass", "score": 0 }));
    assert_eq!(chosen("6 --nodes 50", "MARCHER")["score"], 84);
}

#[test]
fn a_match_repeats_with_its_seed_and_the_expert_beats_the_novice() {
    let (cli, line) = (Cli::fresh(), "scrabble match 5 1 --games 3 --seed 9");
    let outcome = cli.json(line);
    assert_eq!(
        (&outcome["wins"], &outcome["losses"], &outcome["draws"]),
        (&json!(3), &json!(0), &json!(0))
    );
    assert_eq!(cli.json(line), outcome);
}

#[test]
fn a_record_is_scored_again_or_refused_with_its_line() {
    let cli = Cli::fresh();
    assert_eq!(cli.ok("scrabble gcg - --tiles fr", RECORD), "20\t9\n");
    let refusal =
        cli.refusal("--lang fr scrabble gcg - --tiles fr", RECORD.replace("+9 9", "+8 8"));
    assert!(refusal.contains("ligne 5") && refusal.contains("vaut 9"), "{refusal}");
}

#[test]
fn an_imported_record_opens_in_the_review_is_exported_and_stays_out_of_the_statistics() {
    let cli = Cli::fresh();
    std::fs::write(cli.folder().join("bad.gcg"), RECORD.replace("8D .", "1A .")).unwrap();
    assert!(cli.refusal("--lang en import bad.gcg", "").contains("line 5"));
    std::fs::write(cli.folder().join("in.gcg"), RECORD).unwrap();
    cli.ok("import in.gcg", "");
    let id = &cli.json("games --json")[0]["id"];
    let review = cli.ok(&format!("--lang en resume {id}"), "review\nreview 1\nretry 1\nH4 DEPIT\n");
    for expected in ["H4 DEPIT 20", "% of the top", "Missed bingo", "keeps AR", "Top for ADEIPRT"] {
        assert!(review.contains(expected), "{expected} is not in {review}");
    }
    cli.ok(&format!("export {id} out.gcg"), "");
    assert_eq!(cli.ok("scrabble gcg out.gcg", ""), "20\t9\n");
    assert_eq!(cli.json("stats --json"), json!([]));
}

#[test]
fn hints_come_by_steps_and_the_last_lays_the_word_for_the_bot_to_answer() {
    let cli = with_five_words();
    let line = "--lang en play scrabble --players Anna,bot:3 --bag PIDETAR --lexicon five.txt";
    let printed = cli.ok(line, "words\nplace pied\nhint\nhint\nhint\nhint\n");
    let mut rest = printed.as_str();
    for step in [
        "DEPIT 8 · PIED 7",
        "H5 PIED · 14",
        "for 20 points",
        "starts at H4",
        "H4 DEPIT, 20",
        "Anna plays H4 DEPIT",
    ] {
        rest = rest.split_once(step).unwrap_or_else(|| panic!("{step} is not in {rest}")).1;
    }
    assert_eq!(cli.json("games --json")[0]["moves"], 2);
}
