use super::{Leaves, Move, Stage};
use crate::{Board, Ending, Mode, Rack, Tile, TileSet, View};

/// Turns without a word, for each player, that end a game.
const STALLED_ROUNDS: usize = 3;

/// What a player knows when it is their turn.
#[derive(Clone, Debug)]
pub struct Situation {
    pub board: Board,
    pub set: TileSet,
    pub rack: Rack,
    /// The bag and the other racks, together.
    pub unseen: Rack,
    pub bag: usize,
    pub opponents: usize,
    /// Over the best of them.
    pub lead: i32,
    /// Turns in a row that placed no word.
    pub scoreless: usize,
    /// `None` where only this turn's points count, as in duplicate.
    pub ending: Option<Ending>,
}

impl Situation {
    pub fn of(view: &View) -> Self {
        let me = view.seat.map(|seat| seat.index());
        let others = view.players.iter().enumerate().filter(|(n, p)| Some(*n) != me && !p.resigned);
        let best_other = others.clone().map(|(_, player)| player.score).max();
        Self {
            board: view.board.clone(),
            set: view.tiles,
            rack: view.rack.unwrap_or_default(),
            unseen: view.unseen,
            bag: view.bag.into(),
            opponents: others.count(),
            lead: me.zip(best_other).map_or(0, |(me, other)| view.players[me].score - other),
            scoreless: view.scoreless.into(),
            ending: view.mode.ending(),
        }
    }

    /// A classic game at level scores, where the opponents hold full racks if there are the tiles.
    pub fn on_board(board: Board, rack: Rack, set: TileSet, opponents: usize) -> Self {
        let unseen = set.all().minus(&board.tiles()).minus(&rack);
        let bag = unseen.len().saturating_sub(opponents * Rack::SIZE);
        let ending = Some(Ending::Classic);
        Self { board, set, rack, unseen, bag, opponents, lead: 0, scoreless: 0, ending }
    }

    /// `None` where the tiles kept do not matter.
    pub fn stage(&self) -> Option<Stage<'static>> {
        let held = self.unseen.len().saturating_sub(self.bag);
        Some(Stage {
            leaves: Leaves::learnt(self.set),
            ending: self.ending?,
            bag: self.bag,
            others_hold: self.unseen.value(self.set) * held as i32
                / self.unseen.len().max(1) as i32,
        })
    }

    /// Whether one more turn without a word ends the game.
    pub(super) fn is_about_to_stall(&self) -> bool {
        self.scoreless + 1 >= STALLED_ROUNDS * (self.opponents + 1)
    }

    pub fn can_exchange(&self) -> bool {
        self.ending.is_some() && self.bag >= Rack::SIZE
    }

    /// Whether an exchange is allowed and will not help to end the game.
    pub(super) fn may_exchange(&self) -> bool {
        self.can_exchange() && self.scoreless < (STALLED_ROUNDS - 1) * (self.opponents + 1)
    }

    /// With nothing to play: changes every tile but the blanks, or passes.
    pub(super) fn give_up(&self) -> Move {
        let tiles: Rack = self.rack.tiles().filter(|tile| *tile != Tile::BLANK).collect();
        if self.can_exchange() && !tiles.is_empty() { Move::Exchange(tiles) } else { Move::Pass }
    }
}

impl Mode {
    /// How the game ends, if racks are kept from one turn to the next.
    pub fn ending(self) -> Option<Ending> {
        match self {
            Self::Classic { ending, .. } => Some(ending),
            Self::Record => Some(Ending::Classic),
            Self::Duplicate { .. } | Self::Puzzle { .. } => None,
        }
    }
}
