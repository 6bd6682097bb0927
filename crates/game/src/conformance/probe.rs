//! The promises that a game keeps in every position: turns, undo, secrets, queries and bots.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use rand::RngExt;

use super::{BOT_NODES, Playtest, survives_json};
use crate::coach::{Coach, Log};
use crate::{Budget, Context, Rng, Seat, Value, Viewer, seeded};

/// What [`check_all`](super::check_all) needs to know beyond [`Playtest`].
pub trait Probe: Playtest + Coach {
    /// A query of any kind, which makes no sense now and then.
    fn random_query(&self, knowledge: &Self::Knowledge, rng: &mut Rng) -> Self::Query;

    /// A reply of any kind to an exercise.
    fn random_reply(rng: &mut Rng) -> Self::Reply;

    /// Whether a seat that is not awaited may take this action.
    fn is_allowed_out_of_turn(action: &Self::Action) -> bool {
        Self::is_aside(action)
    }

    /// The action that takes a seat's last move back, in a game that has one.
    fn undo() -> Option<Self::Action> {
        None
    }

    /// What [`Probe::undo`] restores. A lost heart or the time spent is no part of it.
    fn restorable(&self) -> Value {
        Value::Null
    }
}

/// Replays the game, and probes each of its positions.
pub(super) fn check_positions<G: Probe>(log: &Log<G>, knowledge: &G::Knowledge, seed: u64) {
    let rng = &mut seeded(!seed);
    let mut game = G::start(&log.setup).expect("a dealt setup starts");
    let seats = game.standing().scores.len();
    for (index, event) in log.events.iter().enumerate() {
        for seat in Seat::all(seats) {
            check_action(&game, seat, knowledge, rng, seed);
        }
        let other = game.with_other_secrets(Viewer::Public, rng);
        assert_eq!(game.standing(), other.standing(), "seed {seed}: the standing tells a secret");
        assert_eq!(game.status(), other.status(), "seed {seed}: the status tells a secret");
        if index.is_multiple_of(log.events.len().div_ceil(8)) {
            check_queries(&game, seats, knowledge, rng, seed);
            check_bot_stops(&game, knowledge, rng, seed);
        }
        game.apply(event).expect("the log replays");
    }

    for seat in Seat::all(seats).cycle().take(20) {
        let action = game.random_action(seat, knowledge, rng);
        let decision = decide(&game, seat, &action, knowledge);
        assert!(decision.is_err(), "seed {seed}: {action:?} was accepted after the end");
        check_queries(&game, 1, knowledge, rng, seed);
    }
}

/// Chance is the same at each call, so that two decisions can be compared.
fn decide<G: Probe>(
    game: &G,
    seat: Seat,
    action: &G::Action,
    knowledge: &G::Knowledge,
) -> Result<G::Event, G::Refusal> {
    game.decide(seat, action, &mut Context { rng: &mut seeded(0), knowledge, elapsed_ms: 0 })
}

fn check_action<G: Probe>(
    game: &G,
    seat: Seat,
    knowledge: &G::Knowledge,
    rng: &mut Rng,
    seed: u64,
) {
    let action = game.random_action(seat, knowledge, rng);
    let event = match decide(game, seat, &action, knowledge) {
        Ok(event) => event,
        Err(refusal) => {
            let other = game.with_other_secrets(Viewer::Seat(seat), rng);
            let same = decide(&other, seat, &action, knowledge).err();
            return assert_eq!(same, Some(refusal), "seed {seed}: a refusal tells a secret");
        }
    };
    let is_allowed = game.status().awaited().contains(&seat) || G::is_allowed_out_of_turn(&action);
    assert!(is_allowed, "seed {seed}: {action:?} was accepted out of turn");

    let Some(undo) = G::undo().filter(|undo| *undo != action) else { return };
    let mut next = game.clone();
    next.apply(&event).expect("a decided event follows");
    if next.restorable() != game.restorable()
        && let Ok(undone) = decide(&next, seat, &undo, knowledge)
    {
        next.apply(&undone).expect("a decided event follows");
        assert_eq!(next.restorable(), game.restorable(), "seed {seed}: {action:?} is not undone");
    }
}

fn check_queries<G: Probe>(
    game: &G,
    seats: usize,
    knowledge: &G::Knowledge,
    rng: &mut Rng,
    seed: u64,
) {
    for viewer in Seat::all(seats).map(Viewer::Seat).chain([Viewer::Public]) {
        let query = survives_json(&game.random_query(knowledge, rng), seed);
        match G::answer(&game.view(viewer), &query, knowledge, &Budget::counted(BOT_NODES)) {
            Ok(answer) => drop(survives_json(&answer, seed)),
            Err(refusal) => drop(survives_json(&refusal, seed)),
        }
    }
}

/// A bot that is told to stop before it starts must not go on to spend its effort.
fn check_bot_stops<G: Probe>(game: &G, knowledge: &G::Knowledge, rng: &mut Rng, seed: u64) {
    let status = game.status();
    let Some(&seat) = status.awaited().first().filter(|_| G::BOT_LEVELS > 0) else { return };
    let (view, level) = (game.view(Viewer::Seat(seat)), rng.random_range(1..=G::BOT_LEVELS));
    let most_spent = Arc::new(AtomicU8::new(0));
    let heard = most_spent.clone();
    let budget = Budget::counted(G::effort(&view, level).nodes)
        .stopped_by(Arc::new(AtomicBool::new(true)))
        .watched_by(move |percent| _ = heard.fetch_max(percent, Ordering::Relaxed));
    G::bot(&view, level, knowledge, rng, &budget);
    let spent = most_spent.load(Ordering::Relaxed);
    assert!(spent < 50, "seed {seed}: level {level} spent {spent}% after it was told to stop");
}
