use std::collections::BTreeMap;

use mallette_game::{Fold, Merit, Verdict};
use mallette_store::{CountedGame, CountedSeat, GameId, StoredFact};
use serde::Serialize;
use ts_rs::TS;

/// As many games as a chart shows.
const MAX_POINTS: usize = 30;

/// A run of results. Every game counts; its [`Merit`] says whether it sets records and streaks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub assisted: u32,
    pub best: Option<i32>,
    pub average: f64,
    /// Wins in a row, up to the last game.
    pub streak: u32,
    pub best_streak: u32,
    pub facts: Vec<Figure>,
    /// The last games, oldest first.
    pub recent: Vec<Point>,
}

/// One of a game's own facts, over all the games.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Figure {
    pub name: String,
    pub fold: Fold,
    pub value: f64,
    pub label: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Point {
    pub id: GameId,
    #[ts(type = "number")]
    pub ended_at: i64,
    pub score: i32,
    pub verdict: Verdict,
    pub assisted: bool,
    pub facts: BTreeMap<String, i32>,
}

#[derive(Clone, Copy)]
pub(super) struct SeatResult<'a> {
    pub game: &'a CountedGame,
    pub seat: &'a CountedSeat,
    /// It counts as played, won or lost, and gives no figure.
    pub is_secret: bool,
}

impl<'a> SeatResult<'a> {
    pub fn facts(self) -> Vec<StoredFact<'a>> {
        if self.is_secret { Vec::new() } else { self.seat.facts() }
    }
}

#[derive(Default)]
pub(super) struct Counter<'a> {
    tally: Tally,
    points: i64,
    /// Each figure, with the number of games that it folds.
    figures: Vec<(Figure, u32)>,
    scored: Vec<SeatResult<'a>>,
}

impl<'a> Counter<'a> {
    pub fn add(&mut self, result: SeatResult<'a>, facts: &[StoredFact]) {
        let (tally, seat) = (&mut self.tally, result.seat);
        tally.played += 1;
        match seat.verdict {
            Verdict::Won => tally.won += 1,
            Verdict::Drawn => tally.drawn += 1,
            Verdict::Lost => tally.lost += 1,
        }
        tally.assisted += u32::from(seat.merit == Merit::Assisted);
        let is_won = seat.verdict == Verdict::Won;
        tally.streak =
            if is_won { tally.streak + u32::from(seat.merit.lengthens_streak()) } else { 0 };
        tally.best_streak = tally.best_streak.max(tally.streak);
        if result.is_secret {
            return;
        }
        if seat.merit.sets_records() {
            tally.best = tally.best.max(Some(seat.score));
        }
        self.points += i64::from(seat.score);
        self.scored.push(result);
        for fact in facts {
            self.fold(fact, result);
        }
    }

    fn fold(&mut self, StoredFact(name, fold, value, label): &StoredFact, result: SeatResult) {
        let SeatResult { game, seat, .. } = result;
        if !seat.merit.sets_records() && matches!(fold, Fold::Highest | Fold::Lowest) {
            return;
        }
        // A daily challenge's best word is its answer, which the other players must not read.
        let (value, label) = (f64::from(*value), || label.clone().filter(|_| !game.is_daily));
        let Some((figure, games)) =
            self.figures.iter_mut().find(|(figure, _)| figure.name == *name)
        else {
            let figure = Figure { name: name.to_string(), fold: *fold, value, label: label() };
            return self.figures.push((figure, 1));
        };
        *games += 1;
        match fold {
            Fold::Sum | Fold::Mean => figure.value += value,
            Fold::Highest if value <= figure.value => {}
            Fold::Lowest if value >= figure.value => {}
            Fold::Highest | Fold::Lowest => (figure.value, figure.label) = (value, label()),
        }
    }

    pub fn finish(self) -> Tally {
        let figure = |(figure, games): (Figure, u32)| match figure.fold {
            Fold::Mean => Figure { value: mean(figure.value, games), ..figure },
            _ => figure,
        };
        let point = |&SeatResult { game, seat, .. }: &SeatResult| Point {
            id: game.id,
            ended_at: game.ended_at,
            score: seat.score,
            verdict: seat.verdict,
            assisted: seat.merit == Merit::Assisted,
            facts: seat.facts().into_iter().map(|fact| (fact.0.into_owned(), fact.2)).collect(),
        };
        let first_shown = self.scored.len().saturating_sub(MAX_POINTS);
        Tally {
            average: mean(self.points as f64, self.scored.len() as u32),
            facts: self.figures.into_iter().map(figure).collect(),
            recent: self.scored[first_shown..].iter().map(point).collect(),
            ..self.tally
        }
    }
}

/// To two decimals.
fn mean(sum: f64, count: u32) -> f64 {
    (sum * 100.0 / f64::from(count.max(1))).round() / 100.0
}
