//! `stats`, `players`, `daily` and the file commands.

use std::fs;

use serde_json::json;

use crate::Cli;

fn after_a_win() -> Cli {
    let cli = Cli::fresh();
    cli.ok("play morpion --players Anna,Bilal", "1\n4\n2\n5\n3\n");
    cli
}

#[test]
fn stats_give_each_players_results_and_the_games_own_counts() {
    let cli = Cli::fresh();
    cli.ok("play scrabble --players Anna,Bilal --bag BOUGIEZAAAEEEI", "H4 BOUGIEZ\nresign\n");
    let anna = &cli.json("stats --json")[0];
    let keys = ["player", "game", "played", "won", "drawn", "lost", "scrabbles", "best_word"];
    assert_eq!(
        json!(keys.map(|key| &anna[key])),
        json!(["Anna", "scrabble", 1, 1, 0, 0, 1, "BOUGIEZ"])
    );
    assert_eq!([&anna["best"], &anna["average"]], [&cli.json("games --json")[0]["scores"][0]; 2]);
    assert!(cli.ok("stats", "").contains("BOUGIEZ"));
    assert!(cli.ok("stats --csv --lang en", "").contains("\"Anna\",\"Scrabble\",,1,1,"));
}

#[test]
fn an_export_and_a_backup_open_elsewhere_and_never_duplicate() {
    let cli = after_a_win();
    for (write, read) in [("export 1 game.JSON", "import game.JSON"), ("backup all", "restore all")]
    {
        cli.ok(write, "");
        let elsewhere = format!("--data-dir {}", &write[..6]);
        for _ in 0..2 {
            cli.ok(&format!("{elsewhere} {read}"), "");
            for list in ["games --json", "stats --json"] {
                assert_eq!(cli.json(&format!("{elsewhere} {list}")), cli.json(list));
            }
        }
    }
    assert_eq!(Cli::fresh().ok("import -", cli.ok("export 1 -", "")), "1\n");
}

#[test]
fn a_refused_file_is_named_with_its_cause() {
    let cli = after_a_win();
    let backup = cli.ok("backup -", "");
    fs::write(cli.folder().join("cut.json"), &backup[..200]).unwrap();
    assert_eq!(cli.refusal("restore cut.json --lang en", ""), "cut.json: the file is truncated\n");
    assert!(cli.refusal("import nowhere.json", "").contains("introuvable"));
    assert!(cli.refusal("export 1 game.pgn", "").contains(".json"));
    assert!(cli.refusal("backup data/mallette.db", "").contains("base de données"));
    assert_eq!(cli.ok("backup -", ""), backup);
}

#[test]
fn a_script_must_confirm_a_deletion() {
    let cli = after_a_win();
    assert!(cli.refusal("players delete anna", "").contains("--yes"));
    cli.ok("players delete anna --yes", "");
    cli.ok("players rename bilal Bill", "");
    assert_eq!(cli.ok("players", ""), "Bill\n");
    cli.ok("delete 1 --yes", "");
    assert_eq!(cli.json("games --json"), json!([]));
}

#[test]
fn a_damaged_database_is_recovered_and_the_terminal_says_so_once() {
    let cli = after_a_win();
    let (path, games) = (cli.data_dir().join("mallette.db"), cli.ok("games", ""));
    let mut bytes = fs::read(&path).unwrap();
    bytes[..16].fill(0);
    fs::write(path, bytes).unwrap();
    let outcome = cli.run("games", "");
    assert!(outcome.stdout == games && outcome.stderr.contains("mallette.damaged-1.db"));
    assert_eq!(cli.run("games", "").stderr, "");
}

#[test]
fn a_past_days_challenge_can_be_played_and_a_future_one_cannot() {
    let cli = Cli::fresh();
    cli.ok("daily scrabble --player Anna --date 2020-02-29", "pass\n");
    assert!(cli.ok("daily --date 2020-02-29", "").contains("manqué"));
    assert!(cli.refusal("daily motus --date 2999-01-01", "").contains("2999"));
}
