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
