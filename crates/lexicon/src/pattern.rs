//! Crossword patterns, run along the word graph so that whole branches are skipped.

use unicode_normalization::UnicodeNormalization;

use crate::fold;
use crate::graph::{Graph, MAX_LETTERS, State, WordSet, symbols_of};

/// Letters, `?` (or `.` or `_`) for any one letter, and `*` for any run of letters, even none.
///
/// Each bit is a place in the pattern; a search carries the set of places that it has reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    /// For each letter, the places that it fills.
    fills: [u64; 26],
    stars: u64,
    places: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPattern {
    #[error("'{0}' is neither a letter, ? nor *")]
    Character(char),
    #[error("no word has more than {MAX_LETTERS} letters")]
    TooLong,
}

impl Pattern {
    /// Folds the letters and ignores spaces.
    pub fn parse(text: &str) -> Result<Self, BadPattern> {
        let mut pattern = Self::default();
        for character in text.nfc().filter(|c| !c.is_whitespace()) {
            match character {
                '*' => pattern.push_star(),
                '?' | '.' | '_' => pattern.push(0..26)?,
                _ => {
                    let letters = fold(character.encode_utf8(&mut [0; 4]));
                    for letter in letters.ok_or(BadPattern::Character(character))?.bytes() {
                        let letter = usize::from(letter - b'A');
                        pattern.push(letter..letter + 1)?;
                    }
                }
            }
        }
        Ok(pattern)
    }

    pub(crate) fn starting(prefix: &str, length: usize) -> Option<Self> {
        let rest = length.checked_sub(prefix.len()).filter(|_| length <= MAX_LETTERS)?;
        Self::parse(&format!("{prefix}{}", "?".repeat(rest))).ok()
    }

    /// Visits each matching word once, in alphabetical order.
    pub fn for_each_match(&self, words: &WordSet, mut visit: impl FnMut(&str)) {
        let graph = words.forward();
        self.search(graph, graph.root(), self.past_stars(1), &mut String::new(), &mut visit);
    }

    fn push(&mut self, letters: std::ops::Range<usize>) -> Result<(), BadPattern> {
        if (self.places - self.stars.count_ones()) as usize == MAX_LETTERS {
            return Err(BadPattern::TooLong);
        }
        self.fills[letters].iter_mut().for_each(|places| *places |= 1 << self.places);
        self.places += 1;
        Ok(())
    }

    /// Stars in a row count as one, which keeps a pattern within 64 places.
    fn push_star(&mut self) {
        if self.places == 0 || self.stars >> (self.places - 1) == 0 {
            self.stars |= 1 << self.places;
            self.places += 1;
        }
    }

    fn past_stars(&self, reached: u64) -> u64 {
        reached | (reached & self.stars) << 1
    }

    fn search(
        &self,
        graph: Graph,
        state: State,
        reached: u64,
        word: &mut String,
        visit: &mut impl FnMut(&str),
    ) {
        if state.ends_word() && reached >> self.places != 0 {
            visit(word);
        }
        for letter in symbols_of(state.letters()) {
            let filled = reached & self.fills[usize::from(letter)];
            let next = self.past_stars(filled << 1 | reached & self.stars);
            if next != 0 {
                word.push(char::from(b'A' + letter));
                self.search(graph, graph.child(state, letter), next, word, visit);
                word.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn matches(pattern: &str, words: &WordSet) -> Vec<String> {
        let mut found = Vec::new();
        Pattern::parse(pattern).unwrap().for_each_match(words, |word| found.push(word.to_owned()));
        found
    }

    fn fits(pattern: &[u8], word: &[u8]) -> bool {
        match (pattern, word) {
            ([b'*', rest @ ..], _) => (0..=word.len()).any(|n| fits(rest, &word[n..])),
            ([p, rest @ ..], [w, tail @ ..]) => (p == w || *p == b'?') && fits(rest, tail),
            _ => pattern.is_empty() && word.is_empty(),
        }
    }

    #[test]
    fn a_pattern_is_folded_like_a_word() {
        let words = WordSet::from_words(["CAR", "CARTE", "COEUR", "CRI", "ECRU"]);
        assert_eq!(matches("c?r*", &words), ["CAR", "CARTE"]);
        assert_eq!(matches(" cœ.. ", &words), ["COEUR"]);
        assert_eq!(matches("e\u{301}*", &words), ["ECRU"]);
    }

    #[test]
    fn a_bad_pattern_names_its_fault() {
        assert_eq!(Pattern::parse("a-b"), Err(BadPattern::Character('-')));
        assert_eq!(Pattern::parse(&"*a".repeat(26)), Err(BadPattern::TooLong));
        assert_eq!(Pattern::parse(&"*".repeat(500)), Pattern::parse("*"));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_search_finds_what_a_word_by_word_match_finds(
            words in prop::collection::btree_set("[ABC]{1,6}", 0..60),
            pattern in "[ABC?*]{0,7}",
        ) {
            let mut expected = Vec::from_iter(words.clone());
            expected.retain(|word| fits(pattern.as_bytes(), word.as_bytes()));
            prop_assert_eq!(matches(&pattern, &WordSet::from_words(&words)), expected);
        }
    }
}
