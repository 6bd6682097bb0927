//! How long a player waits for the coach: a chess review, and the next position of a drill.

use std::time::Instant;

use mallette_app::App;
use serde_json::{Value, json};

/// A debug build only checks that it runs.
const RUNS: u32 = if cfg!(debug_assertions) { 1 } else { 10 };
const MOVES: usize = if cfg!(debug_assertions) { 1 } else { 40 };

fn ok(app: &App, request: Value) -> Value {
    let mut answer = app.handle(request);
    assert!(answer.get("ok").is_some(), "{answer}");
    answer["ok"].take()
}

fn millis(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{name}: median {median:.0} ms, slowest {slowest:.0} ms, of {}", times.len());
}

/// The first moves of a game between two bots, played again by two people; `None` if it is too short.
fn long_game(app: &App, seed: u32) -> Option<Value> {
    let deal = |seats| {
        ok(app, json!({ "request": "new_game", "game": "chess", "seats": seats, "seed": seed }))
    };
    let mut bots = deal(json!([{ "bot": 3 }, { "bot": 3 }]));
    while bots["phase"]["kind"] != "over" {
        bots = ok(app, json!({ "request": "think", "id": bots["id"] }));
    }
    let plies = bots["view"]["plies"].as_array()?.get(..=2 * MOVES)?;
    let moves = plies[..2 * MOVES]
        .iter()
        .map(|ply| json!({ "kind": "move", "move": ply["played"]["move"] }));
    let id = deal(json!([{ "name": "Anna" }, { "name": "Bilal" }]))["id"].take();
    for (revision, action) in moves.chain([json!({ "kind": "resign" })]).enumerate() {
        ok(app, json!({ "request": "act", "id": id, "revision": revision, "action": action }));
    }
    Some(id)
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path()).unwrap();
    let review = |_| millis(|| while ok(&app, json!({ "request": "review_next" })) == true {});
    let games = (0..).filter_map(|seed| long_game(&app, seed)).take(RUNS as usize);
    report("chess review of 40 moves", games.map(review).collect());
    for theme in ["top", "anagram_7", "anagram_8", "hooks", "benjamins"] {
        let source = json!({ "kind": "drill", "game": "scrabble", "theme": theme });
        let request = json!({ "request": "next_exercise", "player": 1, "source": source });
        let pose = |_| millis(|| assert!(ok(&app, request.clone()).is_object()));
        report(theme, (0..5 * RUNS).map(pose).collect());
    }
}
