//! Judges a move without looking ahead: its points, plus the worth of the tiles that it keeps.

use super::Leaves;
use crate::engine::{Equity, Found, Generator, Hand, POINT, Position};
use crate::{Action, Ending, Rack, TileSet};

/// What it is worth to end the game before the opponent plays again.
const LAST_WORD: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Found),
    Exchange(Rack),
    Pass,
}

impl Move {
    pub fn score(&self) -> i32 {
        if let Self::Play(play) = self { play.score() } else { 0 }
    }

    /// The tiles that leave the rack.
    pub fn tiles(&self) -> Rack {
        match self {
            Self::Play(play) => play.rack(),
            Self::Exchange(tiles) => *tiles,
            Self::Pass => Rack::default(),
        }
    }
}

impl From<Move> for Action {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Play(play) => Self::play(play.placement()),
            Move::Exchange(tiles) => Self::Exchange { tiles },
            Move::Pass => Self::Pass,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub action: Move,
    pub equity: Equity,
}

/// How far the game has gone, as far as it changes the worth of a leave.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub leaves: &'a Leaves,
    pub ending: Ending,
    pub bag: usize,
    /// The points on the other racks, or an estimate of them.
    pub others_hold: i32,
}

impl Stage<'_> {
    /// The rack, with each of its leaves valued.
    pub fn hand(&self, rack: &Rack, set: TileSet) -> Hand {
        let mut hand = Hand::new(rack, set);
        if self.ending == Ending::Classic && self.bag == 0 {
            let points = hand.points();
            hand.value_leaves(|kept| match kept {
                0 => 2 * self.others_hold * POINT,
                _ => -(2 * points[usize::from(kept)] + LAST_WORD) * POINT,
            });
            return hand;
        }
        let (values, size) = (self.leaves.of_each_part(hand.tiles()), hand.tiles().len());
        let is_last = |kept: u8| {
            self.ending == Ending::Simple && size - kept.count_ones() as usize > self.bag
        };
        hand.value_leaves(|kept| match is_last(kept) {
            true => (self.others_hold + LAST_WORD) * POINT,
            false => values[usize::from(kept)],
        });
        hand
    }

    /// The move of the highest equity. Without `may_exchange` it exchanges only for want of a play.
    pub fn choose(
        &self,
        generator: &mut Generator,
        position: &Position,
        rack: &Rack,
        may_exchange: bool,
    ) -> Choice {
        let hand = self.hand(rack, position.set());
        let play = generator.best(position, &hand);
        let play = play.map(|best| Choice { action: Move::Play(best.play), equity: best.equity });
        let exchange = self.exchange(&hand).filter(|_| may_exchange || play.is_none());
        let pass = Choice { action: Move::Pass, equity: hand.leave_value(0) };
        exchange.into_iter().chain(play).max_by_key(|choice| choice.equity).unwrap_or(pass)
    }

    /// The best `count` moves, best first, with the best exchange among them if it earns its place.
    pub fn best_moves(
        &self,
        position: &Position,
        hand: &Hand,
        may_exchange: bool,
        count: usize,
    ) -> Vec<Choice> {
        let plays = Generator::default().top(position, hand, count).into_iter();
        let plays = plays.map(|top| Choice { action: Move::Play(top.play), equity: top.equity });
        let mut moves: Vec<_> = plays.collect();
        moves.extend(self.exchange(hand).filter(|_| may_exchange || moves.is_empty()));
        moves.sort_by_key(|choice| -choice.equity);
        moves.truncate(count);
        moves
    }

    fn exchange(&self, hand: &Hand) -> Option<Choice> {
        let parts = (1..=hand.all()).filter(|_| self.bag >= Rack::SIZE);
        let used = parts.max_by_key(|used| hand.leave_value(*used))?;
        Some(Choice { action: Move::Exchange(hand.part(used)), equity: hand.leave_value(used) })
    }
}
