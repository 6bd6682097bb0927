//! The exercises: an anagram, a score to reach on a board, a word to judge, and a word to lengthen.

use std::hash::{DefaultHasher, Hash, Hasher};

use mallette_game::coach::Correctness;
use mallette_game::seeded;
use mallette_lexicon::{Hooks, HouseWords, Lexicon, LexiconId, fold};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Moment, Review};
use crate::engine::top_play;
use crate::judge::Judge;
use crate::{Board, Kit, Placement, Rack, Refusal, Scored, Tile, TileSet, View, rack_words};

/// A word to learn that is longer than this is set as an anagram.
const MAX_SHORT_LENGTH: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub(super) lexicon: LexiconId,
    pub(super) tiles: TileSet,
    pub(super) played: Option<Played>,
    pub(super) task: Task,
}

/// Each holds what was right when it was set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Task {
    /// The first word is the one that is meant. `extra` is the eighth letter of "seven plus one".
    Anagram {
        words: Vec<String>,
        extra: Option<char>,
    },
    Board {
        board: Box<Board>,
        rack: Rack,
        best: Scored,
    },
    Validity {
        word: String,
        is_valid: bool,
    },
    Hooks {
        word: String,
        front: String,
        back: String,
    },
    Benjamins {
        word: String,
        words: Vec<String>,
    },
}

/// What the player did in the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Played {
    /// `None` for a turn that laid no word.
    pub word: Option<String>,
    pub score: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Prompt {
    pub lexicon: LexiconId,
    pub tiles: TileSet,
    pub kit: Kit,
    pub played: Option<Played>,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "ExerciseQuestion")]
#[non_exhaustive]
pub enum Question {
    /// The letters spell no answer. The last is the extra one, if there is one.
    Anagram {
        letters: String,
        has_extra: bool,
        solutions: u32,
    },
    Board {
        board: Box<Board>,
        rack: Rack,
        target: i32,
    },
    Validity {
        word: String,
    },
    /// How many letters go in front, and how many behind.
    Hooks {
        word: String,
        front: u8,
        back: u8,
    },
    /// Three of the letters make one.
    Benjamins {
        word: String,
        letters: String,
        solutions: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reply {
    /// The whole word, for an anagram or a benjamin.
    Word {
        word: String,
    },
    Play {
        tiles: Placement,
    },
    Validity {
        is_valid: bool,
    },
    Hooks {
        front: String,
        back: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Explanation {
    /// The reply, on a board.
    pub play: Option<Scored>,
    /// The play that was meant, unless the reply was wrong.
    pub best: Option<Scored>,
    /// Every solution, the one that was found first; none while the player may try again.
    pub words: Vec<String>,
    pub is_valid: Option<bool>,
}

type Corrected = Result<(Correctness, Explanation), Refusal>;

pub(super) fn tiles_of(word: &str) -> Rack {
    word.chars().filter_map(Tile::from_char).collect()
}

pub(super) fn anagram_identity(set: TileSet, word: &str) -> String {
    format!("{set:?} {}", tiles_of(word))
}

pub(super) fn validity_identity(set: TileSet, word: &str) -> String {
    format!("{set:?} valid {word}")
}

/// Those letters, then `last`, in an order that is always the same and spells none of the words.
pub(super) fn shuffled(
    letters: &Rack,
    last: Option<char>,
    words: &[String],
    seed: u32,
) -> Option<String> {
    let (mut order, mut hasher) = (letters.to_string().into_bytes(), DefaultHasher::new());
    (&order, seed).hash(&mut hasher);
    let rng = &mut seeded(hasher.finish());
    let orders = std::iter::repeat_with(|| {
        order.shuffle(rng);
        order.iter().map(|&byte| char::from(byte)).chain(last).collect::<String>()
    });
    orders.take(100).find(|order| !words.contains(order))
}

fn folded(text: &str) -> Result<String, Refusal> {
    fold(text.trim()).ok_or_else(|| Refusal::not_a_word(text))
}

fn verdict(is_right: bool) -> Correctness {
    if is_right { Correctness::Right } else { Correctness::Wrong }
}

impl Task {
    pub(super) fn anagram(word: &str, set: TileSet, lexicon: &Lexicon) -> Self {
        let others = rack_words(&tiles_of(word), 0, set, lexicon).into_iter().map(|made| made.word);
        let others = others.filter(|other| other.len() == word.len() && other != word);
        Self::Anagram { words: [word.to_owned()].into_iter().chain(others).collect(), extra: None }
    }

    pub(super) fn identity(&self, set: TileSet) -> String {
        match self {
            Self::Anagram { words, .. } => {
                anagram_identity(set, words.first().map_or("", String::as_str))
            }
            // The same play, left on the board turn after turn, is one mistake.
            Self::Board { best, .. } => format!("{set:?} {}", best.play()),
            Self::Validity { word, .. } => validity_identity(set, word),
            Self::Hooks { word, .. } => format!("{set:?} hooks {word}"),
            Self::Benjamins { word, .. } => format!("{set:?} benjamins {word}"),
        }
    }

    fn question(&self) -> Option<Question> {
        Some(match self.clone() {
            Self::Anagram { words, extra } => {
                let letters = tiles_of(words.first()?)
                    .minus(&extra.into_iter().filter_map(Tile::from_char).collect());
                Question::Anagram {
                    letters: shuffled(&letters, extra, &words, 0)?,
                    has_extra: extra.is_some(),
                    solutions: words.len() as u32,
                }
            }
            Self::Board { board, rack, best } => {
                Question::Board { board, rack, target: best.score }
            }
            Self::Validity { word, .. } => Question::Validity { word },
            Self::Hooks { word, front, back } => {
                Question::Hooks { word, front: front.len() as u8, back: back.len() as u8 }
            }
            Self::Benjamins { word, words } => {
                // The letters of one solution, among others that are common.
                let start = tiles_of(words.first()?.get(..3)?);
                let decoys = "ERAINTSOL"
                    .chars()
                    .filter_map(Tile::from_char)
                    .filter(|tile| start.count(*tile) == 0);
                let letters = start.plus(&decoys.take(Rack::SIZE - 3).collect());
                Question::Benjamins {
                    word,
                    letters: shuffled(&letters, None, &[], 0)?,
                    solutions: words.len() as u32,
                }
            }
        })
    }

    /// Its solutions that the dictionary still has and that are fit to show, `found` first.
    fn solutions(&self, lexicon: &Lexicon, found: Option<String>) -> Explanation {
        let all = match self {
            Self::Anagram { words, .. } | Self::Benjamins { words, .. } => words.clone(),
            Self::Board { best, .. } => vec![best.main.folded()],
            Self::Validity { word, .. } => vec![word.clone()],
            Self::Hooks { word, front, back } => front
                .chars()
                .map(|hook| format!("{hook}{word}"))
                .chain(back.chars().map(|hook| format!("{word}{hook}")))
                .collect(),
        };
        let is_shown = |word: &String| {
            Some(word) != found.as_ref() && lexicon.contains(word) && !lexicon.is_unfit(word)
        };
        let words = found.iter().cloned().chain(all.into_iter().filter(is_shown)).collect();
        match self {
            Self::Board { best, .. } => {
                Explanation { words, best: Some(best.clone()), ..Explanation::default() }
            }
            Self::Validity { word, .. } => Explanation {
                words,
                is_valid: Some(lexicon.contains(word)),
                ..Explanation::default()
            },
            _ => Explanation { words, ..Explanation::default() },
        }
    }
}

impl Exercise {
    pub(super) fn of_turn(view: &View, moment: &Moment, review: &Review, task: Task) -> Self {
        let word = moment.turn.play().filter(|_| !moment.withdrawn).map(|play| play.main.folded());
        // A turn that found the top leaves nothing to improve on, and would name the answer.
        let played =
            (review.scored < review.reachable).then_some(Played { word, score: review.scored });
        Self { lexicon: view.lexicon.clone(), tiles: view.tiles, played, task }
    }

    pub(super) fn to_learn(word: &str, id: &LexiconId, tiles: TileSet, lexicon: &Lexicon) -> Self {
        let task = match word.len() > MAX_SHORT_LENGTH {
            true => Task::anagram(word, tiles, lexicon),
            false => Task::Validity { word: word.to_owned(), is_valid: true },
        };
        Self { lexicon: id.clone(), tiles, played: None, task }
    }

    pub(super) fn prompt(&self) -> Option<Prompt> {
        let (lexicon, tiles, played) = (self.lexicon.clone(), self.tiles, self.played.clone());
        Some(Prompt {
            lexicon,
            tiles,
            kit: Kit::of(tiles),
            played,
            question: self.task.question()?,
        })
    }

    /// A reply is right if it was when the exercise was set, or if it is now.
    pub(super) fn correct(&self, reply: Option<&Reply>, lexicon: &Lexicon) -> Corrected {
        let solved = |found| self.task.solutions(lexicon, found);
        let judged = |is_right, found| {
            Ok((verdict(is_right), if is_right { solved(found) } else { Explanation::default() }))
        };
        match (reply, &self.task) {
            (None, _) => Ok((Correctness::Wrong, solved(None))),
            (Some(Reply::Word { word }), Task::Anagram { words, .. }) => {
                let (word, letters) =
                    (folded(word)?, tiles_of(words.first().map_or("", String::as_str)));
                letters.require(&tiles_of(&word))?;
                match word.len() == letters.len() {
                    true => judged(words.contains(&word) || lexicon.contains(&word), Some(word)),
                    false => Ok((Correctness::Aside, Explanation::default())),
                }
            }
            (Some(Reply::Word { word }), Task::Benjamins { word: base, words }) => {
                let word =
                    folded(word).map(|word| if word.len() == 3 { word + base } else { word })?;
                judged(
                    words.contains(&word) || word.get(3..) == Some(base) && lexicon.contains(&word),
                    Some(word),
                )
            }
            (Some(Reply::Validity { is_valid: said }), Task::Validity { word, is_valid }) => {
                Ok((verdict(said == is_valid || *said == lexicon.contains(word)), solved(None)))
            }
            (
                Some(Reply::Hooks { front: before, back: after }),
                Task::Hooks { word, front, back },
            ) => {
                let (said, now) = (
                    [tiles_of(&folded(before)?), tiles_of(&folded(after)?)],
                    Hooks::of(word, lexicon),
                );
                judged(
                    [[front, back], [&now.front, &now.back]]
                        .iter()
                        .any(|hooks| hooks.map(|it| tiles_of(it)) == said),
                    None,
                )
            }
            (Some(Reply::Play { tiles }), Task::Board { board, rack, best }) => {
                let accepted = best.words().map(|word| word.folded()).collect();
                let house = &HouseWords { accepted, ..HouseWords::default() };
                let judge = Judge { board, set: self.tiles, dictionary: lexicon, house };
                let play = judge.score(tiles, rack)?;
                let words = judge.bad_words(&play);
                if !words.is_empty() {
                    return Err(Refusal::NotInDictionary { words });
                }
                // If the dictionary has lost the word since, the best that it still allows is enough.
                let top =
                    top_play(board, rack, self.tiles, lexicon.kind()).map_or(0, |top| top.score);
                let (correctness, explanation) =
                    judged(play.score >= best.score.min(top), Some(play.main.folded()))?;
                Ok((correctness, Explanation { play: Some(play), ..explanation }))
            }
            _ => Err(Refusal::NotInThisMode),
        }
    }
}
