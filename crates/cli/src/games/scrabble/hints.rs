//! `hint`, `words` and `place`. Each marks the game as assisted.

use std::cell::Cell;

use mallette_app::GameId;
use mallette_app::requests::scrabble::KnownHint;
use mallette_scrabble::coach::{Advice, Question};
use mallette_scrabble::{Action, Answer, Query, Scrabble};

use super::news::{points, written};
use crate::play::Play;
use crate::{Result, out, output, tr};

const MAX_LISTED: usize = 30;

thread_local! {
    /// The last step shown, with its game and revision: any move starts the steps again.
    static SHOWN: Cell<Option<(GameId, u32, u8)>> = const { Cell::new(None) };
}

pub fn consult(question: Question, play: &Play<Scrabble>) -> Result<Option<Advice>> {
    let answer = play.ask(&Query::Coach { question })?;
    Ok(if let Answer::Coach { advice } = answer { Some(advice) } else { None })
}

pub fn give(question: Question, play: &mut Play<Scrabble>) -> Result<()> {
    if !play.view().hinted {
        play.act(&Action::Hint)?;
    }
    match consult(question, play)? {
        Some(Advice::Hint { play: Some(top) }) => {
            let view = play.view();
            let known = play
                .request(KnownHint { id: play.table().id })?
                .filter(|known| known.score < top.score);
            let (score, start) = (
                points(top.score),
                view.tiles.notation().write(top.main.start, top.main.direction),
            );
            let (letters, word) = (top.main.word.len(), written(&top, view));
            let text = match next_step(play) {
                1 => tr!(
                    "Un coup à {score} existe. Encore « indice » pour savoir où.",
                    "There is a play for {score}. Type “hint” again to see where."
                ),
                2 => tr!(
                    "Il part de {start} et compte {letters} lettres.",
                    "It starts at {start} and has {letters} letters."
                ),
                3 => tr!(
                    "{word}, {score}. Encore « indice » pour le poser.",
                    "{word}, {score}. Type “hint” again to lay it."
                ),
                _ => return play.act(&Action::play(top.tiles)),
            };
            out!("{text}")?;
            let known = known.filter(|_| SHOWN.get().is_some_and(|(.., step)| step == 3));
            output::lines(known.map(|known| {
                let (word, score) = (written(&known, view), points(known.score));
                tr!("Avec vos mots : {word}, {score}.", "With your words: {word}, {score}.")
            }))
        }
        Some(Advice::RackWords { words, more }) if !words.is_empty() => {
            let listed =
                words.iter().take(MAX_LISTED).map(|it| format!("{} {}", it.word, it.value));
            let left = more as usize + words.len().saturating_sub(MAX_LISTED);
            let rest = (left > 0).then(|| tr!("et {left} de plus", "and {left} more"));
            out!("{}", listed.chain(rest).collect::<Vec<_>>().join(" · "))
        }
        Some(Advice::RackWords { .. }) => out!(
            "{}",
            tr!("Ces lettres seules ne font aucun mot.", "These tiles alone make no word.")
        ),
        Some(Advice::Places { plays }) if !plays.is_empty() => {
            let line = |place| format!("{} · {}", written(place, play.view()), points(place.score));
            output::lines(plays.iter().take(MAX_LISTED).map(line))
        }
        Some(Advice::Places { .. }) => out!(
            "{}",
            tr!("Vous ne pouvez poser ce mot nulle part.", "You cannot lay this word anywhere.")
        ),
        _ => out!(
            "{}",
            tr!(
                "Aucun mot à poser : échangez ou passez.",
                "There is no word to lay: exchange or pass."
            )
        ),
    }
}

fn next_step(play: &Play<Scrabble>) -> u8 {
    let now = (play.table().id, play.table().revision);
    let step = SHOWN
        .get()
        .filter(|(id, revision, _)| (*id, *revision) == now)
        .map_or(1, |(.., step)| step + 1);
    SHOWN.set(Some((now.0, now.1, step.min(4))));
    step
}
