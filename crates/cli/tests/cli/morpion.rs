use serde_json::json;

use crate::Cli;

#[test]
fn solve_prints_the_known_values() {
    let cli = Cli::fresh();
    for (size, align, value) in [(3, 3, "draw"), (4, 3, "x"), (4, 4, "draw"), (5, 3, "x")] {
        assert_eq!(
            cli.ok(&format!("morpion solve --size {size} --align {align}"), "").trim(),
            value
        );
    }
    assert!(cli.refusal("morpion solve --size 4 --align 5", "").contains("de 3 à 4"));
}

#[test]
fn a_pipe_plays_rows_and_columns_and_shows_the_winning_line() {
    let cli = Cli::fresh();
    let moves = "1 1\n0 1\n5 1\n7\nundo\n2 1\n1 2\n2,2\n1 3\n";
    let outcome = cli.run("play morpion --players Anna,Bilal --size 4 --align 3", moves);
    assert_eq!(outcome.stderr.matches("n’est pas une case").count(), 3);
    assert!(outcome.stdout.contains("*X*│*X*│*X*│ ·"), "{}", outcome.stdout);
    assert_eq!(cli.json("games --json")[0]["winners"], json!(["Anna"]));
}

#[cfg(unix)]
mod full_screen {
    use crate::Cli;
    use crate::pty::Pty;

    const TWO_PEOPLE: &str = "play morpion --players Anna,Bilal --size 3";

    #[test]
    fn digits_and_arrows_play_at_once_in_colour_and_the_other_player_starts_the_rematch() {
        let cli = Cli::fresh();
        let mut pty = Pty::start(&cli, TWO_PEOPLE);
        pty.sees("▶ X Anna").press("7").sees("[X]│ · │ ·");
        assert_ne!(pty.screen().cell(5, 5).unwrap().fgcolor(), vt100::Color::Default);
        pty.press("7").sees("Cette case est prise.").sees("▶ O Bilal");
        pty.press("\x1b[B\r").sees("[O]│ · │ ·").press("859").sees("Anna gagne");
        pty.sees("*X*│*X*│*X*").press("r").sees("▶ X Bilal");
        pty.press("?").sees("pavé numérique").press("\r").sees("▶ X Bilal");
        pty.press("\x1b").ends_cleanly();
    }

    #[test]
    fn ctrl_c_or_a_signal_restores_the_terminal_and_keeps_the_game() {
        let cli = Cli::fresh();
        Pty::start(&cli, TWO_PEOPLE)
            .sees("▶ X")
            .press("5")
            .sees("[X]")
            .press("\x03")
            .ends_cleanly();
        Pty::start(&cli, "resume").sees("▶ O").press("1").sees("[O]").terminate().ends_cleanly();
        assert_eq!(cli.json("games --json")[0]["moves"], 2);
    }

    #[test]
    fn a_key_pressed_while_the_bot_thinks_is_kept_and_undo_takes_back_both_moves() {
        let cli = Cli::fresh();
        let mut pty = Pty::start(&cli, "play morpion --players Anna,bot:3 --size 3");
        pty.sees("▶ X Anna").press("5u").sees("[X]").sees("[·]").press("\x03").ends_cleanly();
        assert_eq!(cli.json("games --json")[0]["moves"], 0);
    }
}
