use mallette_game::Verdict;

use super::*;

fn hint(played: &mut Played) -> Hint {
    played.act(Action::Hint).hint.unwrap()
}

fn explained(played: &mut Played) -> Explained {
    match hint(played) {
        Hint::Step { explained } => *explained,
        other => panic!("not a step: {other:?}"),
    }
}

#[test]
fn a_hint_marks_the_game_and_lasts_until_the_next_move() {
    let mut played = Played::on(classic(), false);
    assert_eq!(played.attempt(Action::ApplyHint), Err(Refusal::NoHintAsked));
    assert_eq!(hint(&mut played), hint(&mut played));
    let view = played.place(at(1, 3), 4);
    assert_eq!((view.hint, view.hints, view.assisted), (None, 1, true));
}

#[test]
fn a_hidden_single_shows_the_digits_that_force_it() {
    let Explained { step, look, witnesses, candidates, .. } =
        explained(&mut Played::on(classic(), false));
    assert_eq!(step.placed, Some(Candidate { cell: at(1, 6), digit: digit(8) }));
    assert_eq!(
        (step.technique, look),
        (Technique::HiddenSingle, Look::In { unit: Unit::Block(1) })
    );
    assert_eq!((witnesses, candidates), (Cells::from_iter([at(3, 3), at(5, 4)]), None));
}

#[test]
fn a_wrong_digit_comes_first_then_a_wrongly_removed_note() {
    let mut played = Played::on(classic(), true);
    played.act(Action::FillNotes);
    played.note(at(9, 1), 3);
    played.place(at(1, 4), 2);
    assert_eq!(hint(&mut played), Hint::WrongDigits { cells: Cells::only(at(1, 4)) });
    assert_eq!(played.act(Action::ApplyHint).digits(), classic());
    // The wrong 2 had also cleared a true note from its row, its block and its column.
    let cells = Cells::from_iter([at(1, 9), at(3, 6), at(9, 1), at(9, 4)]);
    assert_eq!(hint(&mut played), Hint::LostNotes { cells });
    assert_eq!(played.act(Action::ApplyHint).cell(at(9, 1)).notes, digits(&[1, 2, 3]));
    explained(&mut played);
}

#[test]
fn a_lucky_note_is_not_taken_for_a_single() {
    let plain = hint(&mut Played::on(classic(), false));
    let mut played = Played::on(classic(), false);
    played.note(at(1, 3), 4);
    assert_eq!(hint(&mut played), plain);
}

#[test]
fn a_removal_that_the_player_has_made_is_not_hinted_again() {
    let mut played = Played::on(Practice::example(Technique::Pointing).grid, false);
    played.act(Action::FillNotes);
    let step = explained(&mut played).step;
    assert_eq!(step.technique, Technique::Pointing);
    step.removed.iter().for_each(|removed| drop(played.note(removed.cell, removed.digit.get())));
    assert_ne!(explained(&mut played).step, step);
}

#[test]
fn filling_the_notes_does_not_put_back_what_a_hint_removed() {
    for is_by_hand in [false, true] {
        let mut played = Played::on(Practice::example(Technique::Pointing).grid, false);
        played.act(Action::FillNotes);
        let step = explained(&mut played).step;
        if is_by_hand {
            step.removed.iter().for_each(|gone| drop(played.note(gone.cell, gone.digit.get())));
        } else {
            played.act(Action::ApplyHint);
        }
        let after_hint = played.view().cells;
        assert_eq!(played.attempt(Action::FillNotes), Err(Refusal::NothingToChange));
        played.act(Action::ClearNotes);
        assert_eq!(played.act(Action::FillNotes).cells, after_hint);
        assert_ne!(explained(&mut played).step, step);

        // A game saved when filling put every note back replays as it was played.
        played.game.apply(&Event { deed: Deed::NotesFilled, ms: 0 }).unwrap();
        assert!(played.view().cells.iter().all(|cell| cell.notes == cell.allowed));
    }
}

#[test]
fn hints_alone_win_every_level_with_or_without_notes() {
    for (seed, level) in (0..).zip(Level::ALL.into_iter().chain([Level::Diabolic; 12])) {
        let mut played = Played::on(generate(level, seed), false);
        if seed % 2 == 0 {
            played.act(Action::FillNotes);
        }
        while played.view().verdict.is_none() {
            explained(&mut played);
            played.act(Action::ApplyHint);
        }
        assert_eq!((played.view().verdict, played.view().mistakes), (Some(Verdict::Won), 0));
    }
}

#[test]
fn beyond_every_technique_a_hint_reveals_a_cell() {
    let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let grid: Grid = grid.parse().unwrap();
    assert_eq!(rate(&grid), None);
    let Hint::Reveal { cell, digit } = hint(&mut Played::on(grid, false)) else { panic!() };
    assert_eq!(check(&grid).unwrap()[cell], Some(digit));
}

#[test]
fn each_technique_has_an_example_and_varied_practice_whose_answers_are_true() {
    for technique in Technique::ALL {
        let positions = [0, 1, 2].map(|seed| Practice::new(technique, seed));
        let example = Practice::example(technique);
        assert!(positions.iter().all(|other| other.grid != example.grid), "{technique:?}");
        assert_ne!(positions[0].grid, positions[1].grid);
        for Practice { solution, answers, .. } in positions.into_iter().chain([example]) {
            for Explained { step, .. } in answers {
                assert_eq!(step.technique, technique);
                rated::assert_sound(&step, &solution);
            }
        }
    }
}
