//! Lines typed in each game's terminal loop.
#![no_main]

use mallette_app::GameId;
use mallette_app::games::KINDS;
use mallette_cli::games::entry;

/// These start a search of a second or so, and read nothing that other words do not.
const SEARCHES: [&str; 6] = ["hint", "indice", "review", "bilan", "words", "mots"];

libfuzzer_sys::fuzz_target!(|lines: &str| {
    if SEARCHES.iter().any(|word| lines.to_lowercase().contains(word)) {
        return;
    }
    mallette_fuzz::with_device(|console, _| {
        for (id, kind) in (1..).zip(KINDS) {
            for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()).take(4) {
                (entry(kind.id).unwrap().type_line)(GameId(id), line, console).ok();
            }
        }
    });
});
