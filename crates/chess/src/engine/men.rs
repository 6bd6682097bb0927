//! The men on the board, packed so that two positions compare in a few instructions.

use cozy_chess::{BitBoard, Board, Color, Piece};

/// Each side's six kinds of man, on each square.
pub const PLACEMENTS: usize = 12 * 64;
/// The parts of the board where a king may stand; each has its own weights.
pub const ZONES: usize = 4;

/// For each square: three bits of the kind of man, counted from 1, then one for Black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Men(pub [u64; 4]);

impl Men {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let [pawn, knight, bishop, rook, queen, king] = Piece::ALL.map(|kind| board.pieces(kind).0);
        let black = board.colors(Color::Black).0;
        Self([pawn | bishop | queen, knight | bishop | king, rook | queen | king, black])
    }

    /// The squares of the men that `other` has not in the same place.
    #[inline(always)]
    pub fn beyond(&self, other: &Self) -> BitBoard {
        let changed = self.0.iter().zip(other.0).fold(0, |changed, (a, b)| changed | a ^ b);
        self.occupied() & BitBoard(changed)
    }

    #[inline(always)]
    pub fn occupied(&self) -> BitBoard {
        BitBoard(self.0[0] | self.0[1] | self.0[2])
    }

    #[inline(always)]
    fn squares(&self, side: Color, kind: Piece) -> u64 {
        let code = (kind as usize + 1) | (side as usize) << 3;
        let plane = |bit: usize| if code >> bit & 1 == 1 { self.0[bit] } else { !self.0[bit] };
        plane(0) & plane(1) & plane(2) & plane(3)
    }

    /// How many more pawns, knights, bishops, rooks and queens that side has than the other.
    #[inline(always)]
    pub fn surplus(&self, side: Color) -> [i32; 5] {
        let mut surplus = [0; 5];
        for (more, kind) in surplus.iter_mut().zip(Piece::ALL) {
            let [ours, theirs] = [self.squares(side, kind), self.squares(!side, kind)];
            *more = ours.count_ones() as i32 - theirs.count_ones() as i32;
        }
        surplus
    }

    /// From 0 with pawns alone, to 24 with all the pieces.
    #[inline(always)]
    pub fn phase(&self) -> usize {
        let [low, middle, high, _] = self.0;
        let (minors, heavy) = (middle & !high, high & !middle);
        (minors.count_ones() + 2 * (heavy.count_ones() + (heavy & low).count_ones())).min(24) as _
    }
}

/// The board as one side sees it: its home rank nearest, and its king on the right half.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    side: Color,
    flip: usize,
    /// The square of its king, as seen.
    pub king: usize,
}

impl Outlook {
    #[inline(always)]
    pub fn new(men: &Men, side: Color) -> Self {
        let king = men.squares(side, Piece::King).trailing_zeros() as usize;
        let flip = 56 * side as usize + 7 * usize::from(king % 8 < 4);
        Self { side, flip, king: king ^ flip }
    }

    /// Castled, still in the middle, one step forward, or out in the open.
    #[inline(always)]
    pub fn zone(&self) -> usize {
        match self.king {
            6 | 7 | 15 => 0,
            4 | 5 => 1,
            12..=14 => 2,
            _ => 3,
        }
    }

    /// Which of the four ways the board is turned.
    #[inline(always)]
    pub fn turning(&self) -> usize {
        2 * self.side as usize + self.flip % 2
    }

    /// The man on an occupied square: by kind, ours before theirs, then by square as seen.
    #[inline(always)]
    pub fn placement(&self, men: &Men, square: usize) -> usize {
        let bit = |plane: usize| (men.0[plane] >> square & 1) as usize;
        let kind = bit(0) + 2 * bit(1) + 4 * bit(2) - 1;
        (2 * kind + (bit(3) ^ self.side as usize)) * 64 + (square ^ self.flip)
    }
}
