use std::ops::RangeInclusive;

use mallette_game::{Budget, Context, EXTRAS, Game, Inconsistent, Rng, split_extras};
use mallette_lexicon::{Language, Lexicon};
use mallette_rating::{Ladder, MATCHED_LEVEL};
use mallette_table::{Knowledge, Rules, from_json, to_json};
use serde::Serialize;
use serde_json::Value;

use super::coaching::Coaching;
use super::hosted::{Hosted, Occasion, edition_for, knowledge_for, knowledge_from};
use super::measure::Measure;
use super::record::{self, AnyRecord};
use crate::declarations::{Declarations, declare_game};
use crate::device::Device;
use crate::words::Edition;
use crate::{Failure, Result};

/// From a view and a level, the bot's action; `None` in a game without bots.
type Bot = fn(&Value, u8, &Knowledge, &mut Rng, &Budget) -> Result<Option<Value>>;

/// A [`Hosted`] game with its types erased to JSON.
pub(crate) struct GameKind {
    pub id: &'static str,
    pub seats: RangeInclusive<u8>,
    pub bot_levels: u8,
    /// The options with every default filled in.
    pub complete: fn(&Value) -> Result<Value>,
    pub again: fn(&Value) -> Result<Value>,
    /// The words that those options choose, in a game of words.
    pub words: fn(&Device, &Value, &Occasion) -> Result<Option<Edition>>,
    pub knowledge: fn(Option<Lexicon>) -> Result<Box<Knowledge>>,
    pub deal: fn(&Device, &Value, &Occasion, &mut Rng) -> Result<Value>,
    pub start: fn(&Value) -> std::result::Result<Rules, Inconsistent>,
    pub bot: Bot,
    /// From a view and a query.
    pub answer: fn(&Value, &Value, &Knowledge, &Budget) -> Result<Value>,
    pub is_quick: fn(&Value) -> bool,
    pub variants_apart: &'static [&'static str],
    pub coach: Coaching,
    pub ladder: Option<Ladder>,
    pub measure: fn(Option<&str>) -> Measure,
    pub extension: fn() -> Option<&'static str>,
    pub read: for<'a> fn(&'a str, Option<Language>) -> record::AnyReading<'a>,
    pub write: fn(AnyRecord, &Rules, &str) -> Result<String>,
    pub declare: fn(&mut Declarations),
}

impl GameKind {
    pub const fn of<G: Hosted>() -> Self {
        Self {
            id: G::ID,
            seats: G::SEATS,
            bot_levels: G::BOT_LEVELS,
            complete: |options| Ok(with_extras(&options_of::<G>(options)?, options)),
            again: |options| Ok(with_extras(&G::again(&options_of::<G>(options)?), options)),
            words: |device, options, occasion| {
                let options = options_of::<G>(options)?;
                G::dictionary(&options).map(|id| edition_for(device, id, occasion)).transpose()
            },
            knowledge: |words| Ok(Box::new(knowledge_from::<G>(words)?)),
            deal: deal::<G>,
            start: Rules::start::<G>,
            bot: bot::<G>,
            answer: answer::<G>,
            is_quick: |query| from_json(query).is_ok_and(|query| G::is_quick(&query)),
            variants_apart: G::VARIANTS_APART,
            coach: Coaching::of::<G>(),
            ladder: G::LADDER,
            measure: G::measure,
            extension: || Some(G::EXCHANGE?.extension),
            read: record::read::<G>,
            write: record::write::<G>,
            declare: declare_game::<G, G::Extras, G::ExtraView>,
        }
    }

    pub fn has_bot(&self, level: u8) -> bool {
        (1..=self.bot_levels).contains(&level) || level == MATCHED_LEVEL && self.ladder.is_some()
    }
}

pub(super) fn options_of<G: Game>(options: &Value) -> Result<G::Options> {
    Ok(from_json::<Option<G::Options>>(&split_extras(options).0)?.unwrap_or_default())
}

fn with_extras(own: &impl Serialize, options: &Value) -> Value {
    let mut whole = to_json(own);
    if !options[EXTRAS].is_null() {
        whole[EXTRAS] = options[EXTRAS].clone();
    }
    whole
}

pub(super) fn known<G: Game>(knowledge: &Knowledge) -> &G::Knowledge {
    knowledge.downcast_ref().expect("a game is given its own kind of knowledge")
}

fn deal<G: Hosted>(
    device: &Device,
    options: &Value,
    occasion: &Occasion,
    rng: &mut Rng,
) -> Result<Value> {
    let own = options_of::<G>(options)?;
    let knowledge = &knowledge_for::<G>(device, &own, occasion)?;
    let context = &mut Context { rng, knowledge, elapsed_ms: 0 };
    let setup = G::deal_with(&own, &options[EXTRAS], occasion.seats.len() as u8, context);
    setup.map(|setup| with_extras(&setup, options)).map_err(|refusal| Failure::refused(&refusal))
}

fn bot<G: Game>(
    view: &Value,
    level: u8,
    knowledge: &Knowledge,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Option<Value>> {
    let view = from_json(view)?;
    let budget = budget.within(G::effort(&view, level));
    Ok(G::bot(&view, level, known::<G>(knowledge), rng, &budget).as_ref().map(to_json))
}

fn answer<G: Game>(
    view: &Value,
    query: &Value,
    knowledge: &Knowledge,
    budget: &Budget,
) -> Result<Value> {
    let answer = G::answer(&from_json(view)?, &from_json(query)?, known::<G>(knowledge), budget);
    answer.map(|answer| to_json(&answer)).map_err(|refusal| Failure::refused(&refusal))
}
