use std::ops::RangeInclusive;

use mallette_game::{Context, Game, Inconsistent, Rng};
use mallette_store::{GameId, NewSeat};
use mallette_table::{Knowledge, Rules, from_json, to_json};
use serde_json::Value;

use crate::bindings::{self, Declarations};
use crate::requests::Route;
use crate::{App, Failure, Result};

/// What the app does for a game that the game may not do for itself.
pub trait Host: Game {
    /// Requests of this game that need no game in progress.
    const ROUTES: &'static [Route] = &[];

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
