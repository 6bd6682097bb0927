//! Makes a game's review a few steps at a time, and stores each advance.

use mallette_store::{GameId, Store, StoredReview};
use mallette_table::Seating;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::jobs::SearchContext;
use crate::open_games::{StoredGame, replay};
use crate::registry::coaching::{Advance, Played};
use crate::registry::{self, GameKind, KINDS, Occasion};
use crate::words::Edition;
use crate::{App, Failure, Result};

const COMPRESSION: u8 = 6;
/// Far more than the steps of the longest game take.
const MAX_STEPS_BYTES: usize = 64 << 20;

pub fn next_game(store: &Store) -> Result<Option<GameId>> {
    let versions: Value = KINDS.iter().map(|kind| (kind.id, kind.coach.version)).collect();
    Ok(store.next_game_to_review(&versions.to_string())?)
}

/// The steps that are stored for the game as it is now, and how many it has in all.
pub fn stored_steps(
    store: &Store,
    id: GameId,
    kind: &GameKind,
) -> Result<Option<(Vec<Value>, u32)>> {
    let revision = store.revision(id)?;
    let is_current =
        |it: &StoredReview| Some(it.revision) == revision && it.version == kind.coach.version;
    Ok(store.review(id)?.filter(is_current).and_then(|review| {
        let text =
            miniz_oxide::inflate::decompress_to_vec_with_limit(&review.steps?, MAX_STEPS_BYTES);
        Some((serde_json::from_slice(&text.ok()?).ok()?, review.step_count))
    }))
}

/// All that the next steps of a review need.
#[derive(Serialize, Deserialize)]
pub struct ReviewJob {
    game: String,
    setup: Value,
    events: Vec<Value>,
    bots: Vec<Option<u8>>,
    words: Option<Edition>,
    steps: Vec<Value>,
}

impl ReviewJob {
    /// The job, and the row that its steps will fill.
    pub fn prepare(app: &App, id: GameId) -> Result<(Self, StoredReview)> {
        let saved = StoredGame::read(&app.store(), id)?;
        let (kind, game) = (saved.kind, &saved.record.game);
        let occasion = Occasion {
            id: Some(id),
            seats: &game.seats,
            seeded: true,
            is_daily: game.day.is_some(),
        };
        let words = (kind.words)(&app.device, &saved.options, &occasion)?;
        let steps = stored_steps(&app.store(), id, kind)?.unwrap_or_default().0;
        let (events, bots) = (saved.events()?, saved.seating().bots);
        let row = empty_row(kind, events.len() as u32, words.is_some());
        Ok((Self { game: kind.id.to_owned(), setup: saved.setup, events, bots, words, steps }, row))
    }

    pub fn run(self, context: &SearchContext) -> Result<Advance> {
        let (kind, seating) =
            (registry::kind(&self.game)?, Seating { bots: self.bots, curtain: false });
        let table = replay(kind, &self.setup, seating, self.events.iter().map(Ok));
        let table = table.map_err(|broken| Failure::bad_request(broken.cause))?;
        let played = Played { setup: &self.setup, events: &self.events, rules: table.rules() };
        let knowledge = context.knowledge(kind, self.words.as_ref())?;
        (kind.coach.review)(&played, self.steps, &*knowledge, &context.budget(true))
    }
}

fn empty_row(kind: &GameKind, revision: u32, uses_words: bool) -> StoredReview {
    StoredReview {
        revision,
        version: kind.coach.version,
        uses_words,
        step_count: 0,
        is_complete: true,
        steps: None,
    }
}

pub fn save(store: &Store, id: GameId, row: StoredReview, advance: &Advance) -> Result<()> {
    let text = serde_json::to_vec(&advance.steps).unwrap_or_default();
    let steps = Some(miniz_oxide::deflate::compress_to_vec(&text, COMPRESSION));
    let row = StoredReview {
        step_count: advance.step_count,
        is_complete: advance.findings.is_some(),
        steps,
        ..row
    };
    store.atomically(|| match (store.save_review(id, &row)?, &advance.findings) {
        (true, Some((seats, exercises))) => Ok(store.save_findings(id, seats, exercises)?),
        _ => Ok(()),
    })
}

/// Marks a game that cannot be reviewed, so that the older ones get their turn.
pub fn pass_over(store: &Store, id: GameId) -> Result<()> {
    let (Some(record), Some(revision)) = (store.game(id)?, store.revision(id)?) else {
        return Ok(());
    };
    store.save_review(id, &empty_row(registry::kind(&record.game.kind)?, revision, false))?;
    Ok(())
}

/// One step of a stored review as an exercise.
pub fn exercise_at(
    store: &Store,
    id: GameId,
    step: usize,
) -> Result<Option<(&'static GameKind, Value)>> {
    let saved = StoredGame::read(store, id)?;
    let (steps, _) = stored_steps(store, id, saved.kind)?.unwrap_or_default();
    let Some(reviewed) = steps.get(step) else { return Ok(None) };
    let (events, table) = (saved.events()?, saved.table(u32::MAX)?);
    let played = Played { setup: &saved.setup, events: &events, rules: table.rules() };
    Ok((saved.kind.coach.exercise_at)(&played, step, reviewed)?
        .map(|exercise| (saved.kind, exercise)))
}
