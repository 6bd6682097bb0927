//! The table's own events: the ends that it gives a game, a hint, and the way back from a loss.

use mallette_game::{Inconsistent, Seat, Status, TableEvent, Verdict};
use serde_json::Value;

use super::{Phase, Played, Table};
use crate::rules::{Rejection, Rules, to_json};
use crate::stopwatch::Millis;

impl Table {
    /// Ends the game on its result so far; `None` where the game does not allow it.
    pub fn stop(&self, now: Millis) -> Option<Result<Played, Rejection>> {
        self.rules.may_stop().then(|| self.after(TableEvent::Stopped, now))
    }

    /// Gives the person whose turn it is the game's hint; `None` where there is none to give.
    pub fn hint(&self, now: Millis) -> Option<Result<Played, Rejection>> {
        (self.phase() == Phase::Turn && self.rules.may_hint())
            .then(|| self.after(TableEvent::Hint, now))
    }

    /// Ends a game that every person has left; `None` while one still plays, or if none ever did.
    pub fn close_if_deserted(&self, now: Millis) -> Option<Result<Played, Rejection>> {
        let is_deserted = self.people().next().is_some()
            && self.people().all(|seat| self.rules.has_left(seat))
            && !self.rules.status().is_over();
        is_deserted.then(|| self.after(TableEvent::Deserted, now))
    }

    /// The person who may take their losing move back. Between people, the end must not have shown
    /// any secret.
    pub fn second_chance_seat(&self) -> Option<Seat> {
        let Status::Over { verdicts } = self.rules.status() else { return None };
        let is_fair = self.people().count() == 1 || !self.rules.needs_curtain();
        let has_lost = |seat: &Seat| verdicts.get(seat.index()) == Some(&Verdict::Lost);
        self.people().find(has_lost).filter(|_| is_fair && self.rules.offers_second_chance())
    }

    /// The log of a game that goes on from just before the losing move of this one, whose start and
    /// events are given; `None` if there is no such move.
    pub fn second_chance_log(
        &self,
        mut rules: Rules,
        events: &[Value],
    ) -> Result<Option<Vec<Value>>, Inconsistent> {
        let Some(seat) = self.second_chance_seat() else { return Ok(None) };
        let mut losing_move = None;
        for (index, event) in events.iter().enumerate() {
            let (status, turns) = (rules.status(), rules.standing().turns);
            rules.apply(event)?;
            if status.awaited() == [seat] && rules.standing().turns > turns {
                losing_move = Some(index);
            }
        }
        let marker = to_json(&TableEvent::SecondChance);
        Ok(losing_move.map(|index| events[..index].iter().cloned().chain([marker]).collect()))
    }

    fn after(&self, event: TableEvent, now: Millis) -> Result<Played, Rejection> {
        let (event, mut table) = (to_json(&event), self.clone());
        table.replay(&event, now).map_err(Rejection::Inconsistent)?;
        Ok(Played { event, table })
    }
}
