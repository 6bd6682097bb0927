//! A game with its types erased to JSON, so that everything above is written once for all games.

use std::any::Any;
use std::ops::Deref;

use mallette_game::{
    Budget, Clock, Context, EXTRAS, Fact, Game, Inconsistent, Merit, Rng, Seat, Standing, Status,
    TableEvent, Viewer, split_extras,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A game's [`Game::Knowledge`].
pub type Knowledge = dyn Any + Send + Sync;

/// Why an action or a query changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    /// The JSON is not of the type that this game expects.
    Malformed(String),
    /// The game's own refusal.
    Refused(Value),
    /// The game decided an event that it then could not apply.
    Inconsistent(Inconsistent),
    CurtainDown,
    Paused,
    /// The seat is a bot's, or not the one that holds the device.
    WrongSeat,
}

pub fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("plain data with text keys is always valid JSON")
}

pub fn from_json<T: DeserializeOwned>(value: &Value) -> Result<T, Rejection> {
    T::deserialize(value).map_err(|error| Rejection::Malformed(error.to_string()))
}

/// Any [`Game`].
pub struct Rules(Box<dyn AnyGame>);

impl Rules {
    pub fn of(game: impl Game) -> Self {
        Self(Box::new(Erased(game, Vec::new())))
    }

    pub fn start<G: Game>(setup: &Value) -> Result<Self, Inconsistent> {
        let (setup, extras) = split_extras(setup);
        let mut game = G::start(&saved(&setup)?)?;
        if !extras.is_null() {
            game.take_extras(&extras)?;
        }
        Ok(Self::of(game))
    }

    pub fn apply(&mut self, event: &Value) -> Result<(), Inconsistent> {
        self.0.apply(event)
    }

    /// The game itself, if it is a `G`.
    pub fn game<G: Game>(&self) -> Option<&G> {
        self.0.as_any().downcast_ref()
    }
}

impl Clone for Rules {
    fn clone(&self) -> Self {
        self.0.fork()
    }
}

impl Deref for Rules {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        self.0.as_ref()
    }
}

/// The methods of [`Game`], on JSON.
pub trait AnyGame: Send {
    fn fork(&self) -> Rules;
    fn as_any(&self) -> &dyn Any;
    fn decide(
        &self,
        seat: Seat,
        action: &Value,
        knowledge: &Knowledge,
        rng: &mut Rng,
        elapsed_ms: u32,
    ) -> Result<Value, Rejection>;
    fn apply(&mut self, event: &Value) -> Result<(), Inconsistent>;
    fn view(&self, viewer: Viewer) -> Value;
    fn status(&self) -> Status;
    fn standing(&self) -> Standing;
    fn facts(&self, seat: Seat) -> Vec<Fact>;
    fn merit(&self, _seat: Seat) -> Merit {
        Merit::of(self.standing().assisted, false, false)
    }
    fn is_aside(&self, _action: &Value) -> bool {
        false
    }
    fn has_left(&self, _seat: Seat) -> bool {
        false
    }
    fn may_stop(&self) -> bool {
        false
    }
    fn may_hint(&self) -> bool {
        false
    }
    fn offers_second_chance(&self) -> bool {
        false
    }
    /// Whether the log holds that event of the table's.
    fn has_had(&self, _event: TableEvent) -> bool {
        false
    }
    fn needs_curtain(&self) -> bool;
    fn clock(&self) -> Clock;
    fn time_up(&self) -> Option<Value>;
    /// The bot sees its seat's view and nothing else, and thinks for as long as its level asks.
    fn bot(
        &self,
        seat: Seat,
        level: u8,
        knowledge: &Knowledge,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Option<Value>;
    fn answer(
        &self,
        viewer: Viewer,
        query: &Value,
        knowledge: &Knowledge,
        budget: &Budget,
    ) -> Result<Value, Rejection>;
}

/// A game, and the events of the table that it has had.
struct Erased<G>(G, Vec<TableEvent>);

fn saved<T: DeserializeOwned>(value: &Value) -> Result<T, Inconsistent> {
    T::deserialize(value).map_err(|error| Inconsistent::new(error.to_string()))
}

fn known<G: Game>(knowledge: &Knowledge) -> &G::Knowledge {
    knowledge.downcast_ref().expect("a game is given its own kind of knowledge")
}

fn judged(result: Result<impl Serialize, impl Serialize>) -> Result<Value, Rejection> {
    result.map(|value| to_json(&value)).map_err(|refusal| Rejection::Refused(to_json(&refusal)))
}

impl<G: Game> AnyGame for Erased<G> {
    fn fork(&self) -> Rules {
        Rules(Box::new(Self(self.0.clone(), self.1.clone())))
    }

    fn as_any(&self) -> &dyn Any {
        &self.0
    }

    fn decide(
        &self,
        seat: Seat,
        action: &Value,
        knowledge: &Knowledge,
        rng: &mut Rng,
        elapsed_ms: u32,
    ) -> Result<Value, Rejection> {
        let context = &mut Context { rng, knowledge: known::<G>(knowledge), elapsed_ms };
        let mut event = judged(self.0.decide(seat, &from_json(action)?, context))?;
        if self.0.needs_event_times() {
            event[EXTRAS] = serde_json::json!({ "ms": elapsed_ms });
        }
        Ok(event)
    }

    fn apply(&mut self, event: &Value) -> Result<(), Inconsistent> {
        if event.get("table").is_none() {
            saved::<Option<u32>>(&event[EXTRAS]["ms"])?.into_iter().for_each(|ms| self.0.spend(ms));
            return self.0.apply(&saved(event)?);
        }
        let event = saved(event)?;
        Inconsistent::unless(!self.0.status().is_over(), "an event after the end")?;
        self.0.follow(event)?;
        self.1.push(event);
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> Value {
        let mut view = to_json(&self.0.view(viewer));
        self.0.extra_view().into_iter().for_each(|extras| view[EXTRAS] = extras);
        view
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn standing(&self) -> Standing {
        let standing = self.0.standing();
        match self.has_had(TableEvent::SecondChance) {
            true => Standing { assisted: true, review_only: true, ..standing },
            false => standing,
        }
    }

    fn merit(&self, seat: Seat) -> Merit {
        if self.has_had(TableEvent::SecondChance) { Merit::Assisted } else { self.0.merit(seat) }
    }

    fn is_aside(&self, action: &Value) -> bool {
        G::Action::deserialize(action).is_ok_and(|action| G::is_aside(&action))
    }

    fn has_left(&self, seat: Seat) -> bool {
        self.0.has_left(seat)
    }

    fn may_stop(&self) -> bool {
        self.0.may_stop()
    }

    fn may_hint(&self) -> bool {
        self.0.may_hint()
    }

    fn offers_second_chance(&self) -> bool {
        self.0.offers_second_chance()
    }

    fn has_had(&self, event: TableEvent) -> bool {
        self.1.contains(&event)
    }

    fn facts(&self, seat: Seat) -> Vec<Fact> {
        self.0.facts(seat)
    }

    fn needs_curtain(&self) -> bool {
        self.0.needs_curtain()
    }

    fn clock(&self) -> Clock {
        self.0.clock()
    }

    fn time_up(&self) -> Option<Value> {
        G::time_up().as_ref().map(to_json)
    }

    fn bot(
        &self,
        seat: Seat,
        level: u8,
        knowledge: &Knowledge,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Option<Value> {
        let view = self.0.view(Viewer::Seat(seat));
        let budget = budget.within(G::effort(&view, level));
        G::bot(&view, level, known::<G>(knowledge), rng, &budget).as_ref().map(to_json)
    }

    fn answer(
        &self,
        viewer: Viewer,
        query: &Value,
        knowledge: &Knowledge,
        budget: &Budget,
    ) -> Result<Value, Rejection> {
        judged(G::answer(&self.0.view(viewer), &from_json(query)?, known::<G>(knowledge), budget))
    }
}
