//! What the end of a game celebrates, and the bot that it suggests.

use serde_json::{Value, json};

use crate::Device;

impl Device {
    fn reached(&self, table: &Value) -> Value {
        self.ok("milestones", json!({ "id": table["id"] }))
    }

    /// Anna fills the grid in order, on the first seed from `seed` with which that beats level 1.
    fn beats_the_first_morpion_bot(&self, seed: &mut u32) -> Value {
        loop {
            *seed += 1;
            let seats = json!([{ "name": "Anna" }, { "bot": 1 }]);
            let mut table =
                self.ok("new_game", json!({ "game": "morpion", "seats": seats, "seed": seed }));
            while table["phase"]["kind"] != "over" {
                let cells = table["view"]["cells"].as_array().unwrap();
                let cell = cells.iter().position(Value::is_null);
                table = match table["phase"]["kind"] == "bot" {
                    true => self.ok("think", json!({ "id": table["id"] })),
                    false => self.act(&table, json!({ "kind": "place", "cell": cell })),
                };
            }
            if table["seats"][0]["verdict"] == "won" {
                return table;
            }
            assert_eq!(self.reached(&table), json!({ "milestones": [], "next_bot": null }));
        }
    }

    /// Anna thinks for that many seconds, then fills a whole grid.
    fn solves_sudoku_in(&self, seconds: u64) -> Value {
        let seats = json!([{ "name": "Anna" }]);
        let deal = json!({ "game": "sudoku", "seats": seats, "options": { "grid": GRID } });
        let table = self.ok("new_game", deal);
        self.wait(1000 * seconds);
        let empty = GRID.match_indices('.').map(|(cell, _)| cell);
        empty.fold(table, |table, cell| {
            let digit = SOLUTION.as_bytes()[cell] - b'0';
            self.act(&table, json!({ "kind": "place", "cell": cell, "digit": digit }))
        })
    }
}

const GRID: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[test]
fn only_the_first_win_against_a_bot_is_a_milestone_and_each_suggests_the_next() {
    let (device, seed) = (Device::fresh(), &mut 0);
    let first = device.beats_the_first_morpion_bot(seed);
    let second = device.beats_the_first_morpion_bot(seed);
    let beaten = json!([{ "seat": 0, "feat": { "kind": "bot_beaten", "level": 1 } }]);
    assert_eq!(device.reached(&first), json!({ "milestones": beaten, "next_bot": 2 }));
    assert_eq!(device.reached(&second), json!({ "milestones": [], "next_bot": 2 }));

    let next = device.ok("challenge_bot", json!({ "id": second["id"], "level": 2 }));
    assert_eq!((&next["seats"][0]["name"], &next["seats"][1]["bot"]), (&json!("Anna"), &json!(2)));
}

#[test]
fn a_record_counts_from_the_fourth_game_and_must_beat_the_best() {
    let device = Device::fresh();
    let feats = [90, 80, 70, 60, 60].map(|seconds| {
        let table = device.solves_sudoku_in(seconds);
        device.reached(&table)["milestones"][0]["feat"].clone()
    });
    let record = json!({ "kind": "record", "fact": "best_time", "value": 60 });
    let streak = json!({ "kind": "streak", "wins": 5 });
    assert_eq!(feats, [Value::Null, Value::Null, Value::Null, record, streak]);
}

#[test]
fn a_streak_is_a_milestone_only_the_first_time_that_it_is_reached() {
    let device = Device::fresh();
    let winners = [["Anna"; 5].as_slice(), &["Bilal"], &["Anna"; 5]].concat();
    let counts = winners.into_iter().map(|winner| {
        let table = device.mates(winner, if winner == "Anna" { "Bilal" } else { "Anna" });
        device.reached(&table)["milestones"].as_array().unwrap().len()
    });
    assert_eq!(counts.collect::<Vec<_>>(), [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
}
