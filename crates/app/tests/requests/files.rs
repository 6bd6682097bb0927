//! Saved games and backups.

use mallette_app::Bytes;
use rand::RngExt;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::Device;
use crate::statistics::FIRST_WINS;

impl Device {
    fn file(&self, request: &str, fields: Value) -> String {
        self.ok(request, fields)["text"].as_str().unwrap().to_owned()
    }

    pub fn backup(&self) -> String {
        self.file("backup", json!({}))
    }

    fn export(&self, table: &Value) -> String {
        self.file("export_game", json!({ "id": table["id"] }))
    }

    pub fn import(&self, file: impl AsRef<[u8]>) -> Value {
        self.send("import", json!({ "file": Bytes(file.as_ref().to_vec()) }))
    }
}

/// The file changed, with the checksum that docs/saved-data.md describes.
pub fn forged(file: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(file).unwrap();
    change(&mut file);
    file.sort_all_objects();
    let mut lines = String::new();
    for section in ["players", "house_words", "word_lists", "games"] {
        if let Some(records) = file[section].as_array() {
            lines += &format!("{section}\n");
            lines.extend(records.iter().map(|record| format!("{record}\n")));
        }
    }
    file["checksum"] =
        Sha256::digest(lines).iter().map(|byte| format!("{byte:02x}")).collect::<String>().into();
    file.to_string()
}

#[test]
fn a_saved_game_goes_on_at_the_same_point_on_another_device() {
    let (phone, tablet) = (Device::fresh(), Device::fresh());
    let game = json!({ "game": "scrabble", "seats": [{ "name": "Anna" }, { "name": "Bilal" }], "curtain": false });
    let table = phone.act(&phone.ok("new_game", game), json!({ "kind": "pass" }));
    phone.ok("save_draft", json!({ "id": 1, "seat": table["viewer"], "draft": [1, 2] }));
    let id = json!({ "id": tablet.import(phone.export(&table))["ok"]["games"][0] });
    assert_eq!(tablet.ok("open", id.clone()), phone.ok("open", id));
}

#[test]
fn a_game_that_travels_back_and_forth_loses_no_move_and_counts_once() {
    let (phone, tablet) = (Device::fresh(), Device::fresh());
    let begun = phone.morpion(["Anna", "Bilal"], &[0, 3, 1]);
    let early = phone.export(&begun);
    tablet.import(&early);
    let further = tablet.marks(begun, &[4]);
    assert_eq!(phone.import(tablet.export(&further))["ok"]["updated"], 1);
    assert_eq!(phone.import(&early)["ok"]["games"], json!([1]));

    let here = phone.marks(further.clone(), &[2]);
    let there = tablet.marks(further, &[8, 5]);
    for _ in 0..2 {
        assert_eq!(phone.import(tablet.export(&there))["ok"]["games"], json!([2]));
    }
    assert_eq!(phone.ok("open", json!({ "id": 1 }))["view"], here["view"]);
    assert_eq!(phone.career("Anna", "morpion")["tally"]["played"], 1);
}

#[test]
fn a_restore_brings_everything_merges_and_changes_nothing_the_second_time() {
    let (old, new) = (Device::fresh(), Device::fresh());
    old.morpion(["Zoé", "Bilal"], FIRST_WINS);
    old.ok("save_player", json!({ "name": "Chloé", "colour": 6 }));
    old.ok("rule_word", json!({ "lexicon": "fr", "word": "MALLETTER", "ruling": "accepted" }));
    old.ok(
        "import_word_list",
        json!({ "name": "Courte", "content": Bytes(b"pied\ntapir\n".to_vec()) }),
    );
    let backup = old.backup();
    assert_eq!(old.import(&backup)["ok"]["word_lists"], 0);
    assert_eq!(new.import(&backup)["ok"]["word_lists"], 1);
    assert_eq!(new.backup(), backup);

    let other = Device::fresh();
    other.morpion(["zoé", "Anna"], FIRST_WINS);
    other.import(&backup);
    assert_eq!(other.career("zoé", "morpion")["tally"]["won"], 2);
    let once = other.backup();
    other.import(&backup);
    assert_eq!(other.backup(), once);
}

#[test]
fn restoring_an_old_backup_does_not_bring_back_a_players_old_name() {
    let device = Device::fresh();
    device.morpion(["Ana", "Bilal"], FIRST_WINS);
    let backup = device.backup();
    device.ok("save_player", json!({ "id": device.player("Ana"), "name": "Anna" }));
    device.import(backup);
    assert_eq!(device.ok("players", json!({})).as_array().unwrap().len(), 2);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_nothing_changes() {
    let (source, device) = (Device::fresh(), Device::fresh());
    for _ in 0..2 {
        source.morpion(["Anna", "Bilal"], FIRST_WINS);
    }
    let (file, before) = (source.backup(), device.backup());
    let nested = (0..40).fold(json!(0), |inner, _| json!([inner]));
    for (bad, kind) in [
        (" \n".to_owned(), "empty"),
        ("%PDF-1.7".to_owned(), "unreadable"),
        ("Chère Anna,".to_owned(), "foreign"),
        (r#"{"format":"recipes","version":1}"#.to_owned(), "foreign"),
        (file[..file.len() / 2].to_owned(), "truncated"),
        (file.replace("Bilal", "Bruno"), "edited"),
        (file.replace("\"games\":[", "\"games\"["), "edited"),
        (file.replace("\"version\":2", "\"version\":3"), "newer"),
        (forged(&file, |file| file["games"][0]["setup"] = nested), "too_deep"),
        (forged(&file, |file| file["games"][1]["events"][4]["cell"] = 0.into()), "bad_game"),
        (forged(&file, |file| file["games"][1]["seats"][1]["name"] = "anna".into()), "bad_game"),
        (forged(&file, |file| file["players"][0]["name"] = "".into()), "bad_entry"),
    ] {
        assert_eq!(device.import(&bad)["error"]["fault"]["kind"], kind, "{bad}");
        assert_eq!(device.backup(), before);
    }
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let source = Device::fresh();
    source.morpion(["Zoé", "Bilal"], FIRST_WINS);
    let file = source.backup();
    let indented = format!("{:#}", serde_json::from_str::<Value>(&file).unwrap());
    let utf16 = "\u{FEFF}".encode_utf16().chain(file.encode_utf16()).flat_map(u16::to_le_bytes);
    let windows = format!("\u{FEFF}{}", indented.replace('\n', "\r\n"));
    for variant in
        [windows.into_bytes(), file.replace('é', "\\u00e9").into_bytes(), utf16.collect()]
    {
        let device = Device::fresh();
        device.import(variant);
        assert_eq!(device.backup(), file);
    }
}

#[test]
fn a_file_with_any_byte_changed_is_refused_or_means_the_same() {
    let (source, device) = (Device::fresh(), Device::fresh());
    source.morpion(["Anna", "Bilal"], FIRST_WINS);
    let (file, rng) = (source.backup(), &mut mallette_game::seeded(1));
    device.import(&file);
    for _ in 0..300 {
        let mut bytes = file.clone().into_bytes();
        bytes[rng.random_range(0..file.len())] = rng.random();
        let answer = device.import(bytes);
        assert!(answer["ok"].is_object() || answer["error"]["kind"] == "file", "{answer}");
    }
    assert_eq!(device.backup(), file);
}

#[test]
fn a_backup_leaves_an_unreadable_game_out_and_says_so() {
    let device = Device::fresh();
    for _ in 0..2 {
        device.morpion(["Anna", "Bilal"], FIRST_WINS);
    }
    device.database().execute_batch("UPDATE events SET event = '{}' WHERE game = 1").unwrap();
    assert_eq!(device.ok("backup", json!({}))["unreadable"], 1);
    assert_eq!(Device::fresh().import(device.backup())["ok"]["added"], 1);
}
