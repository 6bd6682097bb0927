use mallette_lexicon::{Lexicon, LexiconId};
use mallette_motus::{Knowledge, Motus, Options, Setup};

use super::hosted::Hosted;
use super::measure::Measure;
use crate::Result;

impl Hosted for Motus {
    type Extras = mallette_motus::Extras;
    type ExtraView = ();
    fn measure(variant: Option<&str>) -> Measure {
        match variant {
            Some("duel") => Measure::Wins,
            _ => Measure::Fact { name: "tries", lower_is_better: true },
        }
    }

    fn dictionary(options: &Options) -> Option<&LexiconId> {
        Some(&options.lexicon)
    }

    fn knowledge(words: impl FnOnce() -> Result<Lexicon>) -> Result<Knowledge> {
        Ok(Knowledge::new(words()?))
    }

    fn for_a_free_deal(
        knowledge: Knowledge,
        options: &Options,
        dealt_before: impl FnOnce() -> Result<Vec<Setup>>,
    ) -> Result<Knowledge> {
        if !options.answers.is_empty() {
            return Ok(knowledge);
        }
        Ok(knowledge.having_had(dealt_before()?.into_iter().flat_map(|setup| setup.answers)))
    }
}
