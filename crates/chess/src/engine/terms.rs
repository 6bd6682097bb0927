//! The terms of the evaluation. Each name is the first of a run of them, numbered in this order.

macro_rules! terms {
    (@from $at:expr; $(#[$doc:meta])* $name:ident: $len:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: usize = $at;
        terms!(@from $name + $len; $($rest)*);
    };
    (@from $at:expr;) => {
        pub const TERM_COUNT: usize = $at;
    };
}

pub const PLACEMENT_TERMS: usize = 2 * 6 * 64;

terms! {
    @from 0;
    /// With the kings on one wing then on both, by piece and square, the own king to the right.
    PLACEMENT: PLACEMENT_TERMS,
    MATERIAL: 5,
    KNIGHT_MOBILITY: 9,
    BISHOP_MOBILITY: 14,
    ROOK_MOBILITY: 15,
    QUEEN_MOBILITY: 28,
    /// This and the next four go by rank.
    PAWN_ABREAST: 8,
    PAWN_DEFENDED: 8,
    PASSER: 8,
    PASSER_BLOCKED: 8,
    PASSER_FREE: 8,
    /// This and the next go by distance, and count once for each rank past the third.
    PASSER_OWN_KING: 8,
    PASSER_THEIR_KING: 8,
    PASSER_UNSTOPPABLE: 1,
    PAWN_ISOLATED: 1,
    PAWN_DOUBLED: 1,
    PAWN_BACKWARD: 1,
    PAWN_WEAK_ON_OPEN_FILE: 1,
    BISHOP_PAIR: 1,
    BISHOPS_OPPOSED: 1,
    /// Pawns that stand against a pawn.
    PAWN_LOCKED: 1,
    BISHOP_OWN_PAWNS: 1,
    /// Knight, bishop.
    OUTPOST: 2,
    MINOR_BEHIND_PAWN: 1,
    /// Open, half open.
    ROOK_FILE: 2,
    /// This and the next two go by victim.
    THREAT_BY_PAWN: 5,
    THREAT_BY_MINOR: 5,
    THREAT_BY_ROOK: 5,
    THREAT_BY_PUSH: 1,
    THREAT_UNDEFENDED: 1,
    /// On the king's file then beside it, by the rank of the nearest pawn; 0 for none.
    SHELTER: 2 * 8,
    STORM: 8,
    /// This and the next go by attacker, from the knight.
    KING_ZONE_ATTACK: 4,
    SAFE_CHECK: 4,
    /// This and the next go by number, while the attacker has a queen.
    KING_ATTACKERS: 5,
    KING_WEAK_SQUARES: 5,
    KING_OPEN_LINES: 1,
    CASTLING: 1,
    /// To move, waiting.
    TEMPO: 2,
}
