use serde_json::json;

use crate::Cli;

#[test]
fn mark_folds_its_words_and_refuses_two_lengths() {
    let cli = Cli::fresh();
    assert_eq!(cli.ok("motus mark CARTON canard", ""), "CAn-r-\n");
    assert_eq!(cli.ok("motus mark élève ÉPÉES", ""), "E-Ee-\n");
    assert!(cli.refusal("motus mark CARTON CARTE", "").contains("longueur"));
}

#[test]
fn solve_ends_each_line_with_the_answer_and_names_a_line_that_is_no_word() {
    let cli = Cli::fresh();
    for lexicon in ["fr", "en"] {
        let answers =
            cli.ok(&format!("motus answers --length 5 --level hard --lexicon {lexicon}"), "");
        let some: Vec<_> = answers.lines().step_by(40).collect();
        assert!(some.len() >= 5);
        let solved = cli.ok(&format!("motus solve --lexicon {lexicon}"), some.join("\r\n"));
        assert_eq!(solved.lines().map(|line| &line[line.len() - 5..]).collect::<Vec<_>>(), some);
    }
    assert!(cli.refusal("motus solve", "carton\nxxxxxx\n").contains("ligne 2"));
}

#[test]
fn a_piped_solo_game_shows_marks_then_the_meaning_the_review_and_the_squares() {
    let cli = Cli::fresh();
    let outcome =
        cli.run("play motus --players Anna --answers élève", "chat\nexxxx\nmotus\népées\nELEVE\n");
    for cause in ["n’a pas 5 lettres", "pas dans le dictionnaire", "ne commence pas par E"] {
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
    for shown in ["E-Ee-", "élève", "solveur : E", "🟥🟦🟥🟡🟦"] {
        assert!(outcome.stdout.contains(shown), "{}", outcome.stdout);
    }
    assert_eq!(cli.json("games --json")[0]["moves"], 2);
}

#[test]
fn a_piped_duel_goes_from_grid_to_grid_with_words_alone() {
    let cli = Cli::fresh();
    let shown = cli.ok("play motus --players Anna,Bilal --answers CARTON,MAISON", "chat\ncarton\n");
    assert!(
        shown.contains("Lettre bonus : A") && shown.contains("M.....") && !shown.contains("MAISON")
    );
    cli.ok("resume", "maison\n");
    let game = &cli.json("games --json")[0];
    assert_eq!((&game["scores"], &game["winners"]), (&json!([0, 100]), &json!(["Bilal"])));
}

#[test]
fn a_word_list_gives_the_answers_and_judges_the_tries() {
    let cli = Cli::fresh();
    std::fs::write(cli.folder().join("mine.txt"), "zorglub\nspirou\n").unwrap();
    let outcome =
        cli.run("play motus --players Anna --length 7 --lexicon mine.txt", "zoologe\nzorglub\n");
    assert!(outcome.stderr.contains("ZOOLOGE n’est pas") && outcome.stdout.contains("Gagné"));
}

#[cfg(unix)]
mod full_screen {
    use crate::Cli;
    use crate::pty::Pty;

    #[test]
    fn the_first_letter_is_not_doubled_and_accents_fold() {
        let cli = Cli::fresh();
        let mut pty = Pty::start(
            &cli,
            "play motus --players Anna --answers ELEVE --forms mixed --lexicon fr",
        );
        pty.sees(" E   _   _   _   _").press("épéez\x7fs\r").sees("[E]  P  [E] (E)  S");
        pty.sees(" E   _   e   _   _").press("l ve\r").sees("Anna a trouvé ELEVE.").sees("solveur");
        pty.press("\x03").ends_cleanly();
        pty.sees("🟥");
    }

    #[test]
    fn the_countdown_passes_the_hand_and_waits_for_the_next_player() {
        let cli = Cli::fresh();
        let duel = "play motus --players Anna,Bilal --answers CARTON --forms mixed --lexicon fr --seconds 1";
        let mut pty = Pty::start(&cli, duel);
        pty.sees("À Anna de jouer").press("\r").sees("temps écoulé").sees("À Bilal de jouer");
        pty.sees("Lettre bonus : A").sees("━ 1 s").press("\x03").ends_cleanly();
    }
}
