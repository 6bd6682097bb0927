use mallette_lexicon::{Lexicon, LexiconId};
use mallette_motus::{Knowledge, Motus, Options, Setup};

use super::hosted::Hosted;
use crate::Result;

impl Hosted for Motus {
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
