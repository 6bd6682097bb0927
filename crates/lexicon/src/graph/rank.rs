//! Numbers the words in alphabetical order, so that facts about them can sit in plain arrays.

use super::{Graph, SYMBOLS, spell, symbols_of};

/// One count for each cell: at a state, the words below it; at an edge, those that come before it.
#[derive(Clone)]
pub struct Ranks(Vec<u32>);

impl Ranks {
    pub fn of(graph: Graph) -> Self {
        let mut counts = vec![0u32; graph.cells.len()];
        let mut index = 0;
        while index < counts.len() {
            let state = graph.state(index as u32);
            let end = index + 1 + (state.head & SYMBOLS).count_ones() as usize;
            let mut total = u32::from(state.ends_word());
            for edge in index + 1..end {
                counts[edge] = total;
                total = total.saturating_add(counts[graph.cell(edge) as usize]);
            }
            counts[index] = total;
            index = end;
        }
        Self(counts)
    }

    pub fn total(&self, graph: Graph) -> u32 {
        self.0[graph.root as usize]
    }

    pub fn rank(&self, graph: Graph, word: &str) -> Option<u32> {
        let (mut state, mut rank) = (graph.root(), 0);
        for letter in spell(word) {
            if !state.has(letter) {
                return None;
            }
            rank += self.0[state.edge(letter)];
            state = graph.child(state, letter);
        }
        state.ends_word().then_some(rank)
    }

    pub fn word(&self, graph: Graph, mut rank: u32) -> Option<String> {
        let (mut state, mut word) = (graph.root(), String::new());
        while rank > 0 || !state.ends_word() {
            let before = |letter: u8| self.0[state.edge(letter)];
            let letter = symbols_of(state.letters()).take_while(|l| before(*l) <= rank).last()?;
            rank -= before(letter);
            word.push(char::from(b'A' + letter));
            state = graph.child(state, letter);
        }
        Some(word)
    }
}
