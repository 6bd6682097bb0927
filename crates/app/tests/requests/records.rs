//! Other programs' files: what they say of themselves, and collections with a bad game.

use serde_json::{Value, json};

use crate::Device;

const MATE: &str = "1. f3 e5 2. g4 Qh4# 0-1\n\n";

fn game(tags: &[(&str, &str)], moves: &str) -> String {
    let tags: String = tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
    format!("{tags}\n{moves}")
}

impl Device {
    fn paste(&self, text: &str, skips: bool) -> Value {
        self.ok("import_text", json!({ "text": text, "skip_unreadable": skips }))
    }

    fn record(&self, id: u32, format: &str) -> String {
        let file = self.ok("export_game", json!({ "id": id, "format": format }));
        file["text"].as_str().unwrap().to_owned()
    }
}

#[test]
fn tags_and_the_date_are_kept_through_a_backup_and_exported_again() {
    let (phone, tablet) = (Device::fresh(), Device::fresh());
    let tags = [("Event", "Club"), ("Date", "1999.05.04"), ("White", "Anna"), ("WhiteElo", "1500")];
    phone.paste(&game(&tags, MATE), false);
    tablet.import(phone.backup());
    let exported = tablet.record(1, "pgn");
    for (name, value) in tags {
        assert!(exported.contains(&format!("[{name} \"{value}\"]")), "{exported}");
    }
    assert_eq!(tablet.ok("games", json!({}))[0]["updated_at"], 925_819_200);
    assert_eq!(tablet.paste(&exported, false)["added"], 0);
}

#[test]
fn the_same_moves_at_another_event_or_date_are_another_game() {
    let device = Device::fresh();
    let occasions = [("Club", "2020.01.01"), ("Open", "2020.01.01"), ("Club", "2021.01.01")];
    let file =
        occasions.map(|(event, date)| game(&[("Event", event), ("Date", date)], MATE)).concat();
    assert_eq!(device.paste(&file, false)["added"], 3);
    assert_eq!(device.paste(&file, false)["added"], 0);
}

#[test]
fn a_record_imported_without_its_tags_is_given_them_and_is_not_doubled() {
    let device = Device::fresh();
    device.paste(MATE, false);
    for _ in 0..2 {
        assert_eq!(device.paste(&game(&[("Event", "Club")], MATE), false)["added"], 0);
    }
    assert!(device.record(1, "pgn").contains("Club"));
}

#[test]
fn a_bad_game_is_named_and_the_others_are_offered_then_taken() {
    let device = Device::fresh();
    let bad = game(&[("White", "Anna"), ("Black", "Bilal")], "1. e4 e4 *\n\n");
    let file =
        [game(&[("Event", "A")], MATE), bad.clone(), game(&[("Event", "B")], "1. e4 -- 2. d4 *")]
            .concat();
    let offer = device.paste(&file, false);
    assert_eq!([&offer["offered"], &offer["added"], &offer["unreadable"][0]["number"]], [2, 0, 2]);
    assert_eq!(offer["unreadable"][0]["title"], "Anna – Bilal");
    assert_eq!(device.import(&file)["error"]["fault"]["kind"], "refused");
    assert_eq!(device.ok("games", json!({})), json!([]));

    let taken = device.paste(&file, true);
    assert_eq!((&taken["added"], &taken["cut_short"]), (&json!(2), &json!([3])));
    let alone = json!({ "text": bad, "skip_unreadable": true });
    assert_eq!(device.error("import_text", alone)["fault"]["kind"], "refused");
}

#[test]
fn a_gcg_keeps_its_title_its_lexicon_and_its_bots() {
    let device = Device::fresh();
    let seats = json!([{ "bot": 4 }, { "name": "Anna" }]);
    device.ok("new_game", json!({ "game": "scrabble", "seats": seats, "seed": 1 }));
    device.ok("think", json!({ "id": 1 }));
    device.paste(&format!("#title Finale\n#lexicon ODS8\n{}", device.record(1, "gcg")), false);
    let record = device.ok("open", json!({ "id": 2 }));
    assert_eq!(
        (&record["seats"][0]["bot"], &record["seats"][0]["verdict"]),
        (&json!(4), &Value::Null)
    );
    let exported = device.record(2, "gcg");
    assert!(exported.contains("#title Finale\n#lexicon ODS8\n"), "{exported}");
}
