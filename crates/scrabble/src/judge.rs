use std::collections::BTreeSet;

use mallette_lexicon::{HouseWords, Lexicon};

use crate::{Board, Placement, Rack, Refusal, Scored, TileSet};

/// Judges plays on one board, by the dictionary and the words ruled on in this game.
pub(crate) struct Judge<'a> {
    pub board: &'a Board,
    pub set: TileSet,
    pub dictionary: &'a Lexicon,
    pub house: &'a HouseWords,
}

impl Judge<'_> {
    pub fn score(&self, tiles: &Placement, rack: &Rack) -> Result<Scored, Refusal> {
        rack.require(&tiles.rack())?;
        self.board.score(tiles, self.set)
    }

    pub fn is_word(&self, word: &str) -> bool {
        !self.house.banned.contains(word)
            && (self.house.accepted.contains(word) || self.dictionary.contains(word))
    }

    /// Each bad word once, the main one first.
    pub fn bad_words(&self, play: &Scored) -> Vec<String> {
        let mut seen = BTreeSet::new();
        let words = play.words().map(|word| word.folded());
        words.filter(|word| !self.is_word(word) && seen.insert(word.clone())).collect()
    }

    /// The same words, for the engine to walk.
    pub fn lexicon(&self) -> Lexicon {
        self.dictionary.with_house_words(self.house)
    }
}
