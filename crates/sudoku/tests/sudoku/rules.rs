use mallette_game::{Budget, Clock, Fact, Fold, Verdict};
use serde_json::json;

use super::*;

fn fill(played: &mut Played) -> View {
    let view = played.view();
    let solution = check(&view.givens()).unwrap();
    for cell in solution.differences(&view.digits()).iter() {
        played.place(cell, solution[cell].unwrap().get());
    }
    played.view()
}

fn lost() -> Played {
    let mut played = Played::on(classic(), false);
    played.place(at(1, 3), 4);
    played.note(at(5, 5), 5);
    [1, 3, 9].into_iter().for_each(|wrong| drop(played.place(at(1, 4), wrong)));
    played
}

fn retried(played: &Played, query: Query) -> Result<Played, Refusal> {
    Played::deal(&Sudoku::answer(&played.view(), &query, &Prepared(None), &Budget::counted(0))?)
}

#[test]
fn a_wrong_digit_is_not_placed_and_costs_a_heart_even_if_nothing_conflicts() {
    let view = Played::on(classic(), false).place(at(1, 3), 1);
    assert_eq!((view.cell(at(1, 3)).digit, view.hearts), (None, Some(2)));
    assert_eq!(view.missed, Some(Candidate { cell: at(1, 3), digit: digit(1) }));
    assert_eq!(view.solution, None);
}

#[test]
fn the_third_wrong_digit_loses_and_shows_the_solution() {
    let mut played = lost();
    let view = played.view();
    assert_eq!((view.hearts, view.verdict), (Some(0), Some(Verdict::Lost)));
    assert_eq!(view.solution, check(&classic()).ok());
    assert_eq!(played.attempt(Action::Undo), Err(Refusal::GameOver));
}

#[test]
fn a_full_grid_wins_with_the_time_that_its_events_took() {
    let mut played = Played::on(classic(), false);
    let view = fill(&mut played);
    assert_eq!((view.verdict, view.remaining), (Some(Verdict::Won), vec![0; 9]));
    assert_eq!(played.game.clock(), Clock::Up { used_ms: 51_000 });
    assert!(played.game.facts(Seat(0)).contains(&Fact::new("best_time", Fold::Lowest, 51)));
    assert!(lost().game.facts(Seat(0)).iter().all(|fact| !fact.name.ends_with("time")));
}

#[test]
fn undo_gives_no_heart_back_and_does_not_make_the_game_assisted() {
    let mut played = Played::on(classic(), false);
    played.place(at(1, 3), 4);
    played.place(at(1, 4), 1);
    let view = played.act(Action::Undo);
    assert_eq!((view.digits(), view.hearts, view.assisted), (classic(), Some(2), false));
    assert_eq!(played.attempt(Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_given_or_full_cell_is_refused_at_no_cost() {
    let mut played = Played::on(classic(), false);
    played.place(at(1, 3), 4);
    let place = |cell| Action::Place { cell, digit: digit(9) };
    assert_eq!(played.attempt(place(at(1, 1))), Err(Refusal::CellIsGiven { cell: at(1, 1) }));
    assert_eq!(played.attempt(place(at(1, 3))), Err(Refusal::CellIsFull { cell: at(1, 3) }));
    let erase = Action::Erase { cell: at(1, 1) };
    assert_eq!(played.attempt(erase), Err(Refusal::CellIsGiven { cell: at(1, 1) }));
    assert_eq!(played.view().hearts, Some(3));
}

#[test]
fn free_mode_places_any_digit_and_shows_only_conflicts() {
    let mut played = Played::on(classic(), true);
    let conflicts = |view: View| Cell::all().filter(|&c| view.cell(c).conflict).collect::<Vec<_>>();
    assert_eq!(conflicts(played.place(at(1, 3), 1)), []);
    assert_eq!(conflicts(played.place(at(1, 3), 7)), [at(1, 3), at(1, 5)]);
    assert_eq!((played.view().hearts, played.view().mistakes), (None, 0));
    assert_eq!(fill(&mut played).verdict, Some(Verdict::Won));
}

#[test]
fn help_gives_what_the_row_column_and_block_allow() {
    let view = Played::on(classic(), false).act(Action::Help { on: true });
    assert!(view.help);
    assert_eq!(view.cell(at(1, 3)).allowed, digits(&[1, 2, 4]));
    assert_eq!(view.cell(at(1, 1)).allowed, Digits::NONE);
}

#[test]
fn a_digit_clears_its_note_from_its_peers_and_undo_brings_them_back() {
    let mut played = Played::on(classic(), false);
    let filled = played.act(Action::FillNotes);
    let placed = played.place(at(1, 3), 4);
    assert_eq!(filled.cell(at(2, 2)).notes, digits(&[2, 4, 7]));
    assert_eq!(placed.cell(at(2, 2)).notes, digits(&[2, 7]));
    assert_eq!(placed.cell(at(9, 2)).notes, filled.cell(at(9, 2)).notes);
    assert_eq!(played.act(Action::Undo).cells, filled.cells);
    assert_eq!(played.act(Action::Redo).cells, placed.cells);
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut played = Played::on(classic(), false);
    played.place(at(1, 3), 4);
    assert!(played.act(Action::Undo).can_redo);
    played.note(at(1, 3), 2);
    assert_eq!(played.attempt(Action::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn starting_again_gives_the_same_grid_and_three_hearts_but_no_record() {
    let again = retried(&lost(), Query::Again).unwrap();
    assert_eq!((again.view().digits(), again.view().hearts), (classic(), Some(3)));
    assert!(again.game.standing().assisted && !again.game.standing().review_only);
    assert_eq!(retried(&again, Query::Again).err(), Some(Refusal::BadRetry));
}

#[test]
fn going_on_keeps_digits_notes_and_time_and_stays_out_of_the_statistics() {
    let lost = lost();
    let mut on = retried(&lost, Query::GoOn).unwrap();
    assert_eq!((on.view().cells, on.view().used_ms), (lost.view().cells, 5000));
    for _ in 0..4 {
        assert_eq!(on.place(at(1, 4), 1).cell(at(1, 4)).digit, None);
    }
    assert_eq!(fill(&mut on).verdict, Some(Verdict::Won));
    assert!(on.game.standing().review_only);
}

#[test]
fn a_fixed_grid_counts_for_a_level_only_if_it_is_of_that_level() {
    let variant = |level| {
        let options = Options { level, grid: Some(generate(Level::Hard, 1)), ..Options::default() };
        Played::deal(&options).unwrap().game.standing().variant.unwrap()
    };
    assert_eq!([variant(Level::Hard), variant(Level::Expert)], ["hard", "custom"]);
}

#[test]
fn an_edited_log_cannot_place_a_wrong_digit_or_play_a_grid_with_two_solutions() {
    let mut played = Played::on(classic(), false);
    let deed = Deed::Placed { cell: at(1, 3), digit: digit(1) };
    assert!(played.game.apply(&Event { deed, ms: 0 }).is_err());
    assert!(Sudoku::start(&Setup { grid: Grid::EMPTY, ..played.setup }).is_err());
    for (cell, digit) in [(81, 1), (0, 0), (0, 10)] {
        let event = json!({ "kind": "placed", "cell": cell, "digit": digit, "ms": 0 });
        assert!(serde_json::from_value::<Event>(event).is_err());
    }
}

#[test]
fn the_saved_format_stays_as_it_is() {
    let played = lost();
    let setup = json!({ "grid": CLASSIC, "level": null, "free": false, "help": false });
    assert_eq!(json!(played.setup), setup);
    assert_eq!(
        json!(played.log[..3]),
        json!([
            { "kind": "placed", "cell": 2, "digit": 4, "ms": 1000 },
            { "kind": "noted", "cell": 40, "digit": 5, "ms": 1000 },
            { "kind": "missed", "cell": 3, "digit": 1, "ms": 1000 },
        ])
    );
}
