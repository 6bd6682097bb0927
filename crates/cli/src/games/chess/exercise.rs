//! Chess exercises: one move a line, and the defence answers.

use mallette_chess::coach::{Explanation, Goal, Prompt};
use mallette_chess::{Chess, Diagram, Move, Position, Refusal, Side};
use mallette_game::coach::Correctness;

use super::board::Picture;
use super::{letters, wording};
use crate::games::trainer::Trainer;
use crate::{Result, Stop, t, tr};

fn picture(diagram: &Diagram, last: Option<Move>) -> String {
    Picture {
        placement: &diagram.fen,
        bottom: diagram.turn,
        last,
        check: diagram.check,
        picked: None,
        legal: &[],
    }
    .text()
}

impl Trainer for Chess {
    fn question(prompt: &Prompt) -> String {
        let side = if prompt.diagram.turn == Side::White {
            t("Les blancs", "White")
        } else {
            t("Les noirs", "Black")
        };
        let goal = match prompt.goal {
            Goal::Mate { moves } => {
                tr!("{side} font mat en {moves} au plus.", "{side} mates in {moves} at most.")
            }
            Goal::Promote { moves } => tr!(
                "{side} vont à dame en {moves} coups au plus.",
                "{side} promotes in {moves} moves at most."
            ),
            Goal::Gain => {
                tr!("{side} jouent et gagnent du matériel.", "{side} to play and win material.")
            }
            _ => tr!("{side} ont mieux à jouer.", "{side} has a better move."),
        };
        let lesson = prompt.lesson.as_ref().map(|text| t(&text.fr, &text.en).clone());
        let played = prompt
            .played
            .as_ref()
            .map(|it| tr!("Vous aviez joué {}.", "You played {}.", it.text(letters())));
        [lesson, Some(picture(&prompt.diagram, prompt.last)), played, Some(goal)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn reply(line: &str, prompt: &Prompt, so_far: Option<&Explanation>) -> Result<Vec<Move>> {
        let plies = so_far.map_or(&[][..], |so_far| &so_far.line);
        let position: std::result::Result<Position, _> =
            plies.last().map_or(&prompt.diagram, |ply| &ply.after).fen.parse();
        let position = position
            .map_err(|cause| Stop::Refused(wording::refusal(&Refusal::BadFen { cause })))?;
        let mv = position
            .read_typed_move(line, letters())
            .map_err(|fault| Stop::Refused(wording::move_fault(line, fault)))?;
        Ok(plies.iter().map(|ply| ply.played.mv).chain([mv]).collect())
    }

    fn explanation(_: &Prompt, explanation: &Explanation, correctness: Correctness) -> String {
        let line = wording::line(&explanation.line);
        match (explanation.line.last(), &explanation.reason) {
            (Some(last), _) if correctness == Correctness::Aside => {
                format!("{}\n{line}", picture(&last.after, Some(last.played.mv)))
            }
            (_, Some(reason)) => format!("{line}. {}", reason.text(letters())),
            _ if explanation.is_out_of_moves => {
                tr!("Vous n’avez plus de coups.", "You are out of moves.")
            }
            _ => line,
        }
    }
}
