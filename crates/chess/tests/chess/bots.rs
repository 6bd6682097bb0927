use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use mallette_chess::engine::{Engine, Level, Scope, Score, Thought};
use mallette_chess::{Action, BoardEnd, Cause, Chess, Line, Side, time_for_move};
use mallette_game::{Budget, Game, Rng, Viewer, seeded};
use rand::seq::IndexedRandom;

use crate::{WHITE, act, end, game, position, view};

fn analyse(line: &Line, nodes: u64) -> Thought {
    Engine::new(512).analyse(line, &Scope::default(), &Budget::counted(nodes)).unwrap()
}

fn bot(game: &Chess, level: u8, rng: &mut Rng) -> Action {
    let seat = game.status().awaited()[0];
    Chess::bot(&game.view(Viewer::Seat(seat)), level, &(), rng, &Budget::counted(30_000)).unwrap()
}

#[test]
fn the_engine_sacrifices_its_queen_to_mate() {
    let thought = analyse(&Line::new(position("r6k/6pp/7N/8/8/1Q6/8/6K1 w")), 50_000);
    assert_eq!(
        (thought.best.to_string(), thought.score),
        ("b3g8".into(), Score::Mate { moves: 2 })
    );
}

#[test]
fn the_engine_under_promotes_when_a_queen_would_stalemate() {
    let thought = analyse(&Line::new(position("8/5P1k/5K2/8/8/8/8/8 w")), 50_000);
    assert_eq!(thought.best.to_string(), "f7f8r");
}

#[test]
fn a_lost_side_takes_a_draw_by_repetition() {
    let game = game("1q5k/8/8/8/8/8/8/5N1K b", "Kh7 Kg1 Kh8 Kh1 Kh7 Kg1 Kh8");
    let thought = analyse(&view(&game).line().unwrap(), 20_000);
    assert_eq!((thought.best.to_string(), thought.score.centipawns()), ("g1h1".into(), 0));
}

#[test]
fn the_engine_moves_a_pawn_rather_than_reach_the_fiftieth_move() {
    let thought = analyse(&Line::new(position("7k/8/8/8/8/8/P7/K2Q4 w - - 99 90")), 20_000);
    assert_eq!(thought.best.from.to_string(), "a2");
}

#[test]
fn a_stopped_search_ends_at_once_with_a_legal_move() {
    let budget = Budget::timed(1).stopped_by(Arc::new(AtomicBool::new(true)));
    let line = Line::new(position("rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w"));
    let thought = Engine::new(64).analyse(&line, &Scope::default(), &budget).unwrap();
    assert!(thought.nodes < 25_000 && line.now().judge(thought.best).is_ok());
}

#[test]
fn from_level_four_the_bot_mates_with_a_queen_or_a_rook() {
    let starts = ["8/8/8/3k4/8/8/8/K6R w", "8/8/8/4k3/8/8/8/KQ6 w", "k6r/8/8/8/4K3/8/8/8 b"];
    for (level, fen) in (4..=8).flat_map(|level| starts.map(|fen| (level, fen))) {
        let (mut line, rng) = (Line::new(position(fen)), &mut seeded(level.into()));
        let mut engine = Engine::new(1024);
        while line.end().is_none() {
            let mv = if line.plies() % 2 == 0 {
                let (level, budget) = (Level::new(level).unwrap(), Budget::counted(30_000));
                engine
                    .play(&line, level, &Scope::default(), rng, &budget, &mut |_| ())
                    .unwrap()
                    .best
            } else {
                analyse(&line, 5000).best
            };
            assert!(line.play(mv));
        }
        assert_eq!(line.end(), Some(BoardEnd::Checkmate), "level {level}, {fen}");
    }
}

#[test]
fn level_one_beats_random_moves() {
    let rng = &mut seeded(0);
    let wins = (0..10).filter(|_| {
        let mut game = game("", "");
        while let [seat] = *game.status().awaited() {
            let mv = *game.position().legal_moves().choose(rng).unwrap();
            let action = if seat == WHITE { bot(&game, 1, rng) } else { Action::Move { mv } };
            act(&mut game, seat, action).unwrap();
        }
        end(&game) == Some((Some(Side::White), Cause::Checkmate))
    });
    assert!(wins.count() >= 8);
}

#[test]
fn weak_levels_overlook_a_distant_capture_more_often_than_strong_ones() {
    let hanging = game("4k3/ppp5/8/8/7q/8/PPP5/1K2B3 w", "");
    let takes = |level| {
        let take = Action::Move { mv: "e1h4".parse().unwrap() };
        (0..60).filter(|seed| bot(&hanging, level, &mut seeded(*seed)) == take).count()
    };
    let [first, third, seventh] = [1, 3, 7].map(takes);
    assert!(10 < first && first < third && third < seventh && seventh == 60, "{first} {third}");
}

#[test]
fn every_level_varies_its_openings() {
    for level in [1, 4, 8] {
        let replies =
            (0..20).map(|seed| format!("{:?}", bot(&game("", "e4"), level, &mut seeded(seed))));
        assert!(replies.collect::<BTreeSet<_>>().len() >= 3);
    }
}

#[test]
fn the_bot_takes_a_draw_only_when_it_has_no_hope_of_more() {
    for (fen, answer) in [("", Action::DeclineDraw), ("4k3/8/8/8/8/8/8/R3K3 w", Action::AcceptDraw)]
    {
        let mut game = game(fen, "");
        act(&mut game, WHITE, Action::OfferDraw).unwrap();
        assert_eq!(bot(&game, 5, &mut seeded(0)), answer);
    }
}

#[test]
fn a_move_never_takes_more_than_half_the_time_left() {
    assert_eq!(time_for_move(60_000, 0, None), 2000);
    assert_eq!(time_for_move(400, 5000, Some(1)), 200);
}
