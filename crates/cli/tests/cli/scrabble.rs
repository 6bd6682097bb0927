use serde_json::json;

use crate::Cli;

const TWO: &str = "play scrabble --players Anna,Bilal --bag DEPITASBOUGIE?LNRUO";

#[test]
fn a_piped_game_is_scored_saved_and_resumed() {
    let cli = Cli::fresh();
    let shown = cli.ok(TWO, "h4 dépit\n");
    assert!(shown.contains("DEPIT (2×2+1+3+1+1)×2 = 20"), "{shown}");
    assert!(shown.contains(" H  #  .  .  D+ E  P  I  T= ."), "a premium shows under its tile");

    cli.ok("resume", "9B BOUGIES\nechanger AS\npasser\n");
    let game = &cli.json("games --json")[0];
    assert_eq!((&game["scores"], &game["moves"]), (&json!([20, 11 + 8 + 50]), &json!(4)));
}

#[test]
fn a_refused_line_says_why_and_play_goes_on() {
    let cli = Cli::fresh();
    let outcome = cli.run(TWO, "H8 DEPT\nA1 DEPIT\nH8 ZOO\nZ0 DE\nexchange\nH4 DEPIT\n");
    for cause in ["DEPT n’est pas", "case centrale", "Il manque OOZ", "« Z0 »", "une lettre"] {
        assert!(outcome.stderr.contains(cause), "{cause}: {}", outcome.stderr);
    }
    assert_eq!(cli.json("games --json")[0]["scores"], json!([20, 0]));
}

#[test]
fn on_a_pipe_a_strict_bad_word_costs_the_turn_at_once() {
    let cli = Cli::fresh();
    cli.ok(&format!("{TWO} --strict"), "H8 DEPT\nH8 GO\n");
    assert_eq!(cli.json("games --json")[0]["scores"], json!([0, 6]));
}

#[test]
fn a_finished_game_counts_in_the_statistics() {
    let cli = Cli::fresh();
    let shown = cli.ok(TWO, "H4 DEPISTA\nresign\n");
    assert!(shown.ends_with("Anna gagne !\n"), "{shown}");
    let stats = cli.json("stats --json");
    let anna = stats.as_array().unwrap().iter().find(|row| row["player"] == "Anna").unwrap();
    assert_eq!([&anna["won"], &anna["best"], &anna["scrabbles"]], [1, 74, 1]);
}

#[test]
fn a_word_accepted_with_a_mark_is_accepted_in_later_games() {
    let cli = Cli::fresh();
    cli.ok(TWO, "accepter dept !\naccepter tpi\n");
    assert_eq!(cli.ok("words check DEPT TPI", ""), "DEPT\tyes\nTPI\tno\n");
}

#[test]
fn undo_takes_back_the_last_move_of_a_person() {
    let cli = Cli::fresh();
    cli.ok(TWO, "H4 DEPIT\nundo\nH7 DE\n");
    assert_eq!(cli.json("games --json")[0]["scores"], json!([6, 0]));
}

#[test]
fn duplicate_shows_and_defines_each_top() {
    let cli = Cli::fresh();
    let shown = cli.ok(&format!("{TWO} --duplicate"), "H4 DEPIT\nH8 DEPT\n");
    assert!(shown.contains("Top de ADEIPST") && shown.contains("dépister"), "{shown}");
    assert!(shown.contains("Anna 20 (26 %) · Bilal 0 (0 %) · top 76"), "{shown}");
    assert!(shown.contains("Tirage : A D E I P S T") && !shown.contains("Lettres d"), "{shown}");
}

#[test]
fn an_english_game_uses_english_tiles_and_coordinates() {
    let cli = Cli::fresh();
    let shown = cli.ok("--lang en play scrabble --players Anna --lexicon en --bag WAY", "8H way\n");
    assert!(shown.contains("Anna plays 8H WAY: 18 points."), "{shown}");
}
