use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A place at the table, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seats of a table of that size, in order.
    pub fn all(seats: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..=u8::MAX).take(seats).map(Seat)
    }
}

/// Who looks at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Anyone near the device: no secret at all.
    Public,
    Seat(Seat),
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Public => None,
            Self::Seat(seat) => Some(seat),
        }
    }
}

impl From<Option<Seat>> for Viewer {
    fn from(seat: Option<Seat>) -> Self {
        seat.map_or(Self::Public, Self::Seat)
    }
}
