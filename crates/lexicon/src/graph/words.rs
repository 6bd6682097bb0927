use super::{Graph, State, symbols_of};

/// The words of a set in alphabetical order.
pub struct Words<'a> {
    graph: Graph<'a>,
    /// The states along `word`, each with the letters still to visit.
    trail: Vec<(State, u32)>,
    word: String,
}

impl<'a> Words<'a> {
    pub(super) fn new(graph: Graph<'a>) -> Self {
        let root = graph.root();
        Self { graph, trail: vec![(root, root.letters())], word: String::new() }
    }

    /// The next word, without allocating it.
    pub fn advance(&mut self) -> Option<&str> {
        loop {
            let (state, left) = self.trail.last_mut()?;
            let Some(letter) = symbols_of(*left).next() else {
                self.trail.pop();
                self.word.pop();
                continue;
            };
            *left &= *left - 1;
            let child = self.graph.child(*state, letter);
            self.trail.push((child, child.letters()));
            self.word.push(char::from(b'A' + letter));
            if child.ends_word() {
                return Some(&self.word);
            }
        }
    }
}

impl Iterator for Words<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.advance().map(str::to_owned)
    }
}
