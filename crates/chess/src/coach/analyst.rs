//! The engine as the coach uses it: searches of one size, and their lines.

use mallette_game::{Budget, Effort};

use super::Reason;
use crate::engine::{Engine, MOST_DEPTH, Scope, Score};
use crate::tactics::{decisive_part, material_after};
use crate::{Line, Move, Ply, Position};

const TABLE_KILOBYTES: usize = 1024;
/// The limit of one search on a very slow device.
const MAX_MILLIS: u32 = 1500;
/// A line is shown this far, or as far as its point.
const PLIES_SHOWN: usize = 5;
/// A threat is one if ignoring it costs this many hundredths of a pawn.
const MIN_THREAT: i32 = 150;

/// A line that the engine expects, and its score for the side that starts it.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    /// Never empty.
    pub moves: Vec<Move>,
    pub score: Score,
    pub depth: u8,
}

impl Variation {
    pub fn first(&self) -> Move {
        self.moves[0]
    }

    pub fn mates(&self) -> bool {
        matches!(self.score, Score::Mate { moves: 1.. })
    }

    pub fn material(&self, start: &Position) -> i32 {
        material_after(start, &self.moves)
    }

    pub fn reason(&self, start: &Position) -> Option<Reason> {
        Reason::of_line(start, decisive_part(start, &self.moves)?)
    }

    pub fn plies(&self, start: &Position) -> Vec<Ply> {
        let count = decisive_part(start, &self.moves).map_or(0, <[Move]>::len).max(PLIES_SHOWN);
        Ply::all(start, &self.moves[..count.min(self.moves.len())])
    }
}

pub(crate) struct Analyst<'a> {
    engine: Engine,
    nodes: u64,
    budget: &'a Budget,
}

impl<'a> Analyst<'a> {
    pub fn new(nodes: u64, budget: &'a Budget) -> Self {
        Self { engine: Engine::new(TABLE_KILOBYTES), nodes, budget }
    }

    pub fn best(&mut self, line: &Line) -> Option<Variation> {
        self.best_among(line, Vec::new(), MOST_DEPTH)
    }

    /// Among all the moves, if none is given.
    pub fn best_among(&mut self, line: &Line, among: Vec<Move>, depth: u8) -> Option<Variation> {
        let scope = Scope { depth, among, nodes: self.nodes, ..Scope::default() };
        let budget = self.budget.within(Effort { millis: MAX_MILLIS, nodes: 4 * self.nodes });
        let thought = self.engine.analyse(line, &scope, &budget)?;
        let moves = [&[thought.best][..], &thought.sequel].concat();
        Some(Variation { moves, score: thought.score, depth: thought.depth })
    }

    /// What a good line does: what it wins or, failing that, the threat that it stops.
    pub fn merit(&mut self, line: &Line, good: &Variation) -> Option<Reason> {
        good.reason(line.now()).or_else(|| self.threat_stopped(line, good))
    }

    fn threat_stopped(&mut self, line: &Line, defence: &Variation) -> Option<Reason> {
        let (position, passed) = (line.now(), line.now().passed()?);
        let threat = self.best(&Line::new(passed.clone()))?;
        let is_real = threat.score.centipawns() + defence.score.centipawns() >= MIN_THREAT;
        let is_stopped = defence.material(position) >= 0 && defence.score.centipawns() > -10_000;
        let reason = threat.reason(&passed).filter(|_| is_real && is_stopped)?;
        Some(reason.stopped_by(position, defence.first(), &passed, threat.first()))
    }
}
