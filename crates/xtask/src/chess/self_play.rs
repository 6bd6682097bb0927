//! Quiet positions from the engine's own games, each with its search score and the game's result.

use std::io::{self, Write};

use mallette_chess::engine::{Engine, Scope};
use mallette_chess::{BoardEnd, Line, Side};
use mallette_game::{Budget, Rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// A lead, in hundredths of a pawn, that ends the game once it has lasted [`LASTING`] plies.
const DECISIVE: i32 = 900;
const LASTING: u32 = 4;
const MOST_PLIES: usize = 220;

/// Plays one game and writes `FEN;score;result` for each quiet position, all as White sees them.
pub fn record_game(nodes: u64, rng: &mut Rng, out: &mut impl Write) -> io::Result<()> {
    let mut line = random_opening(rng);
    let mut engine = Engine::new(1024);
    let mut quiet = Vec::new();
    let (mut decided_for, mut level_for) = (0, 0);
    let result = loop {
        let now = line.now();
        let sign = if now.turn() == Side::White { 1 } else { -1 };
        if let Some(end) = line.end() {
            break if end == BoardEnd::Checkmate { -sign } else { 0 };
        }
        let Some(thought) = engine.analyse(&line, &Scope::default(), &Budget::counted(nodes))
        else {
            break 0;
        };
        let score = sign * thought.score.centipawns();
        decided_for = if score.abs() >= DECISIVE { decided_for + 1 } else { 0 };
        level_for = if score.abs() <= 10 { level_for + 1 } else { 0 };
        if decided_for >= LASTING {
            break score.signum();
        }
        if line.plies() >= MOST_PLIES || level_for >= 3 * LASTING {
            break 0;
        }
        let loud = now.captured_by(thought.best).is_some() || thought.best.promotion.is_some();
        if !loud && now.check().is_none() && score.abs() < 2 * DECISIVE {
            quiet.push((now.fen(), score));
        }
        assert!(line.play(thought.best), "the engine plays legal moves");
    };
    quiet.iter().try_for_each(|(fen, score)| writeln!(out, "{fen};{score};{result}"))
}

fn random_opening(rng: &mut Rng) -> Line {
    let mut line = Line::default();
    for _ in 0..rng.random_range(5..=8) {
        if let Some(mv) = line.now().legal_moves().choose(rng) {
            assert!(line.play(*mv), "a listed move is legal");
        }
    }
    line
}
