//! What the statistics keep of a game.

use mallette_game::{Fact, Fold, Seat};

use crate::Scrabble;
use crate::game::Flow;

pub(crate) fn of(game: &Scrabble, seat: Seat) -> Vec<Fact> {
    let turns: Vec<_> = match &game.flow {
        Flow::Duplicate(duplicate) => duplicate.rounds.iter().flat_map(|r| &r.turns).collect(),
        _ => game.sheet.turns.iter().collect(),
    };
    let moves = turns.into_iter().filter(|turn| turn.seat == seat && turn.is_move());
    let plays = moves.clone().filter_map(|turn| turn.play());

    let scrabbles = plays.clone().filter(|play| play.is_scrabble()).count() as i32;
    let mut facts = vec![
        Fact::new("scrabbles", Fold::Sum, scrabbles),
        Fact::new("scrabbles_a_game", Fold::Mean, scrabbles),
    ];
    if let Some(best) = plays.clone().rev().max_by_key(|play| play.score) {
        facts.push(Fact::new("best_word", Fold::Highest, best.score).labelled(best.main.folded()));
    }
    let points = plays.map(|play| play.score).sum();
    if let Some(mean) = rounded_ratio(points, moves.count() as i32) {
        facts.push(Fact::new("points_a_turn", Fold::Mean, mean));
    }
    if let Flow::Duplicate(duplicate) = &game.flow
        && let Some(percent) = percent_of_top(points, duplicate.top_total())
    {
        facts.push(Fact::new("percent_of_top", Fold::Mean, percent));
    }
    if let Some(seconds) = game.topping_seconds().filter(|_| !game.is_unfinished) {
        facts.push(Fact::new("best_time", Fold::Lowest, seconds as i32));
        facts.push(Fact::new("average_time", Fold::Mean, seconds as i32));
    }
    facts
}

/// Rounded, but 100 only for a perfect game.
pub(crate) fn percent_of_top(score: i32, top: i32) -> Option<i32> {
    rounded_ratio(100 * score, top).map(|percent| percent.min(if score < top { 99 } else { 100 }))
}

fn rounded_ratio(total: i32, parts: i32) -> Option<i32> {
    (total + parts / 2).checked_div(parts)
}
