use super::*;

fn review(played: &Played) -> Option<Review> {
    Review::of(&played.setup, &played.log).unwrap()
}

#[test]
fn a_game_in_progress_has_no_review() {
    let mut played = Played::on(classic(), false);
    played.place(at(1, 3), 1);
    assert_eq!(review(&played), None);
}

#[test]
fn a_wrong_digit_comes_with_the_right_one_and_what_ruled_it_out_in_both_modes() {
    for free in [false, true] {
        let mut played = Played::on(classic(), free);
        played.place(at(1, 3), 1);
        played.place(at(1, 4), 7);
        played.act(Action::GiveUp);
        let Review { mistakes, searches, .. } = review(&played).unwrap();
        let told: Vec<_> = mistakes.iter().map(|one| (one.answer, one.clashes)).collect();
        assert_eq!(told, [(digit(4), Cells::NONE), (digit(6), Cells::only(at(1, 5)))]);
        assert!(matches!(searches[..], [Search { ms: None, hint: Hint::Step { .. }, .. }]));
        assert_eq!(searches[0].grid, classic());
    }
}

#[test]
fn the_three_longest_searches_are_kept_and_every_empty_cell_has_its_technique() {
    let mut played = Played::on(classic(), false);
    let solution = check(&classic()).unwrap();
    for cell in classic().empty().iter() {
        played.place(cell, solution[cell].unwrap().get());
    }
    assert_eq!(review(&played).unwrap().searches, []);
    for (nth, ms) in [(0, 40_000), (3, 90_000), (9, 35_000), (20, 60_000)] {
        played.log[nth].ms = ms;
    }
    let Review { searches, techniques, .. } = review(&played).unwrap();
    let told: Vec<_> = searches.iter().map(|one| (one.ms, one.grid.filled().len())).collect();
    assert_eq!(told, [(Some(90_000), 33), (Some(60_000), 50), (Some(40_000), 30)]);
    assert_eq!(techniques.iter().map(|usage| usage.times).sum::<u32>(), 51);
}
