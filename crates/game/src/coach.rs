//! What a game teaches: a review of each finished game, and exercises that stand alone.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Budget, Game, Inconsistent, Saved, Seat, Shared};

/// A saved game, and where its events led.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Log<G: Game> {
    pub setup: G::Setup,
    pub events: Vec<G::Event>,
    pub game: G,
}

impl<G: Game> Log<G> {
    /// `game` is where the events led.
    pub fn new(setup: G::Setup, events: Vec<G::Event>, game: G) -> Self {
        Self { setup, events, game }
    }

    pub fn replay(setup: G::Setup, events: Vec<G::Event>) -> Result<Self, Inconsistent> {
        let mut game = G::start(&setup)?;
        events.iter().try_for_each(|event| game.apply(event))?;
        Ok(Self { setup, events, game })
    }
}

/// A kind of mistake, named in French and in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Theme {
    /// In snake case. Scripts read it, so it never changes.
    pub id: &'static str,
    pub fr: &'static str,
    pub en: &'static str,
    /// False if such a mistake has no clear answer, and so never gives an exercise.
    pub trainable: bool,
}

impl Theme {
    pub const fn new(id: &'static str, fr: &'static str, en: &'static str) -> Self {
        Self { id, fr, en, trainable: true }
    }

    pub const fn without_exercises(self) -> Self {
        Self { trainable: false, ..self }
    }
}

/// One mistake of one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding<E> {
    pub seat: Seat,
    pub theme: String,
    /// What it lost. Costs compare within one game only.
    pub cost: u32,
    /// Only for a mistake with a clear answer.
    pub exercise: Option<E>,
    /// How much the exercise teaches, beside the others of its game.
    pub priority: u32,
}

impl<E> Finding<E> {
    /// Its priority is its cost.
    pub fn new(seat: Seat, theme: Theme, cost: u32, exercise: Option<E>) -> Self {
        let exercise = exercise.filter(|_| theme.trainable);
        Self { seat, theme: theme.id.to_owned(), cost, exercise, priority: cost }
    }

    pub fn with_priority(self, priority: u32) -> Self {
        Self { priority, ..self }
    }
}

/// One step of a review: a move, a turn or a whole grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewedStep<D, E> {
    pub detail: D,
    pub findings: Vec<Finding<E>>,
}

impl<D, E> ReviewedStep<D, E> {
    pub fn new(detail: D, findings: impl IntoIterator<Item = Finding<E>>) -> Self {
        Self { detail, findings: findings.into_iter().collect() }
    }
}

/// What a reply to an exercise was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Correctness {
    Right,
    Wrong,
    /// No mistake, and not the whole answer either: the player goes on at no cost.
    Aside,
}

/// What a player asks of a drill, and what is known of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wish {
    /// The id of a drill, or of a kind of mistake.
    pub theme: String,
    pub seed: u32,
    /// At the game's exercises if they have a difficulty, and else at the game itself.
    pub rating: u16,
    /// By identity, each exercise that they have met, and whether they last had it right.
    pub history: BTreeMap<String, bool>,
}

impl Wish {
    pub fn new(theme: &str, seed: u32, rating: u16) -> Self {
        Self { theme: theme.to_owned(), seed, rating, history: BTreeMap::new() }
    }

    pub fn knows(&self, identity: &str) -> bool {
        self.history.get(identity) == Some(&true)
    }

    /// How many of those identities are known, and how many there are.
    pub fn progress(&self, identities: impl Iterator<Item = String>) -> (u32, u32) {
        identities.fold((0, 0), |(known, all), it| (known + u32::from(self.knows(&it)), all + 1))
    }
}

/// What a game teaches. Nothing here depends on the time or on chance, so that two devices make
/// the same review of the same game.
pub trait Coach: Game {
    /// Raised when its findings would change, so that stored reviews are made again.
    const VERSION: u32;
    const THEMES: &'static [Theme];
    /// The series of exercises that come from no game, in the order in which they are offered.
    const DRILLS: &'static [Theme] = &[];
    /// Whether its exercises have a [`Coach::difficulty`], and so give their solver a rating.
    const RATES_EXERCISES: bool = false;
    /// Whether a finding's cost is in the game's own points, and so worth showing.
    const COSTS_POINTS: bool = false;
    /// How many steps take about half a second. A review is saved, and gives way, that often.
    const STEPS_AT_ONCE: usize = usize::MAX;

    /// What the game's review screen draws of one step.
    type Detail: Shared;
    /// A position and what counts as right in it. It needs no saved game.
    type Exercise: Saved;
    /// What a front draws of an exercise. It holds no answer.
    type Prompt: Shared;
    type Reply: Shared;
    /// Why a reply is right or wrong. That of a wrong reply does not give the answer away.
    type Explanation: Shared;

    /// False while a review would give secrets or advice away.
    fn can_review(log: &Log<Self>) -> bool {
        log.game.status().is_over()
    }

    fn step_count(log: &Log<Self>) -> usize;

    /// One for each of those steps of a finished game. The budget counts nodes.
    fn review(
        log: &Log<Self>,
        steps: Range<usize>,
        knowledge: &Self::Knowledge,
        budget: &Budget,
    ) -> Vec<ReviewedStep<Self::Detail, Self::Exercise>>;

    /// How well a seat played, from 0 to 100, given the detail of every step.
    fn quality(log: &Log<Self>, details: &[Self::Detail], seat: Seat) -> Option<u8>;

    /// Any step of a review as an exercise, even one that was played well.
    fn exercise_at(_log: &Log<Self>, _step: usize, _: &Self::Detail) -> Option<Self::Exercise> {
        None
    }

    /// An exercise that comes from no game. The same wish gives the same one.
    fn drill(_: &Wish, _: &Self::Options, _: &Self::Knowledge) -> Option<Self::Exercise> {
        None
    }

    /// How much of a drill's set is known, and its size; `None` for a drill without end.
    fn drill_progress(_: &Wish, _: &Self::Options, _: &Self::Knowledge) -> Option<(u32, u32)> {
        None
    }

    /// The challenge of a day, counted from 1970, in a game whose challenge is an exercise.
    fn daily(_day: u32) -> Option<Self::Exercise> {
        None
    }

    fn difficulty(_exercise: &Self::Exercise) -> Option<u16> {
        None
    }

    /// Whether a drill that was failed joins the exercises to see again.
    fn comes_back(_exercise: &Self::Exercise) -> bool {
        true
    }

    /// Equal for two exercises that come from the same mistake, on any device. Attempts are stored
    /// under it, so it never changes.
    fn identity(exercise: &Self::Exercise) -> String;

    /// The folded word to find, if there is one. The exercise is not offered while it is banned.
    fn answer_word(_exercise: &Self::Exercise) -> Option<String> {
        None
    }

    /// The options whose knowledge the exercise needs: its dictionary.
    fn options_for(_exercise: &Self::Exercise) -> Self::Options {
        Self::Options::default()
    }

    /// `None` for an exercise that this game cannot have made.
    fn prompt(exercise: &Self::Exercise) -> Option<Self::Prompt>;

    /// Judges a reply or, without one, gives the solution. What was right when the exercise was
    /// made stays right, whatever the dictionary has become. A refusal costs the player nothing.
    fn correct(
        exercise: &Self::Exercise,
        reply: Option<&Self::Reply>,
        knowledge: &Self::Knowledge,
        budget: &Budget,
    ) -> Result<(Correctness, Self::Explanation), Self::Refusal>;
}

/// `part` out of `whole`, from 0 to 100; `None` out of nothing.
pub fn percent(part: u32, whole: u32) -> Option<u8> {
    let (part, whole) = (u64::from(part.min(whole)), u64::from(whole));
    (100 * part + whole / 2).checked_div(whole).map(|share| share as u8)
}
