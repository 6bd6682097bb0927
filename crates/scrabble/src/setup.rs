//! What players choose, and the deal that follows from it.

use mallette_game::{Rng, Seat};
use mallette_lexicon::{Language, Lexicon, LexiconId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bag, Board, Rack, Refusal, Tile, TileSet, duplicate, typed};

/// The longest time that a duplicate round may allow.
pub const MOST_SECONDS: u32 = 3600;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub lexicon: LexiconId,
    /// By default, the set of the dictionary's language.
    pub tiles: Option<TileSet>,
    pub ending: Ending,
    /// Words are not checked while tiles are laid, and a bad one costs the turn.
    pub strict: bool,
    pub duplicate: bool,
    /// The time of a duplicate round.
    pub seconds: Option<u32>,
    /// The first tiles to leave the bag, in order. With it the first seat starts.
    pub bag: Option<String>,
    /// Makes the game a single round in which to find the top play.
    pub position: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Position {
    pub board: Board,
    pub rack: Rack,
    /// Stays out of the statistics.
    #[serde(default)]
    pub practice: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// A player goes out with the bag empty, and gains what the others lose.
    #[default]
    Classic,
    /// A player cannot refill to seven; the others lose their racks and nobody gains them.
    Simple,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Mode {
    Classic {
        ending: Ending,
        strict: bool,
    },
    Duplicate {
        seconds: Option<u32>,
    },
    /// One duplicate round on a given board, with words checked as they are laid.
    Puzzle {
        practice: bool,
    },
    /// A game played elsewhere, for review only.
    Record,
}

impl Mode {
    /// Whether a word is judged before it is played, so that a bad one costs nothing.
    pub fn checks_words(self) -> bool {
        matches!(self, Self::Classic { strict: false, .. } | Self::Puzzle { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub lexicon: LexiconId,
    pub tiles: TileSet,
    pub seats: u8,
    /// Seven tiles go to each seat in turn, or to the common rack; the rest are the refills.
    #[serde(default, skip_serializing_if = "Bag::is_empty")]
    pub bag: Bag,
    /// The tile that each seat drew, and put back, to see who starts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draw: Vec<Tile>,
    #[serde(default, skip_serializing_if = "Board::is_empty")]
    pub board: Board,
}

impl Setup {
    /// The start of a game played elsewhere; its turns are [`crate::Event::Recorded`].
    pub fn record(tiles: TileSet, seats: u8) -> Self {
        Self::bare(Mode::Record, LexiconId::Builtin(tiles.into()), tiles, seats)
    }

    fn bare(mode: Mode, lexicon: LexiconId, tiles: TileSet, seats: u8) -> Self {
        let (bag, draw, board) = Default::default();
        Self { mode, lexicon, tiles, seats, bag, draw, board }
    }

    /// The seat that drew nearest to A.
    pub(crate) fn first_seat(&self) -> Seat {
        let drawn = Seat::all(self.seats.into()).zip(&self.draw);
        drawn.min_by_key(|(_, tile)| **tile).map_or(Seat(0), |(seat, _)| seat)
    }

    pub(crate) fn deal(
        options: &Options,
        seats: u8,
        lexicon: &Lexicon,
        rng: &mut Rng,
    ) -> Result<Self, Refusal> {
        let set = options.tiles.unwrap_or(lexicon.language().into());
        let mut setup = Self::bare(options.mode()?, options.lexicon.clone(), set, seats);

        if let Some(Position { board, rack, .. }) = &options.position {
            check_in_set(&board.tiles().plus(rack), set)?;
            if rack.len() > Rack::SIZE {
                return Err(Refusal::TooManyTiles);
            }
            duplicate::top(board, rack, set, lexicon).ok_or(Refusal::NothingToPlay)?;
            return Ok(Self { board: board.clone(), bag: rack.tiles().collect(), ..setup });
        }

        let first: Bag = typed::tiles(options.bag.as_deref().unwrap_or(""))?.into_iter().collect();
        check_in_set(&first.tiles(), set)?;
        let rest = Bag::shuffled(&set.all().minus(&first.tiles()), rng);
        setup.bag = first.followed_by(rest);
        if options.duplicate {
            setup.bag = duplicate::opening_bag(setup.bag, set, lexicon, rng)?;
        } else if options.bag.is_none() && seats > 1 {
            setup.draw = draw_for_start(set, seats, rng);
        }
        Ok(setup)
    }
}

impl Options {
    fn mode(&self) -> Result<Mode, Refusal> {
        if self.seconds.is_some_and(|seconds| !(1..=MOST_SECONDS).contains(&seconds)) {
            return Err(Refusal::BadSeconds { most: MOST_SECONDS });
        }
        Ok(match &self.position {
            Some(position) => Mode::Puzzle { practice: position.practice },
            None if self.duplicate => Mode::Duplicate { seconds: self.seconds },
            None => Mode::Classic { ending: self.ending, strict: self.strict },
        })
    }
}

fn check_in_set(tiles: &Rack, set: TileSet) -> Result<(), Refusal> {
    let extra = tiles.minus(&set.all());
    if extra.is_empty() { Ok(()) } else { Err(Refusal::NotInSet { tiles: extra }) }
}

/// Everyone draws again after a blank, or a tie for the nearest to A.
fn draw_for_start(set: TileSet, seats: u8, rng: &mut Rng) -> Vec<Tile> {
    loop {
        let drawn: Vec<_> = Bag::shuffled(&set.all(), rng).first(seats.into()).to_vec();
        let nearest = drawn.iter().filter(|tile| Some(*tile) == drawn.iter().min());
        if nearest.count() == 1 && !drawn.contains(&Tile::BLANK) {
            return drawn;
        }
    }
}

impl From<Language> for TileSet {
    fn from(language: Language) -> Self {
        match language {
            Language::Fr => Self::Fr,
            Language::En => Self::En,
        }
    }
}

impl From<TileSet> for Language {
    fn from(set: TileSet) -> Self {
        match set {
            TileSet::Fr => Self::Fr,
            TileSet::En => Self::En,
        }
    }
}
