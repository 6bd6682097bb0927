//! One grid: its tries, who has the hand, and the letters found.

use mallette_game::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Mark, Row, Word};

/// Rows of a grid. A duel adds a seventh for a player who takes the hand after the sixth.
pub const TRIES: u8 = 6;

/// What wastes a try in a duel. The first three cost nothing in a solo game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    WrongLength,
    WrongFirstLetter,
    NotInDictionary,
    /// A conjugation or a plural, when only base forms are played.
    NotBaseForm,
    TimeUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub answer: Word,
    pub rows: Vec<Row>,
    /// Who tries next; once the grid is over, who tried last.
    pub hand: Seat,
    /// For each letter, whether it was given, placed or offered as a bonus.
    pub found: Vec<bool>,
    /// The rows that this grid has, used or not.
    pub height: u8,
    pub over: bool,
    duel: bool,
    /// The hand was taken with a single try.
    last_chance: bool,
}

impl Grid {
    pub fn new(answer: Word, hand: Seat, duel: bool) -> Self {
        let found = (0..answer.length()).map(|n| n == 0).collect();
        let rows = Vec::new();
        Self { answer, rows, hand, found, height: TRIES, over: false, duel, last_chance: false }
    }

    pub fn finder(&self) -> Option<Seat> {
        let last = self.rows.last().filter(|_| self.over)?;
        (last.fault.is_none() && last.word == self.answer.as_str()).then_some(last.seat)
    }

    pub fn record_try(&mut self, word: Word, marks: Vec<Mark>) {
        for (found, mark) in self.found.iter_mut().zip(&marks) {
            *found |= *mark == Mark::Placed;
        }
        self.push(word.to_string(), marks, None);
        if word == self.answer {
            self.over = true;
        } else if self.rows.len() >= self.height.into() {
            self.lose_hand();
        }
    }

    /// The last missing letter is never given.
    pub fn may_give_letter(&self) -> bool {
        !self.over && self.found.iter().filter(|found| !**found).count() > 1
    }

    pub fn give_letter(&mut self) {
        self.found.iter_mut().filter(|found| !**found).take(1).for_each(|found| *found = true);
    }

    pub fn record_fault(&mut self, typed: &str, fault: Fault) {
        self.push(typed.to_owned(), Vec::new(), Some(fault));
        self.lose_hand();
    }

    fn push(&mut self, word: String, marks: Vec<Mark>, fault: Option<Fault>) {
        self.rows.push(Row { seat: self.hand, word, marks, fault, bonus: None });
    }

    fn lose_hand(&mut self) {
        if !self.duel || self.last_chance {
            self.over = true;
            return;
        }
        let used = self.rows.len() as u8;
        self.hand = Seat(1 - self.hand.0);
        self.height = self.height.max(used + 1);
        self.last_chance = self.height - used == 1;

        let mut missing = (0..self.found.len()).filter(|&n| !self.found[n]);
        if let (Some(first), Some(_), Some(row)) =
            (missing.next(), missing.next(), self.rows.last_mut())
        {
            self.found[first] = true;
            row.bonus = Some(first as u8);
        }
    }
}
