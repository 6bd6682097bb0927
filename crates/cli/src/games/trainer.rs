//! The exercise frame of the terminal: a game says how to show, read and explain its exercises.

use std::time::Instant;

use mallette_app::requests::training::{AnswerExercise, Correction, DropExercise, Posed};
use mallette_app::{Failure, PlayerId};
use mallette_game::coach::{Coach, Correctness};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Terminal, explain};
use crate::output::note;
use crate::{Console, Result, Stop, out, t, tr};

/// `so_far` is the explanation of the last reply, in an exercise that takes several.
pub(crate) trait Trainer: Terminal + Coach {
    fn question(prompt: &Self::Prompt) -> String;

    fn reply(
        line: &str,
        prompt: &Self::Prompt,
        so_far: Option<&Self::Explanation>,
    ) -> Result<Self::Reply>;

    fn explanation(
        prompt: &Self::Prompt,
        explanation: &Self::Explanation,
        correctness: Correctness,
    ) -> String;
}

/// Plays one exercise to its end, and says whether it was solved.
pub(crate) type Exercising = fn(&Posed, PlayerId, &Console) -> Result<bool>;

pub(crate) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T> {
    Ok(T::deserialize(value).map_err(|error| Failure::Internal { detail: error.to_string() })?)
}

pub(crate) fn exercise<G: Trainer>(
    posed: &Posed,
    player: PlayerId,
    console: &Console,
) -> Result<bool> {
    let (prompt, started, mut so_far) = (typed::<G::Prompt>(&posed.prompt)?, Instant::now(), None);
    let answer = |reply: Option<G::Reply>| {
        let (reply, millis) =
            (reply.map(|reply| json!(reply)), started.elapsed().as_millis().try_into().ok());
        let request =
            AnswerExercise { player: Some(player), token: posed.token.clone(), reply, millis };
        let correction = console.app()?.run(request).map_err(explain::<G>)?;
        let explanation: G::Explanation = typed(&correction.explanation)?;
        Ok::<_, Stop>((
            G::explanation(&prompt, &explanation, correction.correctness),
            explanation,
            correction,
        ))
    };
    out!("{}", G::question(&prompt))?;
    loop {
        let line = console.line(">")?;
        let reply = match line.trim().to_lowercase().as_str() {
            "/quit" | "/quitter" => return Err(Stop::Quit),
            "/drop" | "/retirer" => {
                console.run(DropExercise { player, token: posed.token.clone() })?;
                return out!("{}", t("Il ne reviendra plus.", "It will not come back."))
                    .map(|()| false);
            }
            "" => continue,
            "?" => Ok(None),
            _ => G::reply(line.trim(), &prompt, so_far.as_ref()).map(Some),
        };
        let has_given_up = matches!(reply, Ok(None));
        match reply.and_then(answer) {
            Err(Stop::Refused(message)) => note(&message),
            Err(stop) => return Err(stop),
            Ok((text, explanation, Correction { correctness: Correctness::Aside, .. })) => {
                so_far = Some(explanation);
                out!("{text}")?;
            }
            Ok((text, _, correction)) => {
                let is_right = correction.correctness == Correctness::Right;
                if !has_given_up {
                    out!(
                        "{} {text}",
                        if is_right { t("Juste !", "Right!") } else { t("Non.", "No.") }
                    )?;
                }
                if !is_right {
                    out!("{} {}", t("Solution :", "Solution:"), answer(None)?.0)?;
                }
                return tell_of_sequel(&correction).map(|()| is_right);
            }
        }
    }
}

fn tell_of_sequel(correction: &Correction) -> Result<()> {
    match correction.back_in_days {
        Some(..=1) => out!("{}", t("Il reviendra demain.", "It will come back tomorrow."))?,
        Some(days) => {
            out!("{}", tr!("Il reviendra dans {days} jours.", "It will come back in {days} days."))?
        }
        None => {}
    }
    correction.rating.map_or(Ok(()), |rating| {
        out!("{}", tr!("Votre niveau aux problèmes : {rating}", "Your puzzle rating: {rating}"))
    })
}
