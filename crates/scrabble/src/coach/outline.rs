use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Deed, Turn, View};

/// One line of a finished game, with what is needed to show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Moment {
    pub turn: Turn,
    /// Which move of the game it belongs to, from 1; in duplicate, which round.
    pub number: u32,
    /// The board before it.
    pub board: Board,
    /// Every seat's score after it.
    pub totals: Vec<i32>,
    /// The next line takes this play off the board.
    pub withdrawn: bool,
}

pub fn outline(view: &View) -> Vec<Moment> {
    let (mut board, mut totals) = (view.opening.clone(), vec![0; view.players.len()]);
    let mut moments: Vec<Moment> = Vec::new();
    let mut moment = |turn: &Turn, number, board: &Board| {
        totals[turn.seat.index()] = turn.total;
        Moment {
            turn: turn.clone(),
            number,
            board: board.clone(),
            totals: totals.clone(),
            withdrawn: false,
        }
    };

    let mut number = 0;
    for round in &view.rounds {
        number += 1;
        moments.extend(round.turns.iter().map(|turn| moment(turn, number, &board)));
        round.top.iter().for_each(|top| board.lay(&top.tiles));
    }
    for turn in &view.turns {
        number += u32::from(turn.is_move());
        let line = moment(turn, number, &board);
        match (&turn.deed, moments.last_mut()) {
            (Deed::Played { play }, _) => board.lay(&play.tiles),
            (Deed::Withdrawn { play }, Some(last)) => {
                board.lift(&play.tiles);
                last.withdrawn = true;
            }
            _ => {}
        }
        moments.push(line);
    }
    moments
}
