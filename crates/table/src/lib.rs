//! One game in progress, whichever game it is: its revision, who holds the device, and its clock.
//!
//! A [`Table`] does no I/O and reads no clock: the caller gives the time, and saves the event that
//! [`Table::play`] returns before it keeps the table that comes with it.
//!
//! ```
//! use mallette_game::Game;
//! use mallette_table::{Rules, Seating, Table};
//!
//! fn sit_two_people<G: Game>(game: G) -> Table {
//!     let mut table = Table::new(Rules::of(game), Seating { bots: vec![None, None], curtain: true });
//!     table.resume(0);
//!     table
//! }
//! ```

mod rules;
mod stopwatch;
mod table;

pub use rules::{AnyGame, Knowledge, Rejection, Rules, from_json, to_json};
pub use stopwatch::Millis;
pub use table::{ClockView, Phase, Played, Seating, Table};
