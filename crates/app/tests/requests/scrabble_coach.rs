//! Advice in a player's own words, and the drills. `--nocapture` prints the advice.

use std::collections::BTreeSet;

use mallette_lexicon::{Frequency, Language, Lexicon};
use mallette_scrabble::coach::{Cause, TurnAdvice, outline};
use mallette_scrabble::{Deed, Premium, Tile, View};
use serde_json::{Value, json};

use crate::Device;

fn advice(device: &Device, table: &Value) -> Value {
    device.ok("scrabble_advice", json!({ "id": table["id"], "seat": 0 }))
}

fn drill(device: &Device, theme: &str, lexicon: &str, seed: u32) -> Value {
    let source = json!({ "kind": "drill", "game": "scrabble", "theme": theme, "options": { "lexicon": lexicon } });
    device.ok(
        "next_exercise",
        json!({ "player": device.player("Anna"), "source": source, "seed": seed }),
    )
}

#[test]
fn each_reason_is_true_of_its_board_and_a_beginner_is_advised_everyday_words() {
    let (device, lexicon, mut causes) =
        (Device::fresh(), Lexicon::builtin(Language::Fr), BTreeSet::new());
    let mut played = BTreeSet::new();
    for seed in 0..5 {
        let table = device.weak_scrabble(seed);
        let view: View = serde_json::from_value(table["view"].clone()).unwrap();
        let (moments, advice) = (outline(&view), advice(&device, &table));
        played.extend(view.turns.iter().filter_map(|turn| Some(turn.play()?.main.folded())));
        let turns: Vec<Option<TurnAdvice>> =
            serde_json::from_value(advice["turns"].clone()).unwrap();
        for (line, (moment, turn)) in moments.iter().zip(turns).enumerate() {
            let Some(TurnAdvice { reason, best, .. }) = turn else { continue };
            let (own, rack) = (moment.turn.play(), moment.turn.rack.unwrap());
            println!(
                "{rack} {:?} {} · {}",
                own.map(|play| &play.main.word),
                moment.turn.score,
                reason.fr
            );
            causes.insert(format!("{:?}", reason.cause));
            if let Some(Deed::Played { play }) = best.map(|best| best.deed) {
                let is_known = |word: String| {
                    lexicon.usage(&word).frequency >= Frequency(32) || played.contains(&word)
                };
                assert!(play.words().map(|word| word.folded()).all(is_known), "{play:?}");
            }
            let Some(play) = &reason.play else { continue };
            assert!(
                rack.holds(&play.tiles.rack())
                    && moment.board.score(&play.tiles, view.tiles).as_ref() == Ok(play)
            );
            let spent =
                |letter| own.unwrap().tiles.rack().count(Tile::from_char(letter).unwrap()) > 0;
            let holds = match reason.cause {
                Cause::Scrabble => play.tiles.tiles().len() == 7,
                Cause::Elsewhere => {
                    play.main.folded() == own.unwrap().main.folded()
                        && play.score > moment.turn.score
                }
                Cause::CheapBlank => spent('?'),
                Cause::CheapS => spent('S'),
                Cause::Premium => {
                    reason.squares[0].premium().is_some() && play.tiles.covers(reason.squares[0])
                }
                Cause::Hook => play.tiles.covers(reason.squares[0]) && !play.crossing.is_empty(),
                Cause::OpenedTriple => {
                    reason.squares[0].premium() == Some(Premium::WordTriple)
                        && moments[line + 1].turn.play().unwrap().tiles.covers(reason.squares[0])
                }
                Cause::MorePoints => play.score > moment.turn.score,
                _ => true,
            };
            assert!(holds, "{reason:?}");
        }
        println!(
            "{:?}",
            advice["words"].as_array().unwrap().iter().map(|word| &word[0]).collect::<Vec<_>>()
        );
    }
    assert!(causes.len() >= 7, "{causes:?}");
}

#[test]
fn the_words_to_learn_join_the_sitting_and_a_chosen_vocabulary_changes_the_advice() {
    let device = Device::fresh();
    let (table, player) = (device.weak_scrabble(1), device.player("Anna"));
    let own = advice(&device, &table);
    let tokens: Vec<_> = own["words"].as_array().unwrap().iter().map(|word| &word[1]).collect();
    assert_eq!(tokens.len(), 3);
    for _ in 0..2 {
        device.ok("keep_exercises", json!({ "player": player, "tokens": tokens }));
    }
    assert_eq!(device.due("Anna").iter().filter(|due| due["from_game"].is_null()).count(), 3);

    device.ok("choose_level", json!({ "player": player, "game": "scrabble", "rating": 2800 }));
    let total = |advice: &Value| {
        advice["turns"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|turn| turn["best"]["score"].as_i64())
            .sum::<i64>()
    };
    let widest = advice(&device, &table);
    assert!(total(&widest) > total(&own) && widest["words"] == json!([]));
}

#[test]
fn every_drill_accepts_its_own_solution_and_counts_it_as_known() {
    let device = Device::fresh();
    device.ok("save_player", json!({ "name": "Anna" }));
    for lexicon in ["fr", "en"] {
        let sets = || {
            device.ok("drills", json!({ "player": device.player("Anna"), "game": "scrabble", "options": { "lexicon": lexicon } }))["sets"].take()
        };
        for (set, seed) in sets().as_array().unwrap().iter().zip(0..) {
            let posed = drill(&device, set["id"].as_str().unwrap(), lexicon, seed);
            let (question, solution) = (&posed["prompt"]["question"], device.solution(&posed));
            let words: Vec<String> = serde_json::from_value(solution["words"].clone()).unwrap();
            let base = question["word"].as_str().unwrap_or_default();
            let reply = match question["kind"].as_str().unwrap() {
                "board" => json!({ "kind": "play", "tiles": solution["best"]["tiles"] }),
                "validity" => json!({ "kind": "validity", "is_valid": solution["is_valid"] }),
                "hooks" => {
                    let front: String =
                        words.iter().filter_map(|word| word.strip_suffix(base)).collect();
                    let back: String =
                        words.iter().filter_map(|word| word.strip_prefix(base)).collect();
                    json!({ "kind": "hooks", "front": front, "back": back })
                }
                _ => json!({ "kind": "word", "word": words.last() }),
            };
            assert!(!words.iter().any(|word| question["letters"] == **word));
            assert_eq!(device.answer("Anna", &posed, reply)["correctness"], "right", "{question}");
        }
        assert_eq!(sets()[1]["progress"], json!([1, 500]));
    }
}

#[test]
fn a_house_word_is_respected_and_never_turns_a_right_answer_wrong() {
    let device = Device::fresh();
    device.ok("save_player", json!({ "name": "Anna" }));
    let mut asked = (0..).map(|seed| drill(&device, "two_letters", "fr", seed));
    let posed = asked.find(|posed| device.solution(posed)["is_valid"] == false).unwrap();
    let judged = |is_valid| {
        device.ok("answer_exercise", json!({ "token": posed["token"], "reply": { "kind": "validity", "is_valid": is_valid } }))["correctness"].take()
    };
    assert_eq!([judged(false), judged(true)], ["right", "wrong"]);
    device.ok("rule_word", json!({ "lexicon": "fr", "word": posed["prompt"]["question"]["word"], "ruling": "accepted" }));
    assert_eq!([judged(false), judged(true)], ["right", "right"]);
}
