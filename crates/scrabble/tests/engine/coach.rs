use mallette_game::{Game, Seat, Viewer};
use mallette_lexicon::Lexicon;
use mallette_scrabble::coach::{Advice, Grade, Question, answer, outline, review};
use mallette_scrabble::{Action, Deed, Options, Play, Refusal, Scrabble, View};

use crate::table::{act, deal, french, played, public};

const ANNA: Seat = Seat(0);

fn holding(rack: &str, lexicon: &Lexicon) -> Scrabble {
    deal(&Options { bag: Some(rack.into()), ..Options::default() }, 2, lexicon, 1)
}

fn hinted(rack: &str, lexicon: &Lexicon) -> View {
    let mut game = holding(rack, lexicon);
    act(&mut game, ANNA, &Action::Hint, lexicon);
    game.view(Viewer::Seat(ANNA))
}

fn five_words() -> Lexicon {
    Lexicon::from_words(["COURIR", "PIED", "DEPIT", "TAPIR", "MARCHER"])
}

#[test]
fn the_coach_is_silent_until_a_hint_is_taken_and_reviews_only_a_finished_game() {
    let view = holding("PIDETAR", &five_words()).view(Viewer::Seat(ANNA));
    for question in [Question::Hint, Question::RackWords, Question::Places { word: "PIED".into() }]
    {
        assert_eq!(answer(&view, &question, &five_words()), Err(Refusal::NoHintTaken));
    }
    for question in [Question::Outline, Question::Review { moment: 0 }] {
        assert_eq!(answer(&view, &question, &five_words()), Err(Refusal::GameNotOver));
    }
}

#[test]
fn hints_give_the_top_play_the_racks_words_and_each_place_of_a_word() {
    let (lexicon, view) = (five_words(), hinted("PIDETAR", &five_words()));
    let ask = |question| answer(&view, &question, &lexicon);
    let Ok(Advice::Hint { play: Some(play) }) = ask(Question::Hint) else { panic!("no hint") };
    assert_eq!((play.main.word.as_str(), play.score), ("DEPIT", 20));

    let Ok(Advice::RackWords { words, more: 0 }) = ask(Question::RackWords) else {
        panic!("no words")
    };
    assert!(words.iter().map(|w| (w.word.as_str(), w.value)).eq([
        ("DEPIT", 8),
        ("PIED", 7),
        ("TAPIR", 7)
    ]));

    let places = |word: &str| ask(Question::Places { word: word.into() });
    let Ok(Advice::Places { plays }) = places("dépit") else { panic!("no places") };
    assert_eq!((plays.len(), plays[0].score, plays[9].score), (10, 20, 16));
    assert_eq!(places("marcher"), Ok(Advice::Places { plays: vec![] }));
    assert_eq!(places("pie"), Err(Refusal::NotInDictionary { words: vec!["PIE".into()] }));
}

#[test]
fn hints_skip_unkind_words_and_follow_the_games_rulings() {
    let lexicon = Lexicon::from_words(["SALOPES", "SALES", "SEL"]);
    let mut game = holding("SALOPES", &lexicon);
    act(&mut game, ANNA, &Action::Hint, &lexicon);
    for (word, valid, expected) in
        [("SEL", true, "SALES"), ("SALES", false, "SEL"), ("LOPS", true, "LOPS")]
    {
        act(&mut game, ANNA, &Action::Rule { words: vec![word.into()], valid }, &lexicon);
        let advice = answer(&game.view(Viewer::Seat(ANNA)), &Question::Hint, &lexicon);
        assert!(
            matches!(advice, Ok(Advice::Hint { play: Some(play) }) if play.main.word == expected)
        );
    }
}

#[test]
fn a_review_names_the_missed_scrabble_and_the_tiles_kept() {
    let lexicon = Lexicon::from_words(["PIED", "DEPIT", "PARTIED"]);
    let mut game = holding("PIDETAR", &lexicon);
    let tiles = "8H PIED".parse::<Play>().unwrap().placement(&public(&game).board).unwrap();
    act(&mut game, ANNA, &Action::play(tiles), &lexicon);
    act(&mut game, Seat(1), &Action::Resign, &lexicon);
    let view = public(&game);
    let moments = outline(&view);
    let first = review(&view, &moments[0], &lexicon).unwrap();
    assert_eq!((first.scored, first.reachable, first.grade), (14, 76, Some(Grade::Poor)));
    assert!(first.missed_scrabbles.iter().map(|play| &play.main.word).eq(["PARTIED"]));
    assert_eq!(first.played.unwrap().kept.to_string(), "ART");
    assert!(matches!(&first.best[0].deed, Deed::Played { play } if play.score == 76));
    assert_eq!(review(&view, &moments[1], &lexicon), None);
}

#[test]
fn the_review_agrees_with_level_5_and_finds_fault_with_level_1() {
    for duplicate in [false, true] {
        let view =
            public(&played(&Options { duplicate, ..Options::default() }, &[5, 1], &french(), 2));
        let (moments, mut losses) = (outline(&view), [0, 0]);
        for moment in &moments {
            assert!(
                moment
                    .turn
                    .play()
                    .is_none_or(|play| moment.board.score(&play.tiles, view.tiles).is_ok())
            );
            losses[moment.turn.seat.index()] +=
                review(&view, moment, &french()).map_or(0, |r| r.loss);
        }
        assert!(losses[0] == 0 && losses[1] > 100, "{losses:?}");
        assert!(
            view.players.iter().map(|player| &player.score).eq(&moments.last().unwrap().totals)
        );
    }
}
