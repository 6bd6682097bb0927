//! Where a search puts the plays that it finds.

use super::{Equity, Found};

/// A play, and its points plus the worth of what it keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Valued {
    pub play: Found,
    pub equity: Equity,
}

pub(super) trait Sink {
    /// Whether it may turn plays down, so that bounds are worth computing.
    const SELECTS: bool = true;

    /// Only a play of a higher equity is wanted.
    fn floor(&self) -> Equity;
    fn take(&mut self, play: Found, equity: Equity);
}

impl Sink for Vec<Found> {
    const SELECTS: bool = false;

    #[inline]
    fn floor(&self) -> Equity {
        Equity::MIN
    }

    #[inline]
    fn take(&mut self, play: Found, _: Equity) {
        self.push(play);
    }
}

impl Sink for Option<Valued> {
    #[inline]
    fn floor(&self) -> Equity {
        self.map_or(Equity::MIN, |best| best.equity)
    }

    #[inline]
    fn take(&mut self, play: Found, equity: Equity) {
        *self = Some(Valued { play, equity });
    }
}

/// The best few plays, best first.
pub(super) struct Top {
    pub plays: Vec<Valued>,
    pub count: usize,
}

impl Sink for Top {
    #[inline]
    fn floor(&self) -> Equity {
        self.plays.get(self.count - 1).map_or(Equity::MIN, |last| last.equity)
    }

    fn take(&mut self, play: Found, equity: Equity) {
        self.plays.truncate(self.count - 1);
        let place = self.plays.partition_point(|better| better.equity >= equity);
        self.plays.insert(place, Valued { play, equity });
    }
}
