//! Motus's rows, as cells for a terminal and as plain text for a pipe.

use crossterm::style::Stylize;
use mallette_game::Seat;
use mallette_motus::{Mark, Motus, Row, marks_as_text};

use super::texts;
use crate::output::paint;
use crate::play::Play;
use crate::tr;

/// Three columns. Brackets are the red square and parentheses the yellow circle.
pub fn cell(letter: char, mark: Option<Mark>) -> String {
    paint(match mark {
        Some(Mark::Placed) => format!("[{letter}]").white().on_dark_red().bold(),
        Some(Mark::Misplaced) => format!("({letter})").black().on_yellow(),
        Some(Mark::Absent) | None => format!(" {letter} ").white().on_dark_blue(),
    })
}

pub fn row_as_text(row: &Row) -> String {
    match row.fault {
        None => format!("{}  {}", row.word, marks_as_text(&row.word, &row.marks)),
        Some(fault) => format!("{}  ({})", row.word, texts::fault(fault)).trim_start().to_owned(),
    }
}

/// The grid's number and, in a duel, the scores.
pub fn heading(play: &Play<Motus>) -> String {
    let view = play.view();
    let player = |(seat, score): (Seat, &i32)| {
        let arrow = if view.hand == Some(seat) { "▶ " } else { "" };
        if view.duel { format!("{arrow}{} {score}", play.name(seat)) } else { play.name(seat) }
    };
    let mut parts: Vec<_> = Seat::all(2).zip(&view.scores).map(player).collect();
    if view.grid_count > 1 {
        parts.push(tr!("grille {}/{}", "grid {}/{}", view.earlier.len() + 1, view.grid_count));
    }
    parts.push(tr!("{} lettres", "{} letters", view.grid.known.len()));
    parts.join("   ")
}

pub fn as_text(play: &Play<Motus>) -> String {
    let grid = &play.view().grid;
    let mut lines = vec![heading(play)];
    let Some(answer) = &grid.answer else {
        lines.extend(grid.rows.iter().map(row_as_text));
        let known: String = grid.known.iter().map(|letter| letter.unwrap_or('.')).collect();
        lines.push(tr!(
            "{known}  essai {}/{}",
            "{known}  try {}/{}",
            grid.rows.len() + 1,
            grid.height
        ));
        return lines.join("\n");
    };
    let reviewed = grid.rows.iter().zip(texts::review(play));
    lines.extend(reviewed.map(|(row, remark)| format!("{}  {remark}", row_as_text(row))));
    if grid.finder.is_none() {
        lines.push(answer.clone());
    }
    lines.push(grid.squares.clone());
    lines.join("\n")
}
