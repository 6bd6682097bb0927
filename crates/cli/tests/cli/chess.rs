use serde_json::json;

use crate::Cli;

const TWO_PEOPLE: &str = "play chess --players Anna,Bilal";

#[test]
fn a_pipe_plays_in_french_letters_to_a_mate_that_is_reviewed_and_exported() {
    let cli = Cli::fresh();
    let outcome =
        cli.run(TWO_PEOPLE, "e4\ne7e5\nNf3\nFc4\ncc6\na3\nannuler\nDh5\nf7f5\nCf6\nDxf7\n");
    assert!(outcome.stderr.contains("« Nf3 » n’est pas un coup"), "{}", outcome.stderr);
    assert!(outcome.stderr.contains("votre roi serait en échec"));
    assert!(outcome.stdout.contains("Échec et mat. Anna gagne !"));
    assert_eq!(cli.json("games --json")[0]["winners"], json!(["Anna"]));
    assert!(cli.ok("resume 1", "bilan\n").contains("Gaffe. La dame fait mat en f7. Mieux : "));

    cli.ok("export 1 game.pgn", "");
    let written = std::fs::read_to_string(cli.folder().join("game.pgn")).unwrap();
    assert!(written.contains("[White \"Anna\"]"));
    assert!(written.ends_with("\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"), "{written}");
    let other = Cli::fresh();
    other.ok("import -", written);
    assert_eq!(other.json("games --json")[0]["moves"], 7);
}

#[test]
fn naming_a_square_shows_its_piece_and_its_moves() {
    let shown = Cli::fresh().ok(&format!("--lang en {TWO_PEOPLE}"), "g1\n");
    assert!(shown.contains("3  ·  ·  ·  ·  · (·) · (·)") && shown.contains("B [N] R"), "{shown}");
    assert!(shown.contains("Nf3 Nh3"));
}

#[test]
fn a_draw_is_offered_and_accepted() {
    let shown = Cli::fresh().ok(TWO_PEOPLE, "e4\nnulle\nrefuser\ne5\nnulle\naccepter\n");
    assert!(shown.contains("Anna refuse la nulle.") && shown.contains("D’un commun accord."));
}

#[test]
fn a_seeded_game_between_bots_repeats() {
    let play = || Cli::fresh().ok("play chess --players bot:1,bot:3 --seed 4", "");
    assert_eq!(play(), play());
}

#[test]
fn pgn_reports_a_bad_game_and_reads_the_next() {
    let outcome = Cli::fresh().run("--lang en chess pgn", "1. e4 e5 2. Ke3 *\n1. Cf3 *\n");
    assert_eq!(outcome.status, Some(1));
    assert!(
        outcome.stderr.contains("Game 1, line 1: move 2. “Ke3” is illegal"),
        "{}",
        outcome.stderr
    );
    assert_eq!(outcome.stdout, "1\trnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1\n");
}

#[test]
fn a_game_with_two_readings_is_never_read_silently() {
    let (cli, text) = (Cli::fresh(), "[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]\n1. Rd1 *");
    let told = cli.run("chess pgn", text);
    assert!(told.stdout.contains("3RK3") && told.stderr.contains("--letters fr"));
    assert!(cli.ok("chess pgn --letters fr", text).contains("R2K4"));
    cli.refusal("import -", text);
}

#[test]
fn an_imported_position_can_be_played_on() {
    let cli = Cli::fresh();
    assert!(cli.refusal("import -", "6k1/5ppp/8/8/8/8/8/R7 w - - 0 1").contains("un roi par camp"));
    cli.ok("import -", "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\n");
    assert!(cli.ok("resume 1", "Ta8\n").contains("Échec et mat."));
}

#[test]
fn uci_counts_searches_and_stops() {
    let script = "uci\nsetoption name Level value 8\nposition startpos moves e2e4\ngo perft 3\n\
        position fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 120 90\ngo movetime 5000\n\
        position startpos\ngo infinite\nisready\nstop\nposition startpos moves e2e5\ngo\n";
    let said = Cli::fresh().ok("chess uci", script);
    for expected in [
        "uciok",
        "Nodes searched: 13160",
        "score mate 1",
        "bestmove a1a8",
        "readyok",
        "illegal move",
    ] {
        assert!(said.contains(expected), "{expected}: {said}");
    }
    assert_eq!(said.matches("bestmove").count(), 3);
}

#[test]
fn uci_skips_unknown_words_and_reads_names_with_spaces() {
    let script = "joho isready\ndebug on\nregister later\nsetoption name Clear Hash\n\
        position startpos\ngo ponder wtime 1000 btime 1000\nponderhit\n";
    let said = Cli::fresh().ok("chess uci", script);
    assert!(said.starts_with("readyok\ninfo string no option"), "{said}");
    assert!(said.contains("Clear Hash") && !said.contains("unknown"), "{said}");
    assert_eq!(said.matches("bestmove").count(), 1);
}

#[test]
fn the_tutorial_prints_every_lesson() {
    let text = Cli::fresh().ok("--lang en chess tutorial", "");
    assert!(text.contains("1. The rook") && text.contains("13. En passant"));
}

#[cfg(unix)]
#[test]
fn on_a_terminal_the_piece_is_yellow_and_its_moves_are_blue() {
    let cli = Cli::fresh();
    let mut pty = crate::pty::Pty::start(&cli, &format!("{TWO_PEOPLE} --clock 0"));
    pty.sees("Anna >").press("g1\r").sees("Cf3 Ch3");
    let screen = pty.screen();
    let (rows, columns) = screen.size();
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let cells: Vec<_> = cells.filter_map(|(row, column)| screen.cell(row, column)).collect();
    let colour = |sign| cells.iter().rfind(|cell| cell.contents() == sign).unwrap().bgcolor();
    assert_eq!([colour("["), colour("(")], [vt100::Color::Idx(11), vt100::Color::Idx(12)]);
}
