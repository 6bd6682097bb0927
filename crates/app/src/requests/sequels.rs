//! Why a game exists, how it may end early, and the games that follow from it.

use mallette_game::{Merit, Seat, TableEvent, Verdict};
use mallette_store::{GameId, Name, Purpose, SeatRow, Store};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::play::show;
use super::start::{Choices, NewGame, Occupant, Reason, enter};
use crate::files::envelope::Canonical;
use crate::open_games::{StoredGame, merits, progress, replay};
use crate::request::{Request, Route};
use crate::{App, Failure, Result, TableView};

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<AskCircumstances>(),
    Route::of::<Stop>(),
    Route::of::<Rematch>(),
    Route::of::<ChallengeBot>(),
    Route::of::<SecondChance>(),
    Route::of::<TryAgain>(),
];

#[derive(Clone, Debug, Deserialize, TS)]
pub struct AskCircumstances {
    pub id: GameId,
}

/// What a game is for, and what its result is worth.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Circumstances {
    pub purpose: Purpose,
    /// The date of a daily challenge.
    pub day: Option<String>,
    pub merits: Vec<Merit>,
    /// From the second game of a run of rematches between two.
    pub series: Option<Series>,
    /// Who may take their losing move back.
    pub second_chance: Option<Seat>,
    pub is_second_chance: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Series {
    /// For each seat of this game, which counts once it is over.
    pub wins: Vec<u32>,
}

impl Request for AskCircumstances {
    const NAME: &'static str = "circumstances";
    type Answer = Circumstances;

    fn run(self, app: &App) -> Result<Circumstances> {
        let (id, gone) = (self.id, || Failure::NoSuchGame { id: self.id });
        let table = app.with_game(id, |game| Ok(game.table.clone()))?;
        let store = app.store();
        Ok(Circumstances {
            purpose: store.purpose(id)?.ok_or_else(gone)?,
            day: store.game(id)?.ok_or_else(gone)?.game.day,
            merits: merits(table.rules()),
            series: series_at(&store, id)?,
            second_chance: table.second_chance_seat(),
            is_second_chance: table.rules().has_had(TableEvent::SecondChance),
        })
    }
}

fn series_at(store: &Store, id: GameId) -> Result<Option<Series>> {
    let seats = store.seats(id)?;
    let Some(series) = store.series(id)?.filter(|_| seats.len() == 2) else { return Ok(None) };
    let mut wins = vec![0; 2];
    for game in store.games_of_series(&series, id)? {
        for winner in store.seats(game)?.iter().filter(|seat| seat.verdict == Some(Verdict::Won)) {
            let is_them = |seat: &SeatRow| (&seat.name, seat.bot) == (&winner.name, winner.bot);
            seats.iter().position(is_them).into_iter().for_each(|seat| wins[seat] += 1);
        }
    }
    Ok(Some(Series { wins }))
}

/// Ends a game on its result so far, where its rules allow that.
#[derive(Debug, Deserialize, TS)]
pub struct Stop {
    pub id: GameId,
}

impl Request for Stop {
    const NAME: &'static str = "stop";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        app.jobs.cancel_those_of(self.id);
        show(app, self.id, |game| match game.table.stop(app.now()) {
            Some(end) => game.commit(end?),
            None if game.table.rules().has_had(TableEvent::Stopped) => Ok(()),
            None => Err(Failure::bad_request("this game cannot be stopped here")),
        })
    }
}

/// The run of rematches that a game after this one continues.
fn series_after(store: &Store, id: GameId) -> Result<String> {
    let uid = store.game(id)?.ok_or(Failure::NoSuchGame { id })?.game.uid;
    Ok(store.series(id)?.unwrap_or(uid))
}

/// The same occupants. One whose profile is gone sits as a guest, and so does the second seat of a
/// player who was two, under a number.
fn with_same_seats(app: &App, id: GameId) -> Result<NewGame> {
    let (kind, Choices { mut seats, options, curtain }) = Choices::of(app, id)?;
    let (store, mut taken) = (app.store(), Vec::new());
    for seat in &mut seats {
        let Occupant::Name(typed) = seat else { continue };
        for (number, name) in Name::or_placeholder(typed).numbered().enumerate() {
            if !taken.contains(&name.key()) && (number == 0 || store.find_player(&name)?.is_none())
            {
                taken.push(name.key());
                *typed = name.as_str().to_owned();
                break;
            }
        }
    }
    Ok(NewGame {
        game: kind.id.to_owned(),
        seats,
        options: Some(options),
        curtain: Some(curtain),
        guests: Some(true),
        ..NewGame::default()
    })
}

/// A new game with the same choices, where each player moves up one seat.
#[derive(Debug, Deserialize, TS)]
pub struct Rematch {
    pub id: GameId,
}

impl Request for Rematch {
    const NAME: &'static str = "rematch";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        let mut game = with_same_seats(app, self.id)?;
        let first = game.seats.len().min(1);
        game.seats.rotate_left(first);
        let series = series_after(&app.store(), self.id)?;
        enter(app, game.create(app, Reason::Rematch { series })?)
    }
}

/// A new game with the same choices, where each bot is of that level.
#[derive(Debug, Deserialize, TS)]
pub struct ChallengeBot {
    pub id: GameId,
    pub level: u8,
}

impl Request for ChallengeBot {
    const NAME: &'static str = "challenge_bot";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        let mut game = with_same_seats(app, self.id)?;
        for seat in &mut game.seats {
            if let Occupant::Bot(level) = seat {
                *level = self.level;
            }
        }
        game.run(app)
    }
}

/// The uid of the game that follows from another in that way, so that asking twice makes one.
fn uid_after(uid: &str, way: &impl Serialize) -> Result<String> {
    Ok(Canonical::of(&(uid, way))?.digest()[..32].to_owned())
}

fn unfinished_with_uid(store: &Store, uid: &str) -> Result<Option<GameId>> {
    let last = store.games_with_uid(uid)?.pop();
    let seats = last.map(|id| store.seats(id)).transpose()?.unwrap_or_default();
    Ok(last.filter(|_| seats.iter().all(|seat| seat.verdict.is_none())))
}

/// Goes on from just before a losing move, in a game that counts for nothing. The loss stays.
#[derive(Debug, Deserialize, TS)]
pub struct SecondChance {
    pub id: GameId,
}

impl Request for SecondChance {
    const NAME: &'static str = "second_chance";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        let (store, unreadable) = (app.store(), |cause| Failure::unreadable(self.id, cause));
        let lost = StoredGame::read(&store, self.id)?;
        let start = (lost.kind.start)(&lost.setup).map_err(unreadable)?;
        let log = lost.table(u32::MAX)?.second_chance_log(start, &lost.events()?);
        let log = log.map_err(unreadable)?;
        let log = log.ok_or_else(|| Failure::bad_request("no move can be taken back"))?;
        let table = replay(lost.kind, &lost.setup, lost.seating(), log.iter().map(Ok));
        let table = table.map_err(|broken| unreadable(broken.cause))?;
        let uid = uid_after(&lost.record.game.uid, &TableEvent::SecondChance)?;
        let id = store.atomically(|| {
            if let Some(id) = unfinished_with_uid(&store, &uid)? {
                return Ok(id);
            }
            let game = mallette_store::NewGame { uid, remembered: false, ..lost.record.game };
            let events: Vec<_> = log.iter().map(Value::to_string).collect();
            let id =
                store.create_game(&game, &events, &progress(table.rules(), table.revision()))?;
            store.set_purpose(id, Purpose::Game)?;
            store.set_game_word_list(id, store.game_word_list(self.id)?.as_deref())?;
            store.set_series(id, Some(&series_after(&store, self.id)?))?;
            Ok::<_, Failure>(id)
        })?;
        drop(store);
        enter(app, id)
    }
}

/// Another go at a game's position, with options that the game gave. After a daily challenge it
/// is an exercise, which no list shows and no statistic counts.
#[derive(Debug, Deserialize, TS)]
pub struct TryAgain {
    pub id: GameId,
    #[ts(type = "unknown")]
    pub options: Value,
}

impl Request for TryAgain {
    const NAME: &'static str = "try_again";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        let (id, game) = (self.id, with_same_seats(app, self.id)?);
        let store = app.store();
        let first = store.game(id)?.ok_or(Failure::NoSuchGame { id })?.game;
        let uid = uid_after(&first.uid, &self.options)?;
        let (begun, purpose) = (unfinished_with_uid(&store, &uid)?, store.purpose(id)?);
        drop(store);
        let reason = match purpose {
            Some(Purpose::Challenge | Purpose::Exercise) => Reason::Exercise { uid },
            _ => Reason::Wish,
        };
        let game = NewGame { options: Some(self.options), remember: Some(false), ..game };
        enter(app, begun.map_or_else(|| game.create(app, reason), Ok)?)
    }
}
