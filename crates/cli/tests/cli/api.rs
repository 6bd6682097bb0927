use serde_json::{Value, json};

use crate::Cli;

fn answers(input: &[u8]) -> Vec<Value> {
    Cli::fresh().ok("api", input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_bad_line_gets_an_error_line_and_the_next_is_still_answered() {
    let answers = answers(b"{\n\xFF\0\n[]\n\n{\"request\":\"dance\"}\n{\"request\":\"players\"}");
    assert_eq!(answers.len(), 5);
    assert!(answers[..4].iter().all(|answer| answer["error"]["kind"] == "bad_request"));
    assert_eq!(answers[4], json!({ "ok": [] }));
}

#[test]
fn an_answer_repeats_the_tag_of_its_request() {
    let answers = answers(b"{\"request\":\"players\",\"tag\":7}\n{\"tag\":\"x\"}\n");
    assert!(answers.contains(&json!({ "ok": [], "tag": 7 })));
    assert!(answers.iter().any(|answer| answer["tag"] == "x" && answer["error"].is_object()));
}
