//! Playing any game, on the app's requests.

mod game;
mod lines;
mod rating;
mod start;

use mallette_app::GameId;

pub use game::{Play, bot_name, seat_name};
pub use lines::pages;
pub(crate) use rating::tell_rating_changes;
pub use start::{TableFlags, start};

use crate::games::Terminal;
use crate::{Console, Result};

/// Plays a saved game until the player leaves or the input ends.
pub fn resume<G: Terminal>(id: GameId, console: &Console) -> Result<()> {
    let mut play = Play::<G>::open(id, console)?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    let full_screen =
        (console.is_interactive() && !is_dumb).then(|| G::full_screen(&mut play)).flatten();
    let outcome = full_screen.unwrap_or_else(|| lines::run(&mut play));
    console.app()?.suspend();
    outcome
}
