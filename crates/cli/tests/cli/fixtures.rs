//! Files written by earlier versions, which must open for ever.

use std::fs;
use std::path::{Path, PathBuf};

use mallette_app::games::KINDS;
use mallette_app::{Bytes, DATABASE_FILE};
use serde_json::{Value, json};

use crate::Cli;
use crate::remote::{Remote, next_step};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures")
}

/// One folder for each format that has been released.
fn formats() -> Vec<PathBuf> {
    let entries = fs::read_dir(fixtures()).unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = entries.filter(|path| path.join(DATABASE_FILE).exists()).collect();
    assert!(!folders.is_empty());
    folders
}

/// It follows from the first player's attempts.
fn puzzle_rating(cli: &Cli) -> Value {
    let request = json!({ "request": "drills", "player": 1, "game": "chess" });
    Remote::start(cli.command(&["api"])).ok(&request)["rating"].take()
}

/// Checks what the fixture's version listed, then plays each unfinished game one move further.
fn assert_holds_the_fixture(cli: &Cli, folder: &Path) {
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(cli.json("games --json"), expected["games"]);
    for (career, then) in cli
        .json("stats --json")
        .as_array()
        .unwrap()
        .iter()
        .zip(expected["stats"].as_array().unwrap())
    {
        then.as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(&career[key], value, "{key}"));
    }
    if let Some(rating) = expected.get("puzzle_rating") {
        assert_eq!(&puzzle_rating(cli), rating);
    }
    assert_eq!(cli.ok("words check MALLETTER", ""), "MALLETTER\tyes\n");
    let mut app = Remote::start(cli.command(&["api"]));
    assert!(app.ok(&json!({ "request": "dictionaries" })).to_string().contains("Courte"));
    for game in expected["games"].as_array().unwrap() {
        let table = app.ok(&json!({ "request": "resume", "id": game["id"] }));
        assert_eq!(
            [&table["standing"]["scores"], &table["standing"]["turns"]],
            [&game["scores"], &game["moves"]]
        );
        if game["finished"] == false {
            app.ok(&next_step(&table));
        }
    }
}

#[test]
fn every_released_database_opens_and_its_games_go_on() {
    for folder in formats() {
        let cli = Cli::fresh();
        fs::create_dir(cli.data_dir()).unwrap();
        fs::write(
            cli.data_dir().join(DATABASE_FILE),
            fs::read(folder.join(DATABASE_FILE)).unwrap(),
        )
        .unwrap();
        assert_holds_the_fixture(&cli, &folder);
    }
}

#[test]
fn every_released_backup_restores() {
    for folder in formats() {
        let cli = Cli::fresh();
        cli.ok("restore", fs::read(folder.join("backup.json")).unwrap());
        assert_holds_the_fixture(&cli, &folder);
    }
}

#[test]
fn every_released_game_file_and_record_imports_with_its_scores() {
    for folder in formats() {
        let cli = Cli::fresh();
        cli.ok("restore", fs::read(folder.join("backup.json")).unwrap());
        let games = cli.json("games --json");
        let original = |id: usize| &games[games.as_array().unwrap().len() - id];
        // A fixture starts with one game of each kind that its version had.
        let own = (1..).zip(KINDS).filter(|(id, kind)| original(*id)["game"] == kind.id);
        let own = own.map(|(id, kind)| (id, format!("{}.json", kind.id)));
        for (id, name) in own.chain([(1, "scrabble.gcg".into()), (4, "chess.pgn".into())]) {
            let cli = Cli::fresh();
            cli.ok("import", fs::read(folder.join(&name)).unwrap());
            let imported = &cli.json("games --json")[0];
            for key in ["game", "scores", "moves"] {
                assert_eq!(imported[key], original(id)[key], "{name}");
            }
        }
        assert_eq!(Cli::fresh().ok("import", fs::read(folder.join("chess.fen")).unwrap()), "1\n");
    }
}

/// Run once for each new format, never again for a released one:
/// `MALLETTE_FIXTURE=format-2 cargo test -p mallette-cli --test cli write_fixture -- --ignored`.
#[test]
#[ignore = "writes tests/fixtures"]
fn write_fixture() {
    let (cli, folder) = (Cli::fresh(), fixtures().join(std::env::var("MALLETTE_FIXTURE").unwrap()));
    fs::create_dir(&folder).unwrap();
    let mut app = Remote::start(cli.command(&["api"]));
    for most_events in [usize::MAX, 2] {
        for kind in KINDS {
            let mut table = app.deal(kind.id, 2);
            for _ in 0..most_events {
                table = app.ok(&next_step(&table));
                if table["phase"]["kind"] == "over" {
                    break;
                }
            }
        }
    }
    for game in mallette_app::daily::GAMES {
        app.ok(&json!({ "request": "start_challenge", "player": 1, "game": game, "day": "2026-12-25", "language": "fr" }));
    }
    app.ok(&json!({ "request": "rule_word", "lexicon": "fr", "word": "MALLETTER", "ruling": "accepted" }));
    app.ok(&json!({ "request": "import_word_list", "name": "Courte", "content": Bytes(b"pied\ntapir\n".to_vec()) }));
    for extras in [
        json!({ "minutes": 20, "handicap": { "seat": 0, "points": 50 } }),
        json!({ "joker": true }),
    ] {
        let options = json!({ "duplicate": extras["joker"] == true, "extras": extras });
        let seats = json!([{ "name": "Anna" }, { "bot": 2 }]);
        let table = app.ok(&json!({ "request": "new_game", "game": "scrabble", "seats": seats, "options": options, "seed": 1 }));
        app.ok(&next_step(&table));
    }
    let source = json!({ "kind": "drill", "game": "chess", "theme": "fork" });
    let posed = app.ok(&json!({ "request": "next_exercise", "player": 1, "source": source }));
    app.ok(&json!({ "request": "answer_exercise", "player": 1, "token": posed["token"] }));
    while app.ok(&json!({ "request": "review_next" })) == true {}
    drop(app);
    cli.ok("import", "[Event \"Club\"]\n\n1. e4 {Usual} e5 (1... c5) 1-0\n");

    let write = |line: &[&str], name: &str| {
        let path = folder.join(name);
        assert_eq!(
            cli.run_with(&[line, &[path.to_str().unwrap()]].concat(), "").status,
            Some(0),
            "{name}"
        );
    };
    write(&["backup"], "backup.json");
    for (id, kind) in (1..).zip(KINDS) {
        write(&["export", &id.to_string()], &format!("{}.json", kind.id));
    }
    write(&["export", "1"], "scrabble.gcg");
    write(&["export", "4"], "chess.pgn");
    fs::write(folder.join("chess.fen"), "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 20\n").unwrap();
    let expected = json!({ "games": cli.json("games --json"), "stats": cli.json("stats --json"), "puzzle_rating": puzzle_rating(&cli) });
    fs::write(folder.join("expected.json"), format!("{expected:#}\n")).unwrap();
    fs::copy(cli.data_dir().join(DATABASE_FILE), folder.join(DATABASE_FILE)).unwrap();
}
