//! Files that are reached by an address: streamed, watched and cancelled.

use std::fs;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, Weak};

use mallette_app::App;
use mallette_app::platform::{Files, FolderFiles, Native, NewFile};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::Device;
use crate::statistics::FIRST_WINS;

/// Cancels job 7 once it has come that far. It looks each time that its file is read or written.
#[derive(Clone)]
struct Canceller {
    app: Weak<App>,
    from_percent: Arc<Mutex<Option<u64>>>,
}

impl Canceller {
    fn look(&self) {
        let send = |name| self.app.upgrade().unwrap().handle(json!({ "request": name, "job": 7 }));
        let percent = send("job_progress")["ok"].as_u64().unwrap_or(0);
        if self.from_percent.lock().unwrap().is_some_and(|from| percent >= from) {
            send("cancel_job");
        }
    }
}

struct Watched<T>(T, Canceller);

impl Read for Watched<Box<dyn Read>> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.look();
        // As a pipe does, it gives little at a time.
        let length = buffer.len().min(100);
        self.0.read(&mut buffer[..length])
    }
}

impl Write for Watched<Box<dyn NewFile>> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.look();
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl NewFile for Watched<Box<dyn NewFile>> {
    fn finish(self: Box<Self>) -> io::Result<()> {
        self.0.finish()
    }
}

impl Files for Watched<FolderFiles> {
    fn open(&self, address: &str) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Watched(self.0.open(address)?, self.1.clone())))
    }

    fn create(&self, address: &str) -> io::Result<Box<dyn NewFile>> {
        Ok(Box::new(Watched(self.0.create(address)?, self.1.clone())))
    }
}

/// An app whose picker has given every file of one folder.
struct Phone {
    app: Arc<App>,
    folder: TempDir,
    cancel_from: Arc<Mutex<Option<u64>>>,
}

impl Phone {
    fn fresh() -> Self {
        let (folder, cancel_from) = (tempfile::tempdir().unwrap(), Arc::default());
        let picked = folder.path().join("picked");
        fs::create_dir(&picked).unwrap();
        let app = Arc::new_cyclic(|app| {
            let canceller = Canceller { app: app.clone(), from_percent: Arc::clone(&cancel_from) };
            let files = Watched(FolderFiles(picked), canceller);
            App::on(Native::new(folder.path()).with_files(files)).unwrap()
        });
        Self { app, folder, cancel_from }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("picked").join(name)
    }

    fn import(&self, request: &str, file: impl AsRef<[u8]>) -> Value {
        fs::write(self.path("in"), file).unwrap();
        self.app.handle(json!({ "request": request, "address": "in", "name": "Club", "job": 7 }))
    }

    fn export(&self, export: Value, address: &str) -> Value {
        let request = "export_file";
        self.app
            .handle(json!({ "request": request, "export": export, "address": address, "job": 7 }))
    }

    fn backup(&self) -> Value {
        self.app.handle(json!({ "request": "backup" }))["ok"]["text"].take()
    }
}

fn backup_of_games(count: usize) -> String {
    let device = Device::fresh();
    for _ in 0..count {
        device.morpion(["Anna", "Bilal"], FIRST_WINS);
    }
    device.backup()
}

#[test]
fn a_picked_file_holds_what_the_request_for_its_text_gives() {
    let phone = Phone::fresh();
    assert_eq!(phone.import("import_file", backup_of_games(2))["ok"]["added"], 2);
    for (request, mut export) in [
        ("backup", json!({ "kind": "backup" })),
        ("export_game", json!({ "kind": "game", "id": 2 })),
        ("export_statistics", json!({ "kind": "statistics", "language": "fr" })),
    ] {
        let name = phone.app.handle(json!({ "request": "export_name", "export": export }));
        assert_eq!(phone.export(export.clone(), "out")["ok"]["unreadable"], 0);
        export["request"] = request.into();
        let as_text = &phone.app.handle(export)["ok"];
        assert_eq!(as_text["name"], name["ok"]);
        assert_eq!(as_text["text"], fs::read_to_string(phone.path("out")).unwrap());
    }
    let list = phone.import("import_word_list_file", b"\xE9t\xE9\r\npied");
    assert_eq!(list["ok"]["dictionary"]["words"], 2);
}

#[test]
fn a_request_reaches_no_file_that_was_not_picked() {
    let (phone, device) = (Phone::fresh(), Device::fresh());
    let notes = phone.folder.path().join("notes.txt");
    fs::write(&notes, "1. e4 e5").unwrap();
    for app in [&*phone.app, &device.app] {
        for address in [notes.to_str().unwrap(), "../notes.txt"] {
            for request in ["import_file", "import_word_list_file", "export_file"] {
                let export = json!({ "kind": "backup" });
                let request = json!({ "request": request, "address": address, "name": "Club", "export": export });
                assert_eq!(
                    app.handle(request)["error"]["fault"]["cause"]["cause"],
                    "permission denied"
                );
            }
        }
    }
    assert_eq!(fs::read_to_string(notes).unwrap(), "1. e4 e5");
}

#[test]
fn an_import_that_is_cancelled_at_any_point_changes_nothing() {
    let (phone, backup) = (Phone::fresh(), backup_of_games(8));
    let before = phone.backup();
    for (request, file, percent) in [
        ("import_file", backup.as_str(), 0),
        ("import_file", &backup, 10),
        ("import_file", &backup, 60),
        ("import_file", "1. e4 e5 *\n\n1. d4 d5 *\n", 0),
        ("import_word_list_file", "pied\ntapir\n", 0),
    ] {
        *phone.cancel_from.lock().unwrap() = Some(percent);
        assert_eq!(phone.import(request, file)["error"]["kind"], "cancelled", "{percent} {file}");
        assert_eq!(phone.backup(), before);
    }
}

#[test]
fn a_backup_that_is_cancelled_leaves_the_older_one_and_nothing_else() {
    let phone = Phone::fresh();
    phone.import("import_file", backup_of_games(2));
    let older = fs::read(phone.path("in")).unwrap();
    *phone.cancel_from.lock().unwrap() = Some(100);
    assert_eq!(phone.export(json!({ "kind": "backup" }), "in")["error"]["kind"], "cancelled");
    assert_eq!(fs::read(phone.path("in")).unwrap(), older);
    assert_eq!(fs::read_dir(phone.path("")).unwrap().count(), 1);
}

#[test]
fn a_picked_list_of_more_lines_than_a_phone_can_compile_is_refused() {
    let answer = Phone::fresh().import("import_word_list_file", "\n".repeat(1_500_001));
    assert_eq!(answer["error"]["fault"]["kind"], "list_too_large");
}
