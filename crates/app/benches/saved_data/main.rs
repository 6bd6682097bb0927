//! How lists, statistics, start-up, backup and restore grow from 1,000 to 10,000 finished games.

mod memory;

use std::path::Path;
use std::time::Instant;

use mallette_app::games::KINDS;
use mallette_app::requests::files::{Backup, Import};
use mallette_app::{App, Bytes, DATABASE_FILE};
use serde_json::{Value, json};

/// Games really played, and the sizes that they are copied to. A debug build only checks that it runs.
const PLAYED: u32 = if cfg!(debug_assertions) { 10 } else { 20 };
const SIZES: [u32; 2] = if cfg!(debug_assertions) { [10, 100] } else { [1000, 10_000] };

const ATTEMPTS_A_GAME: u32 = 5;

fn ok(app: &App, request: Value) -> Value {
    let mut answer = app.handle(request);
    assert!(answer.get("ok").is_some(), "{answer}");
    answer["ok"].take()
}

/// Plays whole games: between two bots, or by following the hints of a game that has none.
fn play(folder: &Path) {
    let app = App::open(folder).unwrap();
    for (seed, kind) in (0..PLAYED).zip(KINDS.iter().cycle()) {
        let (game, has_no_bot) = (kind.id, kind.bot_levels == 0);
        let seats = if has_no_bot {
            json!([{ "name": "Anna" }])
        } else {
            json!([{ "bot": kind.bot_levels.min(2) }, { "bot": kind.bot_levels.min(3) }])
        };
        let mut table =
            ok(&app, json!({ "request": "new_game", "game": game, "seats": seats, "seed": seed }));
        while table["phase"]["kind"] != "over" {
            let request = if has_no_bot { "act" } else { "think" };
            let kind = if table["view"]["hint"].is_null() { "hint" } else { "apply_hint" };
            let (id, revision) = (&table["id"], &table["revision"]);
            table = ok(
                &app,
                json!({ "request": request, "id": id, "revision": revision, "action": { "kind": kind } }),
            );
        }
    }
    // Only people's games are reviewed.
    let database = rusqlite::Connection::open(folder.join(DATABASE_FILE)).unwrap();
    database.execute("UPDATE seats SET bot = NULL, player = 1", []).unwrap();
    while !cfg!(debug_assertions) && ok(&app, json!({ "request": "review_next" })) == true {}
    for name in ["Bilal", "Chloé", "Dev"] {
        ok(&app, json!({ "request": "save_player", "name": name }));
    }
}

/// Copies those games until there are `total`, each seat taken by one of four people.
fn multiply(folder: &Path, total: u32) {
    let database = rusqlite::Connection::open(folder.join(DATABASE_FILE)).unwrap();
    let mut script = "BEGIN;".to_owned();
    for shift in (PLAYED..total).step_by(PLAYED as usize) {
        for table in ["games", "seats", "events", "reviews", "seat_reviews", "exercises"] {
            let game = if table == "games" { "id" } else { "game" };
            let more = if table == "games" {
                ", uid = hex(randomblob(16)), recency = random() & 0xFFFFFFF"
            } else if table == "reviews" {
                ", steps = NULL"
            } else if table == "exercises" {
                ", key = key || (random() & 0xFFFF)"
            } else {
                ""
            };
            script += &format!(
                "CREATE TEMP TABLE copy AS SELECT * FROM {table} WHERE {game} <= {PLAYED};
                 UPDATE copy SET {game} = {game} + {shift}{more};
                 INSERT INTO {table} SELECT * FROM copy; DROP TABLE copy;"
            );
        }
    }
    // One player has every attempt: five at each exercise, and each exercise comes back.
    let attempts = ATTEMPTS_A_GAME * total;
    script += &format!(
        "UPDATE seats SET bot = NULL, player = 1 + (game + seat) % 4;
         WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted LIMIT {attempts})
         INSERT INTO attempts SELECT 1, 'chess:' || (n / 5), 1700000000 + 86400 * (n % 5) + n,
            iif(n % 3, 'right', 'wrong'), 9000, 'puzzles', iif(n % 5, NULL, 900),
            iif(n % 5, NULL, (SELECT exercise FROM exercises WHERE key LIKE 'chess:%')) FROM counted;
         COMMIT"
    );
    database.execute_batch(&script).unwrap();
}

/// The median, in milliseconds.
fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = (0..runs).map(once).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn measure(played: &Path, total: u32) -> Vec<(&'static str, f64)> {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join(DATABASE_FILE);
    std::fs::copy(played.join(DATABASE_FILE), &database).unwrap();
    multiply(folder.path(), total);
    // The first launch makes the spare copy, behind the screen.
    let spare = time(1, || App::open(folder.path()).unwrap());
    let app = App::open(folder.path()).unwrap();
    let answer = |requests: &[Value]| {
        time(21, || {
            requests
                .iter()
                .map(|request| ok(&app, request.clone()).to_string().len())
                .sum::<usize>()
        })
    };
    let home = [
        json!({ "request": "games", "finished": false, "limit": 6 }),
        json!({ "request": "players" }),
        json!({ "request": "challenges", "player": 1, "today": "2026-12-25" }),
        json!({ "request": "daily_exercises", "player": 1 }),
    ];
    let sitting = |player| json!({ "request": "sitting", "player": player });
    let home = [&home[..], &[1, 2, 3, 4].map(sitting)].concat();
    let first_sitting = time(1, || ok(&app, sitting(1)));
    let progress = [
        json!({ "request": "progress" }),
        json!({ "request": "quality_of_play", "player": 1, "game": "chess" }),
    ];
    let history = |game, player| json!({ "request": "games", "finished": true, "daily": false, "limit": 31, "game": game, "player": player });
    let backup = app.run(Backup {}).unwrap().text;
    let restore = || {
        let folder = tempfile::tempdir().unwrap();
        let import = Import { file: Bytes(backup.clone().into()), language: None };
        assert_eq!(App::open(folder.path()).unwrap().run(import).unwrap().added, total);
    };
    vec![
        ("start-up (ms)", time(21, || App::open(folder.path()).unwrap())),
        ("spare copy (ms)", spare),
        ("home (ms)", answer(&home)),
        ("history (ms)", answer(&[history(None, None)])),
        ("history, filtered (ms)", answer(&[history(Some("chess"), Some(2))])),
        ("history, no match (ms)", answer(&[history(Some("chess"), Some(9))])),
        ("statistics (ms)", answer(&[json!({ "request": "statistics" })])),
        ("progress (ms)", answer(&progress)),
        ("first sitting (ms)", first_sitting),
        ("backup (ms)", time(3, || app.run(Backup {}).unwrap())),
        ("restore (ms)", time(3, restore)),
        ("database (MB)", database.metadata().unwrap().len() as f64 / 1e6),
        ("backup file (MB)", backup.len() as f64 / 1e6),
    ]
}

fn main() {
    if memory::run_as_child() {
        return;
    }
    let played = tempfile::tempdir().unwrap();
    play(played.path());
    let [small, large] = SIZES.map(|total| measure(played.path(), total));
    println!("{:24}{:>10}{:>10}{:>8}", "finished games", SIZES[0], SIZES[1], "ratio");
    for ((name, small), (_, large)) in small.into_iter().zip(large) {
        println!("{name:24}{small:10.2}{large:10.2}{:8.1}", large / small);
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(played.path().join(DATABASE_FILE), folder.path().join(DATABASE_FILE)).unwrap();
    multiply(folder.path(), SIZES[1]);
    memory::measure(folder.path());
}
