//! The words that one word leads to on a board.

use crate::WordSet;
use crate::graph::{Graph, State, symbols_of};

/// A word's neighbours in a list, each group in alphabetical order. The word need not be in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hooks {
    /// The letters that make a word when put in front.
    pub front: String,
    /// The letters that make a word when put behind.
    pub back: String,
    /// The words made by three letters in front.
    pub benjamins: Vec<String>,
    /// The other words of the same letters.
    pub anagrams: Vec<String>,
    /// For each letter that gives any, the words of the same letters and that one.
    pub with_one_more: Vec<(char, Vec<String>)>,
}

const BENJAMIN_LETTERS: usize = 3;

impl Hooks {
    /// The hooks of a folded word; any other text has none. Only the forward graph is walked, so an
    /// imported list needs no GADDAG.
    pub fn of(word: &str, words: &WordSet) -> Self {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_uppercase()) {
            return Self::default();
        }
        let graph = words.forward();
        let with_one_more =
            ('A'..='Z').map(|more| (more, anagrams(&format!("{word}{more}"), graph)));
        Self {
            front: ('A'..='Z').filter(|hook| words.contains(&format!("{hook}{word}"))).collect(),
            back: ('A'..='Z').filter(|hook| words.contains(&format!("{word}{hook}"))).collect(),
            benjamins: benjamins(word, graph),
            anagrams: anagrams(word, graph).into_iter().filter(|other| other != word).collect(),
            with_one_more: with_one_more.filter(|(_, words)| !words.is_empty()).collect(),
        }
    }
}

fn letter(symbol: u8) -> char {
    char::from(b'A' + symbol)
}

fn symbols(word: &str) -> impl Iterator<Item = u8> {
    word.bytes().map(|byte| byte - b'A')
}

fn benjamins(word: &str, graph: Graph) -> Vec<String> {
    let mut starts = vec![(String::new(), graph.root())];
    for _ in 0..BENJAMIN_LETTERS {
        let longer = starts.iter().flat_map(|(start, state)| {
            symbols_of(state.letters())
                .map(move |next| (format!("{start}{}", letter(next)), graph.child(*state, next)))
        });
        starts = longer.collect();
    }
    starts.retain(|(_, state)| graph.walk(*state, symbols(word)).ends_word());
    starts.into_iter().map(|(start, _)| start + word).collect()
}

fn anagrams(letters: &str, graph: Graph) -> Vec<String> {
    let mut left = [0; 26];
    symbols(letters).for_each(|symbol| left[usize::from(symbol)] += 1);
    let mut search = AnagramSearch { graph, left, spelt: String::new(), found: Vec::new() };
    search.extend(graph.root(), letters.len());
    search.found
}

struct AnagramSearch<'a> {
    graph: Graph<'a>,
    /// How many of each letter are still to be placed.
    left: [usize; 26],
    spelt: String,
    found: Vec<String>,
}

impl AnagramSearch<'_> {
    fn extend(&mut self, state: State, remaining: usize) {
        if remaining == 0 && state.ends_word() {
            self.found.push(self.spelt.clone());
        }
        for symbol in symbols_of(state.letters()) {
            if self.left[usize::from(symbol)] > 0 {
                self.left[usize::from(symbol)] -= 1;
                self.spelt.push(letter(symbol));
                self.extend(self.graph.child(state, symbol), remaining - 1);
                self.spelt.pop();
                self.left[usize::from(symbol)] += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_group_holds_its_words_and_no_near_miss() {
        let words = "RIME CRIME PRIME RIMES RIMER ESCRIME DEPRIME ARRIME MIRE EMIR MERCI MIME RIM";
        let hooks = Hooks::of("RIME", &WordSet::from_words(words.split(' ')));
        assert_eq!((&*hooks.front, &*hooks.back), ("CP", "RS"));
        assert_eq!(hooks.benjamins, ["DEPRIME", "ESCRIME"]);
        assert_eq!(hooks.anagrams, ["EMIR", "MIRE"]);
        let more =
            hooks.with_one_more.iter().map(|(more, words)| format!("{more}:{}", words.join(",")));
        assert_eq!(Vec::from_iter(more), ["C:CRIME,MERCI", "P:PRIME", "R:RIMER", "S:RIMES"]);
    }

    #[test]
    fn text_that_is_not_folded_has_no_hook() {
        let words = WordSet::from_words(["A", "AS"]);
        assert!(
            ["", "a", "é", "A-"].iter().all(|text| Hooks::of(text, &words) == Hooks::default())
        );
    }
}
