//! All that a search can reach while it runs. The store is not part of it.

use mallette_game::Budget;
use mallette_lexicon::Lexicon;
use mallette_table::Knowledge;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::running::Signals;
use crate::Result;
use crate::registry::{self, GameKind};
use crate::words::Edition;

pub(crate) struct SearchContext<'a> {
    pub signals: &'a Signals,
    pub threads: usize,
    pub lexicon: &'a dyn Fn(&Edition) -> Result<Lexicon>,
}

impl SearchContext<'_> {
    pub fn report(&self, percent: u8) {
        self.signals.report(percent);
    }

    /// Reports that `done` parts of `total` are done, and fails if the job is cancelled.
    pub fn advance(&self, done: usize, total: usize) -> Result<()> {
        self.signals.advance(done, total)
    }

    /// A repeatable search counts nodes; any other thinks in time, on every core.
    pub fn budget(&self, is_repeatable: bool) -> Budget {
        self.signals.stopping(match is_repeatable {
            true => Budget::counted(u64::MAX),
            false => Budget::timed(self.threads),
        })
    }

    pub fn knowledge(&self, kind: &GameKind, words: Option<&Edition>) -> Result<Box<Knowledge>> {
        (kind.knowledge)(words.map(self.lexicon).transpose()?)
    }
}

/// One view of a game, for a bot or a query to search.
#[derive(Serialize, Deserialize)]
pub(crate) struct ViewJob {
    pub game: String,
    pub view: Value,
    pub words: Option<Edition>,
    pub is_repeatable: bool,
}

impl ViewJob {
    /// The game, its knowledge, and a budget whose spending is the job's progress.
    pub fn unpack(
        &self,
        context: &SearchContext,
    ) -> Result<(&'static GameKind, Box<Knowledge>, Budget)> {
        let kind = registry::kind(&self.game)?;
        let budget = context.signals.watching(context.budget(self.is_repeatable));
        Ok((kind, context.knowledge(kind, self.words.as_ref())?, budget))
    }
}
