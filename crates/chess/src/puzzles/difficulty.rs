//! How hard a line is to find, on the scale of Lichess's puzzles: a small network over features of
//! the line, fitted by `xtask chess rate`.

use cozy_chess::{Piece, get_king_moves};
use mallette_game::{Budget, seeded};

use crate::engine::{Engine, Level, Scope, wins_at_least};
use crate::position::board_moves;
use crate::tactics::{Motif, Step, attackers, best_capture, motifs, steps_of};
use crate::{Diagram, Line, Move, Position, Side};

pub const FEATURES: usize = 2 * MOVE_FEATURES + 20 + Motif::ALL.len();
const MOVE_FEATURES: usize = 16;
/// For each hidden neuron, a weight for each feature, its bias and its weight in the output.
pub type Neuron = [f32; FEATURES + 2];

const WEIGHTS: &[u8] = include_bytes!("../../data/difficulty.bin");
/// The network's output is the rating less this, in these units.
pub const CENTRE: f32 = 1500.0;
pub const SPREAD: f32 = 500.0;
const DEPTHS: u8 = 6;

pub fn estimate(position: &Position, line: &[Move]) -> u16 {
    let weights: Vec<_> = WEIGHTS.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    let output = output(weights.as_chunks().0, &features(position, line));
    (CENTRE + SPREAD * output).clamp(400.0, 3000.0).round() as u16
}

pub fn activation(neuron: &Neuron, features: &[f32; FEATURES]) -> f32 {
    let sum: f32 = neuron.iter().zip(features).map(|(weight, feature)| weight * feature).sum();
    (sum + neuron[FEATURES]).max(0.0)
}

pub fn output(neurons: &[Neuron], features: &[f32; FEATURES]) -> f32 {
    neurons.iter().map(|neuron| neuron[FEATURES + 1] * activation(neuron, features)).sum()
}

fn flag(holds: bool) -> f32 {
    u8::from(holds).into()
}

/// What makes one of the solver's moves easy or hard to think of.
fn move_features(step: &Step) -> [f32; MOVE_FEATURES] {
    let (board, side) = (&step.before, step.before.side_to_move());
    let moves = board_moves(board);
    let checks = |mv: &&cozy_chess::Move| {
        let mut after = board.clone();
        after.play_unchecked(**mv);
        !after.checkers().is_empty()
    };
    let captures = moves.iter().filter(|mv| board.colors(!side).has(mv.to)).count();
    let mv = cozy_chess::Move { from: step.from, to: step.to, promotion: None };
    let advance =
        step.to.relative_to(side).rank() as i32 - step.from.relative_to(side).rank() as i32;
    let files = (step.to.file() as i32 - step.from.file() as i32).abs();
    [
        flag(step.checks()),
        flag(step.taken.is_some()),
        flag(!step.checks() && step.taken.is_none()),
        flag(!wins_at_least(board, mv, -50)),
        flag(wins_at_least(board, mv, 200)),
        flag(advance < 0),
        advance.abs().max(files) as f32 / 4.0,
        flag(step.piece == Piece::Queen),
        flag(step.piece == Piece::Rook),
        flag(step.piece == Piece::Knight),
        flag(matches!(step.piece, Piece::King | Piece::Pawn)),
        (moves.iter().filter(checks).count() as f32).ln_1p(),
        (captures as f32).ln_1p(),
        flag(!board.checkers().is_empty()),
        (board_moves(&step.after).len() as f32).ln_1p() / 2.0,
        flag(!attackers(&step.after, !side, step.to).is_empty()),
    ]
}

/// The share of shallow searches, then of weak bots, that miss a move of the solver.
fn misses(position: &Position, line: &[Move]) -> [f32; 4] {
    let (budget, rng) = (Budget::counted(30_000), &mut seeded(0));
    let (mut played, mut misses) = (Line::new(position.clone()), [0.0; 4]);
    for (ply, &mv) in line.iter().enumerate().take(5) {
        if ply % 2 == 0 {
            let is_wrong =
                |best| best != mv && !played.now().play(best).is_some_and(|it| it.is_mate());
            let scope = Scope { depth: DEPTHS, hurry: false, ..Scope::default() };
            let mut by_depth = 0.0;
            let report =
                &mut |thought: &crate::engine::Thought| by_depth += flag(is_wrong(thought.best));
            Engine::new(64).play(&played, Level::STRONGEST, &scope, rng, &budget, report);
            let mut by_level = 0.0;
            for level in [1, 2, 2, 3, 3, 4].into_iter().filter_map(Level::new) {
                let thought =
                    Engine::new(1).play(&played, level, &scope, rng, &budget, &mut |_| ());
                by_level += flag(thought.is_some_and(|thought| is_wrong(thought.best)));
            }
            misses[ply.min(2)] += by_depth / f32::from(DEPTHS);
            misses[ply.min(2) + 1] += by_level / 6.0;
        }
        if !played.play(mv) {
            break;
        }
    }
    misses
}

pub fn features(position: &Position, line: &[Move]) -> [f32; FEATURES] {
    let (steps, board) = (steps_of(position, line), &position.board);
    let own = || steps.iter().step_by(2);
    let mut later = [0.0; MOVE_FEATURES];
    for features in own().skip(1).map(move_features) {
        later.iter_mut().zip(features).for_each(|(sum, feature)| *sum += feature / 2.0);
    }
    let (found, side) = (motifs(position, line), board.side_to_move());
    let lead = Diagram::of(position).lead * if position.turn() == Side::White { 1 } else { -1 };
    let around_king = get_king_moves(board.king(!side));
    let attacked = around_king.into_iter().filter(|&at| !attackers(board, side, at).is_empty());
    let answers = || steps.windows(2).step_by(2);
    let whole = [
        flag(steps.len() >= 3),
        flag(steps.len() >= 5),
        flag(steps.len() >= 7),
        steps.len() as f32 / 6.0,
        board.occupied().len() as f32 / 20.0,
        flag(board.colored_pieces(side, Piece::Queen).is_empty()),
        flag((board.occupied() - board.pieces(Piece::Pawn)).len() == 2),
        lead.clamp(-9, 9) as f32 / 4.0,
        best_capture(board) as f32 / 4.0,
        board.null_move().map_or(0, |passed| best_capture(&passed)) as f32 / 4.0,
        board_moves(board).len() as f32 / 30.0,
        attacked.count() as f32 / 3.0,
        answers().filter(|pair| pair[1].to == pair[0].to).count() as f32,
        steps.windows(3).step_by(2).filter(|three| three[2].from != three[0].to).count() as f32,
        own().next_back().and_then(|step| step.taken).map_or(0, |piece| piece as u8 + 1) as f32
            / 3.0,
        flag(found.contains(&Motif::Mate)) * steps.len() as f32 / 3.0,
    ];
    let first = steps.first().map_or([0.0; MOVE_FEATURES], move_features);
    let named = Motif::ALL.map(|motif| flag(found.contains(&motif)));
    let all = [&first[..], &later, &whole, &misses(position, line), &named].concat();
    std::array::from_fn(|index| all[index])
}
