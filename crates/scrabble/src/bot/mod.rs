//! The six opponents. A bot is a function of a [`Situation`], which holds no hidden tile.

mod beginner;
mod casual;
mod endgame;
mod leaves;
mod playout;
mod simulation;
mod situation;
mod strategy;
mod tournament;

use std::str::FromStr;

use mallette_game::{Budget, Effort, Rng};
use mallette_lexicon::Lexicon;

pub use leaves::Leaves;
pub use situation::Situation;
pub use strategy::{Choice, Move, Stage};
pub use tournament::{Match, Tally};

use crate::engine::{Generator, Hand, Position};
use crate::{Action, Ending, Expected, View};

pub const LEVELS: u8 = 6;

/// Level 6 thinks for this long. A node is one search for plays.
pub const EFFORT: Effort = Effort { millis: 1500, nodes: 20_000 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Novice,
    Amateur,
    Regular,
    Club,
    Expert,
    Champion,
    /// Always the top score: a yardstick, and the best there is in duplicate.
    Greedy,
}

impl Level {
    /// From 1, the weakest; a number past either end gives that end.
    pub fn numbered(number: u8) -> Self {
        match number {
            0 | 1 => Self::Novice,
            2 => Self::Amateur,
            3 => Self::Regular,
            4 => Self::Club,
            5 => Self::Expert,
            _ => Self::Champion,
        }
    }
}

impl FromStr for Level {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        match text.parse() {
            Ok(number @ 1..=LEVELS) => Ok(Self::numbered(number)),
            _ if text.eq_ignore_ascii_case("greedy") => Ok(Self::Greedy),
            _ => Err(Expected("a level from 1 to 6, or greedy")),
        }
    }
}

/// The action of the seat whose view this is, with the words that its game accepts.
pub fn act(
    view: &View,
    level: Level,
    dictionary: &Lexicon,
    rng: &mut Rng,
    budget: &Budget,
) -> Action {
    if view.dispute.is_some() {
        return Action::Pass;
    }
    choose(&Situation::of(view), level, &view.lexicon(dictionary), rng, budget).into()
}

/// Never makes an unkind word, across or along.
pub fn choose(
    situation: &Situation,
    level: Level,
    lexicon: &Lexicon,
    rng: &mut Rng,
    budget: &Budget,
) -> Move {
    let position = Position::new(&situation.board, situation.set, lexicon.kind());
    if let Some(beginner) = beginner::Beginner::of(level, lexicon.language()) {
        return beginner.choose(situation, &position, lexicon, rng);
    }
    let generator = &mut Generator::default();
    if let Some(player) = casual::Player::of(level, lexicon.language()) {
        return player.choose(situation, &position, lexicon, generator, rng);
    }
    match situation.stage() {
        Some(stage) if level == Level::Champion && situation.opponents > 0 => {
            let sees_all = stage.bag == 0 && situation.opponents == 1;
            if sees_all && stage.ending == Ending::Classic {
                endgame::search(situation, &position, budget).0
            } else {
                simulation::choose(situation, stage, &position, rng, budget)
            }
        }
        Some(stage) if level != Level::Greedy => {
            stage.choose(generator, &position, &situation.rack, situation.may_exchange()).action
        }
        _ => {
            let best =
                generator.best(&position, &Hand::keeping_blanks(&situation.rack, situation.set));
            best.map_or_else(|| situation.give_up(), |best| Move::Play(best.play))
        }
    }
}
