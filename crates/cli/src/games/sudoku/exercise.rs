//! Sudoku exercises: a digit to place, or a candidate to remove.

use mallette_game::coach::Correctness;
use mallette_sudoku::exercise::{Explanation, Prompt};
use mallette_sudoku::{Candidate, Cell, Hint, Sudoku};

use super::{cell_and_digit, hints};
use crate::console::not_understood;
use crate::games::trainer::Trainer;
use crate::{Result, t, tr};

impl Trainer for Sudoku {
    fn question(prompt: &Prompt) -> String {
        let notes = |place: usize| {
            prompt
                .candidates
                .as_ref()?
                .get(place)
                .map(|digits| format!("({})", hints::digits(*digits, "")))
        };
        let text = |(place, cell): (usize, Cell)| {
            prompt.grid[cell].map(|digit| digit.get().to_string()).or_else(|| notes(place))
        };
        let cells: Vec<_> =
            Cell::all().enumerate().map(|cell| text(cell).unwrap_or(".".to_owned())).collect();
        let width = cells.iter().map(String::len).max().unwrap_or(1);
        let row = |(row, number): (&[String], u8)| {
            let blocks = row.chunks(3).map(|block| {
                block.iter().map(|cell| format!("{cell:^width$} ")).collect::<String>()
            });
            format!(
                "{number} │ {}{}",
                blocks.collect::<Vec<_>>().join("│ "),
                if number % 3 == 0 { "\n" } else { "" }
            )
        };
        let task = match prompt.candidates {
            Some(_) => t(
                "Retirez un candidat : ligne, colonne, chiffre.",
                "Remove a candidate: row, column, digit.",
            ),
            None => t(
                "Placez un chiffre : ligne, colonne, chiffre.",
                "Place a digit: row, column, digit.",
            ),
        };
        cells.chunks(9).zip(1..).map(row).chain([task.to_owned()]).collect::<Vec<_>>().join("\n")
    }

    fn reply(line: &str, _: &Prompt, _: Option<&Explanation>) -> Result<Candidate> {
        let (cell, digit) = cell_and_digit(&line.split_whitespace().collect::<Vec<_>>(), line)?;
        Ok(Candidate { cell, digit: digit.ok_or_else(|| not_understood(line))? })
    }

    fn explanation(_: &Prompt, explanation: &Explanation, _: Correctness) -> String {
        match explanation {
            Explanation::Step { explained } => {
                hints::stages(&Hint::Step { explained: explained.clone() })[1..].join(" ")
            }
            Explanation::RuledOut { candidate } => tr!(
                "Le {} est déjà exclu de cette case.",
                "The {} is already ruled out of that cell.",
                candidate.digit.get()
            ),
            Explanation::False { .. } => tr!(
                "La solution de la grille dit le contraire.",
                "The grid’s solution says otherwise."
            ),
            _ => tr!(
                "C’est vrai, mais un autre chiffre se déduit plus directement.",
                "That is true, but another digit follows more directly."
            ),
        }
    }
}
