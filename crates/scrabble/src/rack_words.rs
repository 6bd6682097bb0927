//! The words that a rack can spell away from the board, by value.

use mallette_lexicon::WordSet;
use mallette_lexicon::graph::{Graph, State, symbols_of};

use crate::{Rack, SCRABBLE_BONUS, Tile, TileSet};

/// A word in the way that earns the most. In `blanks` and `borrowed`, bit 0 is its first letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RackWord {
    pub word: String,
    /// Its tiles, board letters included, and the bonus of a scrabble.
    pub value: i32,
    pub blanks: u32,
    /// The letters that come from the board.
    pub borrowed: u32,
    pub scrabble: bool,
}

/// Best first, then alphabetical. Up to `extra` letters of a word may come from the board.
pub fn rack_words(rack: &Rack, extra: u8, set: TileSet, words: &WordSet) -> Vec<RackWord> {
    let mut search = Search {
        graph: words.forward(),
        set,
        left: *rack.counts(),
        blanks: rack.count(Tile::BLANK).into(),
        extra: extra.into(),
        word: String::new(),
        lacking: Vec::new(),
        found: Vec::new(),
    };
    search.extend(search.graph.root(), 0);
    search.found.sort_by_key(|found| -found.value);
    search.found
}

/// How many of these sorted words tie for the top.
pub fn count_best(words: &[RackWord]) -> usize {
    words.iter().take_while(|word| word.value == words[0].value).count()
}

struct Search<'a> {
    graph: Graph<'a>,
    set: TileSet,
    left: [u8; Tile::KINDS],
    blanks: usize,
    extra: usize,
    word: String,
    /// The value and place of each letter of `word` that the rack has no tile for.
    lacking: Vec<(i32, usize)>,
    found: Vec<RackWord>,
}

impl Search<'_> {
    /// A real tile is never worse than a blank or a board letter, so each word is met once.
    fn extend(&mut self, state: State, face_value: i32) {
        if state.ends_word() {
            self.found.extend(self.best_way(face_value));
        }
        for letter in symbols_of(state.letters()) {
            let kind = usize::from(letter);
            let (value, is_held) = (i32::from(self.set.values()[kind]), self.left[kind] > 0);
            if is_held {
                self.left[kind] -= 1;
            } else if self.lacking.len() < self.blanks + self.extra {
                self.lacking.push((value, self.word.len()));
            } else {
                continue;
            }
            self.word.push(char::from(b'A' + letter));
            self.extend(self.graph.child(state, letter), face_value + value);
            self.word.pop();
            if is_held {
                self.left[kind] += 1;
            } else {
                self.lacking.pop();
            }
        }
    }

    /// Blanks stand for the cheapest letters; one more than needed may be worth a scrabble.
    fn best_way(&self, face_value: i32) -> Option<RackWord> {
        let mut lacking = self.lacking.clone();
        lacking.sort_unstable();
        let held = self.word.len() - lacking.len();
        let counts = lacking.len().saturating_sub(self.extra)..=self.blanks.min(lacking.len());
        let is_scrabble = |blanks| held + blanks >= Rack::SIZE;
        let value = |blanks: usize| {
            let lost: i32 = lacking[..blanks].iter().map(|(value, _)| value).sum();
            face_value - lost + if is_scrabble(blanks) { SCRABBLE_BONUS } else { 0 }
        };
        let blanks = counts.filter(|blanks| held + blanks > 0).min_by_key(|&n| -value(n))?;
        let places = |letters: &[(i32, usize)]| letters.iter().map(|(_, place)| 1 << place).sum();
        Some(RackWord {
            word: self.word.clone(),
            value: value(blanks),
            blanks: places(&lacking[..blanks]),
            borrowed: places(&lacking[blanks..]),
            scrabble: is_scrabble(blanks),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: [&str; 5] = ["COURIR", "PIED", "DEPIT", "TAPIR", "MARCHER"];

    fn search(rack: &str, extra: u8, list: &[&str]) -> Vec<RackWord> {
        rack_words(&rack.parse().unwrap(), extra, TileSet::Fr, &WordSet::from_words(list))
    }

    fn values(rack: &str, extra: u8, list: &[&str]) -> Vec<String> {
        search(rack, extra, list).iter().map(|it| format!("{} {}", it.word, it.value)).collect()
    }

    #[test]
    fn a_word_is_worth_its_tiles_and_fifty_more_for_seven() {
        assert_eq!(values("BBEE", 0, &["BEBE"]), ["BEBE 8"]);
        assert_eq!(values("MARCHER", 0, &LIST), ["MARCHER 63"]);
    }

    #[test]
    fn each_tile_serves_once_and_a_blank_stands_in_for_nothing() {
        assert_eq!(values("PAIDEWK", 0, &LIST), ["PIED 7"]);
        assert!(values("CORUIZX", 0, &LIST).is_empty());
        assert_eq!(values("CORUIZ?", 0, &LIST), ["COURIR 7"]);
    }

    #[test]
    fn words_come_best_first_then_alphabetical_and_ties_are_all_best() {
        assert_eq!(values("PIDETAR", 0, &LIST), ["DEPIT 8", "PIED 7", "TAPIR 7"]);
        assert_eq!(count_best(&search("PIDETAR", 0, &LIST)), 1);
        assert_eq!(count_best(&search("PIDETAR", 0, &["TAPIR", "PIED", "ET"])), 2);
    }

    #[test]
    fn board_letters_count_for_their_value_but_not_toward_a_scrabble() {
        assert_eq!(values("MARCER", 1, &["MARCHER"]), ["MARCHER 13"]);
        assert!(values("MARER", 1, &["MARCHER"]).is_empty());
        assert!(values("Z", 2, &["ET"]).is_empty(), "a word needs a tile of the rack");
    }

    #[test]
    fn the_blank_takes_the_cheaper_letter_and_is_spent_for_a_scrabble() {
        let [found] = &search("ARCER?", 1, &["MARCHER"])[..] else { panic!() };
        assert_eq!((found.value, found.blanks, found.borrowed), (11, 1, 1 << 4));
        assert_eq!(values("MARCER?", 1, &["MARCHER"]), ["MARCHER 59"]);
    }
}
