//! Backups that go both ways between phones.

use std::collections::{BTreeMap, BTreeSet};

use mallette_app::Bytes;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::Device;
use crate::files::forged;
use crate::statistics::{FIRST_WINS, SECOND_WINS};

impl Device {
    pub fn restore(&self, from: &Device) -> Value {
        let answer = self.import(from.backup());
        answer.get("ok").unwrap_or_else(|| panic!("{answer}")).clone()
    }

    pub fn names(&self) -> Vec<String> {
        let players = self.ok("players", json!({}));
        let names = players.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap());
        names.map(str::to_owned).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn rename(&self, old: &str, new: &str) -> Value {
        self.send("save_player", json!({ "id": self.player(old), "name": new }))
    }

    pub fn merge(&self, from: &str, into: &str) {
        self.ok("merge_players", json!({ "from": self.player(from), "into": self.player(into) }));
    }

    fn give_up_daily(&self, name: &str, day: &str) {
        let challenge =
            json!({ "player": self.player(name), "game": "sudoku", "day": day, "language": "fr" });
        let table = self.ok("start_challenge", challenge);
        if table["phase"]["kind"] != "over" {
            self.act(&table, json!({ "kind": "give_up" }));
        }
    }

    fn played(&self, name: &str, game: &str) -> u64 {
        self.career(name, game)["tally"]["played"].as_u64().unwrap_or(0)
    }

    fn saved_games(&self) -> Vec<Value> {
        let file: Value = serde_json::from_str(&self.backup()).unwrap();
        file["games"].as_array().cloned().unwrap_or_default()
    }
}

/// A backup as the first format wrote it.
fn in_format_1(backup: &str) -> String {
    forged(backup, |file| {
        file["version"] = 1.into();
        for section in ["players", "word_lists", "games"] {
            for record in file.get_mut(section).and_then(Value::as_array_mut).into_iter().flatten()
            {
                let is_new = |key: &str| {
                    ["uids", "edits", "purpose", "recency", "word_list"].contains(&key)
                        || (section, key) == ("word_lists", "uid")
                };
                record.as_object_mut().unwrap().retain(|key, _| !is_new(key));
            }
        }
    })
}

#[test]
fn a_daily_done_on_both_phones_or_by_two_merged_players_counts_once() {
    let (phone, tablet) = (Device::fresh(), Device::fresh());
    for (device, name) in [(&phone, "Anna"), (&tablet, "Anna"), (&phone, "Ana")] {
        device.ok("save_player", json!({ "name": name }));
        device.give_up_daily(name, "2026-12-25");
    }
    phone.restore(&tablet);
    phone.merge("Ana", "Anna");
    assert_eq!(phone.played("Anna", "sudoku"), 1);
    let calendar =
        phone.ok("challenges", json!({ "player": phone.player("Anna"), "today": "2026-12-25" }));
    assert_eq!(calendar["attempts"].as_array().unwrap().len(), 1);
}

#[test]
fn a_deleted_player_gets_their_games_with_others_back_from_a_backup_of_either_format() {
    for convert in [str::to_owned, in_format_1] {
        let device = Device::fresh();
        device.morpion(["Anna", "Bilal"], FIRST_WINS);
        let backup = convert(&device.backup());
        device.ok("delete_player", json!({ "id": device.player("Anna") }));
        device.import(backup);
        assert_eq!(device.career("Anna", "morpion")["tally"]["won"], 1);
    }
}

#[test]
fn a_player_renamed_on_one_phone_while_playing_on_the_other_stays_one() {
    for convert in [str::to_owned, in_format_1] {
        let (phone, tablet) = (Device::fresh(), Device::fresh());
        phone.morpion(["Ana", "Bilal"], FIRST_WINS);
        tablet.import(convert(&phone.backup()));
        phone.rename("Ana", "Anna");
        tablet.morpion(["Ana", "Bilal"], FIRST_WINS);
        phone.import(convert(&tablet.backup()));
        tablet.restore(&phone);
        for device in [&phone, &tablet] {
            assert_eq!(device.names(), ["Anna", "Bilal"]);
            assert_eq!(device.played("Anna", "morpion"), 2);
        }
    }
}

#[test]
fn a_game_is_judged_by_its_own_list_whatever_else_has_that_name() {
    for convert in [str::to_owned, in_format_1] {
        let (phone, tablet) = (Device::fresh(), Device::fresh());
        for (device, words) in [(&phone, "carton\ncanard\n"), (&tablet, "carton\ncamion\n")] {
            let list = json!({ "name": "club", "content": Bytes(words.into()) });
            device.ok("import_word_list", list);
        }
        let options = json!({ "lexicon": "list:club", "answers": ["CARTON"] });
        phone.ok(
            "new_game",
            json!({ "game": "motus", "seats": [{ "name": "Anna" }], "options": options }),
        );
        tablet.import(convert(&phone.backup()));
        let table = tablet.ok("resume", json!({ "id": 1 }));
        let attempt = |word| crate::acting(&table, json!({ "kind": "try", "word": word }));
        assert_eq!(tablet.error("act", attempt("CAMION"))["kind"], "refused");
        tablet.ok("act", attempt("CANARD"));

        let back = phone.restore(&tablet);
        assert_eq!([&back["added"], &back["updated"], &back["word_lists"]], [0, 1, 1]);
    }
}

#[test]
fn a_restored_game_a_year_old_stays_below_todays() {
    for convert in [str::to_owned, in_format_1] {
        let (old, phone) = (Device::fresh(), Device::fresh());
        phone.morpion(["Chloé", "Bilal"], &[4]);
        old.morpion(["Anna", "Bilal"], &[4]);
        let age = "UPDATE games SET updated_at = updated_at - 31536000, recency = recency - 31536000000000";
        old.database().execute_batch(age).unwrap();
        phone.import(convert(&old.backup()));
        assert_eq!(phone.ok("games", json!({}))[0]["seats"][0]["name"], "Chloé");
    }
}

#[test]
fn after_a_merge_or_a_deletion_the_old_name_is_no_rival_and_no_rematch_brings_it_back() {
    let device = Device::fresh();
    device.morpion(["Ana", "Anna"], FIRST_WINS);
    device.morpion(["Anna", "Bilal"], FIRST_WINS);
    device.merge("Ana", "Anna");
    device.ok("delete_player", json!({ "id": device.player("Bilal") }));
    assert!(!device.ok("games", json!({})).to_string().contains("\"Ana\""));
    assert_eq!(device.career("Anna", "morpion")["rivals"].as_array().unwrap().len(), 1);
    for id in [1, 2] {
        device.ok("rematch", json!({ "id": id }));
    }
    assert_eq!(device.names(), ["Anna"]);
}

#[test]
fn a_format_1_game_between_two_spellings_of_one_name_restores() {
    let (old, phone) = (Device::fresh(), Device::fresh());
    old.morpion(["Anna", "Bilal"], FIRST_WINS);
    let backup = in_format_1(&old.backup().replace("Bilal", "An\u{200B}na"));
    assert_eq!(phone.import(backup)["ok"]["added"], 1);
    assert_eq!((phone.names(), phone.played("Anna", "morpion")), (vec!["Anna".into()], 1));
}

#[test]
fn a_wrong_clock_breaks_no_streak_and_deals_no_future_challenge() {
    let device = Device::fresh();
    device.morpion(["Anna", "Bilal"], SECOND_WINS);
    let ahead =
        "UPDATE games SET updated_at = updated_at + 31536000, recency = recency + 31536000000000";
    device.database().execute_batch(ahead).unwrap();
    for _ in 0..3 {
        device.morpion(["Anna", "Bilal"], FIRST_WINS);
    }
    let tablet = Device::fresh();
    tablet.restore(&device);
    for device in [&device, &tablet] {
        assert_eq!(device.career("Anna", "morpion")["tally"]["streak"], 3);
    }
    let future = json!({ "player": 1, "game": "motus", "day": "2030-01-03", "language": "fr" });
    assert_eq!(device.error("start_challenge", future)["detail"], "2030-01-03 has not come yet");
}

#[test]
fn the_longest_game_that_can_be_played_can_be_ended_and_restored() {
    let device = Device::fresh();
    let table = device.morpion(["Anna", "Bilal"], &[4]);
    device.act_as(0, &table, "undo");
    let repeat = "WITH RECURSIVE n(i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < 99996)
        INSERT INTO events SELECT 1, i, event FROM n JOIN events ON revision = 2 - i % 2;
        UPDATE games SET revision = 99996";
    device.database().execute_batch(repeat).unwrap();
    let table = device.marks(device.ok("tick", json!({ "id": 1 })), &FIRST_WINS[..4]);
    let one_more = crate::acting(&table, json!({ "kind": "place", "cell": 8 }));
    assert_eq!(device.error("act", one_more)["fault"]["most"], 100_000);
    device.marks(table, &FIRST_WINS[4..]);
    let tablet = Device::fresh();
    tablet.restore(&device);
    assert_eq!(tablet.played("Anna", "morpion"), 1);
}

const NAMES: [&str; 6] = ["Anna", "Bilal", "Chloé", "Dora", "Eli", "Femi"];

fn do_anything(device: &Device, rng: &mut mallette_game::Rng) {
    let (players, games) = (device.names(), device.ok("games", json!({})));
    let (player, other) = (players.choose(rng), players.choose(rng));
    let game = games.as_array().unwrap().choose(rng);
    match (rng.random_range(0..10), player.zip(other), game) {
        (0, Some((player, _)), _) => drop(device.rename(player, NAMES.choose(rng).unwrap())),
        (1, Some((from, into)), _) => device.merge(from, into),
        (2, Some((player, _)), _) => {
            drop(device.ok("delete_player", json!({ "id": device.player(player) })))
        }
        (3, _, Some(game)) => drop(device.ok("delete_game", json!({ "id": game["id"] }))),
        (4, Some((player, _)), _) => {
            device.give_up_daily(player, ["2026-12-24", "2026-12-25"].choose(rng).unwrap())
        }
        (5 | 6, _, Some(game)) => {
            for _ in 0..6 {
                let table = device.ok("open", json!({ "id": game["id"] }));
                let place = json!({ "kind": "place", "cell": rng.random_range(0..9) });
                device.send("act", crate::acting(&table, place));
            }
        }
        _ => {
            let names: [&str; 2] = NAMES.sample_array(rng).unwrap();
            device.morpion(names, &FIRST_WINS[..rng.random_range(3..=5)]);
        }
    }
}

fn assert_holds_all_of(device: &Device, games: &[Value]) {
    let held = device.saved_games();
    for game in games {
        let events = game["events"].as_array().unwrap();
        let continues = |it: &Value| {
            it["uid"] == game["uid"] && it["events"].as_array().unwrap().starts_with(events)
        };
        assert!(held.iter().any(continues), "lost: {game}");
    }
}

/// Each player has played at most their distinct games, and one attempt at each challenge.
fn assert_counts_nothing_twice(device: &Device) {
    let mut distinct: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for game in device.saved_games() {
        for seat in game["seats"].as_array().unwrap().iter().filter(|seat| seat["profile"] == true)
        {
            let key = [&seat["name"], &game["game"]].map(|text| text.as_str().unwrap().to_owned());
            distinct
                .entry(key)
                .or_default()
                .insert(game.get("day").unwrap_or(&game["uid"]).to_string());
        }
    }
    for ([name, game], games) in distinct {
        assert!(device.played(&name, &game) <= games.len() as u64, "{name} at {game}");
    }
}

#[test]
fn whatever_two_phones_do_no_game_is_lost_none_counts_twice_and_a_second_restore_changes_nothing() {
    let seeds = std::env::var("MALLETTE_SEEDS").map_or(12, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let (devices, rng) = ([Device::fresh(), Device::fresh()], &mut mallette_game::seeded(seed));
        let mut backups = Vec::new();
        for _ in 0..10 {
            for _ in 0..4 {
                do_anything(devices.choose(rng).unwrap(), rng);
            }
            let source = devices.choose(rng).unwrap();
            backups.push((source.backup(), source.saved_games()));
            let (backup, games) = backups[backups.len().saturating_sub(3)..].choose(rng).unwrap();
            let device = devices.choose(rng).unwrap();
            let before = device.saved_games();
            assert!(device.import(backup)["ok"].is_object());
            assert_holds_all_of(device, &before);
            assert_holds_all_of(device, games);
            assert_counts_nothing_twice(device);
            let once = device.backup();
            device.import(backup);
            assert_eq!(device.backup(), once);
        }
        let [phone, tablet] = &devices;
        for _ in 0..2 {
            phone.restore(tablet);
            tablet.restore(phone);
        }
        let totals = |device: &Device| {
            let careers = device.ok("statistics", json!({}));
            let tallies = careers.as_array().unwrap().iter().map(|career| &career["tally"]);
            let mut totals: Vec<_> = tallies.map(|it| it["played"].as_u64()).collect();
            totals.sort();
            totals
        };
        assert_eq!(totals(phone), totals(tablet));
    }
}
