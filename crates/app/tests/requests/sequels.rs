//! Whose action it is, what a result is worth, and the games that follow from another.

use serde_json::{Value, json};

use crate::statistics::{FIRST_WINS, SECOND_WINS};
use crate::{Device, acting};

impl Device {
    pub fn deal(&self, game: &str, seats: &[&str], options: Value) -> Value {
        let seat = |name: &&str| {
            name.parse::<u8>().map_or(json!({ "name": name }), |bot| json!({ "bot": bot }))
        };
        let seats: Vec<_> = seats.iter().map(seat).collect();
        self.ok("new_game", json!({ "game": game, "seats": seats, "options": options, "seed": 1 }))
    }

    pub fn act_as(&self, seat: u8, table: &Value, kind: &str) -> Value {
        let mut request = acting(table, json!({ "kind": kind }));
        request["seat"] = seat.into();
        self.ok("act", request)
    }

    pub fn moves(&self, table: Value, moves: &str) -> Value {
        moves
            .split(' ')
            .fold(table, |table, mv| self.act(&table, json!({ "kind": "move", "move": mv })))
    }

    fn about(&self, request: &str, table: &Value) -> Value {
        self.ok(request, json!({ "id": table["id"] }))
    }

    /// Lifts the curtain for whoever it asks for.
    fn take_device(&self, table: &Value) -> Value {
        let next = self.about("hand_over", table)["phase"]["next"].clone();
        self.ok("reveal", json!({ "id": table["id"], "seat": next }))
    }

    fn pass(&self, table: &Value) -> Value {
        self.act(&self.take_device(table), json!({ "kind": "pass" }))
    }
}

fn duplicate(device: &Device) -> Value {
    device.deal("scrabble", &["Anna", "Bilal"], json!({ "duplicate": true }))
}

#[test]
fn each_duplicate_round_asks_for_its_first_player_and_a_pause_for_the_one_who_was_answering() {
    let device = Device::fresh();
    let table = device.pass(&device.pass(&duplicate(&device)));
    assert_eq!(
        (&table["phase"], &table["viewer"]),
        (&json!({ "kind": "curtain", "next": 0 }), &Value::Null)
    );
    let bilals_turn = device.take_device(&device.pass(&table));
    assert_eq!(
        device.about("pause", &bilals_turn)["phase"],
        json!({ "kind": "curtain", "next": 1 })
    );
}

#[test]
fn a_duplicate_stopped_early_keeps_its_result_and_sets_no_record() {
    let device = Device::fresh();
    let table = duplicate(&device);
    assert_eq!(device.error("stop", json!({ "id": 1 }))["kind"], "bad_request");
    let table = device.pass(&device.pass(&table));
    for _ in 0..2 {
        assert_eq!(device.about("stop", &table)["phase"]["kind"], "over");
    }
    let tally = &device.relaunched().career("Anna", "scrabble")["tally"];
    assert_eq!((&tally["drawn"], &tally["best"]), (&json!(1), &Value::Null));
    assert_eq!(Device::fresh().import(device.backup())["ok"]["added"], 1);
}

#[test]
fn either_player_offers_a_draw_or_resigns_out_of_turn_and_in_a_pause() {
    let device = Device::fresh();
    let table = device.deal("chess", &["Anna", "Bilal"], json!({ "clock": { "seconds": 300 } }));
    let table = device.act_as(0, &device.moves(table, "e2e4"), "offer_draw");
    assert_eq!(table["view"]["offer"], "white");
    let paused = device.about("pause", &device.act_as(1, &table, "decline_draw"));
    assert_eq!(device.act_as(0, &paused, "resign")["seats"][1]["verdict"], "won");
}

#[test]
fn a_player_who_has_handed_over_takes_back_her_own_move_alone() {
    let device = Device::fresh();
    let table = device.deal("scrabble", &["Anna", "Bilal"], json!({}));
    let table = device.take_device(&device.pass(&device.pass(&device.pass(&table))));
    let table = device.act_as(0, &table, "take_back");
    assert_eq!((&table["standing"]["turns"], &table["viewer"]), (&json!(2), &json!(1)));
    assert_eq!(device.about("circumstances", &table)["merits"], json!(["assisted", "full"]));
}

#[test]
fn one_players_hint_takes_nothing_from_the_other_even_in_a_game_of_format_1() {
    let device = Device::fresh();
    let table = device.act_as(0, &device.deal("chess", &["Anna", "Bilal"], json!({})), "hint");
    device.moves(table, "f2f3 e7e5 g2g4 d8h4");
    for _ in 0..2 {
        let [anna, bilal] =
            ["Anna", "Bilal"].map(|name| device.career(name, "chess")["tally"].clone());
        assert_eq!([&anna["assisted"], &bilal["assisted"], &bilal["streak"]], [1, 0, 1]);
        device.database().execute_batch("UPDATE seats SET merit = NULL").unwrap();
    }
}

#[test]
fn a_mate_from_a_set_up_position_beats_no_bot() {
    let device = Device::fresh();
    let table =
        device.deal("chess", &["Anna", "8"], json!({ "fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" }));
    device.moves(table, "a1a8");
    let career = device.career("Anna", "chess");
    assert_eq!((&career["tally"]["won"], &career["best_bot"]), (&json!(1), &Value::Null));
}

#[test]
fn when_the_last_person_resigns_the_game_ends_and_counts_at_once() {
    let device = Device::fresh();
    let table =
        device.act_as(0, &device.deal("scrabble", &["Anna", "1", "2"], json!({})), "resign");
    assert_eq!(table["phase"]["kind"], "over");
    assert_eq!(device.ok("games", json!({ "finished": false })), json!([]));
    assert_eq!(device.career("Anna", "scrabble")["tally"]["lost"], 1);
    device.ok("export_game", json!({ "id": 1, "format": "gcg" }));
}

#[test]
fn rematches_keep_a_running_score_that_follows_the_players_and_travels() {
    let device = Device::fresh();
    let mut table = device.morpion(["Anna", "Bilal"], FIRST_WINS);
    assert_eq!(device.about("circumstances", &table)["series"], Value::Null);
    for cells in [SECOND_WINS, SECOND_WINS] {
        table = device.marks(device.about("rematch", &table), cells);
    }
    let tablet = Device::fresh();
    tablet.import(device.backup());
    for device in [&device, &tablet] {
        assert_eq!(device.about("circumstances", &table)["series"]["wins"], json!([2, 1]));
    }
}

#[test]
fn a_second_chance_starts_before_the_losing_move_once_and_the_loss_stays() {
    let device = Device::fresh();
    let lost = device.morpion(["Anna", "Bilal"], FIRST_WINS);
    assert_eq!(device.about("circumstances", &lost)["second_chance"], 1);
    let again = device.about("second_chance", &lost);
    assert_eq!(device.about("second_chance", &lost)["id"], again["id"]);
    assert_eq!(
        (&again["standing"]["turns"], &again["standing"]["assisted"]),
        (&json!(3), &json!(true))
    );
    assert_eq!(device.marks(again, &[2, 6, 5, 7, 8])["seats"][1]["verdict"], "won");
    let tally = &device.career("Bilal", "morpion")["tally"];
    assert_eq!([&tally["played"], &tally["lost"]], [1, 1]);
}

#[test]
fn a_daily_tried_again_and_a_position_replayed_are_in_no_list() {
    let device = Device::fresh();
    device.ok("save_player", json!({ "name": "Anna" }));
    let daily = json!({ "player": 1, "game": "sudoku", "day": "2026-12-25", "language": "fr" });
    let table = device.act(&device.ok("start_challenge", daily), json!({ "kind": "give_up" }));
    let options = device.ok("ask", json!({ "id": 1, "query": { "kind": "again" } }));
    let again = || device.ok("try_again", json!({ "id": table["id"], "options": options }));
    assert_eq!(again()["id"], again()["id"]);
    device.act(&again(), json!({ "kind": "give_up" }));
    assert_eq!(device.ok("games", json!({})).as_array().unwrap().len(), 1);
    assert_eq!(device.career("Anna", "sudoku")["tally"]["played"], 1);
}

#[test]
fn the_statistics_do_not_give_away_the_daily_tops_score() {
    let device = Device::fresh();
    device.ok("save_player", json!({ "name": "Anna" }));
    let daily = json!({ "player": 1, "game": "scrabble", "day": "2026-12-25", "language": "fr" });
    device.act(&device.ok("start_challenge", daily), json!({ "kind": "pass" }));
    device.database().execute_batch("UPDATE seats SET score = 987").unwrap();
    let career = device.career("Anna", "scrabble");
    assert_eq!(career["variants"][0]["tally"]["played"], 1);
    assert!(!career.to_string().contains("987") && !career.to_string().contains("points_a_turn"));
}
