//! Quiet positions from quick games of the engine against itself, each scored by the teacher.
//!
//! The engine steers towards what it overrates, so each round of lessons mends the last one's faults.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use cozy_chess::{Board, Color, Move, Piece};
use mallette_chess::engine::tuning::{Men, Neurons, evaluate, wins_at_least};
use mallette_game::{Rng, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::sample::Sample;
use super::teacher::Teacher;

const MAX_STEPS: usize = 220;
/// A game with no capture and no pawn move for this many plies has nothing more to teach.
const STALE: u8 = 24;
/// A game that grows too one-sided goes back a few plies, this many times.
const SECOND_CHANCES: u32 = 8;
/// A search mostly meets positions that follow a bad move, so each ply branches into this many.
const DETOURS: usize = 2;
const BEYOND_ANY_SCORE: i32 = 30_000;

#[derive(clap::Args)]
pub struct Lessons {
    /// The file that Stockfish 15.1 writes on `export_net FILE`.
    teacher: PathBuf,
    /// The file that the positions are added to.
    positions: PathBuf,
    #[arg(long, default_value_t = 300_000)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Recorder {
    teacher: Teacher,
    neurons: Neurons,
    file: BufWriter<File>,
    rng: Rng,
    moves: Vec<Move>,
}

impl Lessons {
    pub fn run(&self) -> Result<()> {
        let mut recorder = Recorder {
            teacher: Teacher::open(&self.teacher)?,
            neurons: Neurons::default(),
            file: BufWriter::new(File::options().create(true).append(true).open(&self.positions)?),
            rng: seeded(self.seed),
            moves: Vec::new(),
        };
        (0..self.games).try_for_each(|_| recorder.game())?;
        Ok(recorder.file.flush()?)
    }
}

impl Recorder {
    fn game(&mut self) -> Result<()> {
        let (eval_noise, haste) = (self.rng.random_range(8..50), self.rng.random_range(0..5));
        let most_lead = [150, 250, 250, 400, 700, 2000][self.rng.random_range(0..6)];
        let (mut boards, mut chances) = (vec![Board::default()], SECOND_CHANCES);
        for _ in 0..MAX_STEPS {
            let board = &boards[boards.len() - 1];
            let eval_noise = if boards.len() < 8 { 70 } else { eval_noise };
            let Some(next) = self.choose(board, eval_noise, haste) else { break };
            if next.halfmove_clock() >= STALE || next.occupied().len() <= 3 {
                break;
            }
            if self.record(&next)?.is_some_and(|score| score.abs() > most_lead) {
                if chances == 0 {
                    break;
                }
                chances -= 1;
                boards.truncate(boards.len().saturating_sub(self.rng.random_range(2..8)).max(1));
                continue;
            }
            if boards.len() > 6 {
                (0..DETOURS).try_for_each(|_| self.detour(next.clone()))?;
            }
            boards.push(next);
        }
        Ok(())
    }

    /// The position after the move that looks best through a eval_noise. `haste` favours the moves that
    /// cannot be taken back, or most games would never reach an ending.
    fn choose(&mut self, board: &Board, eval_noise: i32, haste: i32) -> Option<Board> {
        self.list_moves(board);
        let (mut best_score, mut best) = (-BEYOND_ANY_SCORE, None);
        for mv in &self.moves {
            let next = after(board, *mv);
            let progress = if next.halfmove_clock() == 0 { board.halfmove_clock() } else { 0 };
            let bias = self.rng.random_range(0..eval_noise) + haste * i32::from(progress);
            let window = (-BEYOND_ANY_SCORE, bias - best_score);
            let score = bias - settled(&next, window, &mut self.neurons);
            if score > best_score {
                (best_score, best) = (score, Some(next));
            }
        }
        best
    }

    /// Plays a few moves at random, mostly safe ones, then the captures that follow.
    fn detour(&mut self, mut board: Board) -> Result<()> {
        for _ in 0..self.rng.random_range(1..=6) {
            self.list_moves(&board);
            let is_careful = self.rng.random_bool(0.9);
            let mut tries = (0..4).filter_map(|_| self.moves.choose(&mut self.rng));
            let Some(mv) = tries.find(|mv| !is_careful || wins_at_least(&board, **mv, 0)) else {
                break;
            };
            board.play_unchecked(*mv);
        }
        while let Some(mv) = best_capture(&board, 1) {
            board.play_unchecked(mv);
        }
        self.record(&board).map(drop)
    }

    /// Gives the teacher's score, if the position is quiet enough to have one.
    fn record(&mut self, board: &Board) -> Result<Option<i32>> {
        let is_bare = Color::ALL.into_iter().any(|side| board.colors(side).len() == 1)
            && board.occupied().len() > 2 + board.pieces(Piece::Pawn).len();
        if is_bare || !board.checkers().is_empty() || best_capture(board, 1).is_some() {
            return Ok(None);
        }
        let (men, mover) = (Men::of(board), board.side_to_move());
        let score = self.teacher.score(&men, mover);
        self.file.write_all(&Sample { men, mover, score: score.try_into()? }.record())?;
        Ok(Some(score))
    }

    fn list_moves(&mut self, board: &Board) {
        self.moves.clear();
        board.generate_moves(|moves| {
            self.moves.extend(moves);
            false
        });
    }
}

fn after(board: &Board, mv: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(mv);
    next
}

/// The evaluation, once each side has made its best captures for as long as it likes.
fn settled(board: &Board, (alpha, beta): (i32, i32), neurons: &mut Neurons) -> i32 {
    let standing = evaluate(board, neurons);
    if standing >= beta {
        return standing;
    }
    let Some(mv) = best_capture(board, 0) else { return standing };
    standing.max(-settled(&after(board, mv), (-beta, -alpha.max(standing)), neurons))
}

/// Of the captures that win at least `gain`, the one that takes the most with the least.
fn best_capture(board: &Board, gain: i32) -> Option<Move> {
    let mut best = None;
    board.generate_moves(|mut moves| {
        moves.to &= board.colors(!board.side_to_move());
        for mv in moves {
            let rank = (board.piece_on(mv.to), mv.promotion, -(moves.piece as i32));
            if best.is_none_or(|(best, _)| rank > best) && wins_at_least(board, mv, gain) {
                best = Some((rank, mv));
            }
        }
        false
    });
    best.map(|(_, mv)| mv)
}
