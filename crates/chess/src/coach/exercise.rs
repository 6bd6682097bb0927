//! A position to solve: a mistake to mend, a puzzle, or an ending to play out against the engine.

use mallette_game::Budget;
use mallette_game::coach::Correctness;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::analyst::Analyst;
use super::course::{self, Text};
use super::{Grade, MoveReview, Reason, review_move};
use crate::engine::Score;
use crate::puzzles::Puzzle;
use crate::tactics::best_capture;
use crate::{BoardEnd, Diagram, Line, Move, Ply, Position, Refusal, Written};

const DEFENCE_NODES: u64 = 60_000;
/// A longer mate is no fair question on a bus.
pub(super) const MAX_MATE_MOVES: usize = 3;
/// In hundredths of a pawn: with less, an ending is no longer won.
const WON: i32 = 150;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub(super) fen: String,
    pub(super) task: Task,
    /// The lesson of the course that it belongs to.
    pub(super) lesson: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Task {
    /// Any move that the review would not blame.
    Mend {
        last: Option<Move>,
        played: Move,
        better: Vec<Move>,
        merit: Option<Reason>,
    },
    Puzzle {
        solution: Vec<Move>,
        rating: u16,
    },
    PlayOut {
        promotes: bool,
        max_moves: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    BetterMove,
    /// In that many moves at the most.
    Mate {
        moves: u8,
    },
    Gain,
    Promote {
        moves: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Prompt {
    pub diagram: Diagram,
    pub legal: Vec<Move>,
    pub goal: Goal,
    /// In a mistake of a game, the opponent's move that led here and the move to improve on.
    pub last: Option<Move>,
    pub played: Option<Written>,
    pub lesson: Option<Text>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Explanation {
    /// From the start: the reply, then the defence, the punishment or the rest of the solution.
    pub line: Vec<Ply>,
    /// While the exercise goes on, the moves to choose from at the end of the line.
    pub legal: Vec<Move>,
    pub reason: Option<Reason>,
    /// The move of the line from which the reason counts.
    pub reason_from: u8,
    /// How an ending was spoilt, if the board itself says so.
    pub end: Option<BoardEnd>,
    pub is_out_of_moves: bool,
}

type Corrected = (Correctness, Explanation);

fn moves_of(plies: &[Ply]) -> Vec<Move> {
    plies.iter().map(|ply| ply.played.mv).collect()
}

fn mates(start: &Position, moves: &[Move]) -> bool {
    moves.len() % 2 == 1
        && moves
            .iter()
            .try_fold(start.clone(), |at, &mv| at.play(mv))
            .is_some_and(|end| end.is_mate())
}

impl Exercise {
    pub(super) fn of_mistake(
        before: &Diagram,
        last: Option<Move>,
        review: &MoveReview,
    ) -> Option<Self> {
        let (played, better) = (review.judgement.played.mv, moves_of(&review.better_line));
        let has_better = !better.is_empty();
        let task = Task::Mend { last, played, better, merit: review.merit.clone() };
        has_better.then(|| Self { fen: before.fen.clone(), task, lesson: None })
    }

    pub(super) fn of_puzzle(puzzle: Puzzle) -> Self {
        let task = Task::Puzzle { solution: puzzle.solution(), rating: puzzle.rating };
        Self { fen: puzzle.fen.to_owned(), task, lesson: None }
    }

    fn goal(&self, start: &Position) -> Goal {
        let mate = |line: &[Move]| Goal::Mate { moves: line.len().div_ceil(2) as u8 };
        match &self.task {
            Task::Mend { better, .. }
                if better.len() < 2 * MAX_MATE_MOVES && mates(start, better) =>
            {
                mate(better)
            }
            Task::Mend { .. } => Goal::BetterMove,
            Task::Puzzle { solution, .. } if mates(start, solution) => mate(solution),
            Task::Puzzle { .. } => Goal::Gain,
            &Task::PlayOut { promotes: true, max_moves } => Goal::Promote { moves: max_moves },
            &Task::PlayOut { max_moves, .. } => Goal::Mate { moves: max_moves },
        }
    }

    pub(super) fn prompt(&self) -> Option<Prompt> {
        let start: Position = self.fen.parse().ok()?;
        let (last, played) = match self.task {
            Task::Mend { last, played, .. } => (last, Some(start.play(played).map(|_| played)?)),
            _ => (None, None),
        };
        Some(Prompt {
            diagram: Diagram::of(&start),
            legal: start.legal_moves(),
            goal: self.goal(&start),
            last,
            played: played.map(|played| Written::new(&start, played)),
            lesson: self.lesson.as_deref().and_then(course::text),
        })
    }

    fn solution(&self, start: &Position, budget: &Budget) -> Explanation {
        let (moves, reason) = match &self.task {
            Task::Mend { better, merit, .. } => (better.clone(), merit.clone()),
            Task::Puzzle { solution, .. } => (solution.clone(), Reason::of_line(start, solution)),
            Task::PlayOut { .. } => {
                let best = Analyst::new(DEFENCE_NODES, budget).best(&Line::new(start.clone()));
                (best.map(|best| best.moves).unwrap_or_default(), None)
            }
        };
        Explanation { line: Ply::all(start, &moves), reason, ..Explanation::default() }
    }

    /// `reply` holds both sides' moves so far, and ends with the player's.
    pub(super) fn correct(&self, reply: &[Move], budget: &Budget) -> Result<Corrected, Refusal> {
        let start: Position = self.fen.parse().map_err(|cause| Refusal::BadFen { cause })?;
        let Some((&mv, earlier)) = reply.split_last() else {
            return Ok((Correctness::Wrong, self.solution(&start, budget)));
        };
        let mut before = Line::new(start.clone());
        if earlier.len() % 2 == 1 || !earlier.iter().all(|&mv| before.play(mv)) {
            return Err(Refusal::IllegalMove);
        }
        before.now().judge(mv)?;
        let turn = Turn { start: &start, before, reply, mv, budget };
        let right = || (Correctness::Right, self.solution(&start, budget));
        Ok(match (&self.task, self.goal(&start)) {
            _ if mates(&start, reply) => turn.solved(),
            (Task::Puzzle { solution, .. }, _) if solution == reply => right(),
            (
                Task::Puzzle { solution: line, .. } | Task::Mend { better: line, .. },
                Goal::Mate { .. } | Goal::Gain,
            ) if line.starts_with(reply) => turn.goes_on(line.get(reply.len()).copied()),
            (Task::PlayOut { .. }, Goal::Mate { moves } | Goal::Promote { moves }) => {
                turn.in_ending(moves, self.goal(&start) == Goal::Promote { moves })
            }
            (_, Goal::Mate { moves }) => turn.towards_mate(moves)?,
            (Task::Mend { better, .. }, _) if better.first() == Some(&mv) => right(),
            // The move of the game keeps its verdict, whatever a new search finds.
            (Task::Mend { played, .. }, _) if mv == *played => turn.punished(turn.review()?),
            _ => match turn.review()? {
                review if review.judgement.mark.grade > Grade::Good => turn.punished(review),
                _ => turn.solved(),
            },
        })
    }
}

/// The player's last move, and what led to it.
struct Turn<'a> {
    start: &'a Position,
    before: Line,
    reply: &'a [Move],
    mv: Move,
    budget: &'a Budget,
}

impl Turn<'_> {
    fn followed_by(&self, moves: &[Move]) -> Explanation {
        Explanation {
            line: Ply::all(self.start, &[self.reply, moves].concat()),
            ..Explanation::default()
        }
    }

    fn after(&self) -> Line {
        let mut after = self.before.clone();
        _ = after.play(self.mv);
        after
    }

    fn moves_made(&self) -> u8 {
        self.reply.len().div_ceil(2).min(u8::MAX.into()) as u8
    }

    fn review(&self) -> Result<MoveReview, Refusal> {
        review_move(&self.before, self.mv, self.budget)
    }

    fn solved(&self) -> Corrected {
        let is_short_mate = self.reply.len() < 2 * MAX_MATE_MOVES && mates(self.start, self.reply);
        let reason = is_short_mate.then(|| Reason::of_line(self.start, self.reply)).flatten();
        (Correctness::Right, Explanation { reason, ..self.followed_by(&[]) })
    }

    fn goes_on(&self, defence: Option<Move>) -> Corrected {
        let next = defence.and_then(|defence| self.after().now().play(defence));
        let legal = next.map(|next| next.legal_moves()).unwrap_or_default();
        (Correctness::Aside, Explanation { legal, ..self.followed_by(defence.as_slice()) })
    }

    fn punished(&self, review: MoveReview) -> Corrected {
        let sequel =
            if review.punishment.is_some() { moves_of(&review.sequel) } else { Vec::new() };
        let explanation = Explanation {
            reason: review.punishment,
            reason_from: self.reply.len() as u8,
            end: self.after().end(),
            ..self.followed_by(&sequel)
        };
        (Correctness::Wrong, explanation)
    }

    /// Any move that still mates in time counts.
    fn towards_mate(&self, max_moves: u8) -> Result<Corrected, Refusal> {
        let left = i32::from(max_moves.saturating_sub(self.moves_made()));
        let defence = Analyst::new(DEFENCE_NODES, self.budget).best(&self.after());
        Ok(match defence {
            Some(defence) if matches!(defence.score, Score::Mate { moves } if (-left..0).contains(&moves)) => {
                self.goes_on(Some(defence.first()))
            }
            _ => self.punished(self.review()?),
        })
    }

    fn in_ending(&self, max_moves: u8, promotes: bool) -> Corrected {
        let after = self.after();
        let wrong = |explanation| (Correctness::Wrong, explanation);
        let defence = Analyst::new(DEFENCE_NODES, self.budget).best(&after);
        let Some(defence) = defence.filter(|_| after.end().is_none()) else {
            return wrong(Explanation { end: after.end(), ..self.followed_by(&[]) });
        };
        if best_capture(&after.now().board) > 0 || defence.score.centipawns() > -WON {
            let (reason, reason_from) = (defence.reason(after.now()), self.reply.len() as u8);
            wrong(Explanation { reason, reason_from, ..self.followed_by(&[defence.first()]) })
        } else if promotes && self.mv.promotion.is_some() {
            self.solved()
        } else if self.moves_made() >= max_moves {
            wrong(Explanation { is_out_of_moves: true, ..self.followed_by(&[]) })
        } else {
            self.goes_on(Some(defence.first()))
        }
    }
}
