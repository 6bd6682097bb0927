//! Ratings, and "À ma mesure".

use mallette_app::Bytes;
use mallette_app::ratings::MATCHED_LEVEL;
use serde_json::{Value, json};

use crate::Device;

const BLACK_MATES: [&str; 4] = ["f2f3", "e7e5", "g2g4", "d8h4"];

fn anna_against(level: u8) -> Value {
    json!([{ "name": "Anna" }, { "bot": level }])
}

impl Device {
    fn chess_between(&self, white: &str, black: &str, options: Value) -> Value {
        let seats = json!([{ "name": white }, { "name": black }]);
        self.ok("new_game", json!({ "game": "chess", "seats": seats, "options": options }))
    }

    fn chess_moves(&self, table: Value, moves: &[&str]) -> Value {
        moves
            .iter()
            .fold(table, |table, mv| self.act(&table, json!({ "kind": "move", "move": mv })))
    }

    pub fn mates(&self, winner: &str, loser: &str) -> Value {
        self.chess_moves(self.chess_between(loser, winner, json!({})), &BLACK_MATES)
    }

    fn resign(&self, table: &Value) -> Value {
        self.act(table, json!({ "kind": "resign" }))
    }

    /// The person plays once, and resigns after the bot's reply.
    fn lose_to_the_bot(&self, table: Value) -> Value {
        let table = self.ok("think", json!({ "id": table["id"] }));
        let action = match table["view"]["legal"].get(0) {
            Some(first) => json!({ "kind": "move", "move": first }),
            None => json!({ "kind": "pass" }),
        };
        self.resign(&self.ok("think", json!({ "id": self.act(&table, action)["id"] })))
    }

    /// The person plays their first legal move, that many times.
    fn dawdle(&self, mut table: Value, moves: usize) -> Value {
        for _ in 0..moves {
            let action = json!({ "kind": "move", "move": table["view"]["legal"][0] });
            table = self.ok("think", json!({ "id": self.act(&table, action)["id"] }));
        }
        table
    }

    /// Null if that player has finished no such game.
    pub fn trend(&self, name: &str, game: &str) -> Value {
        let (player, report) = (self.player(name), self.ok("progress", json!({})));
        let mut trends = report["trends"].as_array().unwrap().iter();
        let trend = trends.find(|trend| trend["player"] == player && trend["game"] == game);
        trend.cloned().unwrap_or_default()
    }

    fn chess_rating(&self, name: &str) -> (Option<f64>, Value) {
        let trend = self.trend(name, "chess");
        (trend["value"].as_f64(), trend["games"].clone())
    }

    fn rating_changes(&self, table: &Value) -> Value {
        self.ok("rating_changes", json!({ "id": table["id"] }))
    }

    fn restore_from(&self, other: &Self) {
        self.ok("import", json!({ "file": Bytes(other.backup().into()) }));
    }
}

#[test]
fn a_game_moves_both_ratings_and_its_end_keeps_showing_that_change() {
    let device = Device::fresh();
    let first = device.mates("Anna", "Bilal");
    let expected = json!({ "unrated": null, "changes": [
        { "seat": 0, "before": 800, "after": 638, "provisional": true },
        { "seat": 1, "before": 800, "after": 962, "provisional": true },
    ] });
    assert_eq!(device.rating_changes(&first), expected);

    let second = device.mates("Bilal", "Anna");
    assert_eq!(device.rating_changes(&first), expected);
    assert_eq!(device.rating_changes(&second)["changes"][0]["before"], 962);
    device.ok("delete_game", json!({ "id": second["id"] }));
    assert_eq!(device.chess_rating("Anna"), (Some(962.0), json!(1)));
}

#[test]
fn help_a_chosen_start_and_an_early_resignation_earn_nothing() {
    let device = Device::fresh();
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1";
    let set_up = device.chess_between("Bilal", "Anna", json!({ "fen": fen }));
    let set_up = device.chess_moves(set_up, &BLACK_MATES);
    assert_eq!(device.rating_changes(&set_up), json!({ "changes": [], "unrated": "set_up" }));

    let table =
        device.chess_moves(device.chess_between("Bilal", "Anna", json!({})), &BLACK_MATES[..3]);
    let helped =
        device.chess_moves(device.act(&table, json!({ "kind": "hint" })), &BLACK_MATES[3..]);
    assert_eq!(device.rating_changes(&helped), json!({ "changes": [], "unrated": "assisted" }));
    assert_eq!(device.chess_rating("Bilal"), (None, json!(0)));

    let unplayed = device.resign(&device.chess_between("Bilal", "Anna", json!({})));
    assert_eq!(device.rating_changes(&unplayed), json!({ "changes": [], "unrated": "cut_short" }));
    let seats = anna_against(1);
    let unplayed = device.ok("new_game", json!({ "game": "scrabble", "seats": seats }));
    assert_eq!(device.rating_changes(&device.resign(&unplayed))["changes"], json!([]));

    let table = device.chess_between("Bilal", "Anna", json!({}));
    device.resign(&device.chess_moves(table, &BLACK_MATES[..2]));
    assert_eq!(device.chess_rating("Anna"), (None, json!(0)));
    assert_eq!(device.chess_rating("Bilal"), (Some(638.0), json!(1)));
}

#[test]
fn a_win_against_a_helped_opponent_counts() {
    let device = Device::fresh();
    let table = device.chess_between("Bilal", "Anna", json!({}));
    device.chess_moves(device.act(&table, json!({ "kind": "hint" })), &BLACK_MATES);
    assert_eq!(device.chess_rating("Anna"), (Some(962.0), json!(1)));
    assert_eq!(device.chess_rating("Bilal"), (None, json!(0)));
}

#[test]
fn losing_to_a_weak_bot_costs_more_than_losing_to_a_strong_one() {
    let after_losing_to = |game, level| {
        let device = Device::fresh();
        device.lose_to_the_bot(
            device.ok("new_game", json!({ "game": game, "seats": anna_against(level) })),
        );
        device.trend("Anna", game)["value"].as_f64().unwrap()
    };
    assert!(after_losing_to("chess", 1) < 400.0 && after_losing_to("chess", 8) == 800.0);
    assert!(after_losing_to("scrabble", 1) < 600.0 && after_losing_to("scrabble", 5) == 900.0);
}

#[test]
fn only_classic_scrabble_against_someone_is_rated() {
    let device = Device::fresh();
    let seats = json!([{ "name": "Anna" }, { "name": "Bilal" }]);
    let duplicate = json!({ "game": "scrabble", "seats": seats, "curtain": false, "options": { "duplicate": true } });
    let solo = json!({ "game": "scrabble", "seats": [{ "name": "Anna" }] });
    for game in [duplicate, solo] {
        let table = device.resign(&device.ok("new_game", game));
        assert_eq!(table["phase"]["kind"], "over");
        assert_eq!(device.rating_changes(&table), json!({ "changes": [], "unrated": null }));
    }
}

#[test]
fn two_devices_give_the_same_ratings_after_a_restore_done_twice() {
    let (phone, tablet) = (Device::fresh(), Device::fresh());
    for round in 0..6 {
        let device = [&phone, &tablet][round % 2];
        device.mates("Anna", "Bilal");
        device.mates(["Bilal", "Chloé", "Anna"][round % 3], "Dev");
        let game = json!({ "game": "chess", "seats": anna_against(MATCHED_LEVEL) });
        device.lose_to_the_bot(device.ok("new_game", game));
    }
    // One game is finished differently on each.
    let fork =
        phone.chess_moves(phone.chess_between("Anna", "Bilal", json!({})), &BLACK_MATES[..3]);
    tablet.restore_from(&phone);
    let copy = &tablet.ok("games", json!({ "finished": false }))[0];
    tablet.resign(&tablet.ok("open", json!({ "id": copy["id"] })));
    phone.chess_moves(fork, &BLACK_MATES[3..]);

    let ratings =
        |device: &Device| ["Anna", "Bilal", "Chloé", "Dev"].map(|one| device.chess_rating(one));
    let mut seen = Vec::new();
    for _ in 0..2 {
        tablet.restore_from(&phone);
        phone.restore_from(&tablet);
        seen.extend([ratings(&phone), ratings(&tablet)]);
    }
    assert!(seen.iter().all(|ratings| *ratings == seen[0]), "{seen:?}");
    assert_eq!(seen[0][3].1, 6);
}

#[test]
fn deleting_a_player_leaves_their_opponents_rating_and_a_merged_one_is_not_rated_against_themselves()
 {
    let device = Device::fresh();
    for _ in 0..2 {
        device.mates("Anna", "Bilal");
    }
    let before = device.chess_rating("Anna");
    device.ok("delete_player", json!({ "id": device.player("Bilal") }));
    assert_eq!(device.chess_rating("Anna"), before);

    device.mates("Anna", "Ana");
    let merge = json!({ "from": device.player("Ana"), "into": device.player("Anna") });
    device.ok("merge_players", merge);
    assert_eq!(device.chess_rating("Anna"), before);
}

#[test]
fn the_matched_bot_is_set_before_the_game_and_stays_so_through_a_kill_and_a_backup() {
    let device = Device::fresh();
    device.mates("Anna", "Bilal");
    let offered = device.ok("bot_ratings", json!({ "game": "chess", "people": ["anna"] }));
    assert_eq!((&offered["matched"], &offered["fixed"][0]), (&json!(962), &json!(400)));
    let game = json!({ "game": "chess", "seats": anna_against(MATCHED_LEVEL), "seed": 7 });
    let id = json!({ "id": device.dawdle(device.ok("new_game", game), 2)["id"] });

    device.mates("Anna", "Bilal");
    let (relaunched, tablet) = (device.relaunched(), Device::fresh());
    tablet.restore_from(&device);
    let copy = json!({ "id": tablet.ok("games", json!({ "finished": false }))[0]["id"] });
    let here = relaunched.dawdle(relaunched.ok("open", id), 3);
    let there = tablet.dawdle(tablet.ok("open", copy), 3);
    assert_eq!([&here["seats"][1]["name"], &there["seats"][1]["name"]], ["bot:auto:962"; 2]);
    assert_eq!(here["view"], there["view"]);

    let change = &relaunched.rating_changes(&relaunched.resign(&here))["changes"][0];
    let rematch = relaunched.ok("rematch", json!({ "id": here["id"] }));
    assert_eq!(rematch["seats"][0]["name"], format!("bot:auto:{}", change["after"]));
    let choices = relaunched.ok("last_choices", json!({ "game": "chess" }));
    assert_eq!(choices["seats"][0], json!({ "bot": MATCHED_LEVEL }));
}

#[test]
fn the_matched_bot_plays_as_the_level_of_its_rating_however_far_ahead_it_is() {
    let device = Device::fresh();
    let deal = |level| {
        device.ok("new_game", json!({ "game": "chess", "seats": anna_against(level), "seed": 3 }))
    };
    for _ in 0..3 {
        device.lose_to_the_bot(deal(MATCHED_LEVEL));
    }
    let [matched, first] = [MATCHED_LEVEL, 1].map(|level| device.dawdle(deal(level), 12));
    assert_eq!(matched["seats"][1]["name"], "bot:auto:400");
    assert_eq!(matched["view"], first["view"]);
}

#[test]
fn the_matched_bot_is_one_rival_beats_no_record_and_needs_a_rated_game() {
    let device = Device::fresh();
    for _ in 0..2 {
        device.mates("Anna", "Bilal");
    }
    let as_bots = "UPDATE seats SET player = NULL, bot = ?, name = 'bot:auto:' || (700 + game) WHERE seat = 0";
    device.database().execute(as_bots, [MATCHED_LEVEL]).unwrap();
    let career = device.career("Anna", "chess");
    let rival = json!({ "name": "bot:auto", "player": null, "bot": MATCHED_LEVEL, "won": 2, "drawn": 0, "lost": 0 });
    assert_eq!((&career["rivals"], &career["best_bot"]), (&json!([rival]), &Value::Null));

    let morpion = json!({ "game": "morpion", "seats": anna_against(MATCHED_LEVEL) });
    assert_eq!(device.error("new_game", morpion)["kind"], "bot_level");
    assert_eq!(device.ok("bot_ratings", json!({ "game": "morpion", "people": [] })), Value::Null);
}
