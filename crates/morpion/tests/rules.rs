use std::collections::HashSet;

use mallette_game::{Budget, Context, Game, Seat, Status, Verdict, Viewer, seeded};
use mallette_morpion::*;

fn deal(options: &Options) -> Result<Morpion, Refusal> {
    let context = &mut Context { rng: &mut seeded(0), knowledge: &(), elapsed_ms: 0 };
    Ok(Morpion::start(&Morpion::deal(options, 2, context)?).unwrap())
}

fn act(game: &mut Morpion, seat: u8, action: Action) -> Result<(), Refusal> {
    let context = &mut Context { rng: &mut seeded(0), knowledge: &(), elapsed_ms: 0 };
    game.apply(&game.decide(Seat(seat), &action, context)?).unwrap();
    Ok(())
}

fn place(cell: u8) -> Action {
    Action::Place { cell: Cell(cell) }
}

fn played(size: u8, align: u8, cells: &[u8]) -> Morpion {
    let mut game = deal(&Options { size, align: Some(align) }).unwrap();
    for (n, &cell) in (0..).zip(cells) {
        act(&mut game, n % 2, place(cell)).unwrap();
    }
    game
}

#[test]
fn three_by_three_has_5478_positions_and_255168_games() {
    fn walk(grid: Grid, seen: &mut HashSet<[u8; 9]>, ends: &mut [u32; 3]) {
        for cell in grid.free_cells() {
            let next = grid.with(cell).unwrap();
            seen.insert(std::array::from_fn(|n| next.at(Cell(n as u8)).map_or(2, |m| m as u8)));
            match next.line_through(cell) {
                Some(_) => ends[grid.next() as usize] += 1,
                None if next.is_full() => ends[2] += 1,
                None => walk(next, seen, ends),
            }
        }
    }
    let (mut seen, mut ends) = (HashSet::from([[2; 9]]), [0; 3]);
    walk(Grid::empty(Shape::new(3, 3).unwrap()), &mut seen, &mut ends);
    assert_eq!((seen.len(), ends), (5478, [131_184, 77_904, 46_080]));
}

#[test]
fn the_keypad_has_1_at_the_bottom_left_and_9_at_the_top_right() {
    let cells = [0, 1, 3, 5, 7, 9, 10].map(|digit| Cell::from_keypad(digit).map(|cell| cell.0));
    assert_eq!(cells, [None, Some(6), Some(8), Some(4), Some(0), Some(2), None]);
}

#[test]
fn a_taken_cell_is_refused_and_costs_no_turn() {
    let mut game = played(3, 3, &[4]);
    assert_eq!(act(&mut game, 1, place(4)), Err(Refusal::CellTaken));
    assert_eq!(act(&mut game, 1, place(200)), Err(Refusal::OffTheGrid));
    assert_eq!(act(&mut game, 0, place(0)), Err(Refusal::NotYourTurn));
    assert_eq!(game.status(), Status::awaiting(Seat(1)));
}

#[test]
fn a_line_does_not_wrap_around_the_edge() {
    assert!(!played(4, 3, &[2, 8, 3, 13, 4]).status().is_over());
}

#[test]
fn the_winning_line_is_the_whole_run_from_end_to_end() {
    let view = played(5, 3, &[4, 0, 8, 1, 16, 23, 20, 24, 12]).view(Viewer::Public);
    assert_eq!((view.winner, view.line), (Some(Seat(0)), [4, 8, 12, 16, 20].map(Cell).to_vec()));
}

#[test]
fn a_full_grid_is_a_draw_unless_its_last_mark_wins() {
    let over = |verdicts: [Verdict; 2]| Status::Over { verdicts: verdicts.to_vec() };
    assert_eq!(played(3, 3, &[0, 1, 2, 4, 3, 5, 7, 6, 8]).status(), over([Verdict::Drawn; 2]));
    let won = over([Verdict::Won, Verdict::Lost]);
    assert_eq!(played(3, 3, &[0, 1, 2, 3, 4, 5, 7, 6, 8]).status(), won);
}

#[test]
fn undo_takes_back_the_reply_too_and_marks_the_game_assisted() {
    let mut game = played(3, 3, &[4, 0, 8, 2]);
    act(&mut game, 0, Action::Undo).unwrap();
    assert_eq!(game.view(Viewer::Public).moves, [Cell(4), Cell(0)]);
    assert!(game.standing().assisted);
    assert_eq!(act(&mut played(3, 3, &[4]), 1, Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn sizes_run_from_3_to_10_and_a_line_fits_the_grid() {
    let refusal = |size, align| deal(&Options { size, align }).err();
    assert_eq!(refusal(11, None), Some(Refusal::BadSize { size: 11 }));
    assert_eq!(refusal(4, Some(5)), Some(Refusal::BadAlignment { align: 5, most: 4 }));
    assert_eq!(refusal(10, Some(3)), None);
}

#[test]
fn the_review_names_the_move_that_lost_and_a_better_one() {
    for (size, align, cells, after, fault) in [
        (3, 3, &[4, 1, 0, 8, 6, 2, 3][..], 1, Fault::AllowedForcedWin),
        (7, 4, &[24, 0, 25, 6, 23, 22, 26], 3, Fault::AllowedForcedWin),
    ] {
        let view = played(size, align, cells).view(Viewer::Public);
        let Answer::Review { mistakes } =
            Morpion::answer(&view, &Query::Review, &(), &Budget::counted(0)).unwrap();
        let found: Vec<_> = mistakes.iter().map(|m| (m.after, m.mark, m.fault)).collect();
        assert_eq!(found, [(after, Mark::O, fault)]);
    }
}
