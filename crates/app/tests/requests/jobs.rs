//! Searches as jobs, on one thread and split between a keeper and a searcher.

use std::sync::{Arc, Mutex};

use mallette_app::{Begun, Failure, PendingSearch, Searcher};
use serde_json::{Value, json};

use crate::Device;

fn bot_to_play(device: &Device) -> Value {
    let seats = json!([{ "bot": 8 }, { "name": "Anna" }]);
    let fen = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9";
    let options = json!({ "fen": fen, "clock": { "seconds": 300, "increment": 0 } });
    let game = json!({ "game": "chess", "seats": seats, "options": options, "seed": 1 });
    device.ok("new_game", game)["id"].clone()
}

fn begin_thinking(device: &Device, id: &Value, job: u32) -> (PendingSearch, String) {
    match device.app.begin(json!({ "request": "think", "id": id, "job": job })) {
        Begun::Search { pending, work } => (pending, work),
        Begun::Reply(reply) => panic!("no search: {reply}"),
    }
}

fn search(work: &str, progress: impl Fn(u8) + Send + Sync + 'static) -> String {
    Searcher::default().run("think", work, |_| Err(Failure::Cancelled), progress).unwrap()
}

#[test]
fn a_search_away_from_the_store_finds_the_same_move_and_reports_its_progress() {
    let (here, apart) = (Device::fresh(), Device::fresh());
    let played_here = here.ok("think", json!({ "id": bot_to_play(&here) }));

    let (pending, work) = begin_thinking(&apart, &bot_to_play(&apart), 7);
    let heard = Arc::new(Mutex::new(Vec::new()));
    let hear = heard.clone();
    let found = search(&work, move |percent| hear.lock().unwrap().push(percent));
    let heard = heard.lock().unwrap();
    assert!(!heard.is_empty() && heard.is_sorted(), "{heard:?}");

    pending.report(40);
    assert_eq!(apart.ok("job_progress", json!({ "job": 7 })), 40);
    assert_eq!(apart.app.finish(pending, Ok(&found))["ok"]["view"], played_here["view"]);
    assert_eq!(apart.ok("jobs", json!({})), json!([]));
}

#[test]
fn a_job_is_cancelled_alone_and_then_changes_nothing() {
    let device = Device::fresh();
    let (first, work) = begin_thinking(&device, &bot_to_play(&device), 1);
    let (second, _) = begin_thinking(&device, &bot_to_play(&device), 2);
    device.ok("cancel_job", json!({ "job": 1 }));
    assert_eq!((first.is_cancelled(), second.is_cancelled()), (true, false));
    assert_eq!(device.app.finish(first, Ok(&search(&work, |_| ())))["ok"]["revision"], 0);
}

#[test]
fn a_cancellation_that_outruns_its_job_still_stops_it() {
    let device = Device::fresh();
    let id = bot_to_play(&device);
    device.ok("cancel_job", json!({ "job": 3 }));
    assert_eq!(device.ok("think", json!({ "id": id, "job": 3 }))["revision"], 0);
}

#[test]
fn a_bots_move_that_arrives_during_a_pause_starts_no_clock() {
    let device = Device::fresh();
    let id = bot_to_play(&device);
    device.ok("pause", json!({ "id": id }));
    let table = device.ok("think", json!({ "id": id }));
    assert_eq!((&table["revision"], &table["phase"]["kind"]), (&json!(1), &json!("paused")));
    device.wait(60_000);
    assert_eq!(device.ok("tick", json!({ "id": id }))["clock"], table["clock"]);
}
