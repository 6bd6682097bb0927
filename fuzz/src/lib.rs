//! What the targets share: a real app on a scratch folder, and the checks that follow an import.

use std::cell::RefCell;

use mallette_app::games::KINDS;
use mallette_app::requests::files::{ExportFormats, ExportGame, Import};
use mallette_app::requests::play::Open;
use mallette_app::requests::profiles::DeleteGame;
use mallette_app::{App, Bytes, Failure};
use mallette_cli::Console;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

/// Inputs after which the data folder is thrown away, so that it stays small.
const USES: u32 = 2000;

thread_local! {
    static DEVICE: RefCell<Option<(Console, TempDir, u32)>> = const { RefCell::new(None) };
}

/// Runs `work` on a device whose first games are one of each of [`KINDS`], unless an input deleted them.
pub fn with_device(work: impl FnOnce(&Console, &App)) {
    DEVICE.with_borrow_mut(|device| {
        device.take_if(|(.., uses)| *uses == USES);
        let (console, _, uses) = device.get_or_insert_with(fresh_device);
        *uses += 1;
        work(console, console.app().unwrap());
    });
}

fn fresh_device() -> (Console, TempDir, u32) {
    let folder = tempfile::tempdir().unwrap();
    let console = Console::new(Some(folder.path().to_owned()));
    for kind in KINDS {
        let seats = (0..*kind.seats.start()).map(|seat| json!({ "name": format!("P{seat}") }));
        let (game, seats) = (kind.id, seats.collect::<Value>());
        let request = json!({ "request": "new_game", "game": game, "seats": seats, "seed": 1 });
        assert!(console.app().unwrap().handle(request)["ok"].is_object());
    }
    (console, folder, 0)
}

/// A file is refused for a cause of its own, or else its games open and export to files that import.
pub fn import(file: &[u8]) {
    with_device(|_, app| {
        let import = |file: &[u8]| app.run(Import { file: Bytes(file.to_vec()), language: None });
        let games = match import(file) {
            Ok(imported) => imported.games,
            Err(Failure::File { .. } | Failure::Words { .. }) => return,
            Err(failure) => panic!("{failure:?}"),
        };
        for &id in &games {
            let game = app.run(Open { id, curtain: None }).unwrap().game;
            for format in app.run(ExportFormats { game }).unwrap() {
                let is_ours = format == "json";
                let exported = app.run(ExportGame { id, format: Some(format) });
                if is_ours {
                    assert_eq!(import(exported.unwrap().text.as_bytes()).unwrap().added, 0);
                }
            }
        }
        assert!(app.handle(json!({ "request": "statistics" }))["ok"].is_array());
        for id in games {
            app.run(DeleteGame { id }).ok();
        }
    });
}

/// Imports one of our own files under a checksum made right, so that changes reach past it.
pub fn import_resealed(file: &[u8]) {
    let Ok(mut value @ Value::Object(_)) = serde_json::from_slice(file) else {
        return import(file);
    };
    value.sort_all_objects();
    let mut hasher = Sha256::new();
    for section in ["players", "house_words", "word_lists", "games", "attempts"] {
        if let Some(records) = value[section].as_array().filter(|records| !records.is_empty()) {
            hasher.update(format!("{section}\n"));
            records.iter().for_each(|record| hasher.update(format!("{record}\n")));
        }
    }
    let checksum: String = hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    value["checksum"] = checksum.into();
    import(value.to_string().as_bytes());
}
