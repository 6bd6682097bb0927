use std::ops::RangeInclusive;

use mallette_game::{Context, Game, Inconsistent, Rng};
use mallette_lexicon::Language;
use mallette_store::{GameId, NewSeat};
use mallette_table::{Knowledge, Rules, from_json, to_json};
use serde_json::Value;

use super::record::{self, AnyRecord, Format};
use crate::bindings::{self, Declarations};
use crate::requests::Route;
use crate::{App, Failure, Result};

/// What the app does for a game that the game may not do for itself.
pub trait Host: Game {
    /// Requests of this game that need no game in progress.
    const ROUTES: &'static [Route] = &[];

    /// A format that other programs share, for `import` and `export`.
    const FORMAT: Option<Format<Self>> = None;

    /// Variants so unlike the game that its overall statistics leave them out.
    const VARIANTS_APART: &'static [&'static str] = &[];

    /// Called for each deal, action, bot move and query, never to open or replay a game: keep it
    /// cheap. It may read the store.
    fn knowledge(
        app: &App,
        options: &Self::Options,
        occasion: &Occasion,
    ) -> Result<Self::Knowledge>;
}

/// The game for which knowledge is wanted.
pub struct Occasion<'a> {
    /// `None` while it is being dealt.
    pub id: Option<GameId>,
    pub seats: &'a [NewSeat],
    /// A seeded game must not depend on what was played or prepared before it.
    pub seeded: bool,
    /// A daily challenge is the same on every device, so it ignores the house words.
    pub is_daily: bool,
}

/// A [`Host`] with its types erased to JSON.
pub struct Kind {
    pub id: &'static str,
    pub seats: RangeInclusive<u8>,
    pub bot_levels: u8,
    pub(crate) routes: &'static [Route],
    /// The options with every default filled in.
    pub(crate) complete: fn(&Value) -> Result<Value>,
    pub(crate) again: fn(&Value) -> Result<Value>,
    pub(crate) knowledge: fn(&App, &Value, &Occasion) -> Result<Box<Knowledge>>,
    pub(crate) deal: fn(&App, &Value, &Occasion, &mut Rng) -> Result<Value>,
    pub(crate) start: fn(&Value) -> std::result::Result<Rules, Inconsistent>,
    pub(crate) variants_apart: &'static [&'static str],
    pub(crate) extension: fn() -> Option<&'static str>,
    pub(crate) read: fn(&str, Option<Language>) -> record::AnyReading,
    pub(crate) write: fn(AnyRecord, &Rules, &str) -> Result<String>,
    pub(crate) declare: fn(&mut Declarations),
}

impl Kind {
    pub const fn of<G: Host>() -> Self {
        Self {
            id: G::ID,
            seats: G::SEATS,
            bot_levels: G::BOT_LEVELS,
            routes: G::ROUTES,
            complete: |options| Ok(to_json(&options_of::<G>(options)?)),
            again: |options| Ok(to_json(&G::again(&options_of::<G>(options)?))),
            knowledge: |app, options, occasion| {
                Ok(Box::new(G::knowledge(app, &options_of::<G>(options)?, occasion)?))
            },
            deal: deal::<G>,
            start: Rules::start::<G>,
            variants_apart: G::VARIANTS_APART,
            extension: || Some(G::FORMAT?.extension),
            read: record::read::<G>,
            write: record::write::<G>,
            declare: bindings::declare_game::<G>,
        }
    }
}

fn options_of<G: Game>(options: &Value) -> Result<G::Options> {
    Ok(from_json::<Option<G::Options>>(options)?.unwrap_or_default())
}

fn deal<G: Host>(app: &App, options: &Value, occasion: &Occasion, rng: &mut Rng) -> Result<Value> {
    let options = options_of::<G>(options)?;
    let knowledge = &G::knowledge(app, &options, occasion)?;
    let context = &mut Context { rng, knowledge, elapsed_ms: 0 };
    let setup = G::deal(&options, occasion.seats.len() as u8, context);
    setup.map(|setup| to_json(&setup)).map_err(|refusal| Failure::refused(&refusal))
}
