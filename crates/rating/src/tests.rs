use mallette_game::Verdict::{Drawn, Lost, Won};

use super::*;

fn settled(rating: f64, deviation: f64) -> Rating {
    let glicko = Glicko2Rating { rating, deviation, volatility: 0.06 };
    Rating { glicko, games: 50, last_game: Some(LastGame { ended_at: 0, balance: Ordering::Less }) }
}

/// After those results, each against a bot of the player's own rating.
fn against_equals(verdicts: impl IntoIterator<Item = Verdict>) -> Rating {
    let play =
        |rating: Rating, verdict| rating.after(&[(Rating::fixed(rating.points()), verdict)], 0);
    verdicts.into_iter().fold(Rating::newcomer(800), play)
}

#[test]
fn a_game_of_four_gives_the_result_of_glickmans_worked_example() {
    let results = [
        (settled(1400.0, 30.0), Won),
        (settled(1550.0, 100.0), Lost),
        (settled(1700.0, 300.0), Lost),
    ];
    let after = settled(1500.0, 200.0).after(&results, 0);
    assert_eq!((after.points(), after.glicko.deviation.round()), (1464, 152.0));
}

#[test]
fn a_newcomers_steps_shorten_only_once_the_results_turn() {
    assert_eq!(against_equals([Won; 6]).points(), 800 + 6 * 175);
    let turned = against_equals([Won, Lost]);
    assert_eq!(turned.points(), 800);
    assert!(against_equals([Won, Lost, Won]).points() < 800 + 125);
}

#[test]
fn a_rating_is_provisional_for_ten_games() {
    assert!(against_equals([Drawn; 9]).is_provisional());
    assert!(!against_equals([Drawn; 10]).is_provisional());
    assert_eq!(against_equals([Drawn; 10]).points(), 800);
}

#[test]
fn a_result_weighs_more_after_a_year_away() {
    let gain =
        |ended_at| settled(900.0, 60.0).after(&[(Rating::fixed(900), Won)], ended_at).points();
    assert_eq!(gain(6 * 24 * 3600), gain(0));
    assert_eq!(gain(-1_000_000), gain(0));
    assert!(gain(365 * 24 * 3600) > gain(0) + 10);
}

#[test]
fn endless_losses_and_upsets_leave_a_rating_within_bounds() {
    assert_eq!(against_equals([Lost; 200]).points(), 100);
    let upsets = [(Rating::fixed(3000), Won), (Rating::fixed(400), Lost)];
    let play = |rating: Rating, result| rating.after(&[result], 0);
    let rating = upsets.into_iter().cycle().take(5000).fold(Rating::newcomer(800), play);
    assert!((100..=4000).contains(&rating.points()), "{rating:?}");
}
