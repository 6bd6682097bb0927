//! Ridge regression of what each leave brought on its features, by conjugate gradients.

use std::collections::HashMap;

use mallette_scrabble::Rack;
use mallette_scrabble::bot::Leaves;

use super::self_play::Turn;

/// One more weight, for what a turn brings whatever was kept.
const BASELINE: usize = Leaves::WEIGHTS;
/// Pulls a weight to zero as much as this many turns would.
const RIDGE: f64 = 250.0;
/// The targets depend on the weights, so the fit is repeated.
const REFITS: usize = 3;
const STEPS: usize = 30;

pub struct Model {
    weights: Vec<f64>,
    rows: HashMap<Rack, usize>,
    /// By row, without the baseline.
    features: Vec<Vec<u16>>,
    /// The row of the leave, the points, and the row of the next leave.
    turns: Vec<(usize, i32, usize)>,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            weights: vec![0.0; BASELINE + 1],
            rows: HashMap::new(),
            features: Vec::new(),
            turns: Vec::new(),
        }
    }
}

impl Model {
    pub fn leaves(&self) -> Leaves {
        Leaves::from_weights(|n| (self.weights[n] * 100.0).round() as i16)
    }

    pub fn observe(&mut self, turn: Turn) {
        let turn = (self.row(turn.leave), turn.score, self.row(turn.next_leave));
        self.turns.push(turn);
    }

    pub fn forget_turns(&mut self) {
        self.turns.clear();
    }

    pub fn fit(&mut self) {
        for _ in 0..REFITS {
            let values = self.values(&self.weights);
            let (mut counts, mut sums) = (vec![0.0; values.len()], vec![0.0; values.len()]);
            for &(row, score, next) in &self.turns {
                counts[row] += 1.0;
                sums[row] += f64::from(score) + values[next];
            }
            self.solve(&counts, &sums);
        }
    }

    fn row(&mut self, leave: Rack) -> usize {
        *self.rows.entry(leave).or_insert_with(|| {
            self.features.push(Leaves::features(&leave).into_iter().map(|n| n as u16).collect());
            self.features.len() - 1
        })
    }

    fn values(&self, weights: &[f64]) -> Vec<f64> {
        let value = |row: &Vec<u16>| row.iter().map(|n| weights[usize::from(*n)]).sum();
        self.features.iter().map(value).collect()
    }

    /// For each weight, the sum over the rows that have it.
    fn gather(&self, by_row: impl IntoIterator<Item = f64>) -> Vec<f64> {
        let mut sums = vec![0.0; BASELINE + 1];
        for (row, amount) in self.features.iter().zip(by_row) {
            row.iter().for_each(|n| sums[usize::from(*n)] += amount);
            sums[BASELINE] += amount;
        }
        sums
    }

    fn solve(&mut self, counts: &[f64], sums: &[f64]) {
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let plus = |a: &[f64], times: f64, b: &[f64]| -> Vec<f64> {
            a.iter().zip(b).map(|(a, b)| a + times * b).collect()
        };
        let normal = |weights: &[f64]| {
            let predicted = self.values(weights).into_iter().zip(counts);
            let sums =
                self.gather(predicted.map(|(value, count)| (value + weights[BASELINE]) * count));
            plus(&sums, RIDGE, weights)
        };
        let diagonal = self.gather(counts.iter().copied());
        let scaled = |residual: &[f64]| -> Vec<f64> {
            residual.iter().zip(&diagonal).map(|(r, d)| r / (d + RIDGE)).collect()
        };

        let mut weights = self.weights.clone();
        let mut residual = plus(&self.gather(sums.iter().copied()), -1.0, &normal(&weights));
        let mut direction = scaled(&residual);
        let mut error = dot(&residual, &direction);
        for _ in 0..STEPS {
            if error < 1e-9 {
                break;
            }
            let image = normal(&direction);
            let step = error / dot(&direction, &image);
            weights = plus(&weights, step, &direction);
            residual = plus(&residual, -step, &image);
            let (next, previous) = (scaled(&residual), error);
            error = dot(&residual, &next);
            direction = plus(&next, error / previous, &direction);
        }
        self.weights = weights;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leave_is_worth_its_extra_points_and_what_it_keeps_again() {
        let rack = |tiles: &str| tiles.parse::<Rack>().unwrap();
        let mut model = Model::default();
        for _ in 0..50_000 {
            for (leave, score, next) in [("", 30, ""), ("S", 40, ""), ("?", 35, "S")] {
                model.observe(Turn { leave: rack(leave), score, next_leave: rack(next) });
            }
        }
        model.fit();
        let value = |leave| f64::from(model.leaves().value(&rack(leave))) / 100.0;
        assert!((value("S") - 10.0).abs() < 0.3 && (value("?") - 15.0).abs() < 0.3);
    }
}
