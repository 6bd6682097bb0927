//! Damaged databases, senseless rows and panics.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use mallette_app::{App, DATABASE_FILE};
use rand::RngExt;
use serde_json::{Value, json};

use crate::Device;
use crate::statistics::FIRST_WINS;

const PAGE: usize = 4096;
const GAMES: usize = 120;

/// A database whose tables span many pages: one game played, then copied.
fn sound_file() -> Vec<u8> {
    let device = Device::fresh();
    device.morpion(["Anna", "Bilal"], FIRST_WINS);
    let copy = |id| {
        format!(
            "CREATE TEMP TABLE copy AS SELECT * FROM games WHERE id = 1;
             UPDATE copy SET id = {id}, uid = {id}, recency = {id};
             INSERT INTO games SELECT * FROM copy; DROP TABLE copy;
             INSERT INTO seats SELECT {id}, seat, player, name, bot, score, awaited, verdict, facts, owner, merit FROM seats WHERE game = 1;
             INSERT INTO events SELECT {id}, revision, event FROM events WHERE game = 1;"
        )
    };
    let copies: String = (2..=GAMES).map(copy).collect();
    device.database().execute_batch(&format!("BEGIN; {copies} COMMIT")).unwrap();
    fs::read(device.folder.path().join(DATABASE_FILE)).unwrap()
}

/// A small database after a launch, with a spare copy, and its statistics.
fn launched_household() -> (Device, Value) {
    let device = Device::fresh();
    for round in 0..40 {
        device.morpion(["Anna", ["Bilal", "Chloé"][round % 2]], FIRST_WINS);
    }
    device.ok("rule_word", json!({ "lexicon": "fr", "word": "MALLETTER", "ruling": "accepted" }));
    let statistics = device.ok("statistics", json!({}));
    (device.relaunched(), statistics)
}

/// That device's folder, with those bytes for a database.
fn damaged(device: &Device, bytes: &[u8]) -> Device {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let spare = "mallette.spare";
    fs::copy(device.folder.path().join(spare), folder.path().join(spare)).unwrap();
    fs::write(folder.path().join(DATABASE_FILE), bytes).unwrap();
    Device::on(folder)
}

#[test]
fn with_any_page_destroyed_or_half_the_file_gone_every_game_finished_before_the_launch_survives() {
    let (device, statistics) = launched_household();
    let sound = fs::read(device.folder.path().join(DATABASE_FILE)).unwrap();
    let rng = &mut mallette_game::seeded(1);
    let mut cases = vec![sound[..sound.len() / 2].to_vec(), sound[..sound.len() / 2 + 7].to_vec()];
    for page in 0..sound.len() / PAGE {
        let (mut zeroed, mut noisy) = (sound.clone(), sound.clone());
        zeroed[page * PAGE..][..PAGE].fill(0);
        rng.fill(&mut noisy[page * PAGE..][..PAGE]);
        cases.extend([zeroed, noisy]);
    }
    for (case, bytes) in cases.iter().enumerate() {
        let device = damaged(&device, bytes);
        assert_eq!(device.ok("statistics", json!({})), statistics, "case {case}");
        assert!(device.backup().contains("MALLETTER"), "case {case}");
        let report = device.ok("take_damage_report", json!({}));
        assert!(report.is_null() || report["lost"] == 0, "case {case}: {report}");
    }
}

#[test]
fn games_since_the_launch_are_salvaged_too_and_the_report_says_what_may_be_missing() {
    let (device, _) = launched_household();
    device.morpion(["Anna", "Bilal"], FIRST_WINS);
    device.ok("delete_game", json!({ "id": 1 }));
    let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'house_words'";
    let page: u32 = device.database().query_row(root, [], |row| row.get(0)).unwrap();
    let mut bytes = fs::read(device.folder.path().join(DATABASE_FILE)).unwrap();
    bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0);
    let device = damaged(&device, &bytes);
    let report = device.ok("take_damage_report", json!({}));
    assert_eq!((&report["recovered"], &report["torn"]), (&json!(40), &json!(["words"])));
    assert!(report["spare_time"].is_i64());
    assert_eq!(device.ok("games", json!({ "limit": 1 }))[0]["id"], 41);
}

#[test]
fn a_large_database_gets_its_spare_copy_behind_the_launch() {
    let device = Device::fresh();
    device.morpion(["Anna", "Bilal"], FIRST_WINS);
    let pad = "INSERT INTO drafts VALUES (1, 0, hex(zeroblob(400000)))";
    device.database().execute_batch(pad).unwrap();
    drop(device.relaunched());
    let device = damaged(&device, b"nothing is left of it, and this is no database");
    assert_eq!(device.career("Anna", "morpion")["tally"]["won"], 1);
}

#[test]
fn a_damaged_file_of_format_1_is_salvaged_by_the_names_of_its_columns() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/format-1/mallette.db");
    let mut bytes = fs::read(fixture).unwrap();
    bytes[..100].fill(0x55);
    let recovery = start_on(&bytes);
    assert_eq!([&recovery["recovered"], &recovery["shortened"]], [13, 0]);
}

/// Starts on those bytes, checks that all is usable, and gives the recovery if there was one.
fn start_on(bytes: &[u8]) -> Value {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    fs::write(folder.path().join(DATABASE_FILE), bytes).unwrap();
    let device = Device::on(folder);
    let recovery = device.ok("take_recovery", json!({}));
    if let Some(set_aside) = recovery["set_aside"].as_str() {
        assert!(fs::read(set_aside).unwrap() == bytes);
        assert_eq!(device.ok("games", json!({})).as_array().unwrap().len(), recovery["recovered"]);
        assert_eq!(device.ok("backup", json!({}))["unreadable"], 0);
    }
    device.morpion(["Anna", "Chloé"], &[4]);
    assert_eq!(device.relaunched().ok("take_recovery", json!({})), Value::Null);
    recovery
}

#[test]
fn a_destroyed_header_or_first_page_costs_no_game() {
    let sound = sound_file();
    for length in [100, PAGE] {
        let mut bytes = sound.clone();
        bytes[..length].fill(0x55);
        let recovery = start_on(&bytes);
        assert_eq!([&recovery["recovered"], &recovery["shortened"]], [GAMES, 0]);
    }
}

#[test]
fn a_truncated_file_keeps_its_older_games_and_mere_noise_starts_afresh() {
    let sound = sound_file();
    let recovered = start_on(&sound[..sound.len() - 3 * PAGE - 9])["recovered"].as_u64().unwrap();
    assert!(recovered > GAMES as u64 / 2, "{recovered}");
    assert_eq!(start_on(b"not a database, but long enough to be taken for one")["recovered"], 0);
}

#[test]
fn whichever_page_is_destroyed_the_app_starts_and_plays() {
    let (sound, rng) = (sound_file(), &mut mallette_game::seeded(1));
    let mut recovered = Vec::new();
    for page in (1..sound.len() / PAGE).step_by(3) {
        let mut bytes = sound.clone();
        rng.fill(&mut bytes[page * PAGE..][..PAGE]);
        recovered.extend(start_on(&bytes)["recovered"].as_u64());
    }
    recovered.sort();
    assert!(recovered[recovered.len() / 3] >= GAMES as u64 * 9 / 10, "{recovered:?}");
}

#[test]
fn damage_met_later_is_repaired_under_the_request_and_under_another_process() {
    let device = Device::fresh();
    let table = device.morpion(["Anna", "Bilal"], &[4]);
    let other = device.relaunched();
    other.ok("open", json!({ "id": 1 }));
    let path = device.folder.path().join(DATABASE_FILE);
    let mut bytes = fs::read(&path).unwrap();
    bytes[..100].fill(0x55);
    fs::write(&path, bytes).unwrap();

    let table = device.marks(table, &[0]);
    assert_eq!(device.ok("take_recovery", json!({}))["recovered"], 1);
    other.marks(table, &[8]);
    assert_eq!(device.ok("tick", json!({ "id": 1 }))["revision"], 3);
}

#[test]
fn a_senseless_row_hides_no_other_game() {
    let device = Device::fresh();
    for _ in 0..4 {
        device.morpion(["Anna", "Bilal"], FIRST_WINS);
    }
    let faults =
        "UPDATE games SET turns = -1 WHERE id = 1; UPDATE seats SET bot = 999 WHERE game = 2;
                  UPDATE seats SET facts = '[' WHERE game = 3";
    device.database().execute_batch(faults).unwrap();
    assert_eq!(device.ok("games", json!({})).as_array().unwrap().len(), 2);
    assert_eq!(device.career("Anna", "morpion")["tally"]["won"], 3);
    assert_eq!(device.ok("backup", json!({}))["unreadable"], 1);
}

#[test]
fn a_panic_in_a_request_becomes_a_message_and_the_game_goes_on() {
    let (folder, is_broken) = (tempfile::tempdir().unwrap(), Arc::new(AtomicBool::new(false)));
    let breaks = is_broken.clone();
    let app = App::open(folder.path()).unwrap().with_clock(move || {
        assert!(!breaks.swap(false, Ordering::Relaxed), "broken on purpose");
        0
    });
    app.handle(json!({ "request": "new_game", "game": "morpion", "seats": [{ "bot": 1 }, { "name": "Anna" }] }));
    let think = || app.handle(json!({ "request": "think", "id": 1 }));
    is_broken.store(true, Ordering::Relaxed);
    assert_eq!(think()["error"], json!({ "kind": "internal", "detail": "broken on purpose" }));
    assert_eq!(think()["ok"]["revision"], 1);
}
