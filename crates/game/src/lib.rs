//! What a game is: the [`Game`] trait, seats, outcomes, and the [`conformance`] suite.
//!
//! A saved game is its setup and its events, so it is rebuilt without chance, dictionary or clock:
//!
//! ```
//! use mallette_game::{Game, Inconsistent};
//!
//! fn replay<G: Game>(setup: &G::Setup, events: &[G::Event]) -> Result<G, Inconsistent> {
//!     let mut game = G::start(setup)?;
//!     events.iter().try_for_each(|event| game.apply(event))?;
//!     Ok(game)
//! }
//! ```

mod budget;
pub mod coach;
pub mod conformance;
mod extras;
mod logged;
mod merit;
mod outcome;
mod seat;

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
pub use serde_json::Value;
use ts_rs::TS;

pub use budget::{Budget, Effort};
pub use extras::{EXTRAS, read_extras, split_extras};
pub use logged::{Logged, TableEvent};
pub use merit::Merit;
pub use outcome::{Fact, Fold, Standing, Status, Verdict};
pub use seat::{Seat, Viewer};

/// The same stream of numbers on every platform.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A repeatable source of chance.
pub fn seeded(seed: u64) -> Rng {
    rand::SeedableRng::seed_from_u64(seed)
}

/// Plain data that is saved.
pub trait Saved: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + 'static {}
impl<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + 'static> Saved for T {}

/// Plain data that a front sends or receives, and so has a TypeScript type.
pub trait Shared: Saved + TS {}
impl<T: Saved + TS> Shared for T {}

/// The only way chance, the dictionary and the time enter a game.
pub struct Context<'a, K> {
    pub rng: &'a mut Rng,
    pub knowledge: &'a K,
    /// Play time since the last event; 0 in a game without a [`Clock`].
    pub elapsed_ms: u32,
}

/// The time to show while the game waits for its next event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    None,
    /// Counts up from the time that the events so far have used.
    Up {
        used_ms: u32,
    },
    /// Counts down; at zero the table plays [`Game::time_up`] for the awaited seat.
    Down {
        left_ms: u32,
    },
}

/// A setup or an event that cannot follow from what came before it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Inconsistent(pub String);

impl Inconsistent {
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    /// `Ok` if the condition holds, else the cause.
    pub fn unless(condition: bool, cause: &str) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(Self::new(cause)) }
    }
}

/// The rules of one game. Nothing here touches a file, a clock or a global source of chance.
pub trait Game: Clone + PartialEq + Debug + Send + 'static {
    /// Names the game in saves, requests and commands. It never changes.
    const ID: &'static str;
    const SEATS: RangeInclusive<u8>;
    /// Bot levels count from 1, the weakest; 0 means that the game has no bot.
    const BOT_LEVELS: u8 = 0;

    /// What players choose before a game. Every field has a default, so `{}` is valid.
    type Options: Shared + Default;
    type Setup: Saved;
    type Action: Shared;
    type Event: Saved;
    /// An enum tagged `kind`, with the data that a front needs to word it.
    type Refusal: Shared;
    type View: Shared;
    /// A question about a view (a preview, a hint, a review) and its answer.
    type Query: Shared;
    type Answer: Shared;
    /// What the game knows beyond its rules: dictionary, house words, learnt tables.
    type Knowledge: Send + Sync + 'static;

    /// Decides everything random about the start, once. `seats` is within [`Game::SEATS`].
    fn deal(
        options: &Self::Options,
        seats: u8,
        context: &mut Context<Self::Knowledge>,
    ) -> Result<Self::Setup, Self::Refusal>;

    /// Fails only on a setup that `deal` cannot have made, as from an edited file.
    fn start(setup: &Self::Setup) -> Result<Self, Inconsistent>;

    /// Judges an action and changes nothing. `seat` may be one that is not awaited.
    fn decide(
        &self,
        seat: Seat,
        action: &Self::Action,
        context: &mut Context<Self::Knowledge>,
    ) -> Result<Self::Event, Self::Refusal>;

    /// Needs no chance, dictionary or clock. Fails, and never panics, on an event that cannot
    /// follow; the caller then discards the game.
    fn apply(&mut self, event: &Self::Event) -> Result<(), Inconsistent>;

    /// Built up from what the viewer may see, never by deleting fields.
    fn view(&self, viewer: Viewer) -> Self::View;

    fn status(&self) -> Status;

    fn standing(&self) -> Standing;

    /// What the statistics count for a seat of a finished game, beyond its verdict and score.
    fn facts(&self, _seat: Seat) -> Vec<Fact> {
        Vec::new()
    }

    /// [`Game::deal`], with the `extras` of the options: what a game has gained since its types
    /// were released. The setup keeps them as they are.
    fn deal_with(
        options: &Self::Options,
        _extras: &Value,
        seats: u8,
        context: &mut Context<Self::Knowledge>,
    ) -> Result<Self::Setup, Self::Refusal> {
        Self::deal(options, seats, context)
    }

    /// Follows [`Game::start`] when the setup has extras.
    fn take_extras(&mut self, _extras: &Value) -> Result<(), Inconsistent> {
        Err(Inconsistent::new("this game has no extras"))
    }

    /// What a view shows under `extras`. It holds no secret.
    fn extra_view(&self) -> Option<Value> {
        None
    }

    /// Whether the table saves, beside each event, the time that it took: for a clock that the
    /// game's own events do not carry.
    fn needs_event_times(&self) -> bool {
        false
    }

    /// Tells the game that time, just before the event is applied.
    fn spend(&mut self, _ms: u32) {}

    /// Whether the awaited person may be given [`TableEvent::Hint`] now.
    fn may_hint(&self) -> bool {
        false
    }

    /// What the seat's result is worth. One player's help takes nothing from the others.
    fn merit(&self, _seat: Seat) -> Merit {
        Merit::of(self.standing().assisted, false, false)
    }

    /// Whether the action stands beside the play, as resigning does. Any person may then take it at
    /// any moment: out of turn, in a pause, or behind the curtain.
    fn is_aside(_action: &Self::Action) -> bool {
        false
    }

    /// Whether the seat has resigned from a game that may go on without it.
    fn has_left(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether the players may end the game now, on its result so far.
    fn may_stop(&self) -> bool {
        false
    }

    /// Whether this finished game was lost on a move that may be taken back.
    fn offers_second_chance(&self) -> bool {
        false
    }

    /// [`Game::apply`] for the table's events. A game with [`Game::has_left`] or
    /// [`Game::may_stop`] ends itself here.
    fn follow(&mut self, event: TableEvent) -> Result<(), Inconsistent> {
        Inconsistent::unless(event == TableEvent::SecondChance, "this game cannot be stopped")
    }

    /// Whether several people hand the device over, behind a curtain, between their turns.
    fn needs_curtain(&self) -> bool {
        false
    }

    fn clock(&self) -> Clock {
        Clock::None
    }

    /// The action played when a [`Clock::Down`] reaches zero.
    fn time_up() -> Option<Self::Action> {
        None
    }

    /// The options of a rematch: the same, less whatever fixed this one deal.
    fn again(options: &Self::Options) -> Self::Options {
        options.clone()
    }

    /// How long a bot of that level may think.
    fn effort(_view: &Self::View, _level: u8) -> Effort {
        Effort::default()
    }

    /// A legal action for the awaited seat whose view this is; `None` if the game has no bot.
    fn bot(
        _view: &Self::View,
        _level: u8,
        _knowledge: &Self::Knowledge,
        _rng: &mut Rng,
        _budget: &Budget,
    ) -> Option<Self::Action> {
        None
    }

    /// Answers from the view alone, so that it cannot leak a secret. The budget only carries the
    /// stop signal and the threads: narrow it with [`Budget::within`].
    fn answer(
        view: &Self::View,
        query: &Self::Query,
        knowledge: &Self::Knowledge,
        budget: &Budget,
    ) -> Result<Self::Answer, Self::Refusal>;
}
