//! The ways to play that travel beside the options: topping, joker, a clock and a handicap.

use mallette_game::{Inconsistent, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::sheet::Sheet;
use crate::{Adjustment, Deed, Mode, Rack};

pub const MAX_MINUTES: u32 = 120;
pub const MAX_HEAD_START: u16 = 500;
/// For each minute, or part of one, past a player's time.
const OVERTIME_POINTS: u32 = 10;
/// What a top that was given up adds to the time of a topping.
const GIVING_UP_SECONDS: u32 = 120;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Extras {
    /// Duplicate alone, against the clock: a round ends when its top is found or given up.
    pub topping: Option<bool>,
    /// Duplicate with a blank on each rack.
    pub joker: Option<bool>,
    /// Each player's time for a classic game.
    pub minutes: Option<u32>,
    pub handicap: Option<Handicap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Handicap {
    pub seat: Seat,
    #[serde(default)]
    pub points: u16,
    /// That seat's hints do not mark the game as assisted.
    #[serde(default)]
    pub free_hints: bool,
}

/// What a view shows of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct ExtraView {
    #[serde(flatten)]
    pub extras: Extras,
    /// Each seat's time, as of the last event.
    pub used_ms: Vec<u32>,
    /// The time of a topping so far, with its penalties.
    pub topping_seconds: Option<u32>,
}

impl Extras {
    pub fn is_topping(&self) -> bool {
        self.topping == Some(true)
    }

    pub fn is_joker(&self) -> bool {
        self.joker == Some(true)
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.is_topping() || self.minutes.is_some()
    }

    pub(crate) fn head_start(&self, seat: Seat) -> i32 {
        self.handicap
            .filter(|handicap| handicap.seat == seat)
            .map_or(0, |handicap| handicap.points.into())
    }

    pub(crate) fn has_free_hints(&self, seat: Seat) -> bool {
        self.handicap.is_some_and(|handicap| handicap.seat == seat && handicap.free_hints)
    }

    pub(crate) fn check(&self, mode: Mode, seats: u8) -> Result<(), Inconsistent> {
        let (is_classic, is_duplicate) =
            (matches!(mode, Mode::Classic { .. }), matches!(mode, Mode::Duplicate { .. }));
        let fits = (!self.is_topping() || mode == Mode::Duplicate { seconds: None } && seats == 1)
            && (!self.is_joker() || is_duplicate)
            && self
                .minutes
                .is_none_or(|minutes| is_classic && (1..=MAX_MINUTES).contains(&minutes))
            && self.handicap.is_none_or(|it| {
                is_classic && seats > 1 && it.seat.0 < seats && it.points <= MAX_HEAD_START
            });
        Inconsistent::unless(fits, "these extras do not fit this game")
    }

    /// Writes each player's penalty on the sheet of a game that has just ended.
    pub(crate) fn charge_overtime(&self, sheet: &mut Sheet, used_ms: &[u32]) {
        let Some(minutes) = self.minutes else { return };
        for (seat, used_ms) in sheet.seats().zip(used_ms) {
            let points = OVERTIME_POINTS * used_ms.div_ceil(60_000).saturating_sub(minutes);
            if points > 0 {
                let deed = Deed::Adjusted { reason: Adjustment::Time, tiles: Rack::default() };
                sheet.write(seat, Rack::default(), deed, -(points as i32));
            }
        }
    }
}

pub(crate) fn topping_seconds(used_ms: u32, tops_given_up: usize) -> u32 {
    used_ms / 1000 + GIVING_UP_SECONDS * tops_given_up as u32
}
