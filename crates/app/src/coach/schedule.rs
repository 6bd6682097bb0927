//! When an exercise comes back: FSRS, run over the player's attempts at it.

use fsrs::{FSRS, MemoryState};
use mallette_store::{Attempt, Card, Outcome, PlayerId, Store};

use crate::Result;
use crate::device::Device;

/// The topic of an exercise that was met in "À revoir".
pub const TO_REVIEW: &str = "to_review";
/// The day of an exercise that does not come back.
pub const NEVER: u32 = u32::MAX;
/// An exercise comes back when the chance of still having it right falls to this.
const RETENTION: f32 = 0.9;

/// `attempts` are in order, and `day_of` gives the day of a Unix time.
pub fn card_of(attempts: &[Attempt], day_of: impl Fn(i64) -> u32) -> Card {
    let mut card = Card { due: NEVER, settled_at: 0, is_known: false };
    let (mut memory, mut last_day, mut is_followed) = (None::<MemoryState>, 0, false);
    for attempt in attempts {
        let day = day_of(attempt.at);
        is_followed |= attempt.exercise.is_some() || attempt.topic == TO_REVIEW;
        card = match attempt.outcome {
            Outcome::Kept => Card { due: day, settled_at: attempt.at, is_known: false },
            Outcome::Dropped => Card { due: NEVER, settled_at: i64::MAX, ..card },
            Outcome::Right | Outcome::Wrong if card.settled_at != i64::MAX => {
                let is_known = attempt.outcome == Outcome::Right;
                let elapsed = day.saturating_sub(std::mem::replace(&mut last_day, day));
                let states = is_followed
                    .then(|| FSRS::default().next_states(memory, RETENTION, elapsed).ok());
                let next = states
                    .flatten()
                    .map(|states| if is_known { states.good } else { states.again });
                memory = next.as_ref().map(|next| next.memory);
                let due = next.map_or(NEVER, |next| {
                    day.saturating_add((next.interval.round() as u32).max(1))
                });
                Card { due, settled_at: attempt.at, is_known }
            }
            _ => card,
        };
    }
    card
}

/// Works out the cards that have new attempts. It writes nothing if there is none.
pub fn refresh(device: &Device, store: &Store, player: PlayerId) -> Result<()> {
    let stale = store.stale_cards(player)?;
    if stale.is_empty() {
        return Ok(());
    }
    store.atomically(|| {
        stale.iter().try_for_each(|key| {
            let card =
                card_of(&store.attempts_at(player, key)?, |at| device.local_date(at).number());
            Ok(store.save_card(player, key, card)?)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn due_after(outcomes: &[(i64, Outcome)], topic: &str) -> u32 {
        let attempt = |&(at, outcome)| Attempt {
            key: String::new(),
            at,
            outcome,
            millis: 0,
            topic: topic.to_owned(),
            value: None,
            exercise: None,
        };
        card_of(&outcomes.iter().map(attempt).collect::<Vec<_>>(), |day| day as u32).due
    }

    #[test]
    fn each_success_waits_longer_and_a_failure_comes_back_soon() {
        use Outcome::{Dropped, Right, Wrong};
        assert_eq!(due_after(&[(100, Wrong)], TO_REVIEW), 101);
        assert_eq!(due_after(&[(100, Right)], TO_REVIEW), 102);
        assert!(due_after(&[(100, Right), (102, Right)], TO_REVIEW) > 108);
        assert!(due_after(&[(100, Right), (102, Right), (113, Wrong)], TO_REVIEW) <= 115);
        assert_eq!(due_after(&[(100, Dropped), (101, Wrong)], TO_REVIEW), NEVER);
        assert_eq!(due_after(&[(100, Right)], "puzzles"), NEVER);
    }
}
