//! The peak memory of the largest files, each in a process of its own.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use mallette_app::App;
use mallette_app::platform::{FolderFiles, Native};
use mallette_chess::pgn::{GameResult, Record, Tags};
use mallette_chess::{Line, Position};
use mallette_lexicon::{Language, Lexicon};
use rand::seq::IndexedRandom;
use serde_json::json;

const PGN_GAMES: usize = if cfg!(debug_assertions) { 10 } else { 5000 };
const PLIES: usize = 300;

/// True in the process that `measure` starts for one request.
pub fn run_as_child() -> bool {
    let [_, flag, files, data, request] = &std::env::args().collect::<Vec<_>>()[..] else {
        return false;
    };
    if flag != "--child" {
        return false;
    }
    let platform = Native::new(Path::new(data)).with_files(FolderFiles(files.into()));
    let (app, start) = (App::on(platform).unwrap(), Instant::now());
    super::ok(&app, serde_json::from_str(request).unwrap());
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    let megabytes = peak.and_then(|peak| peak.parse().ok()).unwrap_or(f64::NAN) * 1.024e-3;
    println!("{megabytes:6.0} MB{:8.1} s", start.elapsed().as_secs_f64());
    true
}

fn long_games() -> String {
    let (rng, mut text, mut games) = (&mut mallette_game::seeded(1), String::new(), 0);
    while games < PGN_GAMES {
        let mut line = Line::new(Position::default());
        while line.plies() < PLIES
            && let Some(&mv) = line.now().legal_moves().choose(rng)
        {
            assert!(line.play(mv));
        }
        let record =
            Record { tags: Tags::default(), line, result: GameResult::Drawn, two_readings: false };
        if record.line.plies() == PLIES && record.line.now().can_move() {
            writeln!(text, "{record}").unwrap();
            games += 1;
        }
    }
    text
}

/// `household` holds a large database.
pub fn measure(household: &Path) {
    let files = tempfile::tempdir().unwrap();
    fs::write(files.path().join("games.pgn"), long_games()).unwrap();
    let words = Lexicon::builtin(Language::Fr);
    let words = words.words().take(PGN_GAMES * 100);
    fs::write(files.path().join("words.txt"), words.collect::<Vec<_>>().join("\n")).unwrap();
    let run = |name: &str, data: &Path, mut request: serde_json::Value, file: &str| {
        request["address"] = json!(file);
        let file = files.path().join(file);
        let mut child = Command::new(std::env::current_exe().unwrap());
        let output = child
            .arg("--child")
            .args([files.path(), data])
            .arg(request.to_string())
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let megabytes = file.metadata().unwrap().len() as f64 / 1e6;
        print!("{name:16}{megabytes:6.1} MB of file{}", String::from_utf8_lossy(&output.stdout));
    };
    let fresh = |name: &str| files.path().join(name);
    let import = json!({ "request": "import_file", "language": "en" });
    run(
        "backup",
        household,
        json!({ "request": "export_file", "export": { "kind": "backup" } }),
        "all.json",
    );
    run("restore", &fresh("restored"), import.clone(), "all.json");
    run("PGN", &fresh("chess"), import, "games.pgn");
    run(
        "word list",
        &fresh("list"),
        json!({ "request": "import_word_list_file", "name": "all" }),
        "words.txt",
    );
}
