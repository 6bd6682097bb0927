//! How levels 1 and 2 play. `--nocapture` prints their habits and their words.

use mallette_game::{Budget, Context, Game, Seat, seeded};
use mallette_lexicon::{Frequency, Language, Lexicon, LexiconId};
use mallette_scrabble::{Deed, End, Options, Scrabble, View};

fn game_between(level: u8, language: Language, seed: u64) -> View {
    let (lexicon, rng) = (Lexicon::builtin(language), &mut seeded(seed));
    let options = Options { lexicon: LexiconId::Builtin(language), ..Options::default() };
    let context = &mut Context { rng, knowledge: &lexicon, elapsed_ms: 0 };
    let mut game = Scrabble::start(&Scrabble::deal(&options, 2, context).unwrap()).unwrap();
    while let [seat] = *game.status().awaited() {
        let view = game.view(Some(seat).into());
        let action =
            Scrabble::bot(&view, level, &lexicon, context.rng, &Budget::counted(0)).unwrap();
        game.apply(&game.decide(seat, &action, context).unwrap()).unwrap();
    }
    game.view(Some(Seat(0)).into())
}

#[test]
fn beginners_lay_everyday_words_of_several_tiles_keep_blanks_and_finish_their_games() {
    let games: u64 = std::env::var("MALLETTE_SEEDS").map_or(20, |seeds| seeds.parse().unwrap());
    let mut faults = Vec::new();
    for (language, level, target) in [
        (Language::Fr, 1, 170),
        (Language::Fr, 2, 250),
        (Language::En, 1, 170),
        (Language::En, 2, 250),
    ] {
        let views: Vec<_> = (0..games).map(|seed| game_between(level, language, seed)).collect();
        let turns = || views.iter().flat_map(|view| &view.turns);
        let plays: Vec<_> = turns().filter_map(|turn| turn.play()).collect();
        let words: Vec<_> = plays.iter().map(|play| play.main.folded()).collect();
        let singles =
            plays.iter().filter(|play| play.tiles.rack().len() == 1).count() * 100 / plays.len();
        let exchanges = turns().filter(|turn| matches!(turn.deed, Deed::Exchanged { .. })).count();
        let stalled =
            views.iter().filter(|view| !matches!(view.end, Some(End::WentOut { .. }))).count()
                as u64;
        let points: i32 =
            views.iter().flat_map(|view| &view.players).map(|player| player.score).sum();
        let mean = points / (2 * games as i32);
        println!(
            "{language:?} {level}: mean {mean}, {singles}% single tiles, {exchanges} exchanges, {stalled} of {games} stalled"
        );
        println!("{}", words[..200].join(" "));

        let lexicon = Lexicon::builtin(language);
        assert!(
            words
                .iter()
                .all(|word| word.len() == 2 || lexicon.usage(word).frequency >= Frequency(22))
        );
        faults.extend(
            (!((mean - target).abs() <= 20
                && singles <= 20
                && exchanges > 0
                && 3 * stalled <= games))
                .then_some((language, level)),
        );
    }
    assert_eq!(faults, []);
}
