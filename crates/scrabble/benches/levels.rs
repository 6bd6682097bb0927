//! Plays the levels against each other, in paired games: `cargo bench --bench levels`, or one match
//! with `-- fr|en LEVEL LEVEL GAMES [NODES]`, several of them separated by `+`.

use std::time::Instant;

use mallette_lexicon::{Language, Lexicon};
use mallette_scrabble::bot::{Match, Tally};

const LADDER: [&str; 10] = [
    "1 1 300",
    "2 2 300",
    "3 3 300",
    "4 4 300",
    "2 1 300",
    "3 2 300",
    "4 3 300",
    "5 4 300",
    "5 greedy 4000",
    "6 5 20 5000",
];

fn play(line: &str) -> Option<()> {
    let [name, first, second, games, nodes @ ..] = &line.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let language = if *name == "en" { Language::En } else { Language::Fr };
    let contest = Match {
        levels: [first.parse().ok()?, second.parse().ok()?],
        lexicon: &Lexicon::builtin(language),
        set: language.into(),
        seed: 1,
        nodes: nodes.first().unwrap_or(&"0").parse().ok()?,
    };
    let start = Instant::now();
    let tally = Tally((0..games.parse().ok()?).map(|game| contest.play(game).unwrap()).collect());
    let ((rate, margin), [a, b]) = (tally.win_rate(), tally.means());
    let (rate, margin) = (100.0 * rate, 100.0 * margin);
    println!(
        "{line:<20} wins {rate:.1}% ± {margin:.1}, means {a:.0} and {b:.0}, in {:.1?}",
        start.elapsed()
    );
    Some(())
}

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let ladder = ["fr", "en"].map(|name| LADDER.map(|line| format!("{name} {line}")).join("+"));
    for line in if asked.is_empty() { ladder.join("+") } else { asked.join(" ") }.split('+') {
        if play(line.trim()).is_none() {
            eprintln!("expected fr|en LEVEL LEVEL GAMES [NODES], not: {line}");
        }
    }
}
