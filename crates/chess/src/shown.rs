//! The moves of a game as views show them.

use std::sync::OnceLock;

use crate::{Line, Ply};

/// Writing a move and its diagram costs many times more than playing it, and most replays (an
/// import, a backup) show nothing. So each is written when a view first asks for it.
#[derive(Clone, Debug, Default)]
pub(crate) struct ShownPlies(Vec<OnceLock<Box<Ply>>>);

impl ShownPlies {
    /// Follows the line after a move or a take-back.
    pub fn follow(&mut self, line: &Line) {
        self.0.resize_with(line.plies(), OnceLock::new);
    }

    pub fn of(&self, line: &Line) -> Vec<Ply> {
        let afters = line.past().iter().skip(1).map(|(after, _)| after).chain([line.now()]);
        let plies = self.0.iter().zip(line.past()).zip(afters);
        plies
            .map(|((cached, (before, mv)), after)| {
                Ply::clone(cached.get_or_init(|| Box::new(Ply::new(before, *mv, after))))
            })
            .collect()
    }
}

/// It is derived from the line, so it tells no two games apart.
impl PartialEq for ShownPlies {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for ShownPlies {}
