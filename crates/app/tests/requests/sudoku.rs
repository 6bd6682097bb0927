use mallette_sudoku::{Level, check, generate};
use serde_json::{Value, json};

use crate::Device;

const GRID: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn new_game(options: Value, seed: Option<u64>) -> Value {
    json!({ "game": "sudoku", "seats": [{ "name": "Anna" }], "options": options, "seed": seed })
}

#[test]
fn undo_redo_hearts_and_time_survive_a_restart() {
    let device = Device::fresh();
    let mut table = device.ok("new_game", new_game(json!({ "grid": GRID }), None));
    for action in [
        json!({ "kind": "place", "cell": 2, "digit": 4 }),
        json!({ "kind": "place", "cell": 3, "digit": 1 }),
        json!({ "kind": "place", "cell": 3, "digit": 6 }),
        json!({ "kind": "undo" }),
    ] {
        device.wait(1000);
        table = device.act(&table, action);
    }
    let device = device.relaunched();
    let id = json!({ "id": table["id"] });
    let reopened = device.ok("open", id.clone());
    assert_eq!(reopened["phase"]["kind"], "paused");
    assert_eq!((&reopened["view"], &reopened["clock"]["millis"]), (&table["view"], &json!(4000)));
    let view = &device.act(&device.ok("resume", id), json!({ "kind": "redo" }))["view"];
    assert_eq!((&view["cells"][3]["digit"], &view["hearts"]), (&json!(6), &json!(2)));
}

/// The only test here that deals without a grid: prepared grids belong to the whole process.
#[test]
fn a_prepared_grid_is_dealt_once_and_never_to_a_seeded_game() {
    let device = Device::fresh();
    let prepare = || device.ok("sudoku_prepare", json!({}));
    let deal =
        |seed| device.ok("new_game", new_game(json!({ "level": "hard" }), seed))["view"].take();
    let seeded = deal(Some(4));
    prepare();
    assert_eq!(deal(Some(4)), seeded);
    assert_eq!(prepare(), 0);
    assert_ne!(deal(None), deal(None));
    assert_eq!(prepare(), 1);
}

#[test]
fn an_entered_grid_is_read_checked_and_refused_with_its_conflict() {
    let device = Device::fresh();
    let read = device.ok("sudoku_read", json!({ "text": GRID.replace('.', "0 ") }));
    assert_eq!(read, json!({ "kind": "read", "grid": GRID }));
    let checked = device.ok("sudoku_check", json!({ "grid": GRID }));
    assert_eq!(checked, json!({ "kind": "playable", "rating": 12, "technique": "hidden_single" }));
    let twice = json!({ "grid": GRID.replacen('.', "5", 1) });
    let refusal = &device.error("new_game", new_game(twice, None))["refusal"];
    assert_eq!(refusal["flaw"], json!({ "kind": "repeats", "cells": [0, 2] }));
}

#[test]
fn statistics_are_kept_by_level_and_neither_a_hint_nor_going_on_sets_a_record() {
    let device = Device::fresh();
    let grid = generate(Level::Easy, 1);
    let solution = check(&grid).unwrap();
    let start = |options: Value| device.ok("new_game", new_game(options, None));
    let win = |mut table: Value, seconds: u64| {
        device.wait(seconds * 1000);
        for cell in grid.empty().iter() {
            let action = json!({ "kind": "place", "cell": cell, "digit": solution[cell] });
            table = device.act(&table, action);
        }
    };
    let easy = json!({ "level": "easy", "grid": grid });
    let lost = device.act(&start(easy.clone()), json!({ "kind": "give_up" }));
    win(start(device.ok("ask", json!({ "id": lost["id"], "query": { "kind": "go_on" } }))), 1);
    win(start(easy.clone()), 100);
    win(device.act(&start(easy), json!({ "kind": "hint" })), 20);

    let level = &device.ok("statistics", json!({}))[0]["variants"][0];
    let tally = &level["tally"];
    assert_eq!(level["variant"], "easy");
    assert_eq!([&tally["played"], &tally["won"], &tally["streak"]], [3, 2, 1]);
    let fact = |name: &str| {
        let facts = tally["facts"].as_array().unwrap();
        facts.iter().find(|fact| fact["name"] == name).unwrap()["value"].as_f64()
    };
    assert_eq!((fact("best_time"), fact("average_time")), (Some(100.0), Some(60.0)));
}
