//! Kills, a second process, a full disk and a read-only folder, on the real program.

use std::collections::HashMap;
use std::time::Instant;

use mallette_app::DATABASE_FILE;
use mallette_app::games::KINDS;
use rand::RngExt;
use serde_json::{Value, json};

use crate::Cli;
use crate::remote::{Remote, next_step};

/// The game is at the move that was last shown, or at the one under way, and looked the same then.
fn reopen(app: &mut Remote, shown: &Value) -> Value {
    let (id, revision) = (&shown["id"], shown["revision"].as_u64().unwrap());
    let table = app.ok(&json!({ "request": "resume", "id": id }));
    assert!((revision..=revision + 1).contains(&table["revision"].as_u64().unwrap()), "{table}");
    let then = app.ok(&json!({ "request": "view_at", "id": id, "revision": revision }));
    assert_eq!(then, shown["view"]);
    table
}

/// `make soak` sets `MALLETTE_KILLS` to 1,000.
#[test]
fn every_move_that_was_shown_survives_a_kill_at_any_moment() {
    let kills = std::env::var("MALLETTE_KILLS").map_or(50, |kills| kills.parse().unwrap());
    let (cli, rng) = (Cli::fresh(), &mut mallette_game::seeded(1));
    let database = cli.data_dir().join(DATABASE_FILE);
    let (mut shown, mut durations) = (HashMap::new(), HashMap::new());
    let (mut moves, mut in_a_write) = (0, 0);
    for (round, game) in (0..kills).zip(KINDS.iter().map(|kind| kind.id).cycle()) {
        let mut app = Remote::start(cli.command(&["api"]));
        assert_eq!(app.ok(&json!({ "request": "take_recovery" })), Value::Null);
        let mut table = shown.get(game).map_or(Value::Null, |shown| reopen(&mut app, shown));
        for left in (0..rng.random_range(2..5)).rev() {
            if table.is_null() || table["phase"]["kind"] == "over" {
                table = app.deal(game, round);
            }
            let request = next_step(&table);
            let (kind, start) = ((game, request["request"].to_string()), Instant::now());
            app.write(&request);
            if left == 0 {
                // Within about the time that such a request takes, and mostly near its commit.
                let usual: f64 = durations.get(&kind).copied().unwrap_or(0.005);
                let delay = usual * rng.random_range(0.0..1.3f64).sqrt();
                std::thread::sleep(std::time::Duration::from_secs_f64(delay));
                app.child.kill().unwrap();
            }
            let answer = app.read();
            if left > 0 || !answer.is_null() {
                table = answer.get("ok").unwrap_or_else(|| panic!("{request}: {answer}")).clone();
                moves += 1;
            }
            if left > 0 {
                durations.insert(kind, start.elapsed().as_secs_f64());
            }
        }
        drop(app);
        in_a_write += u32::from(database.with_extension("db-journal").exists());
        shown.insert(game, table);
    }

    let mut app = Remote::start(cli.command(&["api"]));
    shown.values().for_each(|table| drop(reopen(&mut app, table)));
    assert_eq!(app.ok(&json!({ "request": "backup" }))["unreadable"], 0);
    let check = "SELECT * FROM pragma_integrity_check";
    let report =
        rusqlite::Connection::open(database).unwrap().query_row(check, [], |row| row.get(0));
    assert_eq!(report, Ok("ok".to_owned()));
    println!("{kills} kills, {in_a_write} of them inside a write; {moves} moves shown, none lost");
}

#[test]
fn two_processes_racing_on_one_game_lose_and_double_no_move() {
    let cli = Cli::fresh();
    let mut apps = [(); 2].map(|()| Remote::start(cli.command(&["api"])));
    let seats = json!([{ "name": "Anna" }, { "name": "Bilal" }]);
    let options = json!({ "size": 10, "align": 5 });
    apps[0].ok(
        &json!({ "request": "new_game", "game": "morpion", "seats": seats, "options": options }),
    );
    let mut played = Vec::new();
    // Each process has four cells of a row, so that nobody lines up five.
    for revision in 0..16 {
        let cell = |app: u8| revision / 4 * 10 + app * 5 + revision % 4;
        for (number, app) in (0..).zip(&mut apps) {
            let action = json!({ "kind": "place", "cell": cell(number) });
            app.write(
                &json!({ "request": "act", "id": 1, "revision": revision, "action": action }),
            );
        }
        let answers = apps.each_mut().map(Remote::read);
        let winner = u8::from(answers[1]["ok"].is_object());
        assert_eq!(answers[usize::from(1 - winner)]["error"]["kind"], "stale", "{answers:?}");
        played.push(cell(winner));
    }
    for app in &mut apps {
        assert_eq!(app.ok(&json!({ "request": "tick", "id": 1 }))["view"]["moves"], json!(played));
    }
}

#[cfg(target_os = "linux")]
mod disk {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Command, Stdio};

    use super::*;

    /// Runs `api` in namespaces of its own, after a shell command.
    fn unshared(cli: &Cli, flags: &str, first: &str) -> Remote {
        fs::create_dir_all(cli.data_dir()).unwrap();
        let mut command = Command::new("unshare");
        command
            .args([flags, "sh", "-c", &format!("{first} && exec \"$0\" api")])
            .arg(env!("CARGO_BIN_EXE_mallette-cli"))
            .env("MALLETTE_DATA_DIR", cli.data_dir())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        Remote::start(command)
    }

    #[track_caller]
    fn assert_refused_until(app: &mut Remote, table: &Value, cause: &str, cure: impl FnOnce()) {
        let step = next_step(table);
        assert_eq!(app.send(&step)["error"]["cause"], cause);
        assert_eq!(&app.ok(&json!({ "request": "open", "id": table["id"] })), table);
        cure();
        assert_eq!(app.ok(&step)["revision"], 1);
        assert_eq!(app.ok(&json!({ "request": "take_recovery" })), Value::Null);
    }

    #[test]
    #[ignore = "needs user namespaces"]
    fn a_full_disk_refuses_the_move_until_there_is_room() {
        let cli = Cli::fresh();
        let small_disk = "mount -t tmpfs -o size=1m none \"$MALLETTE_DATA_DIR\"";
        let mut app = unshared(&cli, "-rm", small_disk);
        let table = app.deal("morpion", 1);
        let filler = format!("/proc/{}/root{}/filler", app.child.id(), cli.data_dir().display());
        fs::write(&filler, vec![1; 2 << 20]).unwrap_err();
        assert_refused_until(&mut app, &table, "disk_full", || fs::remove_file(filler).unwrap());
    }

    #[test]
    #[ignore = "needs user namespaces"]
    fn a_read_only_folder_or_file_refuses_the_move_until_it_can_be_written() {
        for (name, locked) in [(".", 0o555), (DATABASE_FILE, 0o444)] {
            let cli = Cli::fresh();
            let table = Remote::start(cli.command(&["api"])).deal("morpion", 1);
            let allow = |mode| {
                fs::set_permissions(cli.data_dir().join(name), Permissions::from_mode(mode))
                    .unwrap()
            };
            allow(locked);
            // Root writes anywhere, unless it gives up its rights.
            let mut app = match rustix::process::geteuid().is_root() {
                true => unshared(&cli, "--user", "true"),
                false => Remote::start(cli.command(&["api"])),
            };
            assert_refused_until(&mut app, &table, "read_only", || allow(0o755));
        }
    }
}
