//! Setting a game up.

use mallette_store::{GameId, Name, NewSeat, Purpose};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::play::{Open, Resume};
pub use super::sequels::Rematch;
use crate::files::saved_game::new_uid;
use crate::open_games::{progress, rng_at};
use crate::ratings::matched;
use crate::registry::{self, GameKind, Occasion};
use crate::request::{Request, Route};
use crate::{App, Date, Failure, Result, TableView};

pub(crate) const ROUTES: &[Route] = &[Route::of::<NewGame>(), Route::of::<LastChoices>()];

/// Who takes a seat: `{"name": "Anna"}` or `{"bot": 3}`. The level
/// [`MATCHED_LEVEL`](crate::ratings::MATCHED_LEVEL) is "À ma mesure".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Name(String),
    Bot(u8),
}

/// Deals a game, saves it and opens it.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct NewGame {
    pub game: String,
    pub seats: Vec<Occupant>,
    /// Any of the game's `Options`.
    #[ts(type = "unknown", optional)]
    pub options: Option<Value>,
    /// False for open play.
    pub curtain: Option<bool>,
    /// Makes the deal and the bots repeatable.
    #[ts(type = "number", optional)]
    pub seed: Option<u64>,
    /// False for a game, such as a practice position, whose choices the next must not start from.
    pub remember: Option<bool>,
    /// True to seat a name that has no profile without making one.
    pub guests: Option<bool>,
}

impl Request for NewGame {
    const NAME: &'static str = "new_game";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        enter(app, self.create(app, Reason::Wish)?)
    }
}

/// Opens a game to be played at once.
pub(super) fn enter(app: &App, id: GameId) -> Result<TableView> {
    Open { id, curtain: None }.run(app)?;
    Resume { id }.run(app)
}

/// Why a game is dealt.
pub(super) enum Reason {
    Wish,
    /// That date's, of which a player has one.
    Challenge(Date),
    Rematch {
        series: String,
    },
    Exercise {
        uid: String,
    },
}

impl NewGame {
    /// Whether those occupants may sit down to that game, for a front that asks step by step.
    pub fn check_seats(app: &App, game: &str, occupants: &[Occupant]) -> Result<()> {
        seat(app, registry::kind(game)?, occupants).map(drop)
    }

    pub(super) fn create(&self, app: &App, reason: Reason) -> Result<GameId> {
        let day = if let Reason::Challenge(day) = reason { Some(day) } else { None };
        let kind = registry::kind(&self.game)?;
        let options = (kind.complete)(self.options.as_ref().unwrap_or(&Value::Null))?;
        let mut seats = seat(app, kind, &self.seats)?;
        matched::set_strength(&app.store(), kind, &mut seats)?;
        let occasion = Occasion {
            id: None,
            seats: &seats,
            seeded: self.seed.is_some(),
            is_daily: day.is_some(),
        };
        let setup = (kind.deal)(&app.device, &options, &occasion, &mut rng_at(self.seed, 0))?;
        let rules = (kind.start)(&setup).map_err(|cause| Failure::bad_request(cause.0))?;

        // New players are created with the game, so that a refused set-up leaves none behind.
        let (store, has_guests) = (app.store(), self.guests == Some(true));
        store.atomically(|| {
            for seat in seats.iter_mut().filter(|seat| seat.bot.is_none() && !has_guests) {
                seat.player = Some(store.player_named(&Name::new(&seat.name)?)?.id);
            }
            let day = day.map(|day| day.to_string());
            if let (Some(day), Some(player)) = (&day, seats.iter().find_map(|seat| seat.player)) {
                let attempts = store.challenges(player, day, day)?;
                if let Some(attempt) = attempts.iter().find(|attempt| attempt.game == kind.id) {
                    return Ok(attempt.id);
                }
            }
            let game = mallette_store::NewGame {
                uid: if let Reason::Exercise { uid } = &reason { uid.clone() } else { new_uid() },
                kind: kind.id.to_owned(),
                options: options.to_string(),
                setup: setup.to_string(),
                curtain: self.curtain.unwrap_or(true),
                seed: self.seed,
                day,
                remembered: self.remember.unwrap_or(true),
                seats,
            };
            let id = store.create_game(&game, &[], &progress(&rules, 0))?;
            match &reason {
                Reason::Rematch { series } => store.set_series(id, Some(series))?,
                Reason::Exercise { .. } => store.set_purpose(id, Purpose::Exercise)?,
                Reason::Wish | Reason::Challenge(_) => {}
            }
            Ok(id)
        })
    }
}

/// Checks the occupants, and finds the profiles of those who have one.
fn seat(app: &App, kind: &GameKind, occupants: &[Occupant]) -> Result<Vec<NewSeat>> {
    if !u8::try_from(occupants.len()).is_ok_and(|count| kind.seats.contains(&count)) {
        return Err(Failure::SeatCount { least: *kind.seats.start(), most: *kind.seats.end() });
    }
    let mut keys = Vec::new();
    let seat = |occupant: &Occupant| match *occupant {
        Occupant::Bot(level) if kind.has_bot(level) => {
            Ok(NewSeat { player: None, name: format!("bot:{level}"), bot: Some(level) })
        }
        Occupant::Bot(_) => Err(Failure::BotLevel { most: kind.bot_levels }),
        Occupant::Name(ref typed) => {
            let name = Name::new(typed)?;
            if keys.contains(&name.key()) {
                return Err(Failure::SamePlayerTwice { name: name.as_str().to_owned() });
            }
            keys.push(name.key());
            let player = app.store().find_player(&name)?.map(|player| player.id);
            Ok(NewSeat { player, name: name.as_str().to_owned(), bot: None })
        }
    };
    occupants.iter().map(seat).collect()
}

/// What a set-up screen starts from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Choices {
    /// Empty before the first game.
    pub seats: Vec<Occupant>,
    #[ts(type = "unknown")]
    pub options: Value,
    pub curtain: bool,
}

impl Choices {
    pub(super) fn of(app: &App, id: GameId) -> Result<(&'static GameKind, Self)> {
        let game = app.store().game(id)?.ok_or(Failure::NoSuchGame { id })?.game;
        let kind = registry::kind(&game.kind)?;
        let options =
            serde_json::from_str(&game.options).map_err(|error| Failure::unreadable(id, error))?;
        let occupant = |seat: NewSeat| seat.bot.map_or(Occupant::Name(seat.name), Occupant::Bot);
        let seats = game.seats.into_iter().map(occupant).collect();
        Ok((kind, Self { seats, options: (kind.again)(&options)?, curtain: game.curtain }))
    }
}

/// The choices made for the last game of a kind, or its defaults.
#[derive(Debug, Deserialize, TS)]
pub struct LastChoices {
    pub game: String,
}

impl Request for LastChoices {
    const NAME: &'static str = "last_choices";
    type Answer = Choices;

    fn run(self, app: &App) -> Result<Choices> {
        let kind = registry::kind(&self.game)?;
        let last = app.store().last_set_up(kind.id)?;
        // A damaged last game must not stand in the way of a new one.
        match last.and_then(|id| Choices::of(app, id).ok()) {
            Some((_, choices)) => Ok(choices),
            None => Ok(Choices {
                seats: Vec::new(),
                options: (kind.complete)(&Value::Null)?,
                curtain: true,
            }),
        }
    }
}
