//! A game with its variations and comments, as the analysis board and a PGN file hold it.

use std::fmt::Write;

use super::lexer::{Lexer, Token, glyph_of};
use super::{Fault, MOST_VARIATION_DEPTH, split};
use crate::{Letters, Line, Move, Position, Side};

/// Far more than the most annotated game has.
pub const MAX_NODES: usize = 50_000;

/// Its place in the tree. The root is 0, and a node keeps its place as others are added.
pub type NodeId = usize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    pub parent: NodeId,
    /// `None` at the root, and for a side that passes.
    pub mv: Option<Move>,
    /// The main line's first.
    pub children: Vec<NodeId>,
    /// What stands before the first move of a variation.
    pub opening_comment: String,
    pub comment: String,
    pub glyphs: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    start: Position,
    nodes: Vec<Node>,
}

fn after(position: &Position, mv: Option<Move>) -> Option<Position> {
    mv.map_or_else(|| position.passed(), |mv| position.play(mv))
}

fn add_words(text: &mut String, words: &str) {
    for word in words.split_whitespace() {
        text.push_str(if text.is_empty() { "" } else { " " });
        text.extend(word.chars().filter(|sign| *sign != '}' && !sign.is_control()));
    }
}

/// Where a reading stands in one line.
#[derive(Clone)]
struct Cursor {
    node: NodeId,
    position: Position,
    previous: Position,
    /// A variation has been opened, and has no move yet.
    opening_comment: Option<String>,
    /// A move could not be played: the rest of the variation is kept as a comment.
    is_lost: bool,
}

impl Tree {
    pub fn of_line(line: &Line) -> Self {
        Self { start: line.start().clone(), nodes: vec![Node::default()] }.following(line)
    }

    /// The notes in the text of a game whose main line is known, in either language's letters.
    pub fn read(text: &str, line: &Line) -> Result<Self, Fault> {
        let mut game = Lexer::new(text);
        split::skip_prose(&mut game);
        let [english, french] = [Letters::English, Letters::French]
            .map(|letters| Self::read_in(game.clone().with_notes(), line.start(), letters));
        let rank = |tree: &Self| (tree.path_of(line).len(), tree.nodes.len());
        let (english, french) = (english?, french?);
        Ok(if rank(&french) > rank(&english) { french } else { english }.following(line))
    }

    /// What [`Tree::movetext`] wrote, with `line` as its main line.
    pub fn reopen(movetext: &str, line: &Line) -> Result<Self, Fault> {
        Ok(Self::read_in(Lexer::new(movetext).with_notes(), line.start(), Letters::English)?
            .following(line))
    }

    fn read_in(tokens: Lexer, start: &Position, letters: Letters) -> Result<Self, Fault> {
        let mut tree = Self { start: start.clone(), nodes: vec![Node::default()] };
        let (position, previous) = (start.clone(), start.clone());
        let mut at = Cursor { node: 0, position, previous, opening_comment: None, is_lost: false };
        let mut outer = Vec::new();
        for token in tokens {
            match token {
                Token::OpenVariation if outer.len() >= MOST_VARIATION_DEPTH as usize => {
                    return Err(Fault::VariationsTooDeep { limit: MOST_VARIATION_DEPTH });
                }
                Token::OpenVariation => {
                    outer.push(at.clone());
                    if !at.is_lost {
                        (at.node, at.position) = (tree.nodes[at.node].parent, at.previous.clone());
                        at.opening_comment = Some(String::new());
                    }
                }
                Token::CloseVariation => {
                    let Some(resumed) = outer.pop() else { continue };
                    let unplaced = std::mem::replace(&mut at, resumed).opening_comment;
                    add_words(&mut tree.nodes[at.node].comment, &unplaced.unwrap_or_default());
                }
                Token::Comment(words) => tree.note(&mut at, words),
                Token::Glyph(glyph) => tree.nodes[at.node].glyphs.push(glyph),
                Token::NullMove => tree.follow(&mut at, "--", Some(None)),
                Token::Word(word) => {
                    let mv = at.position.read_move(word, letters);
                    let mv = mv.or_else(|_| at.position.read_caseless_move(word, letters));
                    tree.follow(&mut at, word, mv.ok().map(Some));
                }
                Token::Result(_) if outer.is_empty() => break,
                _ => {}
            }
            if tree.nodes.len() > MAX_NODES {
                return Err(Fault::TooManyMoves { limit: MAX_NODES as u32 / 2 });
            }
        }
        Ok(tree)
    }

    fn note(&mut self, at: &mut Cursor, words: &str) {
        add_words(at.opening_comment.as_mut().unwrap_or(&mut self.nodes[at.node].comment), words);
    }

    fn follow(&mut self, at: &mut Cursor, word: &str, mv: Option<Option<Move>>) {
        let played = mv.filter(|_| !at.is_lost).and_then(|mv| Some((mv, after(&at.position, mv)?)));
        let Some((mv, next)) = played else {
            at.is_lost = true;
            return self.note(at, word);
        };
        at.previous = std::mem::replace(&mut at.position, next);
        at.node = self.add(at.node, mv);
        let suffix = &word[word.trim_end_matches(['!', '?']).len()..];
        let node = &mut self.nodes[at.node];
        node.glyphs.extend(glyph_of(suffix));
        node.opening_comment = at.opening_comment.take().unwrap_or_default();
    }

    fn add(&mut self, parent: NodeId, mv: Option<Move>) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(Node { parent, mv, ..Node::default() });
        self.nodes[parent].children.push(id);
        id
    }

    fn child(&self, parent: NodeId, mv: Option<Move>) -> Option<NodeId> {
        self.nodes[parent].children.iter().copied().find(|&child| self.nodes[child].mv == mv)
    }

    /// The nodes of that line, as far as the tree has it.
    fn path_of(&self, line: &Line) -> Vec<NodeId> {
        let step = |at: &mut NodeId, (_, mv): &(Position, Move)| {
            self.child(*at, Some(*mv)).inspect(|&next| *at = next)
        };
        line.past().iter().scan(0, step).collect()
    }

    /// Makes that line the main one.
    fn following(mut self, line: &Line) -> Self {
        line.past().iter().fold(0, |parent, &(_, mv)| {
            let node = self.child(parent, Some(mv)).unwrap_or_else(|| self.add(parent, Some(mv)));
            self.nodes[parent].children.sort_by_key(|&child| child != node);
            node
        });
        self
    }

    pub fn node(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id)
    }

    /// From the root, left out, to that node.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let upwards = std::iter::successors(Some(id), |&id| Some(self.nodes.get(id)?.parent));
        let mut path: Vec<_> = upwards.take_while(|&id| id != 0 && id < self.nodes.len()).collect();
        path.reverse();
        path
    }

    /// The position at each node of a path, after the start.
    pub fn positions(&self, path: &[NodeId]) -> Vec<Position> {
        let mut positions = vec![self.start.clone()];
        for &id in path {
            positions.extend(positions.last().and_then(|last| after(last, self.nodes[id].mv)));
        }
        positions
    }

    /// The node of a legal move, added if it is new. The game's own `line` stays the main one:
    /// what comes after its end hangs from a second copy of its last move.
    pub fn play(&mut self, at: NodeId, mv: Move, line: &Line) -> Option<NodeId> {
        self.positions(&self.path_to(at))
            .last()?
            .play(mv)
            .filter(|_| at < self.nodes.len() && self.nodes.len() < MAX_NODES)?;
        let mut parent = at;
        if self.path_of(line).last() == Some(&at) && self.nodes[at].children.is_empty() {
            let Node { parent: above, mv: last, .. } = self.nodes[at];
            let mut siblings = self.nodes[above].children.iter().copied();
            let copy = siblings.find(|&other| other != at && self.nodes[other].mv == last);
            parent = copy.unwrap_or_else(|| self.add(above, last));
        }
        Some(self.child(parent, Some(mv)).unwrap_or_else(|| self.add(parent, Some(mv))))
    }

    /// Cuts a node off with all that follows it, unless it is a move of the game's own `line`.
    pub fn remove(&mut self, id: NodeId, line: &Line) -> bool {
        let is_free = id != 0 && id < self.nodes.len() && !self.path_of(line).contains(&id);
        if is_free {
            let parent = self.nodes[id].parent;
            self.nodes[parent].children.retain(|&child| child != id);
        }
        is_free
    }

    /// The moves, comments and variations in PGN's export format, on one line and with no result.
    pub fn movetext(&self) -> String {
        let mut text = String::new();
        write_comment(&mut text, &self.nodes[0].comment);
        self.write_from(&mut text, 0, self.start.clone(), true);
        text.trim().to_owned()
    }

    fn write_from(
        &self,
        text: &mut String,
        mut at: NodeId,
        mut position: Position,
        mut needs_number: bool,
    ) {
        while let Some((&main, others)) = self.nodes[at].children.split_first() {
            let Some(next) = self.write_move(text, main, &position, needs_number) else { return };
            for &other in others {
                text.push_str(" (");
                if let Some(next) = self.write_move(text, other, &position, true) {
                    self.write_from(text, other, next, !self.nodes[other].comment.is_empty());
                }
                text.push_str(" )");
            }
            needs_number = !others.is_empty() || !self.nodes[main].comment.is_empty();
            (at, position) = (main, next);
        }
    }

    fn write_move(
        &self,
        text: &mut String,
        id: NodeId,
        position: &Position,
        needs_number: bool,
    ) -> Option<Position> {
        let node = &self.nodes[id];
        let next = after(position, node.mv)?;
        write_comment(text, &node.opening_comment);
        let dots = if position.turn() == Side::White { "." } else { "..." };
        if needs_number || position.turn() == Side::White {
            write!(text, " {}{dots}", position.move_number()).ok()?;
        }
        let written =
            node.mv.map_or("--".to_owned(), |mv| position.write_move(mv, Letters::English));
        write!(text, " {written}").ok()?;
        node.glyphs.iter().try_for_each(|glyph| write!(text, " ${glyph}")).ok()?;
        write_comment(text, &node.comment);
        Some(next)
    }
}

fn write_comment(text: &mut String, comment: &str) {
    if !comment.is_empty() {
        text.extend([" { ", comment, " }"]);
    }
}

/// Whether the text of a game may hold more than its moves: a quick look, to spare most a reading.
pub fn may_have_notes(text: &str) -> bool {
    let mut moves = text.lines().filter(|line| !line.trim_start().starts_with('['));
    moves.any(|line| line.contains(['{', '(', ';', '$', '!', '?']))
}
