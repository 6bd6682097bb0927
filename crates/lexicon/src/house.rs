use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The players' own verdicts, which overrule a list. Words are folded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct HouseWords {
    pub accepted: BTreeSet<String>,
    pub banned: BTreeSet<String>,
}

/// What the players decided about a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    Accepted,
    Banned,
}

impl HouseWords {
    pub fn is_empty(&self) -> bool {
        self.accepted.is_empty() && self.banned.is_empty()
    }

    pub fn ruling(&self, word: &str) -> Option<Ruling> {
        if self.banned.contains(word) {
            Some(Ruling::Banned)
        } else {
            self.accepted.contains(word).then_some(Ruling::Accepted)
        }
    }
}
