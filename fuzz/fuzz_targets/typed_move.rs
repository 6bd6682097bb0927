//! Lines typed in each game's terminal loop.
#![no_main]

use mallette_app::GameId;
use mallette_cli::Console;
use mallette_cli::games::Terminal;
use mallette_cli::play::Play;

/// These start a search of a second or so, and read nothing that other words do not.
const SEARCHES: [&str; 6] = ["hint", "indice", "review", "bilan", "words", "mots"];

fn type_in<G: Terminal>(id: u32, lines: &str, console: &Console) {
    let mut play = Play::<G>::open(GameId(id), console).unwrap();
    play.unpause().unwrap();
    for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()).take(4) {
        if G::typed(line, &mut play).is_ok() {
            G::draw(&play);
        }
    }
}

libfuzzer_sys::fuzz_target!(|lines: &str| {
    if SEARCHES.iter().any(|word| lines.to_lowercase().contains(word)) {
        return;
    }
    mallette_fuzz::with_device(|console, _| {
        type_in::<mallette_scrabble::Scrabble>(1, lines, console);
        type_in::<mallette_motus::Motus>(2, lines, console);
        type_in::<mallette_sudoku::Sudoku>(3, lines, console);
        type_in::<mallette_chess::Chess>(4, lines, console);
        type_in::<mallette_morpion::Morpion>(5, lines, console);
    });
});
