//! Finds puzzles in games between the bots.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use mallette_chess::engine::tuning::wins_at_least;
use mallette_chess::engine::{Engine, Level, Scope, Score, Thought, opening_move};
use mallette_chess::puzzles::{self, Puzzle};
use mallette_chess::tactics::{Motif, decisive_part, motifs};
use mallette_chess::{Diagram, Line, Move, Position, Side};
use mallette_game::{Budget, seeded};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::in_repository;

pub const PUZZLES: &str = "crates/chess/data/puzzles.tsv";
const MAX_GAME_PLIES: usize = 130;
const SLIPS_TRIED: usize = 5;
const MAX_SOLUTION_PLIES: usize = 7;
/// Nodes for a first look, for a second, and to confirm each move of a solution.
const GLANCE: u64 = 300;
const LOOK: u64 = 3000;
const CONFIRMATION: u64 = 30_000;
/// Nodes of the last search for a rival to each move.
const DEEP: u64 = 110_000;
/// A daily puzzle is rated within this, and takes more than one move.
const DAILY_RATINGS: RangeInclusive<u16> = 900..=1650;
/// In hundredths of a pawn: the answer must win, and every other move must fall far short of it.
const WINNING: i32 = 250;
const MAX_SECOND_BEST: i32 = 110;
const MAX_DRIFT: i32 = 40;
const MIN_GAP: i32 = 250;

#[derive(clap::Args)]
pub struct Args {
    first_seed: u64,
    games: u64,
    /// No more is sought of a kind, which is a puzzle's rarest motif and its length.
    #[arg(long, default_value_t = 400)]
    max_of_a_kind: u32,
}

type Kind = (Option<Motif>, usize);

struct Miner {
    engine: Engine,
    counts: BTreeMap<Kind, u32>,
    /// The solutions so far, with the place of the king that they attack: no two are alike.
    seen: HashSet<String>,
    /// Those tried in this game: a chance that both bots overlook comes back at every move.
    first_moves: HashSet<String>,
    max_of_a_kind: u32,
}

fn kind_of(position: &Position, solution: &[Move]) -> Kind {
    use Motif::{Attraction, CapturingDefender, DoubleCheck, SmotheredMate};
    let motifs = motifs(position, solution);
    let rare = [SmotheredMate, DoubleCheck, CapturingDefender, Attraction, Motif::BackRankMate];
    let rarest = rare.into_iter().find(|motif| motifs.contains(motif)).or(motifs.last().copied());
    (rarest, solution.len().div_ceil(2).min(3))
}

fn likeness(position: &Position, solution: &[Move]) -> String {
    format!("{solution:?} {:?}", position.play(solution[0]).and_then(|next| next.check()))
}

fn line_of(thought: &Thought) -> Vec<Move> {
    [&[thought.best][..], &thought.sequel].concat()
}

impl Miner {
    fn new(max_of_a_kind: u32) -> Self {
        let (counts, seen, first_moves) = Default::default();
        Self { engine: Engine::new(4096), counts, seen, first_moves, max_of_a_kind }
    }
    fn think(&mut self, line: &Line, nodes: u64, among: Vec<Move>) -> Option<Thought> {
        let scope = Scope { nodes, among, ..Scope::default() };
        self.engine.analyse(line, &scope, &Budget::counted(4 * nodes))
    }

    fn is_wanted(&self, position: &Position, solution: &[Move]) -> bool {
        let count = self.counts.get(&kind_of(position, solution));
        solution.len() <= MAX_SOLUTION_PLIES
            && count.is_none_or(|count| *count < self.max_of_a_kind)
            && !self.seen.contains(&likeness(position, solution))
    }

    /// The best move, if no other comes near it. Another mate is as good, and no rival.
    fn only_move(&mut self, line: &Line, nodes: u64) -> Option<Thought> {
        let best = self.think(line, nodes, Vec::new())?;
        let mut others = line.now().legal_moves();
        others.retain(|mv| *mv != best.best);
        if best.score == (Score::Mate { moves: 1 }) || others.is_empty() {
            return Some(best);
        }
        let score = Some(best.score.centipawns()).filter(|score| *score >= WINNING)?;
        let second = self.think(line, nodes, others)?.score.centipawns();
        let max_second =
            if matches!(best.score, Score::Mate { .. }) { 500 } else { MAX_SECOND_BEST };
        (second <= max_second && score - second >= MIN_GAP).then_some(best)
    }

    /// Plays the only moves against the best defence, until the line has made its point.
    fn solve(&mut self, start: &Position) -> Option<Vec<Move>> {
        let (mut line, mut solution) = (Line::new(start.clone()), Vec::new());
        while solution.len() < MAX_SOLUTION_PLIES {
            let thought = self.only_move(&line, CONFIRMATION)?;
            let expected = [&solution[..], &line_of(&thought)].concat();
            solution.push(thought.best);
            line.play(thought.best).then_some(())?;
            let is_mating = matches!(thought.score, Score::Mate { .. });
            if line.now().is_mate()
                || !is_mating && decisive_part(start, &expected)?.len() <= solution.len()
            {
                return Some(solution);
            }
            let defence = *thought.sequel.first()?;
            solution.push(defence);
            line.play(defence).then_some(())?;
        }
        None
    }

    /// Whether a deeper search, too, finds no other winning move at any turn of the solver.
    fn stands(&mut self, puzzle: &Puzzle) -> Option<()> {
        let mut line = Line::new(puzzle.fen.parse().ok()?);
        for (ply, mv) in puzzle.solution().into_iter().enumerate() {
            let mut others = line.now().legal_moves();
            others.retain(|other| *other != mv);
            if ply % 2 == 0 && !puzzle.has(Motif::Mate) && !others.is_empty() {
                let second = self.think(&line, DEEP, others)?.score.centipawns();
                (second <= MAX_SECOND_BEST + MAX_DRIFT).then_some(())?;
            }
            line.play(mv).then_some(())?;
        }
        Some(())
    }

    fn puzzle_in(&mut self, position: &Position) -> Option<String> {
        let line = &Line::new(position.clone());
        let is_promising = |miner: &Self, thought: Thought| {
            let expected = line_of(&thought);
            let solution = decisive_part(position, &expected)?;
            (thought.score.centipawns() >= WINNING && miner.is_wanted(position, solution))
                .then_some(())
        };
        let glance = self.think(line, GLANCE, Vec::new())?;

        let first_move = glance.best.to_string();
        is_promising(self, glance)?;
        self.first_moves.insert(first_move).then_some(())?;
        let look = self.only_move(line, LOOK)?;
        is_promising(self, look)?;
        let solution = self.solve(position).filter(|it| self.is_wanted(position, it))?;
        self.count(position, &solution);
        Some(puzzles::written(position, &solution))
    }

    fn count(&mut self, position: &Position, solution: &[Move]) {
        *self.counts.entry(kind_of(position, solution)).or_default() += 1;
        self.seen.insert(likeness(position, solution));
    }
}

/// A position where the side to move has a check of a rare kind.
fn has_rare_check(position: &Position) -> bool {
    let is_rare = |motif: &Motif| {
        matches!(motif, Motif::SmotheredMate | Motif::DoubleCheck | Motif::BackRankMate)
    };
    position.legal_moves().into_iter().any(|mv| {
        position.play(mv).is_some_and(|next| next.check().is_some())
            && motifs(position, &[mv]).iter().any(is_rare)
    })
}

/// Whether the side to move wins nothing by simply taking.
fn looks_quiet(position: &Position) -> bool {
    let wins = |board: cozy_chess::Board| {
        board.generate_moves(|moves| moves.into_iter().any(|mv| wins_at_least(&board, mv, 150)))
    };
    !position.fen().parse().is_ok_and(wins)
}

/// The positions of one game that are no recapture, and some that a slip would have given.
fn positions_of_game(seed: u64) -> Vec<Position> {
    let (rng, budget) = (&mut seeded(seed), Budget::counted(GLANCE));
    let level = Level::new(rng.random_range(3..=5)).unwrap_or(Level::STRONGEST);
    let scope = Scope { nodes: GLANCE, ..Scope::default() };
    let (mut line, mut positions, mut engine) = (Line::default(), Vec::new(), Engine::new(1));
    while line.end().is_none()
        && line.plies() < MAX_GAME_PLIES
        && Diagram::of(line.now()).lead.abs() < 10
    {
        let before = line.now().clone();
        let searched =
            |rng: &mut _| Some(engine.play(&line, level, &scope, rng, &budget, &mut |_| ())?.best);
        let Some(mv) = opening_move(&before, level, rng).or_else(|| { searched }(rng)) else {
            break;
        };
        if !line.play(mv) || line.plies() < 8 {
            continue;
        }
        if before.captured_by(mv).is_none() {
            positions.push(line.now().clone());
        }
        let mut slips: Vec<_> =
            before.legal_moves().into_iter().filter_map(|slip| before.play(slip)).collect();
        slips.shuffle(rng);
        positions.extend(slips.iter().find(|slip| has_rare_check(slip)).cloned());
        positions.extend(slips.into_iter().filter(looks_quiet).take(SLIPS_TRIED));
    }
    let lead = |it: &Position| Diagram::of(it).lead * if it.turn() == Side::White { 1 } else { -1 };
    // With a large lead, many moves win.
    positions.retain(|position| lead(position) <= 2 && position.legal_moves().len() > 2);
    positions
}

pub fn run(&Args { first_seed, games, max_of_a_kind }: &Args) -> Result<()> {
    let path = in_repository(PUZZLES);
    let mut miner = Miner::new(max_of_a_kind);
    for puzzle in fs::read_to_string(&path)?.lines().filter_map(Puzzle::parse) {
        puzzle.fen.parse().iter().for_each(|position| miner.count(position, &puzzle.solution()));
    }
    let mut file = fs::OpenOptions::new().append(true).open(path)?;
    for seed in first_seed..first_seed + games {
        miner.first_moves.clear();
        for position in positions_of_game(seed) {
            if let Some(line) = miner.puzzle_in(&position) {
                file.write_all(format!("{line}\n").as_bytes())?;
            }
        }
    }
    miner.counts.iter().for_each(|(kind, count)| println!("{kind:?}: {count}"));
    Ok(())
}

/// Drops the puzzles that a deeper search refutes, and puts the daily ones first. Once they are
/// released, the daily ones must stay as they are.
pub fn confirm() -> Result<()> {
    let (path, mut miner) = (in_repository(PUZZLES), Miner::new(0));
    let text = fs::read_to_string(&path)?;
    let mut sound: Vec<_> =
        text.lines().filter_map(Puzzle::parse).filter(|it| miner.stands(it).is_some()).collect();
    let mut positions = HashSet::new();
    sound.retain(|it| positions.insert(it.fen));
    let mut places = 0..puzzles::DAILY_COUNT;
    let is_daily = |it: &mut Puzzle| {
        DAILY_RATINGS.contains(&it.rating) && it.solution().len() > 1 && places.next().is_some()
    };
    let daily: Vec<_> = sound.extract_if(.., is_daily).collect();
    println!("{} puzzles of {} stand", daily.len() + sound.len(), text.lines().count());
    Ok(fs::write(path, daily.iter().chain(&sound).map(|it| format!("{it}\n")).collect::<String>())?)
}
