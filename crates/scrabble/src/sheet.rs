//! The board and the score sheet, which every way of playing shares.

use mallette_game::{Inconsistent, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Play, Rack, Scored, TileSet};

/// One line of the score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Turn {
    pub seat: Seat,
    /// The rack held before it, if the viewer may know it. A record may give only part of it.
    pub rack: Option<Rack>,
    pub deed: Deed,
    pub score: i32,
    /// The seat's score after it.
    pub total: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Deed {
    Played {
        play: Scored,
    },
    Exchanged {
        count: u8,
        tiles: Option<Rack>,
    },
    Passed,
    TimedOut,
    /// It never reached the board, because of these words.
    Rejected {
        play: Scored,
        words: Vec<String>,
    },
    /// An earlier play of a record leaves the board.
    Withdrawn {
        play: Scored,
    },
    Adjusted {
        reason: Adjustment,
        tiles: Rack,
    },
    Resigned,
}

/// Why points change hands without a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Adjustment {
    /// The tiles that a player is left with.
    RackLeft,
    /// The others' tiles, for the player who went out.
    WentOut,
    Challenge,
    Time,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum End {
    WentOut {
        seat: Seat,
    },
    CannotRefill {
        seat: Seat,
    },
    /// Three rounds passed with no word placed.
    Stalled,
    Resigned,
    /// Duplicate has no further rack to play, or its players stopped there.
    LastRound,
    Recorded,
}

impl Turn {
    /// Whether the seat used its turn, as opposed to a line of bookkeeping.
    pub fn is_move(&self) -> bool {
        !matches!(self.deed, Deed::Withdrawn { .. } | Deed::Adjusted { .. } | Deed::Resigned)
    }

    pub fn play(&self) -> Option<&Scored> {
        match &self.deed {
            Deed::Played { play } => Some(play),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub set: TileSet,
    pub board: Board,
    pub scores: Vec<i32>,
    pub resigned: Vec<bool>,
    pub turns: Vec<Turn>,
    pub end: Option<End>,
}

impl Sheet {
    pub fn new(set: TileSet, board: Board, seats: u8) -> Self {
        let (scores, resigned) = (vec![0; seats.into()], vec![false; seats.into()]);
        Self { set, board, scores, resigned, turns: Vec::new(), end: None }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.scores.len())
    }

    /// Whether there is such a seat, and it has not resigned.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.resigned.get(seat.index()) == Some(&false)
    }

    pub fn playing(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|seat| self.is_playing(*seat))
    }

    /// Whether one more resignation would leave no contest.
    pub fn resignation_ends(&self) -> bool {
        self.playing().count() <= 2
    }

    pub fn resign(&mut self, seat: Seat, rack: Rack) {
        if self.resignation_ends() {
            self.end = Some(End::Resigned);
        }
        self.resigned[seat.index()] = true;
        self.write(seat, rack, Deed::Resigned, 0);
    }

    /// Adds the points and the line.
    pub fn write(&mut self, seat: Seat, rack: Rack, deed: Deed, score: i32) {
        let turn = self.count(seat, rack, deed, score);
        self.turns.push(turn);
    }

    /// Adds the points, and leaves the line to the caller.
    pub fn count(&mut self, seat: Seat, rack: Rack, deed: Deed, score: i32) -> Turn {
        let total = &mut self.scores[seat.index()];
        *total = total.saturating_add(score);
        Turn { seat, rack: Some(rack), deed, score, total: *total }
    }

    /// Scores a saved play again, which must come from `rack` and earn `score` if one is given.
    pub fn check(
        &self,
        play: &Play,
        rack: &Rack,
        score: Option<i32>,
    ) -> Result<Scored, Inconsistent> {
        let scored = self.board.score_play(play, self.set);
        let scored =
            scored.map_err(|why| Inconsistent(format!("{play} cannot be laid: {why:?}")))?;
        if !rack.holds(&scored.tiles.rack()) {
            return Err(Inconsistent(format!("{play} needs tiles that are not there")));
        }
        match score {
            Some(score) if score != scored.score => {
                Err(Inconsistent(format!("{play} scores {}, not {score}", scored.score)))
            }
            _ => Ok(scored),
        }
    }
}
