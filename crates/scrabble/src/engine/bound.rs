//! Where plays can lie, and the most that they could be worth there.

use mallette_lexicon::graph::{Anagrams, LetterSum, TURN};

use super::position::{LENGTH, Lane, places};
use super::rack_words::RackWords;
use super::{Equity, Hand, POINT, Position, SUBSETS};
use crate::{Rack, SCRABBLE_BONUS};

/// Low enough to lose to any play, and far from overflowing.
pub(super) const HOPELESS: Equity = Equity::MIN / 2;

/// For each number of tiles, the best that their points and the leave can add up to.
#[derive(Clone, Copy)]
struct Gains {
    /// By word multiplier, from 0.
    equity: [[Equity; 4]; Rack::SIZE + 1],
    points: [i32; Rack::SIZE + 1],
}

impl Gains {
    fn over(hand: &Hand, points: &[i32; SUBSETS], parts: impl Iterator<Item = u8>) -> Self {
        const COUNTS: [u8; SUBSETS] = {
            let mut counts = [0; SUBSETS];
            let mut n = 0;
            while n < SUBSETS {
                counts[n] = n.count_ones() as u8;
                n += 1;
            }
            counts
        };
        let mut gains =
            Self { equity: [[HOPELESS; 4]; Rack::SIZE + 1], points: [0; Rack::SIZE + 1] };
        for used in parts {
            let (count, points) =
                (usize::from(COUNTS[usize::from(used)]), points[usize::from(used)]);
            for (multiplier, best) in (0..).zip(&mut gains.equity[count]) {
                *best = (*best).max(multiplier * points * POINT + hand.leave_value(used));
            }
            gains.points[count] = gains.points[count].max(points);
        }
        gains
    }
}

/// What a stretch of squares brings, whichever tiles go there.
#[derive(Clone, Copy)]
struct StretchValue {
    count: usize,
    multiplier: i32,
    /// Points of the main word beyond the new tiles' face value.
    main: i32,
    across: i32,
}

impl StretchValue {
    fn through(points: u8) -> Self {
        Self { count: 0, multiplier: 1, main: points.into(), across: 0 }
    }

    #[inline]
    fn and(self, lane: &Lane, outlook: &Outlook, at: usize) -> Self {
        Self {
            count: self.count + 1,
            multiplier: self.multiplier * i32::from(lane.word_multiplier[at]),
            main: self.main + i32::from(outlook.main[at]),
            across: self.across + i32::from(outlook.across[at]),
        }
    }

    #[inline]
    fn bound(self, gains: &Gains) -> Equity {
        let tabled = self.multiplier.min(3);
        let bonus = if self.count == Rack::SIZE { SCRABBLE_BONUS } else { 0 };
        let beyond = (self.multiplier - tabled) * gains.points[self.count];
        (self.multiplier * self.main + self.across + bonus + beyond) * POINT
            + gains.equity[self.count][tabled as usize]
    }
}

/// A lane as one hand sees it, with its dearest possible tile on each square.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    /// Empty squares that accept some tile of the hand.
    open: u16,
    main: [i16; 16],
    across: [i16; 16],
}

impl Outlook {
    #[inline]
    fn is_open(&self, at: usize) -> bool {
        self.open >> at & 1 != 0
    }
}

pub(super) struct Bounds<'a> {
    hand: &'a Hand,
    any: Gains,
    of_rack_words: Gains,
    rack_word_lengths: u8,
    dearest: i32,
    letters: LetterSum,
    anagrams: Option<&'a Anagrams>,
}

impl<'a> Bounds<'a> {
    /// Unless it `selects`, its spans are still right but their bounds mean nothing.
    pub fn new(position: &Position<'a>, hand: &'a Hand, words: &RackWords, selects: bool) -> Self {
        let points = hand.points();
        let any = Gains::over(hand, &points, 1..=if selects { hand.all() } else { 0 });
        let of_rack_words = if selects && hand.blanks() == 0 {
            Gains::over(hand, &points, words.all().iter().map(|word| word.used()))
        } else {
            any
        };
        Self {
            hand,
            any,
            of_rack_words,
            rack_word_lengths: words.lengths(),
            dearest: any.points[1],
            letters: hand.letter_sum(),
            anagrams: selects.then(|| position.words.anagrams()),
        }
    }

    pub fn best_leave(&self, count: usize) -> Equity {
        self.any.equity[count][0]
    }

    pub fn outlook(&self, lane: &Lane) -> Outlook {
        let mut outlook = Outlook { open: !lane.filled & !(1 << LENGTH), ..Outlook::default() };
        outlook.main = lane.letter_multiplier.map(|m| (i16::from(m) - 1) * self.dearest as i16);
        for at in places(lane.crossed) {
            if lane.allowed[at] & self.hand.playable(0) == 0 {
                outlook.open &= !(1 << at);
                continue;
            }
            let value = |tile: &crate::Tile| {
                self.hand.value(*tile) * (lane.allowed[at] >> tile.index() & 1) as i32
            };
            let best = self.hand.tiles().iter().map(value).max().unwrap_or(0) as i16;
            let letter = i16::from(lane.letter_multiplier[at]);
            outlook.main[at] = (letter - 1) * best;
            outlook.across[at] = (i16::from(lane.cross_points[at]) + letter * best)
                * i16::from(lane.word_multiplier[at]);
        }
        outlook
    }

    /// Visits the first square, length and bound of each stretch where a word of the rack could
    /// lie with `hook` as the first of the `hooks` that it covers.
    #[inline]
    pub fn each_free_span(
        &self,
        (lane, outlook): (&Lane, &Outlook),
        hooks: u16,
        hook: usize,
        mut visit: impl FnMut(usize, usize, Equity),
    ) {
        let free = free_squares(lane, outlook);
        let longest = self.rack_word_lengths.checked_ilog2().unwrap_or(0) as usize;
        let mut left = StretchValue::through(0);
        for start in (0..=hook).rev().take(longest) {
            if free >> start & 1 == 0 || (start < hook && hooks >> start & 1 != 0) {
                break;
            }
            left = left.and(lane, outlook, start);
            let mut tally = left;
            for next in hook + 1.. {
                if self.rack_word_lengths >> tally.count & 1 != 0 {
                    visit(start, tally.count, tally.bound(&self.of_rack_words));
                }
                if tally.count == longest || free >> next & 1 == 0 {
                    break;
                }
                tally = tally.and(lane, outlook, next);
            }
        }
    }

    /// Visits the tiles on the left, the tiles in all and the bound of each stretch whose first
    /// board tiles are the run at `start`.
    #[inline]
    pub fn each_run_span(
        &self,
        position: &Position,
        (lane, outlook): (&Lane, &Outlook),
        start: usize,
        mut visit: impl FnMut(usize, usize, Equity),
    ) {
        let (run, size) = (&lane.runs[start], self.hand.tiles().len());
        let fits =
            |letters: u32, at: usize| letters & lane.allowed[at] & self.hand.playable(0) != 0;
        let grows_left = start > 0 && fits(run.state.letters(), start - 1);
        let turned = position.words.gaddag().step(run.state, TURN);
        let mut scrabble = None;
        let mut left = StretchValue::through(run.points);
        loop {
            let (mut tally, mut letters, mut next) = (left, run.letters, usize::from(run.end));
            while left.count > 0 || fits(turned.letters(), run.end.into()) {
                if tally.count > 0
                    && (tally.count < Rack::SIZE || self.may_go_out(letters, &mut scrabble))
                {
                    visit(left.count, tally.count, tally.bound(&self.any));
                }
                if tally.count == size || !outlook.is_open(next) {
                    break;
                }
                tally = tally.and(lane, outlook, next);
                next += 1;
                if lane.is_filled(next) {
                    let crossed = &lane.runs[next];
                    tally.main += i32::from(crossed.points);
                    (letters, next) = (letters + crossed.letters, crossed.end.into());
                }
            }
            match square_before(lane, start - left.count) {
                Some(at) if grows_left && left.count < size && outlook.is_open(at) => {
                    left = left.and(lane, outlook, at);
                }
                _ => break,
            }
        }
    }

    /// Whether all seven tiles might spell a word with these board letters.
    fn may_go_out(&self, board: LetterSum, last: &mut Option<(LetterSum, bool)>) -> bool {
        let Some(anagrams) = self.anagrams else { return true };
        if let Some((_, answer)) = last.filter(|(asked, _)| *asked == board) {
            return answer;
        }
        let letters = self.letters + board;
        let answer = match self.hand.blanks().count_ones() {
            0 => anagrams.may_spell(letters),
            1 => (0..26).any(|letter| anagrams.may_spell(letters + LetterSum::of(letter))),
            _ => true,
        };
        *last = Some((board, answer));
        answer
    }
}

/// Squares that take a tile without joining it to one of the lane.
#[inline]
pub(super) fn free_squares(lane: &Lane, outlook: &Outlook) -> u16 {
    outlook.open & !(lane.filled << 1 | lane.filled >> 1)
}

/// The square before `at`, unless a tile there would join an earlier run, which owns such plays.
#[inline]
pub(super) fn square_before(lane: &Lane, at: usize) -> Option<usize> {
    at.checked_sub(1).filter(|before| *before == 0 || !lane.is_filled(before - 1))
}
