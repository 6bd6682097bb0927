//! The eight levels.

use mallette_game::Rng;
use rand::RngExt;

use super::MOST_DEPTH;
use super::handicap::Handicap;
use crate::Position;

/// From 1, the weakest, to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub depth: u8,
    /// No deeper pass starts after this many nodes.
    pub nodes: u64,
    eval_noise: i32,
    blindness: u32,
}

const SKILLS: [Skill; 8] = [
    Skill { depth: 1, nodes: 1000, eval_noise: 150, blindness: 520 },
    Skill { depth: 1, nodes: 1000, eval_noise: 125, blindness: 340 },
    Skill { depth: 2, nodes: 1000, eval_noise: 100, blindness: 190 },
    Skill { depth: 3, nodes: 2000, eval_noise: 75, blindness: 95 },
    Skill { depth: 5, nodes: 2500, eval_noise: 55, blindness: 40 },
    Skill { depth: 7, nodes: 6000, eval_noise: 35, blindness: 12 },
    Skill { depth: 12, nodes: 16_000, eval_noise: 15, blindness: 0 },
    Skill { depth: MOST_DEPTH, nodes: u64::MAX, eval_noise: 0, blindness: 0 },
];

/// From level 4, mating a bare king is a technique that the bot has learnt.
const TECHNIQUE: Skill = Skill { depth: 12, nodes: 12_000, eval_noise: 0, blindness: 0 };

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
            1..=3 if bare_king => Skill { eval_noise: skill.eval_noise / 4, blindness: 0, ..skill },
            4..=7 if bare_king => TECHNIQUE,
            _ => skill,
        }
    }
}

impl Skill {
    pub fn handicap(self, rng: &mut Rng) -> Handicap {
        Handicap {
            seed: rng.random(),
            eval_noise: self.eval_noise,
            blindness: self.blindness,
            contempt: 0,
        }
    }
}
