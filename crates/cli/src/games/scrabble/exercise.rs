//! Scrabble exercises and drills.

use mallette_game::coach::Correctness;
use mallette_lexicon::fold;
use mallette_scrabble::coach::exercise::{Explanation, Played, Prompt, Question, Reply};
use mallette_scrabble::{Scrabble, typed};

use super::news::points;
use super::{board, refusal};
use crate::console::not_understood;
use crate::games::trainer::Trainer;
use crate::{Result, Stop, t, tr};

impl Trainer for Scrabble {
    fn question(prompt: &Prompt) -> String {
        let played = match &prompt.played {
            Some(Played { word: Some(word), score, .. }) => {
                tr!("Vous aviez joué {word} pour {score}.\n", "You played {word} for {score}.\n")
            }
            _ => String::new(),
        };
        let question = match &prompt.question {
            Question::Anagram { letters, has_extra, .. } => {
                let (rack, extra) = letters.split_at(letters.len() - usize::from(*has_extra));
                let extra = if *has_extra { format!(" + {extra}") } else { String::new() };
                tr!(
                    "{rack}{extra} : trouvez un mot de toutes ces lettres.",
                    "{rack}{extra}: find a word of all these letters."
                )
            }
            Question::Board { board, rack, target } => {
                let (board, target) =
                    (board::draw(board, None, prompt.tiles.notation()), points(*target));
                tr!(
                    "{board}\n{rack} : marquez {target} ou plus (H4 MOT).",
                    "{board}\n{rack}: score {target} or more (8D WORD)."
                )
            }
            Question::Validity { word } => {
                tr!("{word} : valable ? (oui, non)", "{word}: valid? (yes, no)")
            }
            Question::Hooks { word, front, back } => {
                tr!(
                    "{word} : {front} devant, {back} derrière. Tapez devant/derrière, comme CP/RS.",
                    "{word}: {front} in front, {back} behind. Type front/back, as CP/RS."
                )
            }
            Question::Benjamins { word, letters, .. } => tr!(
                "···{word} : trois lettres devant, parmi {letters}.",
                "···{word}: three letters in front, among {letters}."
            ),
            _ => String::new(),
        };
        played + &question
    }

    fn reply(line: &str, prompt: &Prompt, _: Option<&Explanation>) -> Result<Reply> {
        Ok(match (&prompt.question, fold(line).unwrap_or_default().as_str()) {
            (Question::Validity { .. }, "OUI" | "O" | "YES" | "Y") => {
                Reply::Validity { is_valid: true }
            }
            (Question::Validity { .. }, "NON" | "N" | "NO") => Reply::Validity { is_valid: false },
            (Question::Validity { .. }, _) => return Err(not_understood(line)),
            (Question::Hooks { .. }, _) => {
                let (front, back) = line.split_once('/').ok_or_else(|| not_understood(line))?;
                Reply::Hooks { front: front.to_owned(), back: back.to_owned() }
            }
            (Question::Board { board, rack, .. }, _) => {
                let (start, word) = line.split_once(' ').ok_or_else(|| not_understood(line))?;
                let tiles = typed::play(start, word.trim(), board, rack, prompt.tiles);
                Reply::Play { tiles: tiles.map_err(|why| Stop::Refused(refusal::words(&why)))? }
            }
            _ => Reply::Word { word: line.to_owned() },
        })
    }

    fn explanation(prompt: &Prompt, explanation: &Explanation, correctness: Correctness) -> String {
        match (explanation.best.as_ref().or(explanation.play.as_ref()), explanation.is_valid) {
            (Some(play), _) => {
                format!("{}, {}.", play.play().written(prompt.tiles.notation()), points(play.score))
            }
            (_, Some(true)) => t("Ce mot est valable.", "That word is valid.").to_owned(),
            (_, Some(false)) => {
                t("Ce mot n’est pas valable.", "That word is not valid.").to_owned()
            }
            _ if correctness == Correctness::Aside => {
                t("Il faut toutes les lettres.", "Use every letter.").to_owned()
            }
            _ => explanation.words.join(", "),
        }
    }
}
