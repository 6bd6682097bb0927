//! Stored reviews, and the mistakes that come back.

use mallette_chess::Chess;
use mallette_game::{Budget, Game, seeded};
use mallette_lexicon::{Language, Lexicon};
use mallette_scrabble::Scrabble;
use serde_json::{Value, json};

use crate::Device;

/// Black leaves the mate on f7.
const SCHOLARS_MATE: &str = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7";

impl Device {
    /// Anna plays as level 1 would, against level 2.
    pub fn weak_game<G: Game>(&self, knowledge: &G::Knowledge, seed: u64) -> Value {
        let seats = json!([{ "name": "Anna" }, { "bot": 2 }]);
        let mut table = self.ok("new_game", json!({ "game": G::ID, "seats": seats, "seed": seed }));
        let rng = &mut seeded(seed);
        while table["phase"]["kind"] != "over" {
            table = if table["phase"]["kind"] == "bot" {
                self.ok("think", json!({ "id": table["id"] }))
            } else {
                let view = serde_json::from_value(table["view"].clone()).unwrap();
                self.act(&table, json!(G::bot(&view, 1, knowledge, rng, &Budget::counted(1000))))
            };
        }
        table
    }

    pub fn weak_scrabble(&self, seed: u64) -> Value {
        self.weak_game::<Scrabble>(&Lexicon::builtin(Language::Fr), seed)
    }

    pub fn falls_for_scholars_mate(&self, name: &str) -> Value {
        self.moves(self.deal("chess", &["Zoé", name], json!({})), SCHOLARS_MATE)
    }

    /// Returns how many advances it took.
    pub fn review_all(&self) -> usize {
        std::iter::repeat_with(|| self.ok("review_next", json!({})))
            .take_while(|more| more == true)
            .count()
    }

    pub fn due(&self, name: &str) -> Vec<Value> {
        self.review_all();
        self.ok("sitting", json!({ "player": self.player(name) }))["due"]
            .as_array()
            .unwrap()
            .clone()
    }

    pub fn pose(&self, name: &str, source: Value) -> Value {
        self.ok(
            "next_exercise",
            json!({ "player": self.player(name), "source": source, "seed": 1 }),
        )
    }

    pub fn pose_due(&self, name: &str, due: &Value) -> Value {
        self.pose(name, json!({ "kind": "due", "key": due["key"] }))
    }

    pub fn answer(&self, name: &str, posed: &Value, reply: Value) -> Value {
        self.ok(
            "answer_exercise",
            json!({ "player": self.player(name), "token": posed["token"], "reply": reply }),
        )
    }

    /// The solution, asked for by nobody so that it leaves no attempt.
    pub fn solution(&self, posed: &Value) -> Value {
        self.ok("answer_exercise", json!({ "token": posed["token"] }))["explanation"].take()
    }

    fn attempts(&self) -> u32 {
        self.database().query_row("SELECT count(*) FROM attempts", [], |row| row.get(0)).unwrap()
    }
}

fn keys(due: &[Value]) -> Vec<&Value> {
    due.iter().map(|one| &one["key"]).collect()
}

#[test]
fn a_review_is_made_once_newest_first_and_goes_on_after_a_kill() {
    let device = Device::fresh();
    let (older, newer) =
        (device.falls_for_scholars_mate("Anna"), device.falls_for_scholars_mate("Anna"));
    assert_eq!(device.ok("review_next", json!({})), true);

    let device = device.relaunched();
    let review = device.ok("review", json!({ "id": newer["id"] }));
    assert_eq!(
        [&review["step_count"], &review["details"][5]["mark"]["grade"]],
        [&json!(7), &json!("blunder")]
    );
    assert_eq!(review["seats"][1]["exercises"], 1);
    assert_eq!((device.review_all(), device.review_all()), (2, 0));
    let mallette_app::Begun::Reply(stored) =
        device.app.begin(json!({ "request": "review", "id": older["id"] }))
    else {
        panic!("a stored review needs no search")
    };
    assert_eq!(stored["ok"], review);
}

#[test]
fn a_game_in_progress_has_no_review() {
    let device = Device::fresh();
    let table = device.moves(device.deal("chess", &["Anna", "Zoé"], json!({})), "e2e4");
    assert_eq!(device.error("review", json!({ "id": table["id"] }))["kind"], "bad_request");
    assert_eq!(device.review_all(), 0);
}

#[test]
fn a_mistake_made_three_times_is_one_exercise_of_its_player_and_comes_back_later_each_time() {
    let device = Device::fresh();
    let games: Vec<_> = (0..3).map(|_| device.falls_for_scholars_mate("Anna")).collect();
    let due = device.due("Anna");
    assert_eq!(due.len(), 1);
    assert_eq!([&due[0]["theme"], &due[0]["from_game"]], [&json!("allowed_mate"), &games[2]["id"]]);
    assert!(device.due("Zoé").is_empty());

    let posed = device.pose_due("Anna", &due[0]);
    assert_eq!(
        [&posed["from"]["against"], &posed["prompt"]["played"]["fr"]],
        [&json!([["Zoé", null]]), &json!("Cf6")]
    );
    let wrong = device.answer("Anna", &posed, json!(["a7a6"]));
    assert_eq!([&wrong["correctness"], &wrong["back_in_days"]], [&json!("wrong"), &json!(1)]);
    assert_eq!(wrong["explanation"]["reason"]["fr"], "La dame fait mat en f7.");
    assert_eq!(device.answer("Anna", &posed, json!(["g7g6"]))["correctness"], "right");
    assert_eq!((device.attempts(), device.due("Anna").len()), (1, 0));

    let mut day = 1;
    let mut waits = ["g7g6", "d8e7", "g7g6"]
        .map(|good_move| {
            let device = device.days_later(day);
            let answer = device.answer(
                "Anna",
                &device.pose_due("Anna", &device.due("Anna")[0]),
                json!([good_move]),
            );
            let wait = answer["back_in_days"].as_i64().unwrap();
            assert!(device.days_later(day + wait - 1).due("Anna").is_empty());
            day += wait;
            wait
        })
        .into_iter();
    assert!(waits.next() < waits.next_back());
    assert_eq!(device.career("Anna", "chess")["tally"]["played"], 3);
    assert_eq!(device.ok("games", json!({})).as_array().unwrap().len(), 3);
}

#[test]
fn a_dropped_exercise_stays_away_and_a_deleted_game_takes_its_own() {
    let device = Device::fresh();
    let game = device.falls_for_scholars_mate("Anna");
    device.falls_for_scholars_mate("Bilal");
    let posed = device.pose_due("Bilal", &device.due("Bilal")[0]);
    device
        .ok("drop_exercise", json!({ "player": device.player("Bilal"), "token": posed["token"] }));
    device.falls_for_scholars_mate("Bilal");
    assert!(device.days_later(400).due("Bilal").is_empty());

    assert_eq!(device.due("Anna").len(), 1);
    device.ok("delete_game", json!({ "id": game["id"] }));
    assert!(device.due("Anna").is_empty());
}

#[test]
fn after_a_month_away_there_are_five_to_do_and_both_phones_agree_on_them() {
    let (first, second) = (Device::fresh(), Device::fresh());
    (0..4).for_each(|seed| drop(first.weak_scrabble(seed)));
    first.weak_game::<Chess>(&(), 3);
    for _ in 0..2 {
        for due in first.due("Anna") {
            first.answer("Anna", &first.pose_due("Anna", &due), Value::Null);
        }
    }
    for _ in 0..2 {
        second.restore(&first);
        assert_eq!(second.attempts(), 10);
        let [here, there] = [&first, &second].map(|device| device.days_later(30).due("Anna"));
        assert_eq!((here.len(), keys(&here)), (5, keys(&there)));
        assert_eq!(
            first.trend("Anna", "scrabble")["value"],
            second.trend("Anna", "scrabble")["value"]
        );
    }
    let quality =
        first.ok("quality_of_play", json!({ "player": first.player("Anna"), "game": "scrabble" }));
    assert!(quality["percent"].as_f64() < Some(50.0), "{quality}");
    let theme = &quality["weaknesses"][0]["theme"];
    let posed = first
        .pose("Anna", json!({ "kind": "theme", "game": "scrabble", "theme": theme, "done": [] }));
    assert_eq!(&posed["theme"]["id"], theme);
}

#[test]
fn attempts_follow_a_rename_a_merge_and_a_deletion() {
    let device = Device::fresh();
    device.falls_for_scholars_mate("Anna");
    device.falls_for_scholars_mate("Ana");
    device.answer("Ana", &device.pose_due("Ana", &device.due("Ana")[0]), json!(["g7g6"]));
    device.rename("Ana", "Annie");
    device.merge("Annie", "Anna");
    assert!(device.due("Anna").is_empty());
    assert_eq!(device.days_later(2).due("Anna").len(), 1);

    let backup = device.backup();
    device.ok("delete_player", json!({ "id": device.player("Anna") }));
    assert_eq!(device.attempts(), 0);
    device.import(backup);
    assert_eq!((device.attempts(), device.due("Anna").len()), (1, 0));
}

#[test]
fn a_wasted_motus_try_comes_back_and_a_changed_dictionary_marks_no_right_answer_wrong() {
    let device = Device::fresh();
    device.motus("Anna", &["CARTEL", "CARTES", "CAMION", "CARTON"]);
    let due = device.due("Anna");
    let posed = device.pose_due("Anna", &due[0]);
    assert_eq!(device.solution(&posed)["answer"], "CARTON");
    device.ok("rule_word", json!({ "lexicon": "fr", "word": "CARTON", "ruling": "banned" }));
    assert!(device.due("Anna").is_empty());
    assert_eq!(device.answer("Anna", &posed, json!("carton"))["correctness"], "right");
}

#[test]
fn a_sudoku_hint_comes_back_as_its_technique_and_a_daily_grid_never_does() {
    let device = Device::fresh();
    let take_a_hint_and_leave = |table: Value| {
        device.act(&device.act(&table, json!({ "kind": "hint" })), json!({ "kind": "give_up" }))
    };
    device.ok("save_player", json!({ "name": "Anna" }));
    let daily = json!({ "player": device.player("Anna"), "game": "sudoku", "day": "2026-12-25", "language": "fr" });
    take_a_hint_and_leave(device.ok("start_challenge", daily));
    assert!(device.due("Anna").is_empty());

    take_a_hint_and_leave(device.ok("new_game", json!({ "game": "sudoku", "seats": [{ "name": "Anna" }], "seed": 1, "options": { "level": "hard" } })));
    let posed = device.pose_due("Anna", &device.due("Anna")[0]);
    assert_eq!(posed["prompt"]["cause"]["kind"], "hint");
    let placed = device.solution(&posed)["explained"]["step"]["placed"].take();
    assert_eq!(device.answer("Anna", &posed, placed)["correctness"], "right");
}

#[test]
fn a_token_that_is_none_is_refused() {
    let answer = Device::fresh().error("answer_exercise", json!({ "token": "e30" }));
    assert_eq!(answer["kind"], "bad_request");
}
