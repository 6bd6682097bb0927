//! Chooses the few exercises to do now, however many are waiting.

use std::collections::HashSet;

use mallette_store::{DueExercise, PlayerId};

use super::schedule;
use super::task::Task;
use crate::{App, Result};

pub const SIZE: usize = 5;
/// While older exercises wait, this many places still go to the latest mistakes.
const PLACES_FOR_NEW: usize = 2;

/// A player's exercise of that key, unless it is gone, unreadable or about a banned word.
pub fn task_of(app: &App, player: PlayerId, key: &str) -> Result<Option<(DueExercise, Task)>> {
    let Some(due) = app.store().exercise_of(player, key)? else { return Ok(None) };
    let game = key.split(':').next().unwrap_or_default();
    let task = Task::new(
        game,
        serde_json::from_str(&due.exercise).unwrap_or_default(),
        schedule::TO_REVIEW,
    );
    let Ok((kind, described)) = task.describe() else { return Ok(None) };
    let words = (kind.coach.words)(&app.device, &described.options)?;
    let is_banned = words
        .zip(described.answer_word)
        .is_some_and(|(words, word)| words.house.banned.contains(&word));
    Ok((!is_banned).then_some((due, task)))
}

pub fn due(app: &App, player: PlayerId, game: Option<&str>) -> Result<Vec<DueExercise>> {
    let (old, recent) = {
        let store = app.store();
        schedule::refresh(&app.device, &store, player)?;
        (store.due_keys(player, app.device.today().number())?, store.recent_mistakes(player)?)
    };
    let new: Vec<_> =
        recent.into_iter().filter_map(|(key, _, is_new)| is_new.then_some(key)).collect();
    let (mut chosen, mut seen) = (Vec::new(), HashSet::new());
    for (keys, places) in [(&new, PLACES_FOR_NEW), (&old, SIZE), (&new, SIZE)] {
        for key in
            keys.iter().filter(|key| game.is_none_or(|game| key.split(':').next() == Some(game)))
        {
            if chosen.len() >= places {
                break;
            }
            if seen.insert(key) {
                chosen.extend(task_of(app, player, key)?.map(|(due, _)| due));
            }
        }
    }
    Ok(chosen)
}
