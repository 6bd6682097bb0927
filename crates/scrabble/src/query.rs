//! Questions about a view, which change nothing.

use mallette_game::Budget;
use mallette_lexicon::Lexicon;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::coach::{self, Advice, Question};
use crate::{Placement, Refusal, Scored, View};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Query {
    /// What the tiles being laid would make.
    Preview {
        tiles: Placement,
    },
    Coach {
        question: Question,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Answer {
    /// `bad_words` is absent where words are judged only once they are played.
    Preview {
        play: Scored,
        bad_words: Option<Vec<String>>,
    },
    Misplaced {
        refusal: Refusal,
    },
    Coach {
        advice: Advice,
    },
}

pub(crate) fn answer(
    view: &View,
    query: &Query,
    dictionary: &Lexicon,
    _budget: &Budget,
) -> Result<Answer, Refusal> {
    match query {
        Query::Preview { tiles } => Ok(preview(view, tiles, dictionary)),
        Query::Coach { question } => {
            Ok(Answer::Coach { advice: coach::answer(view, question, dictionary)? })
        }
    }
}

fn preview(view: &View, tiles: &Placement, dictionary: &Lexicon) -> Answer {
    let judge = view.judge(dictionary);
    match judge.score(tiles, &view.rack.unwrap_or_default()) {
        Ok(play) => {
            let bad_words = view.mode.checks_words().then(|| judge.bad_words(&play));
            Answer::Preview { play, bad_words }
        }
        Err(refusal) => Answer::Misplaced { refusal },
    }
}
