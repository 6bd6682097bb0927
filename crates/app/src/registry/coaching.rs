//! A game's [`Coach`], with its types erased to JSON.

use std::cmp::Reverse;
use std::collections::HashSet;

use mallette_game::coach::{Coach, Correctness, Log, ReviewedStep, Theme, Wish};
use mallette_game::{Budget, Logged, Seat, split_extras};
use mallette_store::{NewExercise, SeatReview};
use mallette_table::{Knowledge, Rules, from_json, to_json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::hosted::Hosted;
use super::kind::{known, options_of};
use crate::device::Device;
use crate::words::Edition;
use crate::{Failure, Result};

/// Of one seat's mistakes in one game, only the few that teach the most come back.
const MAX_EXERCISES: usize = 3;

/// A saved game, and where its events led.
pub(crate) struct Played<'a> {
    pub setup: &'a Value,
    pub events: &'a [Value],
    pub rules: &'a Rules,
}

/// A review, a few steps further on.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Advance {
    pub steps: Vec<Value>,
    pub step_count: u32,
    /// Only once every step is made.
    pub findings: Option<(Vec<SeatReview>, Vec<NewExercise>)>,
}

/// What the app needs to know of an exercise.
pub(crate) struct Description {
    /// The kind of game, a colon, and the exercise's identity.
    pub key: String,
    pub options: Value,
    pub answer_word: Option<String>,
    pub difficulty: Option<u16>,
    pub comes_back: bool,
}

type Corrected = Result<(Correctness, Value)>;
type Drilling<T> = fn(&Wish, &Value, &Knowledge) -> Result<Option<T>>;

pub(crate) struct Coaching {
    pub version: u32,
    pub themes: &'static [Theme],
    pub drills: &'static [Theme],
    pub costs_points: bool,
    pub rates_exercises: bool,
    /// Goes on from the steps already made.
    pub review: fn(&Played, Vec<Value>, &Knowledge, &Budget) -> Result<Advance>,
    pub exercise_at: fn(&Played, usize, &Value) -> Result<Option<Value>>,
    /// The words that those options choose for an exercise, as the house plays them.
    pub words: fn(&Device, &Value) -> Result<Option<Edition>>,
    pub drill: Drilling<Value>,
    pub drill_progress: Drilling<(u32, u32)>,
    pub daily: fn(u32) -> Option<Value>,
    pub describe: fn(&Value) -> Result<Description>,
    pub prompt: fn(&Value) -> Option<Value>,
    /// From an exercise and a reply or, to give up, null.
    pub correct: fn(&Value, &Value, &Knowledge, &Budget) -> Corrected,
}

impl Coaching {
    pub const fn of<G: Hosted>() -> Self {
        Self {
            version: G::VERSION,
            themes: G::THEMES,
            drills: G::DRILLS,
            costs_points: G::COSTS_POINTS,
            rates_exercises: G::RATES_EXERCISES,
            review: review::<G>,
            exercise_at: |played, index, step| {
                let detail = from_json(&step["detail"])?;
                Ok(G::exercise_at(&log_of(played)?, index, &detail).as_ref().map(to_json))
            },
            words: |device, options| {
                let options = options_of::<G>(options)?;
                G::dictionary(&options).map(|id| device.words().house_edition(id)).transpose()
            },
            drill: |wish, options, knowledge| {
                Ok(G::drill(wish, &options_of::<G>(options)?, known::<G>(knowledge))
                    .as_ref()
                    .map(to_json))
            },
            drill_progress: |wish, options, knowledge| {
                Ok(G::drill_progress(wish, &options_of::<G>(options)?, known::<G>(knowledge)))
            },
            daily: |day| G::daily(day).as_ref().map(to_json),
            describe: |exercise| Ok(describe::<G>(&from_json(exercise)?)),
            prompt: |exercise| G::prompt(&from_json(exercise).ok()?).as_ref().map(to_json),
            correct: correct::<G>,
        }
    }

    pub fn theme(&self, id: &str) -> Option<&'static Theme> {
        self.themes.iter().chain(self.drills).find(|theme| theme.id == id)
    }
}

fn describe<G: Coach>(exercise: &G::Exercise) -> Description {
    Description {
        key: format!("{}:{}", G::ID, G::identity(exercise)),
        options: to_json(&G::options_for(exercise)),
        answer_word: G::answer_word(exercise),
        difficulty: G::difficulty(exercise),
        comes_back: G::comes_back(exercise),
    }
}

fn log_of<G: Coach>(played: &Played) -> Result<Log<G>> {
    let events: Vec<Logged<G::Event>> = from_json(&played.events.into())?;
    let game = played.rules.game::<G>().ok_or_else(|| Failure::bad_request("another game"))?;
    let events = events.into_iter().filter_map(Logged::into_own).collect();
    let log = Log::new(from_json(&split_extras(played.setup).0)?, events, game.clone());
    G::can_review(&log).then_some(log).ok_or_else(|| Failure::bad_request("the game is not over"))
}

type Step<G> = ReviewedStep<<G as Coach>::Detail, <G as Coach>::Exercise>;

fn review<G: Coach>(
    played: &Played,
    done: Vec<Value>,
    knowledge: &Knowledge,
    budget: &Budget,
) -> Result<Advance> {
    let log = log_of::<G>(played)?;
    let mut steps: Vec<Step<G>> = from_json(&Value::Array(done)).unwrap_or_default();
    let count = G::step_count(&log);
    let wanted = steps.len()..count.min(steps.len().saturating_add(G::STEPS_AT_ONCE));
    steps.extend(G::review(&log, wanted.clone(), known::<G>(knowledge), budget));
    // A step that cannot be made ends the review, or it would be tried for ever.
    let is_complete = steps.len() >= count || steps.len() < wanted.end;
    Ok(Advance {
        steps: steps.iter().map(to_json).collect(),
        step_count: if is_complete { steps.len() } else { count } as u32,
        findings: is_complete.then(|| sum_up(&log, steps)),
    })
}

fn sum_up<G: Coach>(log: &Log<G>, steps: Vec<Step<G>>) -> (Vec<SeatReview>, Vec<NewExercise>) {
    let (details, findings): (Vec<_>, Vec<_>) =
        steps.into_iter().map(|step| (step.detail, step.findings)).unzip();
    let mut findings: Vec<_> = findings.into_iter().flatten().collect();
    findings.sort_by_key(|finding| Reverse(finding.priority));
    let (mut seats, mut exercises) = (Vec::new(), Vec::new());
    for seat in Seat::all(log.game.standing().scores.len()) {
        let own = || findings.iter().filter(|finding| finding.seat == seat);
        let costs = own().map(|finding| (finding.theme.clone(), finding.cost)).collect();
        seats.push(SeatReview { quality: G::quality(log, &details, seat), findings: costs });
        let all = own().filter_map(|finding| {
            let exercise =
                finding.exercise.as_ref().filter(|exercise| G::prompt(exercise).is_some())?;
            let (key, theme) = (describe::<G>(exercise).key, finding.theme.clone());
            Some(NewExercise {
                seat,
                key,
                theme,
                priority: finding.priority,
                exercise: to_json(exercise).to_string(),
            })
        });
        let mut keys = HashSet::new();
        exercises.extend(all.filter(|it| keys.insert(it.key.clone())).take(MAX_EXERCISES));
    }
    (seats, exercises)
}

fn correct<G: Coach>(
    exercise: &Value,
    reply: &Value,
    knowledge: &Knowledge,
    budget: &Budget,
) -> Corrected {
    let reply: Option<G::Reply> = from_json(reply)?;
    let corrected =
        G::correct(&from_json(exercise)?, reply.as_ref(), known::<G>(knowledge), budget);
    let (correctness, explanation) = corrected.map_err(|refusal| Failure::refused(&refusal))?;
    Ok((correctness, to_json(&explanation)))
}
