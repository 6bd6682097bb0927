use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::logic::{Family, rate_up_to, yields_to};
use crate::{Grid, Rating, Technique};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    Diabolic,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Diabolic];

    /// Its name in commands, saves and statistics.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "diabolic"][self as usize]
    }

    /// `None` if any number will do.
    pub fn empty_cells(self) -> Option<usize> {
        [Some(32), Some(42), Some(52), Some(62), None][self as usize]
    }

    /// Whether a grid, which must have exactly one solution, is of this level.
    pub fn fits(self, grid: &Grid) -> bool {
        use Technique::*;
        if self.empty_cells().is_some_and(|count| count != grid.empty().len()) {
            return false;
        }
        let within = |hardest| yields_to(grid, |family| family <= hardest);
        let hardest_step = |floor, ceiling| {
            let rated = rate_up_to(grid, Rating(ceiling))?;
            (rated.rating >= Rating(floor)).then_some(rated.technique)
        };
        match self {
            Self::Easy => within(Family::HiddenSingles),
            Self::Medium => !within(Family::HiddenSingles) && within(Family::NakedSingles),
            Self::Hard => {
                !within(Family::NakedSingles)
                    && within(Family::Pairs)
                    && hardest_step(26, 34).is_some_and(|technique| technique != XWing)
            }
            Self::Expert => !within(Family::NakedSingles) && hardest_step(26, 44).is_some(),
            // A digit found early can spoil a unique rectangle, so none may be the only way on.
            Self::Diabolic => {
                !within(Family::Uniqueness)
                    && hardest_step(32, 70).is_some_and(|technique| {
                        matches!(technique, XWing | Swordfish | Jellyfish | XyWing | XyzWing)
                            || matches!(technique, Skyscraper | Kite | XChain | XyChain | Chain)
                    })
                    && yields_to(grid, |family| family != Family::Uniqueness)
            }
        }
    }
}
