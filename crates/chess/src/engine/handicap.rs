//! How a weak level errs: it misjudges positions a little and fails to see some moves.
//!
//! Both faults are drawn once for a whole search. A threat that is overlooked stays overlooked in
//! every line, so the move played is the best one in a slightly wrong picture of the board.

use cozy_chess::{Board, Move, Piece, Square};

use super::eval::distance;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Handicap {
    pub seed: u64,
    /// The largest error in judging a position, in hundredths of a pawn.
    pub eval_noise: i32,
    /// How many ordinary moves in a thousand go unseen.
    pub blindness: u32,
    /// How much worse than a level position a draw looks, in hundredths of a pawn.
    pub contempt: i32,
}

impl Handicap {
    pub fn misjudgement(&self, key: u64) -> i32 {
        if self.eval_noise == 0 {
            return 0;
        }
        let draw = self.draw(key);
        let die = |bits: u64| (bits as u32 % (self.eval_noise as u32 + 1)) as i32;
        die(draw) - die(draw >> 32)
    }

    /// People see what can take the piece that just moved, and miss long, backward and knight moves.
    pub fn overlooks(&self, board: &Board, mv: Move, last_moved: Option<Square>) -> bool {
        if self.blindness == 0 || !board.checkers().is_empty() {
            return false;
        }
        let us = board.side_to_move();
        let backward = mv.to.rank().relative_to(us) < mv.from.rank().relative_to(us);
        let far = distance(mv.from, mv.to) > 2 || board.pieces(Piece::Knight).has(mv.from);
        let mut quarters = 3 + 2 * u32::from(far) + 2 * u32::from(backward);
        if last_moved == Some(mv.to) {
            quarters /= 3;
        }
        let draw = self.draw((us as u64 * 64 + mv.from as u64) * 64 + mv.to as u64);
        draw % 4000 < u64::from(self.blindness * quarters)
    }

    fn draw(&self, about: u64) -> u64 {
        let mixed = (about ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ mixed >> 32
    }
}
