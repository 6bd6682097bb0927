use std::collections::HashSet;

use mallette_game::{Budget, Context, Game, Seat, Viewer, seeded};
use mallette_lexicon::{HouseWords, Language, Lexicon};
use mallette_motus::*;

fn deal(options: &Options, seats: u8, knowledge: &Knowledge, seed: u64) -> Result<Setup, Refusal> {
    Motus::deal(options, seats, &mut Context { rng: &mut seeded(seed), knowledge, elapsed_ms: 0 })
}

fn french() -> Lexicon {
    Lexicon::builtin(Language::Fr)
}

#[test]
fn each_length_and_level_has_200_answers_of_its_own_and_none_is_unkind() {
    for lexicon in [Language::Fr, Language::En].map(Lexicon::builtin) {
        for forms in [Forms::Mixed, Forms::All] {
            let mut seen = HashSet::new();
            for (length, level) in LENGTHS.flat_map(|n| Level::ALL.map(|level| (n, level))) {
                let pool = answers(&lexicon, length, level, forms);
                assert!(pool.len() >= 200, "{length} {level:?}");
                for word in pool {
                    let usage = lexicon.usage(word.as_str());
                    assert!(seen.insert(word) && !usage.unkind, "{word}");
                    assert!(usage.lemma_frequency.max(usage.frequency).0 > 0, "{word} is unknown");
                    assert!(usage.base_form || forms == Forms::All, "{word}");
                }
            }
        }
    }
}

#[test]
fn no_answer_comes_back_until_the_pool_is_used_up() {
    let options = Options { length: 5, grids: 50, ..Options::default() };
    let pool = answers(&french(), 5, options.level, options.forms);
    let (mut knowledge, mut had) = (Knowledge::new(french()), Vec::<Word>::new());
    while had.len() < 2 * pool.len() {
        let drawn = deal(&options, 2, &knowledge, had.len() as u64).unwrap().answers;
        had.extend(&drawn);
        knowledge = knowledge.having_had(drawn);
    }
    for round in had.chunks_exact_mut(pool.len()) {
        round.sort();
        assert_eq!(round, pool);
    }
}

#[test]
fn a_tiny_list_gives_answers_at_every_level_or_says_that_it_has_none() {
    let knowledge = Knowledge::new(Lexicon::from_words(["ZORGLUB".to_owned()]));
    for level in Level::ALL {
        let setup = deal(&Options { level, ..Options::default() }, 1, &knowledge, 0).unwrap();
        assert_eq!(setup.answers[0].as_str(), "ZORGLUB");
    }
    let options = Options { length: 5, ..Options::default() };
    assert_eq!(deal(&options, 1, &knowledge, 0), Err(Refusal::NoAnswers { length: 5 }));
}

#[test]
fn a_banned_word_is_no_answer_and_an_accepted_one_is_a_valid_try() {
    let house = HouseWords { accepted: ["MZZZZZ".into()].into(), banned: ["MAISON".into()].into() };
    let lexicon = french().with_house_words(&house);
    let has_maison = |lexicon: &Lexicon| {
        answers(lexicon, 6, Level::Easy, Forms::Mixed).iter().any(|word| word.as_str() == "MAISON")
    };
    assert!(has_maison(&french()) && !has_maison(&lexicon));

    let knowledge = Knowledge::new(lexicon.clone());
    let options = Options { answers: vec!["MOTEUR".into()], ..Options::default() };
    let game = Motus::start(&deal(&options, 1, &knowledge, 0).unwrap()).unwrap();
    let context = &mut Context { rng: &mut seeded(0), knowledge: &knowledge, elapsed_ms: 0 };
    let mut valid = |word: &str| game.decide(Seat(0), &Action::Try { word: word.into() }, context);
    assert!(valid("MZZZZZ").is_ok() && valid("MAISON").is_err());
}

#[test]
fn options_out_of_range_are_refused_with_their_cause() {
    let knowledge = Knowledge::new(french());
    let usual = Options::default;
    for (options, refusal) in [
        (Options { length: 11, ..usual() }, Refusal::BadLength { length: 11 }),
        (Options { grids: 0, ..usual() }, Refusal::BadGrids { most: 50 }),
        (Options { grids: 51, ..usual() }, Refusal::BadGrids { most: 50 }),
        (Options { seconds: 601, ..usual() }, Refusal::BadSeconds { most: 600 }),
        (
            Options { answers: vec!["MOT".into()], ..usual() },
            Refusal::BadAnswer { word: "MOT".into() },
        ),
    ] {
        assert_eq!(deal(&options, 2, &knowledge, 0), Err(refusal));
    }
}

#[test]
fn the_solver_finds_a_rhyming_family_and_a_conjugation_within_six_tries() {
    for answer in ["PASSER", "PAVER", "MARIAGE", "CHANTIONS", "RATURE"] {
        let answer = Word::parse(answer).unwrap();
        let solver = Solver::new(&french(), Forms::Mixed, answer.first_letter(), answer.length());
        let tries = solver.play(answer, None);
        assert!(tries.len() <= 6 && tries.last() == Some(&answer), "{tries:?}");
    }
}

#[test]
fn each_bot_level_needs_fewer_tries_than_the_one_below() {
    let knowledge = Knowledge::new(french());
    let options = Options { length: 6, level: Level::Medium, ..Options::default() };
    let tries = [1, 2, 3].map(|level| {
        let grids = (0..40).map(|seed| {
            let mut game = Motus::start(&deal(&options, 1, &knowledge, seed).unwrap()).unwrap();
            let context =
                &mut Context { rng: &mut seeded(seed), knowledge: &knowledge, elapsed_ms: 0 };
            while !game.status().is_over() {
                let view = game.view(Viewer::Public);
                let action = Motus::bot(&view, level, &knowledge, context.rng, &Budget::counted(0));
                game.apply(&game.decide(Seat(0), &action.unwrap(), context).unwrap()).unwrap();
            }
            game.standing().turns
        });
        grids.sum::<u32>()
    });
    assert!(tries[0] > tries[1] && tries[1] > tries[2], "{tries:?}");
}

#[test]
fn every_answer_is_fit_for_a_child_and_has_a_meaning_and_expert_ones_are_rarer() {
    use mallette_lexicon::{Language, Lexicon, define};
    use mallette_motus::{Forms, Level, answers, expert_answers};
    for language in Language::ALL {
        let lexicon = Lexicon::builtin(language);
        let pools = Level::ALL.map(|level| answers(&lexicon, 6, level, Forms::Mixed));
        let expert = expert_answers(&lexicon, 6, Forms::Mixed);
        assert!(expert.len() > 100 && expert.iter().all(|word| !pools[0].contains(word)));
        for word in pools.iter().flatten().chain(&expert).map(ToString::to_string) {
            assert!(
                !lexicon.is_unfit(&word) && !define(language, &word)[0].senses.is_empty(),
                "{word}"
            );
        }
    }
}
