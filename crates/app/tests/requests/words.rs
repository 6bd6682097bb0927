use mallette_app::Bytes;
use serde_json::{Value, json};

use crate::Device;

fn file(name: &str, text: &str) -> Value {
    json!({ "name": name, "content": Bytes(text.into()) })
}

fn found(device: &Device, lexicon: &str, search: Value) -> Vec<String> {
    let page = device.ok("find_words", json!({ "lexicon": lexicon, "search": search }));
    let words = page["words"].as_array().unwrap().iter();
    words.map(|found| found["word"].as_str().unwrap().to_owned()).collect()
}

fn play(tiles: &str, first_square: usize, step: usize) -> Value {
    let laid = |(face, square)| json!({ "square": square, "face": face });
    let tiles: Vec<_> = tiles.chars().zip((first_square..).step_by(step)).map(laid).collect();
    json!({ "kind": "play", "tiles": tiles })
}

fn pattern(text: &str) -> Value {
    json!({ "kind": "pattern", "pattern": text })
}

#[test]
fn a_house_word_overrules_the_dictionary_at_once_and_for_another_process() {
    let device = Device::fresh();
    let other = device.relaunched();
    assert_eq!(found(&other, "fr", pattern("W?")), ["WU"]);
    device.ok("rule_word", json!({ "lexicon": "fr", "word": "wé", "ruling": "accepted" }));
    device.ok("rule_word", json!({ "lexicon": "fr", "word": "WU", "ruling": "banned" }));
    assert_eq!(found(&other, "fr", pattern("W?")), ["WE"]);
    let card = other.ok("look_up", json!({ "word": "wu" }));
    assert_eq!((&card["listed"], &card["valid"]), (&json!(true), &json!(false)));

    let house = device.ok("rule_word", json!({ "lexicon": "fr", "word": "WU" }));
    assert_eq!(house, json!({ "accepted": ["WE"], "banned": [] }));
    assert_eq!(found(&other, "fr", pattern("W?")), ["WE", "WU"]);
}

#[test]
fn pages_follow_each_other_without_gap_or_repeat() {
    let device = Device::fresh();
    let page =
        |page: u64| device.ok("find_words", json!({ "search": pattern("???"), "page": page }));
    let (total, pages) = (page(0)["total"].clone(), page(0)["pages"].as_u64().unwrap());
    let words: Vec<_> =
        (0..=pages).flat_map(|n| page(n)["words"].as_array().unwrap().clone()).collect();
    assert!(pages > 1 && total == words.len());
    assert!(words.is_sorted_by(|a, b| a["word"].as_str() < b["word"].as_str()));
}

#[test]
fn a_rack_search_marks_its_best_words_and_names_a_bad_character() {
    let device = Device::fresh();
    device.ok("import_word_list", file("Club", "courir\npied\ndépit\ntapir\nmarcher"));
    let rack = |tiles| json!({ "lexicon": "list:Club", "search": { "kind": "rack", "tiles": tiles, "extra": 0 } });
    let page = device.ok("find_words", rack("pid etar"));
    let words = page["words"].as_array().unwrap().iter();
    let rows: Vec<_> = words.map(|it| json!([it["word"], it["value"], it["best"]])).collect();
    assert_eq!(json!(rows), json!([["DEPIT", 8, true], ["PIED", 7, false], ["TAPIR", 7, false]]));
    let fault = &device.error("find_words", rack("pi3d"))["fault"];
    assert_eq!(fault, &json!({ "kind": "bad_character", "character": "3" }));
}

#[test]
fn costly_words_are_short_and_come_shortest_first() {
    let words = found(&Device::fresh(), "fr", json!({ "kind": "costly" }));
    assert_eq!(words[..8], ["AY", "EX", "JE", "KA", "QI", "WU", "XI", "AUX"]);
}

#[test]
fn an_import_never_replaces_a_list_and_the_same_words_make_no_second_one() {
    let device = Device::fresh();
    let import =
        |text| device.ok("import_word_list", file("Club", text))["dictionary"]["id"].clone();
    assert_eq!(import("pied\ntapir"), "list:Club");
    assert_eq!(import("TAPIR\r\nPIED\r\n"), "list:Club");
    assert_eq!(import("pied\ndépit"), "list:Club 2");
    assert_eq!(found(&device.relaunched(), "list:Club", pattern("*")), ["PIED", "TAPIR"]);
}

#[test]
fn a_damaged_list_is_named_and_can_be_replaced() {
    let device = Device::fresh();
    device.ok("import_word_list", file("Club", "pied"));
    device.database().execute("UPDATE word_lists SET compiled = x'00ff'", []).unwrap();
    let failure = device.error("look_up", json!({ "word": "pied", "lexicon": "list:Club" }));
    assert_eq!(failure["fault"]["kind"], "damaged_list");
    device.ok("delete_word_list", json!({ "name": "Club" }));
    device.ok("import_word_list", file("Club", "tapir"));
    assert_eq!(found(&device, "list:Club", pattern("*")), ["TAPIR"]);
}

#[test]
fn a_game_opens_replays_and_goes_on_after_its_list_is_deleted() {
    let device = Device::fresh();
    device.ok("import_word_list", file("Club", "kwyjibo"));
    let new_game = json!({
        "game": "scrabble",
        "seats": [{ "name": "Anna" }],
        "options": { "lexicon": "list:Club", "bag": "KWYJIBONAAAAAA" },
    });
    let table = device.ok("new_game", new_game.clone());
    let table = device.act(&table, play("KWYJIBO", 112, 1));
    device.ok("delete_word_list", json!({ "name": "Club" }));

    let device = device.relaunched();
    let reopened = device.ok("open", json!({ "id": table["id"] }));
    assert_eq!(reopened["view"], table["view"]);
    assert_eq!(device.act(&reopened, play("A", 127, 15))["revision"], 2);
    assert_eq!(device.error("new_game", new_game)["fault"]["kind"], "no_such_list");
}
