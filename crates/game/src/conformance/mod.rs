//! One suite for every game: seeded random play, checked at each step.

mod coaching;
mod probe;

use rand::RngExt;
use rand::seq::IndexedRandom;

pub use probe::Probe;

use crate::coach::Log;
use crate::{Budget, Clock, Context, Game, Rng, Saved, Seat, Status, Viewer, seeded};

/// What the suite needs to know of a game. Implement it in the game's own tests.
pub trait Playtest: Game {
    /// A game that is not over after this many attempted actions fails the suite.
    const MOST_ATTEMPTS: usize;

    /// An action of any kind, legal often enough for games to end and illegal now and then.
    fn random_action(&self, seat: Seat, knowledge: &Self::Knowledge, rng: &mut Rng)
    -> Self::Action;

    /// The same game with everything that is hidden from `viewer` changed.
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Self;
}

/// Nodes for each bot move: enough to run every part of a search, few enough to stay quick.
const BOT_NODES: u64 = 2000;

/// Plays `games` seeded games and panics, naming the seed, at the first broken promise.
pub fn check<G: Playtest>(options: &G::Options, seats: u8, knowledge: &G::Knowledge, games: u64) {
    survives_json(options, 0);
    for seed in 0..games {
        play_one::<G>(options, seats, knowledge, seed);
    }
}

/// [`check`], and also: every number of seats is dealt, a seed repeats, an action out of turn or
/// after the end is refused, undo restores, no refusal or standing tells a secret, no query panics,
/// a bot stops when told, and the coach keeps its promises.
pub fn check_all<G: Probe>(options: &G::Options, seats: u8, knowledge: &G::Knowledge, games: u64) {
    survives_json(options, 0);
    for seats in G::SEATS {
        let (game, _) = dealt::<G>(&G::Options::default(), seats, knowledge, &mut seeded(0));
        assert_eq!(game.standing().scores.len(), usize::from(seats), "a deal for {seats}");
    }
    for seed in 0..games {
        let log = play_one::<G>(options, seats, knowledge, seed);
        probe::check_positions(&log, knowledge, seed);
        if seed == 0 {
            let again = play_one::<G>(options, seats, knowledge, seed);
            assert_eq!((&again.setup, &again.events), (&log.setup, &log.events), "a seed differs");
            coaching::check_review(&log, knowledge, seed);
        }
    }
    coaching::check_drills::<G>(options, knowledge);
}

fn dealt<G: Game>(
    options: &G::Options,
    seats: u8,
    knowledge: &G::Knowledge,
    rng: &mut Rng,
) -> (G, G::Setup) {
    let setup = G::deal(options, seats, &mut Context { rng, knowledge, elapsed_ms: 0 })
        .unwrap_or_else(|refusal| panic!("no deal for {seats} seats: {refusal:?}"));
    (G::start(&setup).expect("a dealt setup starts"), setup)
}

fn play_one<G: Playtest>(
    options: &G::Options,
    seats: u8,
    knowledge: &G::Knowledge,
    seed: u64,
) -> Log<G> {
    let rng = &mut seeded(seed);
    let (mut game, setup) = dealt::<G>(options, seats, knowledge, rng);
    let mut log = Vec::new();

    for _ in 0..G::MOST_ATTEMPTS {
        check_views(&game, seats, rng, seed);
        let Some(&awaited) = game.status().awaited().choose(rng) else { break };
        let (seat, action, must_be_legal) = next_action(&game, awaited, seats, knowledge, rng);
        survives_json(&action, seed);

        let before = game.clone();
        let elapsed_ms = if game.clock() == Clock::None { 0 } else { rng.random_range(0..500) };
        let decision = game.decide(seat, &action, &mut Context { rng, knowledge, elapsed_ms });
        assert_eq!(game, before, "seed {seed}: deciding changed the game");
        match decision {
            Ok(event) => {
                let applied = game.apply(&event);
                assert_eq!(applied, Ok(()), "seed {seed}: {event:?} was decided but cannot follow");
                log.push(event);
            }
            Err(refusal) => {
                assert!(!must_be_legal, "seed {seed}: {action:?} was refused: {refusal:?}");
                survives_json(&refusal, seed);
            }
        }
    }

    let Status::Over { verdicts } = game.status() else { panic!("seed {seed}: the game goes on") };
    assert_eq!(verdicts.len(), usize::from(seats), "seed {seed}: one verdict a seat");

    let mut replayed = G::start(&survives_json(&setup, seed)).expect("a saved setup starts");
    for event in &log {
        assert_eq!(replayed.apply(&survives_json(event, seed)), Ok(()), "seed {seed}: replay");
    }
    assert_eq!(replayed, game, "seed {seed}: the log gives another game");

    // A damaged file brings events in any order: they may be refused, but nothing may panic.
    let mut garbled = G::start(&setup).expect("a dealt setup starts");
    for event in log.sample(rng, 40) {
        let mut next = garbled.clone();
        if next.apply(event).is_ok() {
            next.view(Viewer::Public);
            garbled = next;
        }
    }
    Log::new(setup, log, game)
}

/// Mostly a random action of an awaited seat; sometimes a bot's, the clock's, or one out of turn.
fn next_action<G: Playtest>(
    game: &G,
    awaited: Seat,
    seats: u8,
    knowledge: &G::Knowledge,
    rng: &mut Rng,
) -> (Seat, G::Action, bool) {
    if G::BOT_LEVELS > 0 && rng.random_ratio(1, 4) {
        let level = rng.random_range(1..=G::BOT_LEVELS);
        let view = game.view(Viewer::Seat(awaited));
        let action = G::bot(&view, level, knowledge, rng, &Budget::counted(BOT_NODES));
        return (awaited, action.expect("a game with bot levels has a bot"), true);
    }
    if matches!(game.clock(), Clock::Down { .. }) && rng.random_ratio(1, 50) {
        return (awaited, G::time_up().expect("a clock that counts down runs out"), true);
    }
    let seat = if rng.random_ratio(1, 10) { Seat(rng.random_range(0..seats)) } else { awaited };
    (seat, game.random_action(seat, knowledge, rng), false)
}

fn check_views<G: Playtest>(game: &G, seats: u8, rng: &mut Rng, seed: u64) {
    assert_eq!(game.standing().scores.len(), usize::from(seats), "seed {seed}: one score a seat");
    for viewer in Seat::all(seats.into()).map(Viewer::Seat).chain([Viewer::Public]) {
        let view = game.view(viewer);
        if !game.status().is_over() {
            let other = game.with_other_secrets(viewer, rng).view(viewer);
            assert_eq!(view, other, "seed {seed}: a secret leaks to {viewer:?}");
        }
        if rng.random_ratio(1, 10) {
            survives_json(&view, seed);
        }
    }
}

fn survives_json<T: Saved>(value: &T, seed: u64) -> T {
    let json = serde_json::to_value(value).expect("it can be written as JSON");
    let back = serde_json::from_value(json).expect("its JSON can be read");
    assert_eq!(&back, value, "seed {seed}: JSON changed it");
    back
}
