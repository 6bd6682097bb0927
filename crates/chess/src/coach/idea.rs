//! What a good move is for, in words that a beginner knows.

use cozy_chess::{Board, Piece, Rank};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::analyst::Variation;
use crate::engine::{Score, wins_at_least};
use crate::legality::reach;
use crate::position::board_moves;
use crate::{Position, Role, Written};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Advice {
    pub best: Written,
    pub idea: Idea,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Idea {
    Mates {
        moves: i32,
    },
    /// Takes a piece, and comes out of the exchange ahead.
    Wins {
        role: Role,
    },
    Promotes,
    AnswersCheck,
    /// Attacks two pieces at once.
    Forks,
    /// Moves a piece that could be taken.
    Saves {
        role: Role,
    },
    Trades,
    Castles,
    Develops,
    TakesCentre,
    Checks,
    Improves,
}

impl Advice {
    pub(super) fn new(position: &Position, line: &Variation) -> Self {
        let best = Written::new(position, line.first());
        let idea = match line.score {
            Score::Mate { moves } if moves > 0 => Idea::Mates { moves },
            _ => idea(position, &best).unwrap_or(Idea::Improves),
        };
        Self { best, idea }
    }
}

fn idea(position: &Position, written: &Written) -> Option<Idea> {
    let (board, mv) = (&position.board, position.board_move(written.mv)?);
    let next = position.play(written.mv)?.board;
    let safe = wins_at_least(board, mv, 0);
    let in_opening = position.move_number() <= 12 && board.occupied().len() >= 26;
    let from_home = mv.from.rank() == Rank::First.relative_to(board.side_to_move());
    let in_centre = ["d4", "e4", "d5", "e5"].contains(&&mv.to.to_string()[..]);
    let threatened = board.null_move().is_some_and(|passed| can_win(&passed, mv.from));
    Some(match (written.role, written.captured) {
        (_, Some(role)) if wins_at_least(board, mv, 90) => Idea::Wins { role },
        _ if mv.promotion.is_some() => Idea::Promotes,
        _ if position.check().is_some() => Idea::AnswersCheck,
        _ if written.castles => Idea::Castles,
        _ if safe && forks(&next, mv.to) => Idea::Forks,
        (_, Some(_)) if safe => Idea::Trades,
        (role, _) if safe && threatened => Idea::Saves { role },
        _ if !next.checkers().is_empty() => Idea::Checks,
        (Role::Knight | Role::Bishop, _) if in_opening && from_home => Idea::Develops,
        (Role::Pawn, _) if in_opening && in_centre => Idea::TakesCentre,
        _ => return None,
    })
}

/// Whether the side to move gains by taking on that square.
fn can_win(board: &Board, square: cozy_chess::Square) -> bool {
    board_moves(board).into_iter().any(|mv| mv.to == square && wins_at_least(board, mv, 90))
}

/// Whether the piece that has just landed attacks two men that are worth more, or the king.
fn forks(after: &Board, square: cozy_chess::Square) -> bool {
    let Some(piece) = after.piece_on(square) else { return false };
    let us = !after.side_to_move();
    let hit = reach(piece, us, square, after.colors(us), after.colors(!us));
    let prize = |victim: &Piece| {
        *victim == Piece::King || Role::of(*victim).points() > Role::of(piece).points()
    };
    piece != Piece::King
        && hit.into_iter().filter_map(|at| after.piece_on(at)).filter(prize).count() >= 2
}
