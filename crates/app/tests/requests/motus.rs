use std::collections::HashSet;

use serde_json::{Value, json};

use crate::Device;

fn new_game(device: &Device, seats: Value, options: Value) -> Value {
    device.ok("new_game", json!({ "game": "motus", "seats": seats, "options": options }))
}

fn duel(device: &Device) -> Value {
    let seats = json!([{ "name": "Anna" }, { "name": "Bilal" }]);
    new_game(device, seats, json!({ "answers": ["CARTON", "MAISON"], "seconds": 8 }))
}

fn try_(word: &str) -> Value {
    json!({ "kind": "try", "word": word })
}

#[test]
fn the_time_starts_when_the_player_has_the_device_and_is_enforced() {
    let device = Device::fresh();
    let id = duel(&device)["id"].clone();
    device.wait(60_000);
    let table = device.ok("reveal", json!({ "id": id, "seat": 0 }));
    assert_eq!(table["clock"]["millis"], 8000);

    device.wait(8000);
    let late = device.act(&table, try_("CARTON"));
    assert_eq!(late["view"]["grid"]["rows"][0]["fault"], "time_up");
    device.wait(60_000);
    let table = device.ok("tick", json!({ "id": id }));
    assert_eq!((&table["revision"], &table["clock"]["millis"]), (&json!(1), &json!(8000)));
}

#[test]
fn time_in_the_background_costs_nothing_even_if_the_app_is_killed() {
    let device = Device::fresh();
    let id = duel(&device)["id"].clone();
    device.ok("reveal", json!({ "id": id, "seat": 0 }));
    device.wait(3000);
    device.app.suspend();
    device.wait(3_600_000);
    assert_eq!(device.ok("tick", json!({ "id": id }))["revision"], 0);

    let device = device.relaunched();
    device.ok("open", json!({ "id": id }));
    let table = device.ok("reveal", json!({ "id": id, "seat": 0 }));
    assert_eq!(table["clock"]["millis"], 5000);
    assert_eq!(device.act(&table, try_("CARTON"))["view"]["scores"], json!([50, 0]));
}

#[test]
fn no_answer_reaches_a_front_before_its_grid_ends() {
    let device = Device::fresh();
    let id = duel(&device)["id"].clone();
    let table = device.act(&device.ok("reveal", json!({ "id": id, "seat": 0 })), try_("CANARD"));
    let review = json!({ "id": id, "query": { "kind": "review", "grid": 0 } });
    let sent = json!([
        table,
        device.error("ask", review),
        device.ok("view_at", json!({ "id": id, "revision": 0 })),
        device.ok("games", json!({})),
        device.ok("last_choices", json!({ "game": "motus" })),
    ]);
    assert!(!sent.to_string().contains("CARTON") && !sent.to_string().contains("MAISON"));
    let ended = device.act(&table, try_("CARTON")).to_string();
    assert!(ended.contains("CARTON") && !ended.contains("MAISON"));
}

#[test]
fn a_bot_waits_for_the_person_between_two_grids() {
    let device = Device::fresh();
    let seats = json!([{ "bot": 3 }, { "name": "Anna" }]);
    let mut table = new_game(&device, seats, json!({ "answers": ["CARTON", "MAISON"] }));
    while table["phase"]["kind"] == "bot" {
        table = device.ok("think", json!({ "id": table["id"] }));
    }
    assert_eq!(table["view"]["grid"]["answer"], "CARTON");
    assert_eq!(device.act(&table, json!({ "kind": "next" }))["phase"]["kind"], "bot");
}

#[test]
fn a_player_gets_no_answer_twice_across_games_and_launches() {
    let mut device = Device::fresh();
    for _ in 0..6 {
        let seats = json!([{ "bot": 1 }, { "name": "Anna" }]);
        new_game(&device, seats, json!({ "length": 5, "grids": 50 }));
        device = device.relaunched();
    }
    let database = device.database();
    let answers = "SELECT value FROM games, json_each(setup, '$.answers')";
    let mut select = database.prepare(answers).unwrap();
    let distinct: HashSet<String> =
        select.query_map([], |row| row.get(0)).unwrap().flatten().collect();
    assert_eq!(distinct.len(), 300);
}

#[test]
fn a_hint_places_a_letter_and_marks_the_game_as_assisted() {
    let device = Device::fresh();
    let table = device.deal("motus", &["Anna"], json!({ "answers": ["CARTON"] }));
    let hinted =
        device.ok("take_hint", json!({ "id": table["id"], "revision": table["revision"] }));
    let known = |table: &serde_json::Value| {
        table["view"]["grid"]["known"].as_array().unwrap().iter().filter(|it| !it.is_null()).count()
    };
    assert_eq!(
        (known(&table), known(&hinted), &hinted["standing"]["assisted"]),
        (1, 2, &json!(true))
    );
    assert_eq!(known(&device.relaunched().ok("open", json!({ "id": table["id"] }))), 2);
}
