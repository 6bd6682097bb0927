//! The eight levels.

use mallette_game::Rng;
use rand::RngExt;

use super::MOST_DEPTH;
use super::sight::Sight;
use crate::Position;

/// From 1, the weakest, to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub depth: u8,
    /// No deeper pass starts after this many nodes.
    pub nodes: u64,
    haze: i32,
    blindness: u32,
}

const SKILLS: [Skill; 8] = [
    Skill { depth: 1, nodes: 1000, haze: 150, blindness: 520 },
    Skill { depth: 1, nodes: 1000, haze: 125, blindness: 340 },
    Skill { depth: 2, nodes: 1000, haze: 100, blindness: 190 },
    Skill { depth: 3, nodes: 2000, haze: 75, blindness: 95 },
    Skill { depth: 5, nodes: 2500, haze: 55, blindness: 40 },
    Skill { depth: 7, nodes: 6000, haze: 35, blindness: 12 },
    Skill { depth: 12, nodes: 16_000, haze: 15, blindness: 0 },
    Skill { depth: MOST_DEPTH, nodes: u64::MAX, haze: 0, blindness: 0 },
];

/// From level 4, mating a bare king is a technique that the bot has learnt.
const TECHNIQUE: Skill = Skill { depth: 12, nodes: 12_000, haze: 0, blindness: 0 };

impl Level {
    pub const STRONGEST: Self = Self(SKILLS.len() as u8);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn skill(self, position: &Position) -> Skill {
        let skill = SKILLS[usize::from(self.0 - 1)];
        let bare_king = position.board.colors(!position.board.side_to_move()).len() == 1;
        match self.0 {
            1..=3 if bare_king => Skill { haze: skill.haze / 4, blindness: 0, ..skill },
            4..=7 if bare_king => TECHNIQUE,
            _ => skill,
        }
    }
}

impl Skill {
    pub fn sight(self, rng: &mut Rng) -> Sight {
        Sight { seed: rng.random(), haze: self.haze, blindness: self.blindness, ambition: 0 }
    }
}
