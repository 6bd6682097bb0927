//! Puzzles, the run, the daily puzzle and the analysis board.

use mallette_app::requests::files::Import;
use serde_json::{Value, json};

use crate::Device;

const ANNOTATED: &str = "[White \"A\"]\n[Black \"B\"]\n\n{Intro} 1. e4! e5 {Solid} (1... c5 $5 2. Nf3 (2. c3 {Alapin}) 2... d6) 2. Nf3 1-0\n";

impl Device {
    fn solve(&self, name: &str, posed: &Value) -> Value {
        let line = self.solution(posed)["line"].take();
        let moves: Vec<_> =
            line.as_array().unwrap().iter().map(|ply| &ply["played"]["move"]).collect();
        let answers = (1..=moves.len())
            .step_by(2)
            .map(|plies| self.answer(name, posed, json!(moves[..plies])));
        answers.collect::<Vec<_>>().pop().unwrap()
    }

    fn with_anna() -> Self {
        let device = Self::fresh();
        device.ok("save_player", json!({ "name": "Anna" }));
        device
    }
}

#[test]
fn puzzles_follow_their_solver_and_a_failed_one_comes_back() {
    let device = Device::with_anna();
    let next =
        |theme| device.pose("Anna", json!({ "kind": "drill", "game": "chess", "theme": theme }));
    let first = next("puzzles");
    assert!(first["difficulty"].as_i64().unwrap().abs_diff(800) < 250);
    let solved = device.solve("Anna", &first);
    assert!(
        solved["correctness"] == "right"
            && solved["rating"].as_u64() > Some(800)
            && solved["back_in_days"].is_null()
    );

    let fork = next("fork");
    assert!(
        device.answer("Anna", &fork, Value::Null)["rating"].as_u64() < solved["rating"].as_u64()
    );
    let due = device.days_later(1).due("Anna");
    assert_eq!(
        due,
        [json!({ "key": fork["key"], "game": "chess", "theme": "fork", "from_game": null })]
    );
    assert_ne!(next("fork")["key"], fork["key"]);
}

#[test]
fn a_run_counts_what_is_solved_in_three_minutes() {
    let device = Device::with_anna();
    let next = |device: &Device, started_at| {
        device.pose("Anna", json!({ "kind": "run", "game": "chess", "started_at": started_at }))
    };
    let first = next(&device, Value::Null);
    assert_eq!(first["run"]["seconds_left"], 180);
    device.solve("Anna", &first);
    let second = next(&device, first["run"]["started_at"].clone());

    let later = device.days_later(1);
    later.solve("Anna", &second);
    let over = next(&later, first["run"]["started_at"].clone())["run"].take();
    assert_eq!([&over["seconds_left"], &over["solved"]], [0, 1]);
    assert_eq!(
        later.ok("drills", json!({ "player": later.player("Anna"), "game": "chess" }))["best_run"],
        1
    );
}

#[test]
fn the_daily_puzzle_has_one_attempt_and_lengthens_the_streak() {
    let device = Device::with_anna();
    let source = |day| json!({ "kind": "daily", "game": "chess", "day": day });
    assert_eq!(
        device.error("next_exercise", json!({ "source": source("2030-01-02") }))["kind"],
        "bad_request"
    );
    let posed = device.pose("Anna", source("2030-01-01"));
    device.answer("Anna", &posed, Value::Null);
    device.days_later(1).solve("Anna", &posed);
    let player = device.player("Anna");
    let attempts = device.ok("daily_exercises", json!({ "player": player }))["attempts"].take();
    assert_eq!(attempts, json!([{ "game": "chess", "day": "2030-01-01", "is_solved": false }]));
    assert_eq!(
        device.ok("challenges", json!({ "player": player, "today": "2030-01-01" }))["streak"],
        1
    );
}

#[test]
fn the_analysis_board_keeps_variations_and_comments_through_a_kill_and_a_backup() {
    let device = Device::fresh();
    let import: Import =
        serde_json::from_value(json!({ "file": mallette_app::Bytes(ANNOTATED.into()) })).unwrap();
    let id = device.app.run(import).unwrap().games[0];
    let study = |device: &Device, route, edit| {
        device.ok("chess_study", json!({ "id": id, "route": route, "edit": edit }))
    };
    assert_eq!(study(&device, json!([0, 1, 1]), Value::Null)["line"][2]["comment"], "Alapin");
    study(&device, json!([0]), json!({ "kind": "play", "move": "e7e6" }));
    study(&device, json!([0, 0, 0]), json!({ "kind": "play", "move": "b8c6" }));
    study(&device, json!([0, 1, 0]), json!({ "kind": "remove" }));
    let refused = device
        .error("chess_study", json!({ "id": id, "route": [0], "edit": { "kind": "remove" } }));
    assert_eq!(refused["kind"], "refused");
    assert_eq!(
        device.ok("chess_lines", json!({ "id": id, "route": [0, 2] })).as_array().unwrap().len(),
        3
    );

    let other = Device::fresh();
    other.restore(&device.relaunched());
    let pgn = other.ok("export_game", json!({ "id": id, "format": "pgn" }));
    let words: Vec<_> = pgn["text"].as_str().unwrap().split_whitespace().collect();
    let moves = "{ Intro } 1. e4 $1 e5 { Solid } ( 1... c5 $5 2. c3 { Alapin } ) ( 1... e6 ) 2. Nf3 ( 2. Nf3 Nc6 ) 1-0";
    assert!(words.join(" ").ends_with(moves), "{words:?}");
}

#[test]
fn the_analysis_board_is_closed_to_a_game_in_progress() {
    let device = Device::fresh();
    let id = device.deal("chess", &["Anna", "Zoé"], json!({}))["id"].take();
    for request in ["chess_study", "chess_lines", "chess_hint"] {
        assert_eq!(
            device.error(request, json!({ "id": id, "route": [] }))["refusal"]["kind"],
            "hint_not_taken"
        );
    }
}
