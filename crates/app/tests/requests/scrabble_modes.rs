//! Topping, the joker game, the clock and the handicap.

use mallette_lexicon::{Language, Lexicon};
use mallette_scrabble::engine::top_play;
use mallette_scrabble::{Tile, View};
use serde_json::{Value, json};

use crate::{Device, acting};

fn view(table: &Value) -> View {
    serde_json::from_value(table["view"].clone()).unwrap()
}

fn top(table: &Value) -> Value {
    let View { board, rack, tiles, .. } = view(table);
    let top = top_play(&board, &rack.unwrap(), tiles, Lexicon::builtin(Language::Fr).kind());
    top.map_or(json!({ "kind": "pass" }), |top| json!({ "kind": "play", "tiles": top.tiles }))
}

fn start(device: &Device, names: &[&str], options: Value) -> Value {
    let seats: Vec<_> = names.iter().map(|name| json!({ "name": name })).collect();
    device.ok("new_game", json!({ "game": "scrabble", "seats": seats, "options": options, "seed": 4, "curtain": false }))
}

/// The game is the same after a kill, and on the phone that restores a backup.
fn assert_survives(device: &Device, table: &Value) {
    let other = Device::fresh();
    other.restore(device);
    for device in [device.relaunched(), other] {
        let reopened = device.ok("open", json!({ "id": table["id"] }));
        for part in ["board", "players", "extras"] {
            assert_eq!(reopened["view"][part], table["view"][part]);
        }
    }
}

#[test]
fn a_topping_takes_only_the_top_and_keeps_a_best_time_with_its_penalties() {
    let device = Device::fresh();
    let mut table = start(
        &device,
        &["Anna"],
        json!({ "duplicate": true, "bag": "MAISONS", "extras": { "topping": true } }),
    );
    assert!(device.ok("scrabble_target", json!({ "id": table["id"] })).as_i64() > Some(60));
    let short = json!({ "kind": "play", "tiles": [{ "square": 112, "face": "M" }, { "square": 113, "face": "A" }] });
    assert_eq!(device.error("act", acting(&table, short))["refusal"]["kind"], "not_in_this_mode");
    table = device.act(&table, json!({ "kind": "pass" }));
    while table["phase"]["kind"] != "over" {
        device.wait(10_000);
        table = device.act(&table, top(&table));
    }
    let seconds = 120 + 10 * (view(&table).rounds.len() - 1);
    assert_eq!(table["view"]["extras"]["topping_seconds"], seconds);
    let facts = device.career("Anna", "scrabble")["variants"][0]["tally"]["facts"].take();
    assert!(
        facts
            .as_array()
            .unwrap()
            .iter()
            .any(|fact| fact["name"] == "best_time" && fact["value"] == seconds as f64)
    );
    assert_survives(&device, &table);
}

#[test]
fn in_a_joker_game_each_rack_has_a_blank_until_both_are_on_the_board() {
    let device = Device::fresh();
    let mut table =
        start(&device, &["Anna"], json!({ "duplicate": true, "extras": { "joker": true } }));
    assert_eq!(device.error("scrabble_target", json!({ "id": table["id"] }))["kind"], "refused");
    let mut replaced = 0;
    while table["phase"]["kind"] != "over" {
        let before = view(&table);
        let on_board = before.board.tiles().count(Tile::BLANK);
        assert_eq!(before.rack.unwrap().count(Tile::BLANK), u8::from(on_board < 2));
        assert_eq!(
            before.board.tiles().len() + before.rack.unwrap().len() + usize::from(before.bag),
            101 + usize::from(on_board > 0)
        );
        table = device.act(&table, top(&table));
        let top = view(&table).rounds.pop().unwrap().top.unwrap();
        replaced += usize::from(
            top.main.word != top.main.folded() && top.tiles.rack().count(Tile::BLANK) == 0,
        );
    }
    assert!(replaced > 5);
    assert_survives(&device, &table);
}

#[test]
fn each_minute_over_a_players_own_time_costs_ten_points() {
    let device = Device::fresh();
    let mut table = start(
        &device,
        &["Anna", "Bilal"],
        json!({ "bag": "AAAAAAAEEEEEEE", "extras": { "minutes": 1 } }),
    );
    for seconds in [50, 20, 50, 20, 21, 20] {
        device.wait(seconds * 1000);
        table = device.act(&table, json!({ "kind": "pass" }));
    }
    assert_eq!(table["view"]["extras"]["used_ms"], json!([121_000, 60_000]));
    assert_eq!(table["standing"]["scores"], json!([-27, -7]));
    assert_survives(&device, &table);
}

#[test]
fn a_handicap_gives_points_and_free_hints_and_the_game_rates_nobody() {
    let device = Device::fresh();
    let handicap = json!({ "seat": 0, "points": 100, "free_hints": true });
    let mut table = start(
        &device,
        &["Léo", "Anna"],
        json!({ "bag": "AAAAAAAEEEEEEE", "extras": { "handicap": handicap } }),
    );
    table = device.act(&table, json!({ "kind": "hint" }));
    assert_eq!(
        [&table["standing"]["scores"], &table["standing"]["assisted"]],
        [&json!([100, 0]), &json!(false)]
    );
    assert_eq!(device.ok("scrabble_hint", json!({ "id": table["id"] })), Value::Null);
    table = (0..6).fold(table, |table, _| device.act(&table, json!({ "kind": "pass" })));
    assert_eq!(
        device.ok("rating_changes", json!({ "id": table["id"] })),
        json!({ "changes": [], "unrated": "set_up" })
    );
    assert_eq!(device.career("Léo", "scrabble")["tally"]["best"], Value::Null);
    assert_survives(&device, &table);
}

#[test]
fn extras_that_do_not_fit_the_game_are_refused() {
    for extras in [
        json!({ "topping": true }),
        json!({ "minutes": 0 }),
        json!({ "handicap": { "seat": 2 } }),
        json!({ "other": 1 }),
    ] {
        let game = json!({ "game": "scrabble", "seats": [{ "name": "Anna" }, { "bot": 1 }], "options": { "extras": extras } });
        assert_eq!(Device::fresh().error("new_game", game)["kind"], "refused");
    }
}
