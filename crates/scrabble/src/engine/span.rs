//! Scores the words that fit one stretch of a lane, and chooses which of their tiles are blanks.
//!
//! The search plays a letter's own tile whenever it can, so it meets each word once however many
//! blanks the rack has. The other ways to lay that word are listed here.

use super::found::Tiles;
use super::hand::lowest;
use super::position::{Lane, places};
use super::sink::Sink;
use super::{Equity, Found, Hand, POINT};
use crate::{Rack, SCRABBLE_BONUS};

pub(super) struct Span {
    lane: u8,
    squares: u16,
    count: usize,
    /// The score if every new tile were a blank.
    base: i32,
    /// How many times each new tile counts, in all its words.
    weights: [u8; Rack::SIZE],
    /// No leave of this many tiles is worth more.
    best_leave: Equity,
}

impl Span {
    /// `through` are the points of the board tiles in the main word.
    pub fn new(index: usize, lane: &Lane, squares: u16, through: i32, best_leave: Equity) -> Self {
        let multiplier: u8 = places(squares).map(|at| lane.word_multiplier[at]).product();
        let mut base = through * i32::from(multiplier);
        let (mut weights, mut count) = ([0; Rack::SIZE], 0);
        for (weight, at) in weights.iter_mut().zip(places(squares)) {
            let across = lane.word_multiplier[at] * u8::from(lane.is_crossed(at));
            *weight = lane.letter_multiplier[at] * (multiplier + across);
            base += i32::from(lane.cross_points[at]) * i32::from(across);
            count += 1;
        }
        base += if count == Rack::SIZE { SCRABBLE_BONUS } else { 0 };
        Self { lane: index as u8, squares, count, base, weights, best_leave }
    }

    /// Gives the sink every way to lay these letters here.
    #[inline]
    pub fn offer<S: Sink>(&self, tiles: Tiles, hand: &Hand, sink: &mut S) {
        let score = self.base + (0..Rack::SIZE).map(|n| self.points(tiles, n, hand)).sum::<i32>();
        if hand.blanks() == 0 {
            self.give(tiles, score, hand, sink);
        } else if !S::SELECTS || score * POINT + self.best_leave > sink.floor() {
            self.choose_blanks(tiles, score, 0, self.lacking(tiles, hand), hand, sink);
        }
    }

    #[inline]
    fn points(&self, tiles: Tiles, place: usize, hand: &Hand) -> i32 {
        i32::from(self.weights[place]) * i32::from(hand.values[tiles.code(place)])
    }

    #[inline]
    fn give<S: Sink>(&self, tiles: Tiles, score: i32, hand: &Hand, sink: &mut S) {
        let equity = score * POINT + hand.leave_value(tiles.used());
        if !S::SELECTS || equity > sink.floor() {
            let Self { lane, squares, .. } = *self;
            sink.take(Found { lane, squares, tiles, score: score as i16 }, equity);
        }
    }

    /// The last places of each letter that the rack has too few of.
    #[inline]
    fn lacking(&self, tiles: Tiles, hand: &Hand) -> u8 {
        let (mut used, mut lacking) = (0, 0);
        for place in 0..self.count {
            let slot = hand.slot_for(tiles.code(place) as u8 - 1, used);
            used |= slot;
            lacking |= u8::from(slot & hand.blanks() != 0) << place;
        }
        lacking
    }

    /// Picks the blanks' places in rising order from `from`. Each of `lacking` needs a blank on
    /// that letter, there or earlier; a blank still on the rack may go anywhere.
    fn choose_blanks<S: Sink>(
        &self,
        tiles: Tiles,
        score: i32,
        from: usize,
        lacking: u8,
        hand: &Hand,
        sink: &mut S,
    ) {
        let spare = lowest(hand.blanks() & !tiles.used());
        if lacking == 0 {
            self.give(tiles, score, hand, sink);
            if spare == 0 {
                return;
            }
        }
        for place in from..self.count.min(lacking.trailing_zeros() as usize + 1) {
            let code = tiles.code(place);
            let (traded, lacking) = match places(lacking.into()).find(|n| tiles.code(*n) == code) {
                Some(settled) => (0, lacking & !(1 << settled)),
                None if spare == 0 => continue,
                None => {
                    let own = hand.sources(code as u8 - 1) & !hand.blanks() & tiles.used();
                    (spare | 128 >> own.leading_zeros(), lacking)
                }
            };
            let score = score - self.points(tiles, place, hand);
            let tiles = tiles.with_blank(place, traded);
            if lacking == 0 && hand.blanks() & !tiles.used() == 0 {
                self.give(tiles, score, hand, sink);
            } else {
                self.choose_blanks(tiles, score, place + 1, lacking, hand, sink);
            }
        }
    }
}
