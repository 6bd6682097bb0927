//! Playing a game: actions, bots, the curtain, the clock and drafts.

use mallette_game::{Seat, seeded};
use mallette_store::GameId;
use mallette_table::Phase;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::jobs::{Scope, SearchContext, ViewJob};
use crate::open_games::{MAX_DRAFT_BYTES, OpenGame};
use crate::ratings::matched;
use crate::request::{Request, Route, Search, Step};
use crate::{App, Failure, Result, TableView};

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<Open>(),
    Route::of::<Act>(),
    Route::search::<Think>(),
    Route::of::<TakeHint>(),
    Route::of::<Tick>(),
    Route::of::<HandOver>(),
    Route::of::<Reveal>(),
    Route::of::<SetCurtain>(),
    Route::of::<Pause>(),
    Route::of::<Resume>(),
    Route::of::<SaveDraft>(),
];

/// Changes a game, then shows it.
pub(super) fn show(
    app: &App,
    id: GameId,
    change: impl FnOnce(&mut OpenGame) -> Result<()>,
) -> Result<TableView> {
    app.with_game(id, |game| {
        change(game)?;
        game.view()
    })
}

/// Brings a game to the screen: behind its curtain if it has one, paused if it has a clock.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Open {
    pub id: GameId,
    /// Overrides the game's curtain for this process only, as a pipe needs.
    pub curtain: Option<bool>,
}

impl Request for Open {
    const NAME: &'static str = "open";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        app.jobs.cancel_those_of(self.id);
        app.open_games.pause_all_but(self.id);
        show(app, self.id, |game| {
            if let Some(curtain) = self.curtain {
                game.table.set_curtain(curtain, app.now());
            }
            game.pause();
            // A game can still be looked at on a full or read-only disk.
            app.store().mark_latest(self.id).ok();
            Ok(())
        })
    }
}

/// Plays a person's action.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Act {
    pub id: GameId,
    /// The revision that the player was looking at.
    pub revision: u32,
    #[ts(type = "unknown")]
    pub action: Value,
    /// The viewer by default. Another person's seat where there is no curtain, or to resign.
    pub seat: Option<Seat>,
}

impl Request for Act {
    const NAME: &'static str = "act";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        show(app, self.id, |game| {
            let revision = game.table.revision();
            if revision != self.revision {
                return Err(Failure::Stale { revision });
            }
            let interrupts_a_bot = matches!(game.table.phase(), Phase::Bot { .. });
            game.play(game.table.seat_for(self.seat, &self.action)?, &self.action)?;
            if interrupts_a_bot {
                app.jobs.cancel_those_of(self.id);
            }
            Ok(())
        })
    }
}

/// Gives a hint in a game whose actions have none: in Motus, a letter in place.
#[derive(Debug, Deserialize, TS)]
pub struct TakeHint {
    pub id: GameId,
    /// The revision that the player was looking at.
    pub revision: u32,
}

impl Request for TakeHint {
    const NAME: &'static str = "take_hint";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        show(app, self.id, |game| match (game.table.revision(), game.table.hint(app.now())) {
            (revision, _) if revision != self.revision => Err(Failure::Stale { revision }),
            (_, Some(hint)) => game.commit(hint?),
            (_, None) => Err(Failure::bad_request("there is no hint to give")),
        })
    }
}

/// Lets the awaited bot play, if there is one. It returns when the bot has played or was stopped.
#[derive(Debug, Deserialize, TS)]
pub struct Think {
    pub id: GameId,
}

impl Request for Think {
    const NAME: &'static str = "think";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        app.search(self)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct BotJob {
    position: ViewJob,
    level: u8,
    seed: u64,
}

impl Search for Think {
    type Job = BotJob;
    /// The bot's action.
    type Found = Value;

    fn scope(&self) -> Scope {
        Scope::Game(self.id)
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        app.with_game(self.id, |game| {
            game.close_if_deserted()?;
            let (phase, revision) = (game.table.phase(), game.table.revision());
            let Phase::Bot { seat } = phase else { return Ok(Step::Done(game.view()?)) };
            let seed = game.seed();
            let level = matched::level_to_play(game.kind, &game.seats[seat.index()], seed);
            let level = level.ok_or(Failure::BotLevel { most: game.kind.bot_levels })?;
            let job = BotJob { position: game.view_job(Some(seat).into())?, level, seed };
            Ok(Step::search(job, move |app, action| {
                show(app, self.id, |game| match action {
                    Err(Failure::Cancelled) => Ok(()),
                    Ok(_) if (game.table.phase(), game.table.revision()) != (phase, revision) => {
                        Ok(())
                    }
                    action => game.play(seat, &action?),
                })
            }))
        })
    }

    fn search(job: BotJob, context: &SearchContext) -> Result<Value> {
        let (kind, knowledge, budget) = job.position.unpack(context)?;
        let rng = &mut seeded(job.seed);
        let action = (kind.bot)(&job.position.view, job.level, &*knowledge, rng, &budget)?;
        action.ok_or(Failure::BotLevel { most: kind.bot_levels })
    }
}

/// Looks at a game again: saves its clock, and plays the time-up if the time has run out. A front
/// sends it every five seconds while a clock runs, and when a countdown ends.
#[derive(Debug, Deserialize, TS)]
pub struct Tick {
    pub id: GameId,
}

impl Request for Tick {
    const NAME: &'static str = "tick";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        show(app, self.id, |game| match game.table.overdue(app.now()) {
            Some((seat, time_up)) => game.play(seat, &time_up),
            None => game.save_clock(),
        })
    }
}

/// Drops the curtain.
#[derive(Debug, Deserialize, TS)]
pub struct HandOver {
    pub id: GameId,
}

impl Request for HandOver {
    const NAME: &'static str = "hand_over";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        show(app, self.id, |game| {
            game.table.hand_over(app.now());
            Ok(())
        })
    }
}

/// Lifts the curtain for an awaited person, and starts their clock.
#[derive(Debug, Deserialize, TS)]
pub struct Reveal {
    pub id: GameId,
    pub seat: Seat,
}

impl Request for Reveal {
    const NAME: &'static str = "reveal";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        show(app, self.id, |game| Ok(game.table.reveal(self.seat, app.now())?))
    }
}

/// Switches a game's curtain on or off for good.
#[derive(Debug, Deserialize, TS)]
pub struct SetCurtain {
    pub id: GameId,
    pub curtain: bool,
}

impl Request for SetCurtain {
    const NAME: &'static str = "set_curtain";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        show(app, self.id, |game| {
            app.store().set_curtain(self.id, self.curtain)?;
            game.table.set_curtain(self.curtain, app.now());
            Ok(())
        })
    }
}

/// Stops a game's clock and its searches, and drops its curtain.
#[derive(Debug, Deserialize, TS)]
pub struct Pause {
    pub id: GameId,
}

impl Request for Pause {
    const NAME: &'static str = "pause";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        app.jobs.cancel_those_of(self.id);
        show(app, self.id, |game| {
            game.pause();
            Ok(())
        })
    }
}

/// Starts a paused clock again. It lifts no curtain.
#[derive(Debug, Deserialize, TS)]
pub struct Resume {
    pub id: GameId,
}

impl Request for Resume {
    const NAME: &'static str = "resume";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        show(app, self.id, |game| {
            game.table.resume(app.now());
            Ok(())
        })
    }
}

/// Keeps what a seat has prepared and not yet played. Only the front reads it.
#[derive(Debug, Deserialize, TS)]
pub struct SaveDraft {
    pub id: GameId,
    pub seat: Seat,
    #[ts(type = "unknown")]
    pub draft: Value,
}

impl Request for SaveDraft {
    const NAME: &'static str = "save_draft";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        let draft = self.draft.to_string();
        if draft.len() > MAX_DRAFT_BYTES {
            return Err(Failure::bad_request(format!(
                "a draft holds at most {MAX_DRAFT_BYTES} bytes"
            )));
        }
        app.with_game(self.id, |game| {
            game.seats.get(self.seat.index()).ok_or(Failure::WrongSeat)?;
            Ok(app.store().save_draft(self.id, self.seat, &draft)?)
        })
    }
}
