//! A running `api`, and a player for any game.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command};

use mallette_app::games::kind;
use mallette_game::{Budget, seeded};
use mallette_lexicon::{Language, Lexicon};
use serde_json::{Value, json};

pub struct Remote {
    pub child: Child,
    answers: BufReader<ChildStdout>,
}

impl Remote {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn write(&mut self, request: &Value) {
        self.child.stdin.as_ref().unwrap().write_all(format!("{request}\n").as_bytes()).unwrap();
    }

    /// Null if the program ended before it had answered in full.
    pub fn read(&mut self) -> Value {
        let mut line = String::new();
        self.answers.read_line(&mut line).ok();
        serde_json::from_str(&line).unwrap_or_default()
    }

    pub fn send(&mut self, request: &Value) -> Value {
        self.write(request);
        self.read()
    }

    #[track_caller]
    pub fn ok(&mut self, request: &Value) -> Value {
        let answer = self.send(request);
        answer.get("ok").unwrap_or_else(|| panic!("{request} failed: {answer}")).clone()
    }

    /// Anna alone, or against the weakest bot.
    pub fn deal(&mut self, game: &str, seed: u64) -> Value {
        let seats = [json!({ "name": "Anna" }), json!({ "bot": 1 })];
        let seats = &seats[..if kind(game).unwrap().bot_levels == 0 { 1 } else { 2 }];
        let options = if game == "motus" { json!({ "seconds": 0, "grids": 2 }) } else { json!({}) };
        self.ok(&json!({ "request": "new_game", "game": game, "seats": seats, "options": options, "seed": seed }))
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// The request that takes an unfinished game one event further.
pub fn next_step(table: &Value) -> Value {
    let (id, revision) = (&table["id"], &table["revision"]);
    if table["phase"]["kind"] == "bot" {
        return json!({ "request": "think", "id": id });
    }
    let game = kind(table["game"].as_str().unwrap()).unwrap();
    let (view, rng) = (&table["view"], &mut seeded(revision.as_u64().unwrap()));
    let (level, french) = (game.bot_levels.min(3), Lexicon::builtin(Language::Fr));
    // A game without a bot is played by following its hints.
    let hint = json!({ "kind": if view["hint"].is_null() { "hint" } else { "apply_hint" } });
    let action = game.bot_action(view, level, french, rng, &Budget::counted(2000)).unwrap();
    json!({ "request": "act", "id": id, "revision": revision, "action": action.unwrap_or(hint) })
}
