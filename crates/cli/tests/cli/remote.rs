//! A running `api`, and a player for any game.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command};

use mallette_game::{Budget, Game, seeded};
use mallette_lexicon::{Language, Lexicon};
use serde_json::{Value, json};

pub const GAMES: [&str; 5] = ["scrabble", "motus", "sudoku", "chess", "morpion"];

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
        let seats = &seats[..if game == "sudoku" { 1 } else { 2 }];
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
    let french = Lexicon::builtin(Language::Fr);
    let action = match table["game"].as_str().unwrap() {
        "scrabble" => as_a_bot::<mallette_scrabble::Scrabble>(table, &french),
        "motus" => {
            as_a_bot::<mallette_motus::Motus>(table, &mallette_motus::Knowledge::new(french))
        }
        "chess" => as_a_bot::<mallette_chess::Chess>(table, &()),
        "morpion" => as_a_bot::<mallette_morpion::Morpion>(table, &()),
        _ if table["view"]["hint"].is_null() => json!({ "kind": "hint" }),
        _ => json!({ "kind": "apply_hint" }),
    };
    json!({ "request": "act", "id": id, "revision": revision, "action": action })
}

fn as_a_bot<G: Game>(table: &Value, knowledge: &G::Knowledge) -> Value {
    let view = serde_json::from_value(table["view"].clone()).unwrap();
    let rng = &mut seeded(table["revision"].as_u64().unwrap());
    json!(G::bot(&view, 3, knowledge, rng, &Budget::counted(2000)).unwrap())
}
