//! Hints during a game, and its review afterwards. Neither ever shows an unkind word.

mod advice;
pub mod drills;
pub mod exercise;
mod findings;
mod hints;
mod outline;
mod reasons;
mod review;
mod teaching;
mod vocabulary;

use mallette_lexicon::Lexicon;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use advice::{GameAdvice, TurnAdvice, WordToLearn, advise, best_known_play};
pub use hints::WordValue;
pub use outline::{Moment, outline};
pub use reasons::{Cause, Reason};
pub use review::{Grade, Rated, Review, review};
pub use vocabulary::Vocabulary;

use crate::{Refusal, Scored, View, engine};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Question {
    /// The play with the top score.
    Hint,
    RackWords,
    /// Where the rack can lay this word.
    Places {
        word: String,
    },
    /// Every line of a finished game.
    Outline,
    /// One line of the outline, beside the best moves. Asked line by line, a review can show its
    /// progress and stop.
    Review {
        moment: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Advice {
    Hint {
        play: Option<Scored>,
    },
    /// Best first; `more` were left out.
    RackWords {
        words: Vec<WordValue>,
        more: u32,
    },
    /// Best first.
    Places {
        plays: Vec<Scored>,
    },
    Outline {
        moments: Vec<Moment>,
    },
    /// None for a line where there was nothing to choose.
    Review {
        review: Option<Box<Review>>,
    },
}

pub fn answer(view: &View, question: &Question, dictionary: &Lexicon) -> Result<Advice, Refusal> {
    let rack =
        || view.rack.filter(|_| view.hinted || view.end.is_some()).ok_or(Refusal::NoHintTaken);
    let moments = || view.end.map(|_| outline(view)).ok_or(Refusal::GameNotOver);
    let lexicon = || view.lexicon(dictionary);
    Ok(match question {
        Question::Hint => Advice::Hint {
            play: engine::top_play(&view.board, &rack()?, view.tiles, lexicon().kind()),
        },
        Question::RackWords => hints::words_of(&rack()?, view.tiles, &lexicon()),
        Question::Places { word } => {
            Advice::Places { plays: hints::places(view, &rack()?, word, &lexicon())? }
        }
        Question::Outline => Advice::Outline { moments: moments()? },
        Question::Review { moment } => {
            let moments = moments()?;
            let moment = moments.get(*moment as usize);
            Advice::Review {
                review: moment.and_then(|moment| review(view, moment, &lexicon())).map(Box::new),
            }
        }
    })
}
