use crate::Cli;

const GRID: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn play(flags: &str) -> String {
    format!("play sudoku --players Anna --grid {GRID} {flags}")
}

#[test]
fn typing_every_digit_wins_and_a_refused_line_costs_nothing() {
    let cli = Cli::fresh();
    let empty = GRID.char_indices().filter(|(_, cell)| *cell == '.');
    let moves = empty.map(|(n, _)| format!("{} {} {}\n", n / 9 + 1, n % 9 + 1, &SOLUTION[n..=n]));
    let outcome = cli.run(&play(""), format!("1 1 9\n10 1 1\nbof\n{}", moves.collect::<String>()));
    assert!(outcome.stdout.contains("3/3 · à remplir : 0") && outcome.stdout.contains("Gagné"));
    for cause in ["L1C1 est pleine", "chacun de 1 à 9", "n’est pas compris"] {
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
    let game = &cli.json("games --json")[0];
    assert_eq!((game["moves"].as_u64(), game["winners"][0].as_str()), (Some(51), Some("Anna")));
}

#[test]
fn three_wrong_digits_lose_and_the_player_may_then_see_the_solution_or_go_on() {
    let cli = Cli::fresh();
    let shown = cli.ok(&play(""), "1 3 4\n1 4 1\n1 4 2\n1 4 3\n");
    assert!(shown.contains("2 ne va pas en L1C4") && shown.ends_with("Perdu.\n"), "{shown}");
    let id = cli.json("games --json")[0]["id"].clone();
    let shown = cli.ok(&format!("resume {id}"), "solution\ncontinuer\n1 4 6\n");
    assert!(shown.contains("│ 5  3  4 │ 6  7  8 │") && shown.contains("│ 5  3  4 │ 6  7  · │"));
}

#[test]
fn candidates_are_listed_only_when_asked_for() {
    assert!(Cli::fresh().ok(&play("--candidates on"), "").contains("L1C3 124  L1C4 26"));
    assert!(!Cli::fresh().ok(&play("--candidates off"), "").contains("L1C3"));
}

#[test]
fn a_hint_is_worded_then_applied() {
    let shown = Cli::fresh().ok(&play("--lang en"), "hint\napply\n");
    assert!(shown.contains("The 8 has one place left in block 2. Place 8 in R1C6."), "{shown}");
    assert!(shown.contains("│ ·  7  8 │"));
}

#[test]
fn a_grid_that_cannot_be_played_is_refused_with_its_cause() {
    let refusal = |grid: String| Cli::fresh().refusal(&format!("play sudoku --grid {grid}"), "");
    assert!(refusal(GRID.replacen('.', "5", 1)).contains("se répète en L1C1, L1C3"));
    assert!(refusal(".".repeat(81)).contains("plusieurs solutions"));
    assert!(refusal(GRID[1..].to_owned()).contains("celle-ci en a 80"));
}

#[test]
fn solve_and_rate_answer_each_grid_and_name_the_line_of_a_bad_one() {
    let cli = Cli::fresh();
    let grids = format!("{GRID}\r\n\r\n{}\n{}\n", GRID.replacen('.', "1", 1), "0".repeat(81));
    assert_eq!(cli.ok("sudoku solve", &grids), format!("{SOLUTION}\nnone\nmultiple\n"));
    assert_eq!(cli.ok("sudoku rate", &grids), "1.2\thidden single\n-\tunsolved\n-\tunsolved\n");
    assert!(cli.refusal("sudoku solve", format!("{grids}{GRID}1\n")).contains("ligne 5"));
}

#[test]
fn generate_repeats_with_a_seed_and_not_without() {
    let cli = Cli::fresh();
    let grids = cli.ok("sudoku generate --level hard --count 3 --seed 1", "");
    assert_eq!(grids, cli.ok("sudoku generate --level hard --count 3 --seed 1", ""));
    assert_eq!(grids.lines().map(|grid| grid.matches('.').count()).collect::<Vec<_>>(), [52; 3]);
    assert_ne!(
        cli.ok("sudoku generate --level easy", ""),
        cli.ok("sudoku generate --level easy", "")
    );
}

#[cfg(unix)]
#[test]
fn on_a_terminal_arrows_wrap_digits_play_and_a_hint_comes_in_stages() {
    let cli = Cli::fresh();
    let mut pty = crate::pty::Pty::start(&cli, &play("--candidates on"));
    pty.sees("Trois cœurs").press("\r").sees("Possibles : 1 2 4");
    pty.press("1").sees("2/3").press("n2n").sees("Notes : 2").press("4").sees(" 3 [4]");
    pty.sees("Cette case est pleine.").press("\x1b[A").sees("L9C3");
    let shade = |row, column| pty.screen().cell(row, column).unwrap().bgcolor();
    assert_ne!(shade(4, 15), shade(4, 25));
    pty.press("h").sees("Regardez le bloc 1.").press("h").sees("une seule place");
    pty.press("h").sees("L3C1.").press("h").sees("[1] 9");
    pty.press("p").sees("En pause").press("\r").sees("[1] 9").press("xx").sees("Perdu.");
    pty.press("a").sees("3/3").press("\x03").ends_cleanly();
}
