//! Playing a game: actions, bots, the curtain, the clock and drafts.

use mallette_game::Seat;
use mallette_store::GameId;
use mallette_table::Phase;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::{Request, Route};
use crate::sitting::{MOST_DRAFT_BYTES, Sitting};
use crate::{App, Failure, Result, TableView};

pub(super) const ROUTES: &[Route] = &[
    Route::of::<Open>(),
    Route::of::<Act>(),
    Route::of::<Think>(),
    Route::of::<Tick>(),
    Route::of::<HandOver>(),
    Route::of::<Reveal>(),
    Route::of::<SetCurtain>(),
    Route::of::<Pause>(),
    Route::of::<Resume>(),
    Route::of::<SaveDraft>(),
];

/// Changes a game, then shows it.
fn show(
    app: &App,
    id: GameId,
    change: impl FnOnce(&mut Sitting) -> Result<()>,
) -> Result<TableView> {
    app.with_sitting(id, |sitting| {
        change(sitting)?;
        sitting.view(app)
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
        app.cancel_searches();
        app.pause_all_but(self.id);
        show(app, self.id, |sitting| {
            if let Some(curtain) = self.curtain {
                sitting.table.set_curtain(curtain, app.now());
            }
            sitting.pause(app);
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
    /// The viewer by default. Another person's seat only where there is no curtain.
    pub seat: Option<Seat>,
}

impl Request for Act {
    const NAME: &'static str = "act";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        show(app, self.id, |sitting| {
            let revision = sitting.table.revision();
            if revision != self.revision {
                return Err(Failure::Stale { revision });
            }
            let interrupts_a_bot = matches!(sitting.table.phase(), Phase::Bot { .. });
            sitting.play(app, sitting.table.acting_seat(self.seat)?, &self.action)?;
            if interrupts_a_bot {
                app.cancel_searches();
            }
            Ok(())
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
        let (copy, budget) =
            app.with_sitting(self.id, |sitting| Ok((sitting.clone(), sitting.budget(app))))?;
        let Phase::Bot { seat } = copy.table.phase() else { return copy.view(app) };
        let action = copy.table.bot_level(seat).map(|level| {
            Ok::<_, Failure>(copy.table.rules().bot(
                seat,
                level,
                &*copy.knowledge(app)?,
                &mut copy.rng(),
                &budget,
            ))
        });
        let action = action
            .transpose()?
            .flatten()
            .ok_or(Failure::BotLevel { most: copy.kind.bot_levels })?;
        show(app, self.id, |sitting| {
            let is_wanted =
                !budget.is_cancelled() && sitting.table.revision() == copy.table.revision();
            if is_wanted { sitting.play(app, seat, &action) } else { Ok(()) }
        })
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
        show(app, self.id, |sitting| match sitting.table.overdue(app.now()) {
            Some((seat, time_up)) => sitting.play(app, seat, &time_up),
            None => sitting.save_clock(app),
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
        show(app, self.id, |sitting| {
            sitting.table.hand_over(app.now());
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
        show(app, self.id, |sitting| Ok(sitting.table.reveal(self.seat, app.now())?))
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
        show(app, self.id, |sitting| {
            app.store().set_curtain(self.id, self.curtain)?;
            sitting.table.set_curtain(self.curtain, app.now());
            Ok(())
        })
    }
}

/// Stops a game's clock and every search, and drops its curtain.
#[derive(Debug, Deserialize, TS)]
pub struct Pause {
    pub id: GameId,
}

impl Request for Pause {
    const NAME: &'static str = "pause";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        app.cancel_searches();
        show(app, self.id, |sitting| {
            sitting.pause(app);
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
        show(app, self.id, |sitting| {
            sitting.table.resume(app.now());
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
        if draft.len() > MOST_DRAFT_BYTES {
            return Err(Failure::bad_request(format!(
                "a draft holds at most {MOST_DRAFT_BYTES} bytes"
            )));
        }
        app.with_sitting(self.id, |sitting| {
            sitting.seats.get(self.seat.index()).ok_or(Failure::WrongSeat)?;
            Ok(app.store().save_draft(self.id, self.seat, &draft)?)
        })
    }
}

#[cfg(test)]
mod tests;
