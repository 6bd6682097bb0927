//! The words that one player is likely to know.

use std::collections::BTreeSet;

use mallette_game::coach::Wish;
use mallette_lexicon::{Frequency, Lexicon};
use serde::{Deserialize, Serialize};

use super::exercise::{anagram_identity, validity_identity};
use crate::{Scored, TileSet};

/// From each rating, the rarest word that is known.
const RAREST_BY_RATING: [(u16, u8); 6] =
    [(0, 36), (800, 32), (1200, 28), (1600, 22), (2000, 12), (2400, 0)];
/// From this rating, a player knows every word of two letters; from the next, of three.
const KNOWS_SHORT_WORDS: [u16; 2] = [1200, 2000];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vocabulary {
    /// Their rating, and the drills that they have right.
    wish: Wish,
    played: BTreeSet<String>,
}

impl Vocabulary {
    /// `played` are folded words that they have laid.
    pub fn new(wish: Wish, played: impl IntoIterator<Item = String>) -> Self {
        Self { wish, played: played.into_iter().collect() }
    }

    pub fn knows(&self, word: &str, set: TileSet, lexicon: &Lexicon) -> bool {
        let rating = self.wish.rating;
        let rarest = RAREST_BY_RATING
            .iter()
            .rfind(|(from, _)| rating >= *from)
            .map_or(0, |(_, rarest)| *rarest);
        let is_learnt = || {
            [anagram_identity(set, word), validity_identity(set, word)]
                .iter()
                .any(|it| self.wish.knows(it))
        };
        KNOWS_SHORT_WORDS.get(word.len().saturating_sub(2)).is_some_and(|from| rating >= *from)
            || lexicon.usage(word).frequency >= Frequency(rarest)
            || self.played.contains(word)
            || !self.wish.history.is_empty() && is_learnt()
    }

    /// Every word of the play is known, and fit to be advised.
    pub fn allows(&self, play: &Scored, set: TileSet, lexicon: &Lexicon) -> bool {
        play.words()
            .map(|word| word.folded())
            .all(|word| self.knows(&word, set, lexicon) && !lexicon.is_unfit(&word))
    }
}
