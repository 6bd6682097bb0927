//! Plays the solver against every answer, beside a peer that tries the commonest word that fits,
//! then the bot levels against one another. The argument `forms` adds the other two dictionaries.

use std::time::{Duration, Instant};

use mallette_game::{Budget, Context, Game, Viewer, seeded};
use mallette_lexicon::{Language, Lexicon};
use mallette_motus::{
    Forms, Knowledge, LENGTHS, Level, Motus, Options, Solver, TRIES, Word, answers,
};

fn main() {
    let every_form = std::env::args().any(|argument| argument == "forms");
    for language in [Language::Fr, Language::En] {
        for forms in
            [Forms::Mixed, Forms::Base, Forms::All].into_iter().take(if every_form { 3 } else { 1 })
        {
            println!("{language:?}, {forms:?}: length, mean tries, peer's mean, slowest first try");
            LENGTHS.for_each(|length| solve_all(&Lexicon::builtin(language), forms, length));
        }
    }
    for levels in [[2, 1], [3, 2], [3, 1]] {
        println!("levels {levels:?}: words found in 200 grids {:?}", duels(levels));
    }
}

fn solve_all(lexicon: &Lexicon, forms: Forms, length: u8) {
    let mut pool = Level::ALL.map(|level| answers(lexicon, length, level, forms)).concat();
    pool.sort();
    let (mut total, mut peer_total, mut slowest, mut missed) = (0, 0, Duration::ZERO, Vec::new());
    for group in pool.chunk_by(|a, b| a.first_letter() == b.first_letter()) {
        let start = Instant::now();
        let solver = Solver::new(lexicon, forms, group[0].first_letter(), length);
        let opening = solver.best_try(TRIES);
        slowest = slowest.max(start.elapsed());
        let by_frequency = commonest_first(lexicon, forms, group[0]);
        for &answer in group {
            let tries = solver.play(answer, opening);
            total += tries.len();
            peer_total += peer(by_frequency.clone(), answer);
            if tries.len() > TRIES.into() || tries.last() != Some(&answer) {
                missed.push(answer);
            }
        }
    }
    let [mean, peer] = [total, peer_total].map(|sum| sum as f64 / pool.len() as f64);
    println!("{length:>4}  {mean:.3}  {peer:.3}  {slowest:>8.1?}  not within six: {missed:?}");
}

fn commonest_first(lexicon: &Lexicon, forms: Forms, like: Word) -> Vec<Word> {
    let mut entries = lexicon.entries(&like.as_str()[..1], like.length().into());
    entries.sort_by_key(|entry| {
        let usage = &entry.usage;
        let rank = if forms == Forms::All { usage.frequency } else { usage.lemma_frequency };
        std::cmp::Reverse((usage.base_form || forms == Forms::All, rank.0))
    });
    entries.iter().filter_map(|entry| Word::parse(&entry.word)).collect()
}

fn peer(mut words: Vec<Word>, answer: Word) -> usize {
    let mut tries = 1;
    while words[0] != answer {
        let (tried, marks) = (words[0], answer.mark(words[0]));
        words.retain(|word| word.mark(tried) == marks);
        tries += 1;
    }
    tries
}

/// The start alternates, so each level opens half of the grids.
fn duels(levels: [u8; 2]) -> [i32; 2] {
    let knowledge = &Knowledge::new(Lexicon::builtin(Language::Fr));
    let context = &mut Context { rng: &mut seeded(0), knowledge, elapsed_ms: 0 };
    let options =
        Options { grids: 50, alternate: true, level: Level::Medium, ..Options::default() };
    let mut found = [0; 2];
    for _ in 0..4 {
        let mut game = Motus::start(&Motus::deal(&options, 2, context).unwrap()).unwrap();
        while let Some(&seat) = game.status().awaited().first() {
            let (view, level) = (game.view(Viewer::Seat(seat)), levels[seat.index()]);
            let action = Motus::bot(&view, level, knowledge, context.rng, &Budget::counted(0));
            game.apply(&game.decide(seat, &action.unwrap(), context).unwrap()).unwrap();
        }
        found.iter_mut().zip(game.standing().scores).for_each(|(sum, score)| *sum += score / 50);
    }
    found
}
