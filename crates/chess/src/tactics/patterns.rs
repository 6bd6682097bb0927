//! One function for each motif that wins material. Each looks at one move of the first mover.

use cozy_chess::{Board, Piece, Square, get_between_rays, get_line_rays};

use super::attacks::{
    attackers, hits, is_in_danger, is_loose, is_trapped, pins, slides, worth, worth_on,
};
use super::gain::lead;
use super::{Man, Motif, Step, Tactic};

pub(super) type Pattern = fn(&[Step], usize) -> Option<Tactic>;

pub(super) const ALL: [Pattern; 11] = [
    hanging_piece,
    double_check,
    fork,
    skewer,
    discovered_attack,
    trapped_piece,
    pin,
    capturing_defender,
    deflection,
    attraction,
    promotion,
];

/// The actor and the targets are read from `board`.
fn tactic(
    motif: Motif,
    ply: usize,
    board: &Board,
    actor: Square,
    targets: impl IntoIterator<Item = Square>,
) -> Option<Tactic> {
    let targets = targets.into_iter().map(|at| Man::on(board, at)).collect::<Option<_>>()?;
    Some(Tactic { motif, ply, actor: Man::on(board, actor)?, targets })
}

/// That move, the answer to it, and the next.
fn sequence(steps: &[Step], ply: usize) -> Option<(&Step, &Step, &Step)> {
    Some((steps.get(ply)?, steps.get(ply + 1)?, steps.get(ply + 2)?))
}

fn takes_a_piece(step: &Step) -> bool {
    step.taken.is_some_and(|taken| taken != Piece::Pawn)
}

/// Target: the piece that is taken, and not given back. A capture that only restores the balance
/// ends an exchange.
fn hanging_piece(steps: &[Step], ply: usize) -> Option<Tactic> {
    let step = steps.first().filter(|step| ply == 0 && takes_a_piece(step))?;
    let taken = |ply: usize| steps.get(ply).and_then(|step| step.taken).map_or(0, worth);
    let is_ahead = lead(&step.after, step.before.side_to_move()) > 0;
    (is_loose(&step.before, step.to) && is_ahead && taken(2) >= taken(1))
        .then(|| tactic(Motif::HangingPiece, ply, &step.before, step.from, [step.to]))?
}

/// Targets: the king, then the other piece that checks it.
fn double_check(steps: &[Step], ply: usize) -> Option<Tactic> {
    let Step { after, to, .. } = &steps[ply];
    let other = (after.checkers() - to.bitboard()).next_square()?;
    let king = after.king(after.side_to_move());
    (after.checkers().len() > 1)
        .then(|| tactic(Motif::DoubleCheck, ply, after, *to, [king, other]))?
}

/// Targets: the pieces attacked, the dearest first.
fn fork(steps: &[Step], ply: usize) -> Option<Tactic> {
    let Step { after, to, piece, .. } = &steps[ply];
    if ply + 2 >= steps.len() || *piece == Piece::King || is_in_danger(after, *to) {
        return None;
    }
    let pieces = after.colors(after.side_to_move()) - after.pieces(Piece::Pawn);
    let is_prize = |&at: &Square| {
        worth_on(after, at) > worth_on(after, *to)
            || is_loose(after, at) && !hits(after, at).has(*to)
    };
    let mut prizes: Vec<_> = (hits(after, *to) & pieces).into_iter().filter(is_prize).collect();
    prizes.sort_by_key(|&at| -worth_on(after, at));
    (prizes.len() > 1).then(|| tactic(Motif::Fork, ply, after, *to, prizes))?
}

/// Targets: the piece that steps aside, then the one behind it.
fn skewer(steps: &[Step], ply: usize) -> Option<Tactic> {
    let (first, flight, capture) = sequence(steps, ply)?;
    let is_skewer = slides(capture.piece)
        && !capture.mates()
        && flight.to != capture.to
        && get_between_rays(capture.from, capture.to).has(flight.from)
        && worth(flight.piece) > worth(capture.taken?)
        && is_in_danger(&capture.before, capture.to);
    is_skewer.then(|| {
        tactic(Motif::Skewer, ply, &first.after, capture.from, [flight.from, capture.to])
    })?
}

/// The actor is the piece that is uncovered. Targets: what it attacks, then the piece that moved.
fn discovered_attack(steps: &[Step], ply: usize) -> Option<Tactic> {
    let Step { after, from, to, castles, .. } = &steps[ply];
    let found = |actor, target| tactic(Motif::DiscoveredAttack, ply, after, actor, [target, *to]);
    if *castles {
        return None;
    }
    if after.checkers().len() == 1 && !after.checkers().has(*to) {
        return found(after.checkers().next_square()?, after.king(after.side_to_move()));
    }
    let (_, answer, capture) = sequence(steps, ply)?;
    let is_uncovered = capture.taken.is_some()
        && get_between_rays(capture.from, capture.to).has(*from)
        && ![answer.to, *to].contains(&capture.to)
        && capture.from != *to;
    is_uncovered.then(|| found(capture.from, capture.to))?
}

/// Target: the piece that has nowhere to go.
fn trapped_piece(steps: &[Step], ply: usize) -> Option<Tactic> {
    let (first, answer, capture) = sequence(steps, ply).filter(|(.., last)| takes_a_piece(last))?;
    let square = if answer.to == capture.to { answer.from } else { capture.to };
    let board = &first.after;
    let hunters = attackers(board, !board.side_to_move(), square);
    let hunter = hunters.into_iter().min_by_key(|&at| worth_on(board, at))?;
    is_trapped(board, square).then(|| tactic(Motif::TrappedPiece, ply, board, hunter, [square]))?
}

/// Targets: the pinned piece, its king and, if the pin stops a capture, what it would take.
fn pin(steps: &[Step], ply: usize) -> Option<Tactic> {
    let board = &steps[ply].after;
    let side = board.side_to_move();
    pins(board).find_map(|(pinned, pinner)| {
        let (king, worth) = (board.king(side), worth_on(board, pinned));
        let off_the_line = hits(board, pinned) - get_line_rays(pinned, pinner);
        let is_prize = |&at: &Square| worth_on(board, at) > worth || is_loose(board, at);
        let spared = (off_the_line & board.colors(!side)).into_iter().find(is_prize);
        let is_won = worth > worth_on(board, pinner)
            || is_loose(board, pinned)
                && !hits(board, pinned).has(pinner)
                && board.piece_on(pinned) != Some(Piece::Pawn);
        let targets = [pinned, king].into_iter().chain(spared.filter(|_| !is_won));
        (is_won || spared.is_some()).then(|| tactic(Motif::Pin, ply, board, pinner, targets))?
    })
}

/// Targets: the defender, then the piece that it guarded.
fn capturing_defender(steps: &[Step], ply: usize) -> Option<Tactic> {
    let (first, answer, capture) = sequence(steps, ply)?;
    let board = &first.before;
    let falls = capture.mates()
        || capture.piece != Piece::King
            && worth(capture.taken?) <= worth(capture.piece)
            && is_loose(&capture.before, capture.to)
            && answer.to != capture.to;
    let was_defender = first.taken.is_some()
        && hits(board, first.to).has(capture.to)
        && first.to != capture.from
        && !first.checks()
        && board.checkers().is_empty();
    let guarded = board.colors(!board.side_to_move()).has(capture.to).then_some(capture.to);
    let targets = [first.to].into_iter().chain(guarded);
    (falls && was_defender)
        .then(|| tactic(Motif::CapturingDefender, ply, board, first.from, targets))?
}

/// Targets: the defender that is drawn away, then the piece that it guarded, if there is one.
fn deflection(steps: &[Step], ply: usize) -> Option<Tactic> {
    let (first, answer, last) = sequence(steps, ply)?;
    let board = &first.after;
    let guarded = hits(board, answer.from);
    let held_the_pawn =
        last.promotes && last.to.file() == answer.from.file() && guarded.has(last.from);
    let is_deflection = last.taken.map_or(last.promotes, |taken| worth(taken) <= worth(last.piece))
        && first.taken.is_none_or(|taken| worth(taken) < worth(first.piece))
        && ![answer.to, first.to].contains(&last.to)
        && (answer.to == first.to || first.checks())
        && (guarded.has(last.to) || held_the_pawn)
        && !hits(&last.before, answer.to).has(last.to);
    let targets = [answer.from].into_iter().chain(board.piece_on(last.to).map(|_| last.to));
    is_deflection.then(|| tactic(Motif::Deflection, ply, board, first.to, targets))?
}

/// The actor is the bait. Target: the piece that takes it.
fn attraction(steps: &[Step], ply: usize) -> Option<Tactic> {
    let (bait, answer, attack) = sequence(steps, ply)?;
    let is_won = || steps.get(ply + 4).is_some_and(|capture| capture.to == bait.to);
    let is_attraction = answer.to == bait.to
        && hits(&attack.after, attack.to).has(bait.to)
        && (answer.piece == Piece::King || worth(answer.piece) >= worth(Piece::Rook) && is_won());
    is_attraction.then(|| tactic(Motif::Attraction, ply, &bait.after, bait.to, [answer.from]))?
}

/// The actor is the new piece.
fn promotion(steps: &[Step], ply: usize) -> Option<Tactic> {
    let step = &steps[ply];
    step.promotes.then(|| tactic(Motif::Promotion, ply, &step.after, step.to, []))?
}
