//! A start and the moves played from it: all that the laws need to judge a position.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::position::{is_dead, repetition_key};
use crate::{Move, Position};

/// An end that the board alone decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BoardEnd {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    FiftyMoves,
    Repetition,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Each move, with the position it was played in.
    past: Vec<(Position, Move)>,
    now: Position,
}

impl Line {
    pub fn new(start: Position) -> Self {
        Self { past: Vec::new(), now: start }
    }

    pub fn now(&self) -> &Position {
        &self.now
    }

    pub fn start(&self) -> &Position {
        self.past.first().map_or(&self.now, |(position, _)| position)
    }

    pub fn plies(&self) -> usize {
        self.past.len()
    }

    /// Each move, with the position it was played in.
    pub fn past(&self) -> &[(Position, Move)] {
        &self.past
    }

    /// Plays `mv` if it is legal, whatever draw could be claimed, and says whether it was.
    #[must_use]
    pub fn play(&mut self, mv: Move) -> bool {
        let Some(next) = self.now.play(mv) else { return false };
        self.past.push((std::mem::replace(&mut self.now, next), mv));
        true
    }

    pub fn take_back(&mut self) {
        if let Some((position, _)) = self.past.pop() {
            self.now = position;
        }
    }

    /// A mate comes before any draw.
    pub fn end(&self) -> Option<BoardEnd> {
        let key = repetition_key(&self.now.board);
        if self.now.is_mate() {
            Some(BoardEnd::Checkmate)
        } else if !self.now.can_move() {
            Some(BoardEnd::Stalemate)
        } else if is_dead(&self.now.board) {
            Some(BoardEnd::InsufficientMaterial)
        } else if self.now.quiet_plies >= 100 {
            Some(BoardEnd::FiftyMoves)
        } else if self.repeatable_keys().filter(|earlier| *earlier == key).count() >= 2 {
            Some(BoardEnd::Repetition)
        } else {
            None
        }
    }

    /// The earlier positions that may still come again, oldest first.
    pub(crate) fn repeatable_keys(&self) -> impl Iterator<Item = u64> {
        let since = self.past.len().saturating_sub(self.now.board.halfmove_clock().into());
        self.past[since..].iter().map(|(position, _)| repetition_key(&position.board))
    }
}
