//! Small positions that teach the rules to someone who has never played.

mod lessons;

use std::collections::HashSet;

use cozy_chess::{BitBoard, Color, Piece};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fen::placement;
use crate::legality::reach;
use crate::{Letters, Move, Position, Refusal, Role, Square};
use lessons::{LESSONS, Task};

/// A lesson's words, which the terminal and the app both show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Lesson {
    pub title: String,
    pub rule: String,
    pub task: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Going,
    Solved,
    Missed,
    /// Missed, by leaving the other side no move.
    Stalemated,
}

/// A lesson's board after the moves tried so far. The pupil plays White.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Attempt {
    /// The first field of a FEN; the first lessons have no kings.
    pub placement: String,
    pub legal: Vec<Move>,
    /// The piece that the lesson is about, whose moves are shown without asking.
    pub piece: Option<Square>,
    pub last: Option<Move>,
    pub check: Option<Square>,
    pub progress: Progress,
}

pub fn lessons(language: Letters) -> Vec<Lesson> {
    let worded = LESSONS.iter().map(|lesson| {
        let words = if language == Letters::French { lesson.french } else { lesson.english };
        let [title, rule, task] = words.map(str::to_owned);
        Lesson { title, rule, task }
    });
    worded.collect()
}

/// Plays `moves` from the start of a lesson, counted from 0.
pub fn attempt(lesson: usize, moves: &[Move]) -> Result<Attempt, Refusal> {
    match LESSONS.get(lesson).ok_or(Refusal::NoSuchLesson)?.task {
        Task::TakeAll { piece, from, pawns } => take_all(piece, from, pawns, moves),
        Task::OneMove { fen, last, goal } => {
            let start: Position = fen.parse().map_err(|cause| Refusal::BadFen { cause })?;
            let (position, last, progress) = match *moves {
                [] => (start, last.parse().ok(), Progress::Going),
                [mv] => {
                    start.judge(mv)?;
                    let after = start.play(mv).ok_or(Refusal::IllegalMove)?;
                    let progress = match goal(&start, mv, &after) {
                        true => Progress::Solved,
                        false if after.can_move() => Progress::Missed,
                        false => Progress::Stalemated,
                    };
                    (after, Some(mv), progress)
                }
                _ => return Err(Refusal::GameOver),
            };
            Ok(Attempt {
                placement: placement(|square| position.piece_on(square)),
                legal: if moves.is_empty() { position.legal_moves() } else { Vec::new() },
                piece: None,
                last,
                check: position.check(),
                progress,
            })
        }
    }
}

/// One white piece takes black pawns that never move.
fn take_all(
    piece: Piece,
    mut at: cozy_chess::Square,
    pawns: &[cozy_chess::Square],
    moves: &[Move],
) -> Result<Attempt, Refusal> {
    let mut pawns = pawns.iter().fold(BitBoard::EMPTY, |all, pawn| all | pawn.bitboard());
    let legal_moves = |from: cozy_chess::Square, pawns: BitBoard| -> Vec<Move> {
        let guarded = |to| !cozy_chess::get_pawn_attacks(to, Color::White).is_disjoint(pawns);
        let squares = reach(piece, Color::White, from, from.bitboard(), pawns).into_iter();
        let allowed =
            squares.filter(|to| !pawns.is_empty() && (piece != Piece::King || !guarded(*to)));
        allowed.map(|to| Move { from: Square(from), to: Square(to), promotion: None }).collect()
    };
    for mv in moves {
        if !legal_moves(at, pawns).contains(mv) {
            let reached = reach(piece, Color::White, at, at.bitboard(), pawns).has(mv.to.0);
            let is_guarded =
                piece == Piece::King && mv.from.0 == at && reached && !pawns.is_empty();
            return Err(if is_guarded { Refusal::KingInCheck } else { Refusal::IllegalMove });
        }
        at = mv.to.0;
        pawns -= at.bitboard();
    }
    let progress = match pawns.is_empty() {
        true => Progress::Solved,
        false if can_take_all(at, pawns, legal_moves) => Progress::Going,
        false => Progress::Missed,
    };
    let legal = if progress == Progress::Going { legal_moves(at, pawns) } else { Vec::new() };
    let placement = placement(|square| match square.0 {
        square if square == at => Some((crate::Side::White, Role::of(piece))),
        square => pawns.has(square).then_some((crate::Side::Black, Role::Pawn)),
    });
    let piece = (progress == Progress::Going).then_some(Square(at));
    Ok(Attempt { placement, legal, piece, last: moves.last().copied(), check: None, progress })
}

/// Whether some moves still take every pawn: a pawn that has gone past one never comes back.
fn can_take_all(
    at: cozy_chess::Square,
    pawns: BitBoard,
    legal_moves: impl Fn(cozy_chess::Square, BitBoard) -> Vec<Move>,
) -> bool {
    let (mut waiting, mut seen) = (vec![(at, pawns)], HashSet::new());
    while let Some((at, pawns)) = waiting.pop() {
        if pawns.is_empty() {
            return true;
        }
        let after =
            legal_moves(at, pawns).into_iter().map(|mv| (mv.to.0, pawns - mv.to.0.bitboard()));
        waiting.extend(after.filter(|state| seen.insert(*state)));
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    fn progress(lesson: usize, moves: &str) -> Result<Progress, Refusal> {
        let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
        attempt(lesson, &moves).map(|attempt| attempt.progress)
    }

    #[test]
    fn every_lesson_can_be_solved() {
        let solutions = [
            "a1a6 a6f6 f6f2",
            "c1g5 g5e7 e7a3",
            "d1d5 d5g2 g2g7 g7b2",
            "e4d4 d4c3 c3c2",
            "g1f3 f3e5 e5c6",
            "e2e4 e4d5 d5e6",
            "a1a8",
            "a4e8",
            "a1a8",
            "f1f8",
            "e1g1",
            "e1c1",
            "e5d6",
            "b7b8q",
            "f7f8n",
        ];
        assert_eq!(solutions.len(), lessons(Letters::French).len());
        for (lesson, moves) in solutions.into_iter().enumerate() {
            assert_eq!(attempt(lesson, &[]).unwrap().progress, Progress::Going);
            assert_eq!(progress(lesson, moves), Ok(Progress::Solved), "lesson {lesson}");
        }
    }

    #[test]
    fn a_wrong_try_is_told_from_an_illegal_one() {
        assert_eq!(progress(0, "a1b2"), Err(Refusal::IllegalMove));
        assert_eq!(progress(3, "e4e3"), Err(Refusal::KingInCheck), "the pawn on d4 guards e3");
        assert_eq!(progress(5, "e2e4 e4e5"), Ok(Progress::Missed));
        assert_eq!(progress(5, "e2e4 e4d5 d5d6"), Ok(Progress::Missed), "e6 is left behind");
        assert_eq!(progress(5, "e2e3 e3e4"), Ok(Progress::Going));
        assert_eq!(progress(11, "e1g1"), Err(Refusal::KingInCheck), "the bishop guards f1");
        assert_eq!(progress(9, "f1f7"), Ok(Progress::Stalemated));
        assert_eq!(progress(14, "f7f8q"), Ok(Progress::Missed));
    }
}
