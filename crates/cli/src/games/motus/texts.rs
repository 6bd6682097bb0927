//! What Motus says, in French and English.

use mallette_motus::{Answer, Fault, Mark, Motus, Query, Refusal, TryReview};

use super::picture::cell;
use crate::commands::words::definition;
use crate::output::quoted;
use crate::play::Play;
use crate::{t, tr};

pub fn rules() -> String {
    use Mark::{Absent, Misplaced, Placed};
    let marks = [Placed, Placed, Misplaced, Absent, Misplaced, Absent];
    let example: String =
        t("CANARD", "CANARY").chars().zip(marks).map(|(c, m)| cell(c, Some(m))).collect();
    let [placed, misplaced, absent] =
        [('C', Placed), ('N', Misplaced), (t('D', 'Y'), Absent)].map(|(c, m)| cell(c, Some(m)));
    tr!(
        "Trouvez le mot en six essais. Sa première lettre est donnée.\n\
         Pour la réponse CARTON :\n\n  {example}     en texte : CAn-r-\n\n  \
         {placed} bien placée   {misplaced} ailleurs dans le mot   {absent} absente\n\n\
         En duel, un mot vaut 50 points. Un mot inconnu, d’une autre longueur ou d’une\n\
         autre initiale, le temps écoulé ou un sixième essai manqué passent la main.\n\
         Qui la prend reçoit une lettre bonus et les essais restants, au moins un.\n\
         Un essai unique manqué termine la grille, sans points.",
        "Find the word in six tries. Its first letter is given.\n\
         For the answer CARTON:\n\n  {example}     as text: CAn-r-\n\n  \
         {placed} in place   {misplaced} elsewhere in the word   {absent} absent\n\n\
         In a duel a word scores 50. An unknown word, another length or first letter,\n\
         running out of time or a wrong sixth try passes the hand.\n\
         Whoever takes it gets a bonus letter and the tries left, at least one.\n\
         Missing a single try ends the grid, and nobody scores."
    )
}

pub fn controls() -> String {
    tr!(
        "Tapez le mot, avec ou sans sa première lettre, puis Entrée.\n\
         Espace ou → garde une lettre déjà trouvée ; ? donne une lettre ; ! deux fois abandonne.\n\
         Ligne par ligne : le mot entier, /indice ou /abandonner.",
        "Type the word, with or without its first letter, then Enter.\n\
         Space or → keeps a letter already found; ? gives a letter; ! twice gives up.\n\
         Line by line: the whole word, /hint or /resign."
    )
}

pub fn fault(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongLength => t("mauvaise longueur", "wrong length"),
        Fault::WrongFirstLetter => t("mauvaise première lettre", "wrong first letter"),
        Fault::NotInDictionary => t("pas dans le dictionnaire", "not in the dictionary"),
        Fault::NotBaseForm => t("pas une forme de base", "not a base form"),
        Fault::TimeUp => t("temps écoulé", "time is up"),
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Faulty { word, fault, length, first_letter } => match fault {
            Fault::WrongLength => {
                tr!("{word} n’a pas {length} lettres.", "{word} does not have {length} letters.")
            }
            Fault::WrongFirstLetter => tr!(
                "{word} ne commence pas par {first_letter}.",
                "{word} does not start with {first_letter}."
            ),
            Fault::NotBaseForm => tr!(
                "{word} est un pluriel ou une conjugaison.",
                "{word} is a plural or a conjugation."
            ),
            Fault::NotInDictionary => {
                tr!("{word} n’est pas dans le dictionnaire.", "{word} is not in the dictionary.")
            }
            Fault::TimeUp => tr!("Le temps est écoulé.", "Time is up."),
        },
        Refusal::BadLength { .. } => {
            tr!("Un mot a de 5 à 10 lettres.", "A word has 5 to 10 letters.")
        }
        Refusal::BadGrids { most } => {
            tr!("Il faut de 1 à {most} grilles.", "A game has 1 to {most} grids.")
        }
        Refusal::BadSeconds { most } => {
            tr!("Un essai dure {most} secondes au plus.", "A try lasts {most} seconds at most.")
        }
        Refusal::BadAnswer { word } => tr!(
            "{} n’est pas un mot de 5 à 10 lettres.",
            "{} is not a word of 5 to 10 letters.",
            quoted(word)
        ),
        Refusal::NoAnswers { length } => tr!(
            "Ce dictionnaire n’a aucune réponse de {length} lettres.",
            "This dictionary has no answer of {length} letters."
        ),
        Refusal::NotLetters => {
            tr!("Tapez un mot, en lettres seulement.", "Type a word, in letters only.")
        }
        Refusal::NoTimeLimit => tr!("Le temps n’est pas limité.", "There is no time limit."),
        Refusal::NotYourTurn => tr!("Ce n’est pas à vous.", "It is not your turn."),
        Refusal::GridOver => tr!("Cette grille est finie.", "This grid is over."),
        Refusal::GridNotOver => tr!("Cette grille n’est pas finie.", "This grid is not over."),
        Refusal::GameOver => tr!("La partie est finie.", "The game is over."),
    }
}

/// Who took the hand after the last row, and with which bonus letter.
pub fn hand_passed(play: &Play<Motus>) -> Option<String> {
    let grid = &play.view().grid;
    let row = grid.rows.last().filter(|_| grid.answer.is_none())?;
    let name = play.name(play.view().hand.filter(|&hand| hand != row.seat)?);
    Some(match row.bonus.and_then(|column| *grid.known.get(usize::from(column))?) {
        Some(letter) => tr!(
            "{name} prend la main. Lettre bonus : {letter}.",
            "{name} takes the hand. Bonus letter: {letter}."
        ),
        None => tr!("{name} prend la main.", "{name} takes the hand."),
    })
}

/// The word of a finished grid, who found it, and what it means.
pub fn ending(play: &Play<Motus>) -> Vec<String> {
    let view = play.view();
    let Some(answer) = &view.grid.answer else { return Vec::new() };
    let outcome = match view.grid.finder {
        Some(finder) => tr!("{} a trouvé {answer}.", "{} found {answer}.", play.name(finder)),
        None => tr!("Le mot était {answer}.", "The word was {answer}."),
    };
    let meaning = definition(answer, &view.lexicon, play.console).unwrap_or_default();
    [outcome].into_iter().chain(meaning.lines().take(2).map(str::to_owned)).collect()
}

/// A remark for each row of a finished grid.
pub fn review(play: &Play<Motus>) -> Vec<String> {
    let query = Query::Review { grid: play.view().earlier.len() as u8 };
    let Ok(Answer::Review { tries }) = play.ask(&query) else { return Vec::new() };
    let remark = |TryReview { possible, solver, .. }| {
        let solver = solver.unwrap_or_else(|| "–".into());
        let words =
            if possible > 1 { t("possibles", "possible") } else { t("possible ", "possible") };
        tr!(
            "{possible:>4} {words} · solveur : {solver}",
            "{possible:>4} {words} · solver: {solver}"
        )
    };
    tries.into_iter().map(remark).collect()
}
