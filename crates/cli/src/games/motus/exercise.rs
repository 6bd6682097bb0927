//! Motus exercises: a word that fits every clue.

use mallette_game::coach::Correctness;
use mallette_motus::Motus;
use mallette_motus::exercise::{Clue, Explanation, Prompt};

use super::picture::row_as_text;
use crate::games::trainer::Trainer;
use crate::{Result, tr};

fn clue(clue: Clue) -> String {
    match clue {
        Clue::Placed { letter, column } => {
            tr!("le {letter} est placé en case {}", "the {letter} is placed at {}", column + 1)
        }
        Clue::NotThere { letter, column } => {
            tr!("le {letter} n’est pas en case {}", "the {letter} is not at {}", column + 1)
        }
        Clue::AtMost { letter, times: 0 } => {
            tr!("il n’y a pas de {letter}", "there is no {letter}")
        }
        Clue::AtMost { letter, times } => {
            tr!("il n’y a que {times} {letter}", "there is only {times} {letter}")
        }
        Clue::AtLeast { letter, times } => {
            tr!("il y a au moins {times} {letter}", "there is at least {times} {letter}")
        }
        _ => String::new(),
    }
}

impl Trainer for Motus {
    fn question(prompt: &Prompt) -> String {
        let rows = prompt.grid.rows.iter().map(row_as_text);
        let played =
            prompt.played.iter().map(|word| tr!("Vous aviez tenté {word}.", "You tried {word}."));
        let task = tr!(
            "Trouvez un mot qui respecte tous les indices.",
            "Find a word that fits every clue."
        );
        rows.chain(played).chain([task]).collect::<Vec<_>>().join("\n")
    }

    fn reply(line: &str, _: &Prompt, _: Option<&Explanation>) -> Result<String> {
        Ok(line.to_owned())
    }

    fn explanation(prompt: &Prompt, explanation: &Explanation, _: Correctness) -> String {
        let tried = if explanation.answer.is_some() { &prompt.played } else { &explanation.word };
        let overlooked = tried.as_ref().zip(explanation.clue);
        let overlooked = overlooked.map(|(word, it)| {
            tr!("{word} ne pouvait pas aller : {}.", "{word} could not fit: {}.", clue(it))
        });
        let answer = explanation
            .answer
            .as_ref()
            .map(|word| tr!("Le mot était {word}.", "The word was {word}."));
        answer.into_iter().chain(overlooked).collect::<Vec<_>>().join(" ")
    }
}
