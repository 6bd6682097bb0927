//! Players whose strength never changes: some of the bots, and some that err in other ways.

use mallette_chess::engine::{Engine, Scope};
use mallette_chess::{Action, Chess};
use mallette_game::{Budget, Game, Rng};
use mallette_scrabble::Scrabble;
use mallette_scrabble::bot::{self, Level};
use rand::RngExt;
use rand::seq::IndexedRandom;

type Choose<G> = fn(
    &<G as Game>::View,
    &<G as Game>::Knowledge,
    &mut Rng,
    &Budget,
) -> Option<<G as Game>::Action>;

pub struct StandIn<G: Game> {
    pub name: &'static str,
    pub choose: Choose<G>,
}

pub const SCRABBLE: &[StandIn<Scrabble>] = &[
    StandIn { name: "level-1", choose: level::<Scrabble, 1> },
    StandIn { name: "level-2", choose: level::<Scrabble, 2> },
    StandIn { name: "level-3", choose: level::<Scrabble, 3> },
    StandIn { name: "level-4", choose: level::<Scrabble, 4> },
    // It finds the top play one turn in five, and is a novice otherwise.
    StandIn {
        name: "erratic",
        choose: |view, lexicon, rng, budget| {
            let level = if rng.random_ratio(1, 5) { Level::Greedy } else { Level::Novice };
            Some(bot::act(view, level, lexicon, rng, budget))
        },
    },
];

pub const CHESS: &[StandIn<Chess>] = &[
    StandIn { name: "level-1", choose: level::<Chess, 1> },
    StandIn { name: "level-2", choose: level::<Chess, 2> },
    StandIn { name: "level-4", choose: level::<Chess, 4> },
    StandIn { name: "level-5", choose: level::<Chess, 5> },
    // It sees two plies clearly, and plays one move in six at random.
    StandIn {
        name: "erratic",
        choose: |view, (), rng, budget| {
            let mv = if rng.random_ratio(1, 6) {
                *view.legal.choose(rng)?
            } else {
                let scope = Scope { depth: 2, ..Scope::default() };
                Engine::new(64).analyse(&view.line()?, &scope, budget)?.best
            };
            Some(Action::Move { mv })
        },
    },
];

fn level<G: Game, const LEVEL: u8>(
    view: &G::View,
    knowledge: &G::Knowledge,
    rng: &mut Rng,
    budget: &Budget,
) -> Option<G::Action> {
    G::bot(view, LEVEL, knowledge, rng, budget)
}
