//! What every command and every game's loop promise, shown on morpion.

use serde_json::json;

use crate::Cli;

#[test]
fn a_piped_game_goes_on_after_a_refusal_and_resumes_where_the_input_ended() {
    let cli = Cli::fresh();
    let begun = cli.run("play morpion --players Anna,Bilal", "1\n1\nnonsense\n\n4\n");
    assert_eq!(begun.status, Some(0));
    assert!(begun.stderr.contains("nonsense") && !begun.stdout.contains('\u{1b}'));
    assert_eq!(cli.json("games --json")[0]["moves"], 2);

    cli.ok("resume", "2\r\n5\r\n3\r\n");
    let expected = json!([{
        "id": 1, "game": "morpion", "players": ["Anna", "Bilal"], "scores": [1, 0],
        "moves": 5, "finished": true, "winners": ["Anna"],
    }]);
    assert_eq!(cli.json("games --json"), expected);
    assert!(cli.refusal("resume", "").contains("Aucune partie en cours"));
}

#[test]
fn a_seed_makes_a_game_between_bots_repeatable() {
    let play = || Cli::fresh().ok("play morpion --players bot:1,bot:1 --size 5 --seed 7", "");
    assert_eq!(play(), play());
}

#[test]
fn a_refused_argument_exits_with_1_and_wrong_usage_with_2() {
    let cli = Cli::fresh();
    assert!(cli.refusal("--lang en play morpion --players Anna", "").contains("2 players"));
    assert!(cli.refusal("play morpion --players Anna,bot:x", "").contains("bot:1"));
    assert!(cli.refusal("resume 9 --lang=en", "").contains("no game 9"));
    for line in ["dance", "play", "games --jsno", "--lang de games"] {
        let outcome = cli.run(line, "");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""), "{line}");
    }
    assert!(cli.ok("play morpion --help", "").contains("Les joueurs"));
    let help = cli.ok("--help", "");
    assert!(!help.contains("Print") && !help.contains("values"), "{help}");
}

#[test]
fn a_closed_pipe_is_quiet() {
    let cli = Cli::fresh();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = cli.command(&["games", "--json"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn escape_codes_in_a_name_or_a_line_never_reach_the_terminal() {
    let cli = Cli::fresh();
    let played =
        cli.run("play morpion --players A\u{1b}[2J,B\u{9b}1m", "\u{1b}[31m\n1\n4\n2\n5\n3");
    let shown = played.stdout + &played.stderr + &cli.ok("games", "");
    assert!(shown.contains("A[2J") && !shown.contains(['\u{1b}', '\u{9b}']), "{shown}");
}

#[test]
fn the_menu_starts_a_game_and_then_offers_to_resume_it() {
    let cli = Cli::fresh();
    assert!(cli.ok("", "morpion\n5\nquitter\n").contains("Reprendre : Morpion"));
    assert_eq!(cli.json("games --json")[0]["moves"], 1);
}
