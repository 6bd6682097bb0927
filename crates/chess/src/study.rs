//! What the analysis board shows of a tree: one line through it, and the choices along the way.

use serde::Serialize;
use ts_rs::TS;

use crate::pgn::tree::{NodeId, Tree};
use crate::{Diagram, Move, Position, Side, Written};

/// Each move's rank among those that could have been played there. Unlike a node's place in its
/// tree, it still holds when the tree has been saved and read again.
pub type Route = Vec<u16>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct StudyView {
    pub start: Diagram,
    pub comment: String,
    /// To the chosen move, and on along its main line.
    pub line: Vec<StudyMove>,
    /// How many moves of the line are on the board.
    pub at: u32,
    pub legal: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct StudyMove {
    pub number: u16,
    pub side: Side,
    /// Every move kept at this point; none stands for a pass.
    pub choices: Vec<Option<Written>>,
    /// Which of them the line takes.
    pub rank: u16,
    pub after: Diagram,
    pub comment: String,
}

impl Tree {
    /// The node at the end of a route, or of as much of it as the tree has.
    pub fn node_at(&self, route: &[u16]) -> NodeId {
        let step = |at: &mut NodeId, &rank: &u16| {
            self.node(*at)?.children.get(usize::from(rank)).copied().inspect(|&next| *at = next)
        };
        route.iter().scan(0, step).last().unwrap_or(0)
    }

    pub fn view_at(&self, chosen: NodeId) -> StudyView {
        let mut path = self.path_to(chosen);
        let at = path.len();
        path.extend(
            std::iter::successors(Some(chosen), |&id| self.node(id)?.children.first().copied())
                .skip(1),
        );
        let positions = self.positions(&path);
        let line = path.iter().zip(positions.windows(2));
        StudyView {
            start: Diagram::of(&positions[0]),
            comment: self.node(0).map(|root| root.comment.clone()).unwrap_or_default(),
            line: line.filter_map(|(&id, pair)| self.study_move(id, &pair[0], &pair[1])).collect(),
            at: at as u32,
            legal: positions.get(at).map(Position::legal_moves).unwrap_or_default(),
        }
    }

    fn study_move(&self, id: NodeId, before: &Position, after: &Position) -> Option<StudyMove> {
        let node = self.node(id)?;
        let siblings = &self.node(node.parent)?.children;
        let written = |&sibling: &NodeId| Some(Written::new(before, self.node(sibling)?.mv?));
        Some(StudyMove {
            number: before.move_number(),
            side: before.turn(),
            choices: siblings.iter().map(written).collect(),
            rank: siblings.iter().position(|&sibling| sibling == id)? as u16,
            after: Diagram::of(after),
            comment: format!("{} {}", node.opening_comment, node.comment).trim().to_owned(),
        })
    }
}
