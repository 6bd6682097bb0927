//! What the frame promises to every game, shown on the simplest.

use serde_json::{Value, json};

use crate::{Device, acting};

fn morpion(device: &Device, seats: Value) -> Value {
    device.ok("new_game", json!({ "game": "morpion", "seats": seats }))
}

fn two_people(device: &Device) -> Value {
    morpion(device, json!([{ "name": "Anna" }, { "name": "Bilal" }]))
}

fn place(cell: u8) -> Value {
    json!({ "kind": "place", "cell": cell })
}

#[test]
fn a_move_and_a_draft_that_were_shown_survive_a_kill() {
    let device = Device::fresh();
    let table = device.act(&two_people(&device), place(4));
    device.ok("save_draft", json!({ "id": table["id"], "seat": 1, "draft": { "cursor": 2 } }));
    let reopened = device.relaunched().ok("open", json!({ "id": table["id"] }));
    assert_eq!((&reopened["view"], &reopened["draft"]), (&table["view"], &json!({ "cursor": 2 })));
}

#[test]
fn a_guest_gets_no_profile_and_a_known_player_keeps_theirs() {
    let device = Device::fresh();
    device.ok("save_player", json!({ "name": "Anna" }));
    let seats = json!([{ "name": "anna" }, { "name": "Solo" }]);
    let table = device.ok("new_game", json!({ "game": "morpion", "seats": seats, "guests": true }));
    assert_eq!([0, 1].map(|seat| table["seats"][seat]["player"].as_i64()), [Some(1), None]);
    assert_eq!(device.ok("players", json!({})).as_array().unwrap().len(), 1);
}

#[test]
fn a_double_tap_or_a_second_process_plays_once() {
    let app = Device::fresh();
    let table = two_people(&app);
    let terminal = app.relaunched();
    terminal.ok("open", json!({ "id": table["id"] }));
    let played = app.act(&table, place(4));
    for device in [&app, &terminal] {
        assert_eq!(
            device.error("act", acting(&table, place(0))),
            json!({ "kind": "stale", "revision": 1 })
        );
        assert_eq!(device.ok("tick", json!({ "id": table["id"] }))["view"], played["view"]);
    }
}

#[test]
fn a_failed_write_leaves_the_game_as_it_was_and_play_goes_on_afterwards() {
    let device = Device::fresh();
    let table = two_people(&device);
    let fault =
        "CREATE TRIGGER fault BEFORE UPDATE ON seats BEGIN SELECT raise(FAIL, 'no room'); END";
    device.database().execute_batch(fault).unwrap();
    assert_eq!(device.error("act", acting(&table, place(4)))["kind"], "storage");
    assert_eq!(device.ok("tick", json!({ "id": table["id"] })), table);
    device.database().execute_batch("DROP TRIGGER fault").unwrap();
    assert_eq!(device.act(&table, place(4))["revision"], 1);
}

#[test]
fn a_bot_plays_only_when_it_is_awaited() {
    let device = Device::fresh();
    let table = morpion(&device, json!([{ "bot": 3 }, { "name": "Anna" }]));
    assert_eq!(
        (&table["phase"], &table["viewer"]),
        (&json!({ "kind": "bot", "seat": 0 }), &json!(1))
    );
    for _ in 0..2 {
        assert_eq!(device.ok("think", json!({ "id": table["id"] }))["revision"], 1);
    }
}

#[test]
fn a_finished_game_has_its_results_and_a_rematch_where_the_other_starts() {
    let device = Device::fresh();
    let end = [0, 3, 1, 4, 2]
        .into_iter()
        .fold(two_people(&device), |table, cell| device.act(&table, place(cell)));
    let row = &device.ok("games", json!({ "finished": true }))[0];
    assert_eq!(
        (&row["seats"][0]["verdict"], &row["seats"][1]["verdict"]),
        (&json!("won"), &json!("lost"))
    );
    let rematch = device.ok("rematch", json!({ "id": end["id"] }));
    let starter = rematch["viewer"].as_u64().unwrap() as usize;
    assert_eq!(rematch["seats"][starter]["name"], "Bilal");
}

#[test]
fn the_game_opened_last_is_offered_first() {
    let device = Device::fresh();
    let (first, _) = (two_people(&device), two_people(&device));
    device.ok("open", json!({ "id": first["id"] }));
    assert_eq!(device.ok("games", json!({ "finished": false, "limit": 1 }))[0]["id"], first["id"]);
}

#[test]
fn a_refused_set_up_names_its_cause_and_leaves_no_player_behind() {
    let device = Device::fresh();
    for (seats, kind) in [
        (json!([{ "name": "Zoé" }]), "seat_count"),
        (json!([{ "name": "Zoé" }, { "name": "zoé " }]), "same_player_twice"),
        (json!([{ "name": "Zoé" }, { "name": " " }]), "name_empty"),
        (json!([{ "name": "Zoé" }, { "bot": 9 }]), "bot_level"),
    ] {
        assert_eq!(
            device.error("new_game", json!({ "game": "morpion", "seats": seats }))["kind"],
            kind
        );
    }
    assert_eq!(device.ok("players", json!({})), json!([]));
}

#[test]
fn an_unreadable_game_hides_no_other_and_blocks_no_new_one() {
    let device = Device::fresh();
    let (sound, damaged) = (two_people(&device), two_people(&device));
    device
        .database()
        .execute_batch("UPDATE games SET setup = '{', options = '[' WHERE id = 2")
        .unwrap();
    let device = device.relaunched();
    assert_eq!(device.error("open", json!({ "id": damaged["id"] }))["kind"], "unreadable_game");
    assert_eq!(device.ok("open", json!({ "id": sound["id"] }))["view"], sound["view"]);
    assert_eq!(device.ok("last_choices", json!({ "game": "morpion" }))["seats"], json!([]));
}

#[test]
fn a_game_without_a_clock_saves_no_time() {
    let device = Device::fresh();
    let table = two_people(&device);
    device.wait(60_000);
    assert_eq!(device.ok("pause", json!({ "id": table["id"] })), table);
}
