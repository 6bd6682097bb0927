//! A board as 30 lanes, rows then columns, each with the cross-checks of its squares.

use std::sync::LazyLock;

use mallette_lexicon::graph::{Graph, LetterSum, State, TURN, WordSet, symbols_of};

use super::Found;
use crate::{Board, Laid, SIDE, Square, TileSet};

pub(super) const ANY_LETTER: u32 = (1 << 26) - 1;
pub(super) const LENGTH: usize = SIDE as usize;
pub(super) const LANES: usize = 2 * LENGTH;
const CENTRE: usize = LENGTH / 2;

/// Tiles side by side in a lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    /// Just past its last tile.
    pub end: u8,
    pub points: u8,
    /// Where the GADDAG stands after reading it backwards.
    pub state: State,
    pub letters: LetterSum,
}

/// One row or column. Its arrays have a sixteenth square that nothing can be played on.
#[derive(Clone, Default)]
pub(super) struct Lane {
    pub filled: u16,
    /// Empty squares where a tile would make a cross word.
    pub crossed: u16,
    pub letters: [u8; 16],
    values: [u8; 16],
    /// The letters that an empty square accepts.
    pub allowed: [u32; 16],
    /// The points of the tiles already in a square's cross word.
    pub cross_points: [u8; 16],
    pub letter_multiplier: [u8; 16],
    pub word_multiplier: [u8; 16],
    /// By first square.
    pub runs: [Run; 16],
}

impl Lane {
    #[inline]
    pub fn is_filled(&self, at: usize) -> bool {
        u32::from(self.filled) >> at & 1 != 0
    }

    #[inline]
    pub fn is_crossed(&self, at: usize) -> bool {
        u32::from(self.crossed) >> at & 1 != 0
    }

    pub fn run_starts(&self) -> u16 {
        self.filled & !(self.filled << 1)
    }

    fn read_run(&self, start: usize, gaddag: Graph) -> Run {
        let end = start + (self.filled >> start).trailing_ones() as usize;
        let letters = &self.letters[start..end];
        Run {
            end: end as u8,
            points: self.values[start..end].iter().sum(),
            state: gaddag.walk(gaddag.root(), letters.iter().rev().copied()),
            letters: letters.iter().fold(LetterSum::default(), |sum, l| sum + LetterSum::of(*l)),
        }
    }

    /// The letters that make a word on the empty square `at`, and the points around it.
    fn check(&self, at: usize, gaddag: Graph) -> (u32, u8) {
        let before = (0..at).rev().take_while(|at| self.is_filled(*at)).last();
        let before = before.map(|start| (&self.runs[start], &self.letters[start..at]));
        let after = self.is_filled(at + 1).then(|| &self.runs[at + 1]);
        let (state, rest) = match (before, after) {
            (Some((_, letters)), Some(after)) => (after.state, letters),
            (None, Some(after)) => (after.state, &[][..]),
            (Some((run, _)), None) => (gaddag.step(run.state, TURN), &[][..]),
            (None, None) => return (ANY_LETTER, 0),
        };
        let allowed = symbols_of(state.letters()).fold(0, |allowed, letter| {
            let end = gaddag.walk(gaddag.child(state, letter), rest.iter().rev().copied());
            allowed | u32::from(end.ends_word()) << letter
        });
        (allowed, before.map_or(0, |(run, _)| run.points) + after.map_or(0, |run| run.points))
    }
}

static EMPTY: LazyLock<[Lane; LANES]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let mut lane = Lane::default();
        for (at, square) in (0..LENGTH).filter_map(|at| Some((at, square_at(index, at)?))) {
            lane.allowed[at] = ANY_LETTER;
            lane.letter_multiplier[at] = square.letter_multiplier();
            lane.word_multiplier[at] = square.word_multiplier();
        }
        lane
    })
});

/// A board and what a dictionary allows on it. A play updates only the lanes that it touches.
#[derive(Clone)]
pub struct Position<'a> {
    pub(super) lanes: [Lane; LANES],
    pub(super) words: &'a WordSet,
    set: TileSet,
    is_empty: bool,
}

impl<'a> Position<'a> {
    /// The board may hold words that the dictionary lacks.
    pub fn new(board: &Board, set: TileSet, words: &'a WordSet) -> Self {
        let mut position = Self { lanes: EMPTY.clone(), words, set, is_empty: true };
        position.lay(
            Square::all().filter_map(|square| Some(Laid { square, face: board.get(square)? })),
        );
        position
    }

    pub fn set(&self) -> TileSet {
        self.set
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    pub fn play(&mut self, play: &Found) {
        self.lay(play.laid());
    }

    /// Calls `visit` with each word that the play would make, the main one first.
    pub fn each_word(&self, play: &Found, mut visit: impl FnMut(&str)) {
        let mut read = |lane: &Lane, mut letters: [u8; 16], new: u16| {
            let (filled, at) = (u32::from(lane.filled | new), new.trailing_zeros() as usize);
            let start = (0..=at).rev().take_while(|at| filled >> at & 1 != 0).last().unwrap_or(at);
            let word = &mut letters[start..at + (filled >> at).trailing_ones() as usize];
            word.iter_mut().for_each(|letter| *letter += b'A');
            if let Ok(word) = str::from_utf8(word)
                && word.len() > 1
            {
                visit(word);
            }
        };
        let index = usize::from(play.lane);
        let mut main = self.lanes[index].letters;
        for (at, laid) in places(play.squares).zip(play.laid()) {
            main[at] = laid.face.letter();
        }
        read(&self.lanes[index], main, play.squares);
        for at in places(play.squares & self.lanes[index].crossed) {
            let across = &self.lanes[crossing(index, at)];
            let mut letters = across.letters;
            letters[index % LENGTH] = main[at];
            read(across, letters, 1 << (index % LENGTH));
        }
    }

    /// The squares of a lane that connect a word which crosses no tile.
    pub(super) fn hooks(&self, lane: usize) -> u16 {
        if self.is_empty && lane % LENGTH == CENTRE {
            1 << CENTRE
        } else {
            self.lanes[lane].crossed
        }
    }

    fn lay(&mut self, tiles: impl Iterator<Item = Laid>) {
        let mut changed = 0u32;
        for Laid { square, face } in tiles {
            let (row, column) = (usize::from(square.row()), usize::from(square.column()));
            for (index, at) in [(row, column), (LENGTH + column, row)] {
                let lane = &mut self.lanes[index];
                lane.filled |= 1 << at;
                lane.crossed &= !(1 << at);
                lane.allowed[at] = 0;
                lane.letters[at] = face.letter();
                lane.values[at] = self.set.values()[face.tile().index()];
                changed |= 1 << index;
            }
            self.is_empty = false;
        }
        symbols_of(changed).for_each(|index| self.refresh(index.into()));
    }

    /// Reads a lane's runs again, and from them the cross-checks of the lanes that cross it.
    fn refresh(&mut self, index: usize) {
        let gaddag = self.words.gaddag();
        let lane = &mut self.lanes[index];
        for start in places(lane.run_starts()) {
            lane.runs[start] = lane.read_run(start, gaddag);
        }
        let beside = (lane.filled << 1 | lane.filled >> 1) & !lane.filled & !(1 << LENGTH);
        for at in places(beside) {
            let (allowed, points) = self.lanes[index].check(at, gaddag);
            let (across, at) = (&mut self.lanes[crossing(index, at)], index % LENGTH);
            across.crossed |= 1 << at;
            across.allowed[at] = allowed;
            across.cross_points[at] = points;
        }
    }
}

fn crossing(lane: usize, at: usize) -> usize {
    if lane < LENGTH { LENGTH + at } else { at }
}

pub(super) fn square_at(lane: usize, at: usize) -> Option<Square> {
    let (row, column) = if lane < LENGTH { (lane, at) } else { (at, lane - LENGTH) };
    Square::new(row as u8, column as u8)
}

#[inline]
pub(super) fn places(squares: u16) -> impl Iterator<Item = usize> {
    symbols_of(squares.into()).map(usize::from)
}
