use mallette_game::{Clock, Inconsistent, Rng, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::rules::{Knowledge, Rejection, Rules};
use crate::stopwatch::{Millis, Stopwatch};

#[derive(Clone, Debug)]
pub struct Seating {
    /// For each seat, the level of its bot, or `None` for a person.
    pub bots: Vec<Option<u8>>,
    /// False for open play, where nothing is hidden between turns.
    pub curtain: bool,
}

/// What the table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Phase {
    /// An action of the person who holds the device.
    Turn,
    Bot {
        seat: Seat,
    },
    /// The person who has just played still sees their own view, until they hand over.
    HandOver {
        next: Seat,
    },
    /// Only the public view is shown, until `next` takes the device.
    Curtain {
        next: Seat,
    },
    Paused,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ClockView {
    /// The time left if it counts down, else the time used.
    pub millis: u32,
    pub counts_down: bool,
    pub running: bool,
}

/// An event, and the table as it will be once that event is saved.
pub struct Played {
    pub event: Value,
    pub table: Table,
}

#[derive(Clone)]
pub struct Table {
    rules: Rules,
    seating: Seating,
    revision: u32,
    holder: Option<Seat>,
    /// Who last lifted the curtain, until the next event: it asks for them again after a pause.
    interrupted: Option<Seat>,
    paused: bool,
    stopwatch: Stopwatch,
}

impl Table {
    /// A table starts as it reopens: paused if it has a clock, and behind the curtain if it has one.
    pub fn new(rules: Rules, seating: Seating) -> Self {
        let stopwatch = Stopwatch::default();
        let mut table = Self {
            rules,
            seating,
            revision: 0,
            holder: None,
            interrupted: None,
            paused: true,
            stopwatch,
        };
        table.settle(0);
        table
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of events so far.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Applies an event that is already saved. After an error the table must be discarded.
    pub fn replay(&mut self, event: &Value, now: Millis) -> Result<(), Inconsistent> {
        let before = self.rules.status();
        self.rules.apply(event)?;
        self.revision += 1;
        self.interrupted = None;
        if self.opens_a_round(before.awaited()) {
            self.holder = None;
        }
        self.stopwatch = Stopwatch::default();
        self.settle(now);
        Ok(())
    }

    /// Takes back the play time that was saved since the last event.
    pub fn restore_clock(&mut self, elapsed_ms: u32, now: Millis) {
        self.stopwatch = Stopwatch::stopped_at(elapsed_ms);
        self.settle(now);
    }

    /// Whether the curtain is switched on; `None` where there is nothing for it to hide.
    pub fn curtain(&self) -> Option<bool> {
        let has_use = self.people().count() > 1 && self.rules.needs_curtain();
        (has_use && !self.rules.status().is_over()).then_some(self.seating.curtain)
    }

    pub fn set_curtain(&mut self, curtain: bool, now: Millis) {
        self.seating.curtain = curtain;
        self.settle(now);
    }

    pub fn phase(&self) -> Phase {
        let status = self.rules.status();
        let awaited = status.awaited();
        let Some(&next) = awaited.first() else { return Phase::Over };
        // Bots go first where several seats are awaited, so that no person's revision goes stale.
        let phase = match awaited.iter().find(|&&seat| !self.is_person(seat)) {
            Some(&seat) => Phase::Bot { seat },
            None => match self.holder {
                None => return Phase::Curtain { next: self.interrupted.unwrap_or(next) },
                Some(holder) if awaited.contains(&holder) => Phase::Turn,
                Some(_) => return Phase::HandOver { next },
            },
        };
        if self.paused && self.rules.clock() != Clock::None { Phase::Paused } else { phase }
    }

    /// The person whose view may be shown.
    pub fn holder(&self) -> Option<Seat> {
        self.holder
    }

    pub fn view(&self) -> Value {
        self.rules.view(self.holder.into())
    }

    pub fn bot_level(&self, seat: Seat) -> Option<u8> {
        self.seating.bots.get(seat.index()).copied().flatten()
    }

    pub fn elapsed_ms(&self, now: Millis) -> u32 {
        self.stopwatch.elapsed(now)
    }

    pub fn clock(&self, now: Millis) -> Option<ClockView> {
        let elapsed = self.elapsed_ms(now);
        let (millis, counts_down) = match self.rules.clock() {
            Clock::None => return None,
            Clock::Up { used_ms } => (used_ms.saturating_add(elapsed), false),
            Clock::Down { left_ms } => (left_ms.saturating_sub(elapsed), true),
        };
        Some(ClockView { millis, counts_down, running: self.stopwatch.is_running() })
    }

    /// Drops the curtain, if this table has one.
    pub fn hand_over(&mut self, now: Millis) {
        if self.is_curtained() {
            self.holder = None;
        }
        self.settle(now);
    }

    /// Lifts the curtain for an awaited person.
    pub fn reveal(&mut self, seat: Seat, now: Millis) -> Result<(), Rejection> {
        let is_free = self.holder.is_none_or(|holder| holder == seat) || !self.is_curtained();
        if !(is_free && self.is_person(seat) && self.rules.status().awaited().contains(&seat)) {
            return Err(Rejection::WrongSeat);
        }
        (self.holder, self.interrupted) = (Some(seat), Some(seat));
        self.resume(now);
        Ok(())
    }

    /// Stops the clock and drops the curtain: nobody is looking any more.
    pub fn pause(&mut self, now: Millis) {
        self.paused = true;
        self.hand_over(now);
    }

    pub fn resume(&mut self, now: Millis) {
        self.paused = false;
        self.settle(now);
    }

    /// The seat for which a person acts: the holder's, or any person's when nothing is hidden.
    pub fn acting_seat(&self, wanted: Option<Seat>) -> Result<Seat, Rejection> {
        if self.phase() == Phase::Paused {
            return Err(Rejection::Paused);
        }
        let curtained = self.is_curtained();
        match (wanted, self.holder) {
            (_, None) if curtained => Err(Rejection::CurtainDown),
            (None, Some(holder)) => Ok(holder),
            (Some(seat), Some(holder)) if seat == holder => Ok(seat),
            (Some(seat), _) if !curtained && self.is_person(seat) => Ok(seat),
            _ => Err(Rejection::WrongSeat),
        }
    }

    /// [`Table::acting_seat`], except that any person may take an action that stands beside the
    /// play, such as resigning, whoever holds the device and even in a pause.
    pub fn seat_for(&self, wanted: Option<Seat>, action: &Value) -> Result<Seat, Rejection> {
        match wanted.or(self.holder) {
            Some(seat) if self.is_person(seat) && self.rules.is_aside(action) => Ok(seat),
            _ => self.acting_seat(wanted),
        }
    }

    /// The seat whose time has run out, and what it must therefore play.
    pub fn overdue(&self, now: Millis) -> Option<(Seat, Value)> {
        self.clock(now).filter(|clock| clock.counts_down && clock.millis == 0)?;
        let seat = match self.phase() {
            Phase::Bot { seat } => seat,
            Phase::Turn => self.holder?,
            _ => return None,
        };
        Some((seat, self.rules.time_up()?))
    }

    /// Judges an action and leaves this table as it is. An action that comes too late is replaced
    /// by the game's time-up.
    pub fn play(
        &self,
        seat: Seat,
        action: &Value,
        knowledge: &Knowledge,
        rng: &mut Rng,
        now: Millis,
    ) -> Result<Played, Rejection> {
        let overdue = self.overdue(now);
        let (seat, action) =
            overdue.as_ref().map_or((seat, action), |(seat, action)| (*seat, action));
        let elapsed_ms = match self.rules.clock() {
            Clock::Down { left_ms } => self.elapsed_ms(now).min(left_ms),
            Clock::Up { .. } | Clock::None => self.elapsed_ms(now),
        };
        let event = self.rules.decide(seat, action, knowledge, rng, elapsed_ms)?;
        let mut table = self.clone();
        // A bot's move must not start the clock of a person who is not looking.
        table.paused &= !self.is_person(seat);
        table.replay(&event, now).map_err(Rejection::Inconsistent)?;
        Ok(Played { event, table })
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.seating.bots.get(seat.index()) == Some(&None)
    }

    fn people(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seating.bots.len()).filter(|&seat| self.is_person(seat))
    }

    /// Whether several people must now answer in secret. They always do so in the order of the
    /// seats, so the one who closed the last round gives the device up.
    fn opens_a_round(&self, awaited_before: &[Seat]) -> bool {
        let status = self.rules.status();
        let people = || status.awaited().iter().filter(|&&seat| self.is_person(seat));
        self.rules.needs_curtain()
            && people().count() > 1
            && people().any(|seat| !awaited_before.contains(seat))
    }

    fn is_curtained(&self) -> bool {
        self.curtain() == Some(true)
    }

    /// Without a curtain the device follows the turn; the clock runs only while someone can play.
    fn settle(&mut self, now: Millis) {
        if !self.is_curtained() {
            let status = self.rules.status();
            let awaited = || status.awaited().iter().copied().filter(|&seat| self.is_person(seat));
            let first_person = self.people().next();
            self.holder = (awaited().find(|&seat| Some(seat) == self.holder))
                .or(awaited().next())
                .or(self.holder)
                .or(first_person);
        }
        let can_play = matches!(self.phase(), Phase::Turn | Phase::Bot { .. });
        self.stopwatch.set_running(can_play && self.rules.clock() != Clock::None, now);
    }
}

mod ending;
#[cfg(test)]
mod tests;
