//! The shipped puzzles, and the course.

use std::collections::HashSet;

use mallette_chess::engine::{Engine, Scope};
use mallette_chess::tactics::{Motif, motifs};
use mallette_chess::{Chess, Line, Move, Options, puzzles};
use mallette_game::Budget;
use mallette_game::coach::{Coach, Correctness, Wish};

use crate::position;

#[test]
fn there_are_enough_puzzles_of_every_kind_and_each_is_legal_and_rightly_labelled() {
    let all: Vec<_> = puzzles::all().collect();
    assert!(all.len() >= 5000 && all.iter().filter(|puzzle| puzzle.rating < 1000).count() >= 1000);
    assert_eq!(all.iter().map(|puzzle| puzzle.fen).collect::<HashSet<_>>().len(), all.len());
    for motif in Motif::ALL {
        assert!(
            all[puzzles::DAILY_COUNT..].iter().filter(|puzzle| puzzle.has(motif)).count() >= 20,
            "{motif:?}"
        );
    }
    for puzzle in all {
        let (mut line, solution) = (Line::new(position(puzzle.fen)), puzzle.solution());
        let found = motifs(line.now(), &solution);
        assert!(solution.len() % 2 == 1 && solution.iter().all(|mv| line.play(*mv)), "{puzzle}");
        assert!(
            Motif::ALL.iter().all(|motif| puzzle.has(*motif) == found.contains(motif)),
            "{puzzle}"
        );
    }
}

/// Plays each move that `choose` gives, against the coach's defence.
fn outcome(lesson: &str, mut choose: impl FnMut(&Line) -> Move) -> Correctness {
    let exercise = Chess::drill(&Wish::new(lesson, 0, 0), &Options::default(), &()).expect(lesson);
    let mut line = Line::new(position(&Chess::prompt(&exercise).unwrap().diagram.fen));
    loop {
        let reply: Vec<_> = line.past().iter().map(|(_, mv)| *mv).chain([choose(&line)]).collect();
        let (correctness, explanation) =
            Chess::correct(&exercise, Some(&reply), &(), &Budget::counted(u64::MAX)).unwrap();
        if correctness != Correctness::Aside {
            return correctness;
        }
        assert!(explanation.line[line.plies()..].iter().all(|ply| line.play(ply.played.mv)));
    }
}

#[test]
fn good_play_passes_every_lesson_and_aimless_play_passes_none() {
    let lessons = Chess::DRILLS.iter().filter(|drill| drill.id.starts_with("lesson_"));
    assert_eq!(lessons.clone().count(), 4 + Motif::ALL.len());
    for lesson in lessons {
        let mut engine = Engine::new(1024);
        let best = |line: &Line| {
            engine.analyse(line, &Scope::default(), &Budget::counted(40_000)).unwrap().best
        };
        assert_eq!(outcome(lesson.id, best), Correctness::Right, "{}", lesson.id);
    }
    for lesson in ["lesson_two_rooks", "lesson_pawn", "lesson_fork"] {
        assert_eq!(
            outcome(lesson, |line| *line.now().legal_moves().last().unwrap()),
            Correctness::Wrong,
            "{lesson}"
        );
    }
}
