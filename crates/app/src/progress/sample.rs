//! A figure over a player's last games, and whether it has really moved.

use serde::Serialize;
use ts_rs::TS;

/// A trend compares two runs of games, each of this length at the least and at the most.
pub(super) const MIN_RUN: usize = 5;
pub(super) const MAX_RUN: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Change {
    /// 0 where chance alone would explain the difference.
    pub by: f64,
    /// Over the last games, this many.
    pub games: u32,
    pub is_better: bool,
}

/// One value for each game, oldest first.
pub(super) struct Sample(pub Vec<f64>);

impl Sample {
    /// How many more games a trend needs.
    pub fn games_missing(&self) -> usize {
        (2 * MIN_RUN).saturating_sub(self.0.len())
    }

    /// How many games a mean is taken over.
    pub fn run(&self) -> usize {
        if self.games_missing() > 0 { self.0.len() } else { (self.0.len() / 2).min(MAX_RUN) }
    }

    pub fn latest_mean(&self) -> Option<f64> {
        (self.run() > 0).then(|| mean(&self.0[self.0.len() - self.run()..]))
    }

    /// The mean of each run of games, as far as the last; none before there is a trend.
    pub fn running_means(&self) -> Vec<f64> {
        if self.games_missing() > 0 {
            return Vec::new();
        }
        self.0.windows(self.run()).map(mean).collect()
    }

    /// The last run against the one before. A gap within two standard errors is no change.
    pub fn change(&self, lower_is_better: bool) -> Option<Change> {
        if self.games_missing() > 0 {
            return None;
        }
        let run = self.run();
        let (before, now) = self.0[self.0.len() - 2 * run..].split_at(run);
        let gap = mean(now) - mean(before);
        let error = ((variance(before) + variance(now)) / run as f64).sqrt();
        let by = if gap.abs() > 2.0 * error { gap } else { 0.0 };
        let is_better = if lower_is_better { by < 0.0 } else { by > 0.0 };
        Some(Change { by, games: run as u32, is_better })
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn variance(values: &[f64]) -> f64 {
    let mean = mean(values);
    values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (values.len() - 1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(values: &[u8]) -> Sample {
        Sample(values.iter().copied().map(f64::from).collect())
    }

    #[test]
    fn nine_games_give_a_mean_and_no_trend() {
        let rising = sample(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert_eq!((rising.latest_mean(), rising.games_missing()), (Some(5.0), 1));
        assert_eq!((rising.change(false), rising.running_means()), (None, vec![]));
        assert_eq!(sample(&[]).latest_mean(), None);
    }

    #[test]
    fn a_gap_is_a_change_only_if_it_stands_out_from_chance() {
        let change = |values| sample(values).change(true).map(|one| (one.by, one.is_better));
        assert_eq!(change(&[6, 2, 5, 3, 4, 2, 5, 1, 4, 3]), Some((0.0, false)));
        assert_eq!(change(&[5, 4, 5, 6, 5, 3, 3, 2, 4, 3]), Some((-2.0, true)));
    }
}
