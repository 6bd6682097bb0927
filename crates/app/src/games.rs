//! The games, as a program that uses this crate sees them. The app's own list is `registry`.

use std::ops::RangeInclusive;

use mallette_game::{Budget, Game, Rng, Value};
use mallette_lexicon::Lexicon;

use crate::registry::{self, Hosted};
pub use crate::registry::{Declined, Format, Occasion, Reading, Record};
use crate::request::Route;
use crate::{App, Failure, Result, requests};

/// What the app does for a game that the game may not do for itself.
pub trait Host: Game {
    /// Requests of this game that need no game in progress.
    const ROUTES: &'static [Route] = &[];

    /// A format that other programs share, for `import` and `export`.
    const FORMAT: Option<Format<Self>> = None;

    /// Variants so unlike the game that its overall statistics leave them out.
    const VARIANTS_APART: &'static [&'static str] = &[];

    /// What the game needs for a deal, an action, a bot's move or a query. It may read the store.
    fn knowledge(
        app: &App,
        options: &Self::Options,
        occasion: &Occasion,
    ) -> Result<Self::Knowledge>;
}

macro_rules! host {
    ($game:ty, $routes:expr) => {
        impl Host for $game {
            const ROUTES: &'static [Route] = $routes;
            const FORMAT: Option<Format<Self>> = registry::format_of::<Self>();
            const VARIANTS_APART: &'static [&'static str] = <Self as Hosted>::VARIANTS_APART;

            fn knowledge(
                app: &App,
                options: &Self::Options,
                occasion: &Occasion,
            ) -> Result<Self::Knowledge> {
                registry::knowledge_for::<Self>(&app.device, options, occasion)
            }
        }
    };
}

host!(mallette_scrabble::Scrabble, requests::scrabble::ROUTES);
host!(mallette_motus::Motus, &[]);
host!(mallette_sudoku::Sudoku, requests::sudoku::ROUTES);
host!(mallette_chess::Chess, requests::chess::ROUTES);
host!(mallette_morpion::Morpion, &[]);

/// A game's name and who may play it.
#[non_exhaustive]
pub struct Kind {
    pub id: &'static str,
    pub seats: RangeInclusive<u8>,
    pub bot_levels: u8,
}

impl Kind {
    pub const fn of<G: Host>() -> Self {
        Self { id: G::ID, seats: G::SEATS, bot_levels: G::BOT_LEVELS }
    }

    /// What a bot would play from a seat's view; `None` in a game without bots. Only a game of words
    /// reads `words`.
    pub fn bot_action(
        &self,
        view: &Value,
        level: u8,
        words: Lexicon,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<Option<Value>> {
        let game = registry::kind(self.id)?;
        (game.bot)(view, level, &*(game.knowledge)(Some(words))?, rng, budget)
    }
}

pub const KINDS: &[Kind] = &{
    let mut kinds = [const { Kind::of::<mallette_morpion::Morpion>() }; registry::KINDS.len()];
    let mut index = 0;
    while index < kinds.len() {
        let game = &registry::KINDS[index];
        let seats = *game.seats.start()..=*game.seats.end();
        kinds[index] = Kind { id: game.id, seats, bot_levels: game.bot_levels };
        index += 1;
    }
    kinds
};

pub fn kind(id: &str) -> Result<&'static Kind> {
    let known = KINDS.iter().find(|kind| kind.id == id);
    known.ok_or_else(|| Failure::UnknownGame { game: id.to_owned() })
}
