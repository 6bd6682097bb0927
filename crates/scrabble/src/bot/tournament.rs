//! Matches between two levels, under the real rules. Each deal is played twice, with the seats
//! swapped, which takes much of the luck out of the result.

use mallette_game::{Budget, Context, Game, Inconsistent, Viewer, seeded};
use mallette_lexicon::Lexicon;
use rand::RngExt;

use super::Level;
use crate::{Options, Scrabble, TileSet};

pub struct Match<'a> {
    pub levels: [Level; 2],
    pub lexicon: &'a Lexicon,
    pub set: TileSet,
    pub seed: u64,
    /// For each move of level 6.
    pub nodes: u64,
}

impl Match<'_> {
    /// The final scores of the two levels in that game, counted from 0. Games 0 and 1 share a deal.
    pub fn play(&self, number: u32) -> Result<[i32; 2], Inconsistent> {
        let refused = |refusal| Inconsistent(format!("{refusal:?}"));
        let rng = &mut seeded(seeded(self.seed).random::<u64>().wrapping_add((number / 2).into()));
        let thought = &mut seeded(rng.random::<u64>() ^ u64::from(number));
        let context = &mut Context { rng, knowledge: self.lexicon, elapsed_ms: 0 };
        let options = Options { tiles: Some(self.set), ..Options::default() };
        let mut game = Scrabble::start(&Scrabble::deal(&options, 2, context).map_err(refused)?)?;
        let swap = number as usize % 2;
        while let Some(&seat) = game.status().awaited().first() {
            let (view, level) = (game.view(Viewer::Seat(seat)), self.levels[seat.index() ^ swap]);
            let action =
                super::act(&view, level, self.lexicon, thought, &Budget::counted(self.nodes));
            game.apply(&game.decide(seat, &action, context).map_err(refused)?)?;
        }
        let scores = game.standing().scores;
        Ok([scores[swap], scores[1 - swap]])
    }
}

/// The final scores of a match's games, in order.
#[derive(Clone, Debug, Default)]
pub struct Tally(pub Vec<[i32; 2]>);

impl Tally {
    /// Of the first level: its wins, losses and draws.
    pub fn record(&self) -> [usize; 3] {
        [1, -1, 0].map(|sign| self.0.iter().filter(|[a, b]| (a - b).signum() == sign).count())
    }

    pub fn means(&self) -> [f64; 2] {
        let games = self.0.len().max(1) as f64;
        [0, 1].map(|side| self.0.iter().map(|scores| f64::from(scores[side])).sum::<f64>() / games)
    }

    /// The first level's share of the wins, a draw being half, and the half-width of its 95%
    /// interval. The two games of a deal count as one observation.
    pub fn win_rate(&self) -> (f64, f64) {
        let share = |games: &[[i32; 2]]| {
            let halves: i32 = games.iter().map(|[a, b]| (a - b).signum() + 1).sum();
            f64::from(halves) / (2 * games.len().max(1)) as f64
        };
        let (mean, deals) = (share(&self.0), self.0.len().div_ceil(2) as f64);
        let squares: f64 = self.0.chunks(2).map(|deal| (share(deal) - mean).powi(2)).sum();
        (mean, if deals > 1.0 { 1.96 * (squares / (deals - 1.0) / deals).sqrt() } else { 1.0 })
    }
}
