//! Between a game at the table and its PGN record.

use crate::pgn::{GameResult, Record, Tags};
use crate::{Cause, Chess, Deed, Event, Position, Setup};

impl Chess {
    /// The moves as they stand, without those taken back. `tags` names the players and the day.
    pub fn record(&self, mut tags: Tags) -> Record {
        if let Some(clock) = self.setup.clock {
            tags.set("TimeControl", format!("{}+{}", clock.seconds, clock.increment));
        }
        if self.end.is_some_and(|end| end.cause == Cause::Time) {
            tags.set("Termination", "time forfeit");
        }
        let result = self.end.map_or(GameResult::Unfinished, |end| {
            end.winner.map_or(GameResult::Drawn, GameResult::Won)
        });
        Record { tags, line: self.line.clone(), result, two_readings: false }
    }
}

impl Record {
    /// The saved form of this game. An unfinished one can be played on.
    pub fn log(&self) -> (Setup, Vec<Event>) {
        let start = self.line.start();
        let setup = Setup {
            clock: None,
            fen: (*start != Position::default()).then(|| start.fen()),
            imported_plies: Some(self.line.plies() as u32),
        };
        let result = match self.result {
            _ if !self.line.now().can_move() => None,
            GameResult::Won(side) => Some(Deed::Recorded { winner: Some(side) }),
            GameResult::Drawn => Some(Deed::Recorded { winner: None }),
            GameResult::Unfinished => None,
        };
        let moves = self.line.past().iter().map(|&(_, mv)| Deed::Moved { mv });
        (setup, moves.chain(result).map(|deed| Event { deed, ms: 0 }).collect())
    }
}
