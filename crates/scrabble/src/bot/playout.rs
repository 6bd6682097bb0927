//! A guess at the hidden tiles, played on by two level 5 players.

use super::{Choice, Move, Stage};
use crate::engine::{Generator, Position};
use crate::{Ending, Rack, Tile};

pub(super) struct Playout<'a> {
    /// The thinker's rack, then the opponent's.
    racks: [Rack; 2],
    /// Drawn from its end.
    bag: Vec<Tile>,
    stage: Stage<'a>,
    mover: usize,
    scoreless: u8,
    /// What the thinker has gained on the opponent.
    pub spread: i32,
    pub is_over: bool,
}

impl<'a> Playout<'a> {
    /// The first of the shuffled unseen tiles are the bag, and the last the opponent's rack.
    pub fn new(stage: Stage<'a>, rack: Rack, unseen: &[Tile]) -> Self {
        let (bag, held) = unseen.split_at(stage.bag.min(unseen.len()));
        let racks = [rack, held.iter().copied().take(Rack::SIZE).collect()];
        Self { racks, bag: bag.to_vec(), stage, mover: 0, scoreless: 0, spread: 0, is_over: false }
    }

    pub fn choose(&self, generator: &mut Generator, position: &Position) -> Choice {
        let others_hold = self.racks[1 - self.mover].value(position.set());
        let stage = Stage { bag: self.bag.len(), others_hold, ..self.stage };
        stage.choose(generator, position, &self.racks[self.mover], true)
    }

    /// Makes the move everywhere but on the board.
    pub fn make(&mut self, action: &Move, position: &Position) {
        let (tiles, rack) = (action.tiles(), &mut self.racks[self.mover]);
        *rack = rack.minus(&tiles);
        let left = self.bag.len().saturating_sub(tiles.len());
        self.bag.drain(left..).for_each(|tile| rack.add(tile));
        if let Move::Exchange(_) = action {
            self.bag.splice(..0, tiles.tiles());
        }
        let played = matches!(action, Move::Play(_));
        self.scoreless = if played { 0 } else { self.scoreless + 1 };

        let (own, other) = (self.racks[self.mover], self.racks[1 - self.mover]);
        let settlement = match self.stage.ending {
            Ending::Classic if own.is_empty() => Some(2 * other.value(position.set())),
            Ending::Simple if played && own.len() < Rack::SIZE => Some(other.value(position.set())),
            _ if self.scoreless > 2 => {
                Some(other.value(position.set()) - own.value(position.set()))
            }
            _ => None,
        };
        let gain = action.score() + settlement.unwrap_or(0);
        self.spread += if self.mover == 0 { gain } else { -gain };
        self.is_over = settlement.is_some();
        self.mover = 1 - self.mover;
    }
}
