use mallette_chess::{Action, Answer, Chess, Grade, Idea, Judgement, Query, Refusal, Role};
use mallette_game::{Budget, Game};

use crate::{WHITE, act, game, view};

fn ask(game: &Chess, query: Query) -> Result<Answer, Refusal> {
    Chess::answer(&view(game), &query, &(), &Budget::counted(40_000))
}

fn judge(game: &Chess, ply: u32, instead: Option<&str>) -> Judgement {
    match ask(game, Query::Judge { ply, instead: instead.map(|mv| mv.parse().unwrap()) }) {
        Ok(Answer::Judge { judgement }) => *judgement,
        other => panic!("{other:?}"),
    }
}

#[test]
fn no_help_is_given_to_a_game_that_does_not_count_it() {
    let mut game = game("", "e4 e5");
    assert_eq!(ask(&game, Query::Hint), Err(Refusal::HintNotTaken));
    assert_eq!(ask(&game, Query::Judge { ply: 0, instead: None }), Err(Refusal::HintNotTaken));
    act(&mut game, WHITE, Action::Hint).unwrap();
    assert!(ask(&game, Query::Hint).is_ok() && game.standing().assisted);
}

#[test]
fn a_hint_says_what_its_move_is_for() {
    for (fen, written, idea) in [
        ("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ta8#", Idea::Mates { moves: 1 }),
        ("4k3/ppp5/8/8/7q/8/PPP5/1K2B3 w", "Fxh4", Idea::Wins { role: Role::Queen }),
        ("q3k3/5ppp/8/3N4/8/8/5PPP/6K1 w", "Cc7+", Idea::Forks),
    ] {
        let mut game = game(fen, "");
        act(&mut game, WHITE, Action::Hint).unwrap();
        let Ok(Answer::Hint { advice }) = ask(&game, Query::Hint) else { panic!("no hint") };
        assert_eq!((&advice.best.fr[..], advice.idea), (written, idea));
    }
}

#[test]
fn the_review_finds_the_blunder_its_punishment_and_a_better_move() {
    let game = game("", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    let judged: Vec<_> = (0..7).map(|ply| judge(&game, ply, None)).collect();
    let blunder = &judged[5];
    assert_eq!((blunder.mark.grade, blunder.chance), (Grade::Blunder, 100));
    assert_eq!(blunder.reply.as_ref().unwrap().best.en, "Qxf7#");
    assert!(["g6", "Qe7", "Qf6"].contains(&&blunder.better.as_ref().unwrap().best.en[..]));
    assert!(judged[0].mark.grade <= Grade::Good && judged[6].mark.grade == Grade::Best);

    let marks = judged.iter().map(|judgement| judgement.mark).collect();
    let Ok(Answer::Tally { sides }) = ask(&game, Query::Tally { marks }) else {
        panic!("no tally")
    };
    assert_eq!((sides.white.blunders, sides.black.blunders), (0, 1));
    assert!(sides.white.accuracy > Some(80) && sides.black.accuracy < Some(60));
}

#[test]
fn any_good_enough_move_solves_a_mistake() {
    let game = game("", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    assert!(["g7g6", "d8e7"].iter().all(|mv| judge(&game, 5, Some(mv)).better.is_none()));
    assert!(judge(&game, 5, Some("a7a6")).better.is_some());
    assert_eq!(ask(&game, Query::Judge { ply: 7, instead: None }), Err(Refusal::NoSuchMove));
}
