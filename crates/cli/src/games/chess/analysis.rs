//! `chess explain`, `chess review` and `chess puzzles`: the coach, for scripts.

use std::path::Path;

use mallette_chess::coach::{line_to_explain, review_move};
use mallette_chess::puzzles::{self, difficulty};
use mallette_chess::tactics::theme_names;
use mallette_chess::{Line, Move, Position, Side, Tally, opening, pgn};
use mallette_game::Budget;
use serde_json::json;

use super::wording;
use crate::output::{self, quoted};
use crate::{Result, Stop, input, out, refused};

fn budget() -> Budget {
    Budget::counted(u64::MAX)
}

/// A line is a FEN and, after a tab, the moves to explain. Further columns are ignored.
pub(super) fn explain(file: Option<&Path>) -> Result<()> {
    input::answer_lines(file, |text| {
        let mut fields = text.split('\t');
        let start: Position = fields
            .next()
            .unwrap_or_default()
            .trim()
            .parse()
            .map_err(|fault| Stop::Refused(wording::fen_fault(fault)))?;
        let mut line = Line::new(start.clone());
        let mut played = |word: &str| {
            let mv = word.to_lowercase().parse().ok().filter(|mv| line.play(*mv));
            mv.ok_or_else(|| refused!("Coup illégal : {}.", "Illegal move: {}.", quoted(word)))
        };
        let given: Vec<Move> = fields
            .next()
            .unwrap_or_default()
            .split_whitespace()
            .map(&mut played)
            .collect::<Result<_>>()?;
        let moves = if given.is_empty() { line_to_explain(&line, &budget()) } else { given };
        Ok(
            json!({ "line": moves, "motifs": theme_names(&start, &moves), "difficulty": difficulty::estimate(&start, &moves) }),
        )
    })
}

pub(super) fn review(file: Option<&Path>) -> Result<()> {
    let text = input::text(file, pgn::MOST_BYTES)?;
    super::tools::each_game(&text, None, |game| {
        let (mut before, mut marks) = (Line::new(game.start().clone()), Vec::new());
        for &(_, mv) in game.past() {
            let review = review_move(&before, mv, &budget())
                .map_err(|why| Stop::Refused(wording::refusal(&why)))?;
            marks.extend(before.play(mv).then_some(review.judgement.mark));
        }
        let grades: Vec<_> = marks.iter().map(|mark| mark.grade).collect();
        let accuracy = Side::BOTH.map(|side| Tally::of(&marks, side).accuracy);
        out!(
            "{}",
            json!({ "opening": opening::of(game).map(|opening| opening.code), "accuracy": accuracy, "grades": grades })
        )
    })
}

pub(super) fn puzzles() -> Result<()> {
    output::lines(puzzles::all())
}
