//! The daily challenges.

use mallette_app::{Date, daily};
use mallette_lexicon::{Language, Lexicon};
use mallette_scrabble::engine::top_play;
use mallette_scrabble::{Position, TileSet};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::Device;

const CHRISTMAS: &str = "2026-12-25";

fn days(count: i64) -> impl Iterator<Item = Date> {
    (20_812..20_812 + count).map(|number| Date::of_unix_time(number * 86_400))
}

fn start(device: &Device, name: &str, game: &str, day: &str) -> Value {
    device.send("save_player", json!({ "name": name }));
    let request =
        json!({ "player": device.player(name), "game": game, "day": day, "language": "fr" });
    device.ok("start_challenge", request)
}

fn answer_of(day: &str) -> Value {
    daily::options("motus", day.parse().unwrap(), Language::Fr).unwrap()["answers"][0].clone()
}

fn solve(device: &Device, name: &str, day: &str) {
    device
        .act(&start(device, name, "motus", day), json!({ "kind": "try", "word": answer_of(day) }));
}

fn streaks(device: &Device, name: &str, today: &str) -> [u64; 2] {
    let calendar =
        device.ok("challenges", json!({ "player": device.player(name), "today": today }));
    ["streak", "best_streak"].map(|key| calendar[key].as_u64().unwrap())
}

/// A day's options, with the word that a replacement stands for.
fn as_released(game: &str, day: Date, language: Language) -> Value {
    let mut options = daily::options(game, day, language).unwrap();
    let pools = concat!(env!("CARGO_MANIFEST_DIR"), "/src/daily/pools");
    let replaced =
        std::fs::read_to_string(format!("{pools}/replaced-{}.txt", language.code())).unwrap();
    for (old, new) in replaced.lines().filter_map(|line| line.split_once(' ')) {
        if options["answers"][0] == new {
            assert!(day.to_string().as_str() >= "2027-01-04", "{day} was already dealt");
            options["answers"][0] = old.into();
        }
    }
    options
}

/// A failure here means that two versions would deal the same day differently. Undo the change.
#[test]
fn the_challenges_never_change() {
    let mut lines = String::new();
    for (game, count) in [("motus", 1600), ("scrabble", 731), ("sudoku", 60)] {
        for language in [Language::Fr, Language::En] {
            let mut dealt: Value =
                days(count).map(|day| as_released(game, day, language)).collect();
            dealt.sort_all_objects();
            let digest: String = Sha256::digest(dealt.to_string())
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect();
            lines += &format!("{game} {} days from {CHRISTMAS}: {digest}\n{}\n", count, dealt[0]);
        }
    }
    let pinned = include_str!("../../../../tests/fixtures/daily.txt");
    assert!(lines == pinned.replace("\r\n", "\n"), "dealt:\n{lines}");
}

#[test]
fn the_dictionaries_still_agree_with_every_word_and_top_of_the_pools() {
    let mut faults = Vec::new();
    for (language, tiles) in [(Language::Fr, TileSet::Fr), (Language::En, TileSet::En)] {
        let lexicon = Lexicon::for_challenges(language);
        for day in days(1700).filter(|day| day.to_string().as_str() >= daily::FIT_FROM) {
            let options = daily::options("motus", day, language).unwrap();
            let word = options["answers"][0].as_str().unwrap();
            if !lexicon.contains(word) || !Lexicon::builtin(language).is_askable(word) {
                faults.push(format!("{language:?}:{word}"));
            }
        }
        for day in days(731) {
            let position = daily::options("scrabble", day, language).unwrap()["position"].take();
            let Position { board, rack, .. } = serde_json::from_value(position).unwrap();
            let top = top_play(&board, &rack, tiles, lexicon.kind()).unwrap();
            if top.score != daily::puzzle(day, language).unwrap().top {
                faults.push(format!("{language:?} {day} {}", top.main.word));
            }
        }
    }
    assert_eq!(faults.join(" "), "");
}

#[test]
fn two_devices_deal_a_day_alike_whatever_their_house_words() {
    let (plain, strict) = (Device::fresh(), Device::fresh());
    let views =
        |device| daily::GAMES.map(|game| start(device, "Anna", game, CHRISTMAS)["view"].take());
    let options = daily::options("scrabble", CHRISTMAS.parse().unwrap(), Language::Fr).unwrap();
    let Position { board, rack, .. } = serde_json::from_value(options["position"].clone()).unwrap();
    let top = top_play(&board, &rack, TileSet::Fr, &Lexicon::builtin(Language::Fr)).unwrap();
    for word in [json!(top.main.folded()), answer_of(CHRISTMAS)] {
        strict.ok("rule_word", json!({ "lexicon": "fr", "word": word, "ruling": "banned" }));
    }
    assert_eq!(views(&plain), views(&strict));

    let table = start(&strict, "Anna", "scrabble", CHRISTMAS);
    let end = strict.act(&table, json!({ "kind": "play", "tiles": top.tiles }));
    assert_eq!(end["status"]["verdicts"], json!(["won"]));
    let statistics = strict.ok("statistics", json!({}));
    assert!(!statistics.to_string().contains(&top.main.folded()));
    assert_eq!(statistics[0]["tally"]["played"], 0);
}

#[test]
fn each_player_has_one_attempt_which_the_others_do_not_see() {
    let device = Device::fresh();
    solve(&device, "Anna", CHRISTMAS);
    assert_eq!(start(&device, "Anna", "motus", CHRISTMAS)["phase"]["kind"], "over");
    let bilals = start(&device, "Bilal", "motus", CHRISTMAS);
    assert_eq!(bilals["revision"], 0);
    assert!(!bilals.to_string().contains(answer_of(CHRISTMAS).as_str().unwrap()));
    assert_eq!(device.ok("games", json!({ "daily": false })), json!([]));
    assert_eq!(device.ok("last_choices", json!({ "game": "motus" }))["seats"], json!([]));
}

#[test]
fn a_streak_survives_midnight_and_a_clock_set_back_and_a_past_day_mends_it() {
    let device = Device::fresh();
    for day in ["2026-12-29", "2026-12-31", "2027-01-01"] {
        solve(&device, "Anna", day);
    }
    assert_eq!(streaks(&device, "Anna", "2027-01-02"), [2, 2]);
    assert_eq!(streaks(&device, "Anna", "2027-01-03"), [0, 2]);
    solve(&device, "Anna", "2026-12-30");
    for today in ["2027-01-01", "2026-12-31", "2020-01-01"] {
        assert_eq!(streaks(&device, "Anna", today), [4, 4]);
    }
}
