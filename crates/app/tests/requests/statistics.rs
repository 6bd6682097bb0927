//! Statistics and profiles.

use serde_json::{Value, json};

use crate::Device;

pub const FIRST_WINS: &[u8] = &[0, 3, 1, 4, 2];
pub const SECOND_WINS: &[u8] = &[0, 3, 1, 4, 8, 5];
const DRAWN: &[u8] = &[0, 1, 2, 4, 3, 5, 7, 6, 8];

impl Device {
    /// A game of morpion between two people, after those cells.
    pub fn morpion(&self, names: [&str; 2], cells: &[u8]) -> Value {
        let seats = names.map(|name| json!({ "name": name }));
        self.marks(self.ok("new_game", json!({ "game": "morpion", "seats": seats })), cells)
    }

    pub fn marks(&self, table: Value, cells: &[u8]) -> Value {
        let place = |table, cell| self.act(&table, json!({ "kind": "place", "cell": cell }));
        cells.iter().fold(table, place)
    }

    pub fn player(&self, name: &str) -> Value {
        let players = self.ok("players", json!({}));
        players.as_array().unwrap().iter().find(|player| player["name"] == name).unwrap()["id"]
            .clone()
    }

    /// Null if that player has finished no such game.
    pub fn career(&self, name: &str, game: &str) -> Value {
        let careers = self.ok("statistics", json!({}));
        let is_it = |career: &&Value| career["player"]["name"] == name && career["game"] == game;
        careers.as_array().unwrap().iter().find(is_it).cloned().unwrap_or_default()
    }

    pub fn motus(&self, name: &str, tries: &[&str]) {
        let game = json!({ "game": "motus", "seats": [{ "name": name }], "options": { "answers": ["CARTON"] } });
        let attempt = |table, word| self.act(&table, json!({ "kind": "try", "word": word }));
        tries.iter().fold(self.ok("new_game", game), attempt);
    }
}

fn pick<const N: usize>(object: &Value, keys: [&str; N]) -> Value {
    keys.map(|key| object[key].clone()).to_vec().into()
}

#[test]
fn results_streaks_and_head_to_head_follow_the_finished_games() {
    let device = Device::fresh();
    for cells in [FIRST_WINS, FIRST_WINS, DRAWN, SECOND_WINS, FIRST_WINS, &[4]] {
        device.morpion(["Anna", "Bilal"], cells);
    }
    let anna = device.career("Anna", "morpion");
    let keys = ["played", "won", "drawn", "lost", "best", "average", "streak", "best_streak"];
    assert_eq!(pick(&anna["tally"], keys), json!([5, 3, 1, 1, 1, 0.6, 1, 2]));
    assert_eq!(
        pick(&anna["rivals"][0], ["name", "won", "drawn", "lost"]),
        json!(["Bilal", 3, 1, 1])
    );
    assert_eq!(anna["tally"]["recent"][3]["verdict"], "lost");
}

#[test]
fn a_games_own_facts_are_summed_or_averaged_and_split_by_variant() {
    let device = Device::fresh();
    device.motus("Anna", &["CARTON"]);
    device.motus("Anna", &["CANARD", "CARTON"]);
    let career = device.career("Anna", "motus");
    let facts = career["tally"]["facts"].as_array().unwrap();
    let value = |name| facts.iter().find(|fact| fact["name"] == name).unwrap()["value"].clone();
    assert_eq!([value("words_found"), value("tries")], [2.0, 1.5]);
    assert_eq!(career["variants"], json!([{ "variant": "solo", "tally": career["tally"] }]));
}

#[test]
fn an_assisted_win_counts_but_sets_no_record() {
    let device = Device::fresh();
    let table = device.morpion(["Anna", "Bilal"], &[8, 7]);
    device.marks(device.act(&table, json!({ "kind": "undo" })), FIRST_WINS);
    let tally = &device.career("Anna", "morpion")["tally"];
    assert_eq!(pick(tally, ["won", "assisted", "best", "streak"]), json!([1, 1, null, 0]));
}

#[test]
fn the_best_bot_is_the_highest_level_beaten() {
    let device = Device::fresh();
    for cells in [FIRST_WINS, FIRST_WINS, SECOND_WINS] {
        device.morpion(["Anna", "Bilal"], cells);
    }
    let as_bots = "UPDATE seats SET player = NULL, bot = game WHERE seat = 1";
    device.database().execute_batch(as_bots).unwrap();
    assert_eq!(device.career("Anna", "morpion")["best_bot"], 2);
}

#[test]
fn a_csv_suits_the_spreadsheets_language_and_holds_no_formula() {
    let device = Device::fresh();
    device.morpion(["=1+1", "Zoé \"Z\";@x"], FIRST_WINS);
    device.morpion(["=1+1", "-2"], DRAWN);
    let csv = |language| {
        let request = json!({ "language": language, "labels": { "morpion": "Morpion" } });
        device.ok("export_statistics", request)["text"].as_str().unwrap().to_owned()
    };
    assert!(csv("fr").starts_with("\u{FEFF}\"Joueur\";\"Jeu\";"));
    assert!(csv("fr").contains("\r\n\"'=1+1\";\"Morpion\";;2;1;1;0;0;1;0,5;0;1;\r\n"));
    assert!(csv("en").contains("\r\n\"'=1+1\",\"Morpion\",,2,1,1,0,0,1,0.5,0,1,\r\n"));
    assert!(csv("en").contains("\"Zoé \"\"Z\"\";'@x\"") && csv("en").contains("\"'-2\""));
}

#[test]
fn a_new_name_shows_in_old_games_and_may_not_be_anothers() {
    let device = Device::fresh();
    device.morpion(["Anna", "Zoé"], FIRST_WINS);
    let rename = |name| json!({ "id": device.player("Anna"), "name": name, "colour": 5 });
    assert_eq!(device.error("save_player", rename("zoe\u{301} "))["kind"], "name_taken");
    device.ok("save_player", rename("<b>Anne</b> 🦊"));
    let seat = &device.ok("games", json!({}))[0]["seats"][0];
    assert_eq!(pick(seat, ["name", "colour"]), json!(["<b>Anne</b> 🦊", 5]));
}

#[test]
fn merged_players_add_up_and_a_game_between_them_counts_once() {
    let device = Device::fresh();
    for names in [["Anna", "Bilal"], ["Ana", "Bilal"], ["Anna", "Ana"]] {
        device.morpion(names, FIRST_WINS);
    }
    device.ok(
        "merge_players",
        json!({ "from": device.player("Ana"), "into": device.player("Anna") }),
    );
    assert_eq!(pick(&device.career("Anna", "morpion")["tally"], ["played", "won"]), json!([3, 3]));
    assert_eq!(device.career("Bilal", "morpion")["rivals"][0]["lost"], 2);
    assert_eq!(device.ok("players", json!({})).as_array().unwrap().len(), 2);
}

#[test]
fn a_deleted_player_takes_their_solo_games_and_leaves_opponents_their_history() {
    let device = Device::fresh();
    device.morpion(["Anna", "Bilal"], SECOND_WINS);
    device.motus("Anna", &["CARTON"]);
    device.ok("delete_player", json!({ "id": device.player("Anna") }));
    let rival = &device.career("Bilal", "morpion")["rivals"][0];
    assert_eq!(pick(rival, ["name", "player", "won"]), json!(["Anna", null, 1]));
    assert_eq!(device.ok("games", json!({})).as_array().unwrap().len(), 1);
    assert_eq!(device.ok("last_choices", json!({ "game": "morpion" }))["seats"], json!([]));
}

#[test]
fn a_deleted_game_comes_back_exactly() {
    let device = Device::fresh();
    let id = json!({ "id": device.morpion(["Anna", "Bilal"], FIRST_WINS)["id"] });
    let before = device.ok("backup", json!({}));
    device.ok("delete_game", id.clone());
    assert_eq!(device.career("Anna", "morpion"), Value::Null);
    assert_eq!(device.error("open", id.clone())["kind"], "no_such_game");
    device.ok("undelete_game", id.clone());
    assert_eq!(device.ok("backup", json!({})), before);
    assert_eq!(device.error("undelete_game", id)["kind"], "no_such_game");
}
