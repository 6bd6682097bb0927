//! The mate that ends a line, and its pattern.

use cozy_chess::{Piece, Rank, get_king_moves};

use super::attacks::attackers;
use super::{Man, Motif, Step, Tactic};

/// The actor gives the mate, and the target is the king.
pub(super) fn of(steps: &[Step]) -> Vec<Tactic> {
    let Some(Step { after: board, .. }) =
        steps.last().filter(|last| steps.len() % 2 == 1 && last.mates())
    else {
        return Vec::new();
    };
    let side = board.side_to_move();
    let (king, own, checkers) = (board.king(side), board.colors(side), board.checkers());
    let home = Rank::First.relative_to(side).bitboard();
    let in_front = get_king_moves(king) - home;
    let is_smothered =
        !checkers.is_disjoint(board.pieces(Piece::Knight)) && get_king_moves(king).is_subset(own);
    let is_on_back_rank = home.has(king)
        && !checkers.is_disjoint(home)
        && in_front.is_subset(own)
        && in_front.into_iter().all(|square| attackers(board, !side, square).is_empty());
    let tactic = |motif| {
        let actor = Man::on(board, checkers.next_square()?)?;
        Some(Tactic { motif, ply: steps.len() - 1, actor, targets: vec![Man::on(board, king)?] })
    };
    [
        (Motif::Mate, true),
        (Motif::SmotheredMate, is_smothered),
        (Motif::BackRankMate, is_on_back_rank),
    ]
    .into_iter()
    .filter_map(|(motif, holds)| holds.then(|| tactic(motif))?)
    .collect()
}
