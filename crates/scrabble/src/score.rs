//! Whether tiles may lie where they are, and what they earn. No dictionary is involved.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Direction, Face, Placement, Play, Rack, Refusal, Square, TileSet};

/// The bonus for laying all seven tiles.
pub const SCRABBLE_BONUS: i32 = 50;

/// A well-placed play, with the arithmetic of its score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Scored {
    pub tiles: Placement,
    /// The word along the tiles.
    pub main: ScoredWord,
    /// The words across them, in reading order.
    pub crossing: Vec<ScoredWord>,
    pub bonus: i32,
    pub score: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ScoredWord {
    pub start: Square,
    pub direction: Direction,
    /// Blanks are in lower case.
    pub word: String,
    pub letters: Vec<LetterScore>,
    pub multiplier: i32,
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LetterScore {
    pub value: i32,
    pub multiplier: i32,
}

impl Scored {
    pub fn words(&self) -> impl Iterator<Item = &ScoredWord> {
        std::iter::once(&self.main).chain(&self.crossing)
    }

    pub fn play(&self) -> Play {
        let word = self.main.word.chars().filter_map(Face::from_char).collect();
        Play { start: self.main.start, direction: self.main.direction, word }
    }

    pub fn is_scrabble(&self) -> bool {
        self.bonus > 0
    }
}

impl ScoredWord {
    /// As a dictionary lists it.
    pub fn folded(&self) -> String {
        self.word.to_ascii_uppercase()
    }
}

impl Board {
    /// Judges the position of new tiles, whatever their words, and counts their points.
    pub fn score(&self, tiles: &Placement, set: TileSet) -> Result<Scored, Refusal> {
        let first = tiles.tiles().first().ok_or(Refusal::NoTiles)?.square;
        if tiles.tiles().len() > Rack::SIZE {
            return Err(Refusal::TooManyTiles);
        }
        let mut after = self.clone();
        for laid in tiles.tiles() {
            if after.get(laid.square).is_some() {
                return Err(Refusal::SquareTaken { square: laid.square });
            }
            after.set(laid.square, Some(laid.face));
        }

        let direction = line_of(tiles, first, &after)?;
        let main = after.run(first, direction);
        if main.iter().filter(|(square, _)| tiles.covers(*square)).count() < tiles.tiles().len() {
            return Err(Refusal::Gap);
        }
        self.check_contact(tiles)?;

        let count = |run: Vec<_>, direction| count_word(&run, direction, tiles, set);
        let main = count(main, direction);
        let across = tiles.tiles().iter().map(|laid| after.run(laid.square, direction.other()));
        let crossing: Vec<_> =
            across.filter(|run| run.len() > 1).map(|run| count(run, direction.other())).collect();
        let bonus = if tiles.tiles().len() == Rack::SIZE { SCRABBLE_BONUS } else { 0 };
        let score = main.score + crossing.iter().map(|word| word.score).sum::<i32>() + bonus;
        Ok(Scored { tiles: tiles.clone(), main, crossing, bonus, score })
    }

    /// [`Board::score`] for a word and its start.
    pub fn score_play(&self, play: &Play, set: TileSet) -> Result<Scored, Refusal> {
        self.score(&play.placement(self)?, set)
    }

    fn check_contact(&self, tiles: &Placement) -> Result<(), Refusal> {
        if !self.is_empty() {
            let mut around = tiles.tiles().iter().flat_map(|laid| laid.square.neighbours());
            let touches = around.any(|square| self.get(square).is_some());
            return if touches { Ok(()) } else { Err(Refusal::NotConnected) };
        }
        if !tiles.covers(Square::CENTRE) {
            return Err(Refusal::CentreNotCovered);
        }
        if tiles.tiles().len() < 2 { Err(Refusal::SingleTile) } else { Ok(()) }
    }
}

/// The direction of the tiles; for a lone tile, that of its longer word.
fn line_of(tiles: &Placement, first: Square, after: &Board) -> Result<Direction, Refusal> {
    let one_row = tiles.tiles().iter().all(|laid| laid.square.row() == first.row());
    let one_column = tiles.tiles().iter().all(|laid| laid.square.column() == first.column());
    let length = |direction| after.run(first, direction).len();
    match (one_row, one_column) {
        (false, false) => Err(Refusal::NotInLine),
        (true, true) if length(Direction::Down) > length(Direction::Across) => Ok(Direction::Down),
        (true, _) => Ok(Direction::Across),
        (false, true) => Ok(Direction::Down),
    }
}

fn count_word(
    run: &[(Square, Face)],
    direction: Direction,
    new: &Placement,
    set: TileSet,
) -> ScoredWord {
    let if_new = |square, multiplier: u8| if new.covers(square) { multiplier.into() } else { 1 };
    let letter = |&(square, face): &(Square, Face)| LetterScore {
        value: set.value(face.tile()),
        multiplier: if_new(square, square.letter_multiplier()),
    };
    let letters: Vec<_> = run.iter().map(letter).collect();
    let multiplier: i32 = run.iter().map(|&(at, _)| if_new(at, at.word_multiplier())).product();
    ScoredWord {
        start: run[0].0,
        direction,
        word: run.iter().map(|(_, face)| face.to_char()).collect(),
        score: multiplier * letters.iter().map(|l| l.value * l.multiplier).sum::<i32>(),
        letters,
        multiplier,
    }
}
