//! A game as one player can learn from it: each turn beside the best that their own words allowed.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mallette_game::Seat;
use mallette_lexicon::Lexicon;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::drills::chance_of_drawing;
use super::exercise::Exercise;
use super::hints::ranked;
use super::reasons::{Reason, Scene};
use super::review::Rater;
use super::{Grade, Moment, Rated, Review, Vocabulary, outline, review};
use crate::engine::{Found, Position};
use crate::{Board, Deed, Rack, Scored, TileSet, View};

const MAX_WORDS_TO_LEARN: usize = 3;
/// A word that would have gained fewer points is not worth learning from this game.
const MIN_GAIN: i32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameAdvice {
    /// One for each line of the outline; none for another seat's, or where there was no choice.
    pub turns: Vec<Option<TurnAdvice>>,
    pub words: Vec<WordToLearn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct TurnAdvice {
    /// The best move that makes only words they know; none if the move played was as good.
    pub best: Option<Rated>,
    pub grade: Grade,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WordToLearn {
    pub word: String,

    pub exercise: Exercise,
}

/// The plays that the vocabulary allows, in the order of `plays`.
fn known<'a>(
    plays: &'a [Found],
    board: &'a Board,
    set: TileSet,
    lexicon: &'a Lexicon,
    vocabulary: &'a Vocabulary,
) -> impl Iterator<Item = Scored> + 'a {
    plays
        .iter()
        .filter_map(move |play| play.scored(board, set))
        .filter(move |play| vocabulary.allows(play, set, lexicon))
}

/// The highest score among the words that the player knows.
pub fn best_known_play(
    board: &Board,
    rack: &Rack,
    set: TileSet,
    lexicon: &Lexicon,
    vocabulary: &Vocabulary,
) -> Option<Scored> {
    let plays = ranked(&Position::new(board, set, lexicon.kind()), rack, |_| true);
    known(&plays, board, set, lexicon, vocabulary).next()
}

fn advise_turn(
    view: &View,
    moments: &[Moment],
    review: &Review,
    lexicon: &Lexicon,
    vocabulary: &Vocabulary,
) -> Option<TurnAdvice> {
    let (board, set) = (&moments[0].board, view.tiles);
    let (played, rater) =
        (review.played.as_ref().filter(|_| !review.partial)?, Rater::new(view, board, review.rack));
    let mut plays = ranked(&Position::new(board, set, lexicon.kind()), &review.rack, |_| true);
    let own_word = moments[0].turn.play().map(|play| play.main.folded());
    let mut by_score = plays
        .iter()
        .take_while(|play| play.score() > played.score)
        .filter_map(|play| play.scored(board, set));
    let elsewhere = by_score.find(|play| {
        let is_known =
            |word: &String| vocabulary.knows(word, set, lexicon) && !lexicon.is_unfit(word);
        Some(play.main.folded()) == own_word
            && play.crossing.iter().all(|word| is_known(&word.folded()))
    });
    plays.sort_by_cached_key(|play| {
        Reverse(play.score() + rater.kept_value(&play.rack()).unwrap_or(0))
    });
    let best_play = known(&plays, board, set, lexicon, vocabulary).next().map(|play| {
        let (score, spent) = (play.score, play.tiles.rack());
        rater.rate(Deed::Played { play }, score, spent)
    });
    let exchange = review.best.iter().find(|rated| matches!(rated.deed, Deed::Exchanged { .. }));
    // An exchange is advised only where it is clearly the better move.
    let is_clear =
        |it: &&Rated| best_play.as_ref().is_none_or(|play| it.worth() >= play.worth() + MIN_GAIN);
    let best = exchange
        .filter(is_clear)
        .cloned()
        .or(best_play)
        .filter(|best| best.worth() > played.worth());
    let grade = Grade::of_loss(best.as_ref().map_or(0, |best| best.worth() - played.worth()));
    let next = moments
        .get(1)
        .filter(|next| view.mode.ending().is_some() && next.turn.seat != moments[0].turn.seat);
    let scene = Scene {
        board,
        set,
        played,
        best: best.as_ref(),
        grade,
        elsewhere,
        reply: next.and_then(|next| next.turn.play()),
        bag: rater.situation.bag,
    };
    Some(TurnAdvice { reason: scene.reason(), best, grade })
}

/// Advice on each turn of one seat of a finished game, and the few words most worth learning.
pub fn advise(
    view: &View,
    seat: Seat,
    dictionary: &Lexicon,
    vocabulary: &Vocabulary,
) -> GameAdvice {
    let (lexicon, moments) = (view.lexicon(dictionary), outline(view));
    let (mut turns, mut missed) = (Vec::new(), BTreeSet::new());
    for (line, moment) in moments.iter().enumerate() {
        let review = (moment.turn.seat == seat).then(|| review(view, moment, &lexicon)).flatten();
        let advice = review
            .as_ref()
            .and_then(|review| advise_turn(view, &moments[line..], review, &lexicon, vocabulary));
        if let Some((review, advice)) = review.as_ref().zip(advice.as_ref()) {
            let within_reach =
                advice.best.as_ref().map_or(review.scored, |best| best.score.max(review.scored));
            let plays = review.best.iter().filter_map(|rated| match &rated.deed {
                Deed::Played { play } => Some(play),
                _ => None,
            });
            let better =
                plays.chain(&review.top).filter(|play| play.score >= within_reach + MIN_GAIN);
            missed.extend(better.flat_map(Scored::words).map(|word| word.folded()));
        }
        turns.push(advice);
    }
    let is_new =
        |word: &String| !vocabulary.knows(word, view.tiles, &lexicon) && lexicon.is_askable(word);
    let mut words: Vec<_> = missed.into_iter().filter(is_new).collect();
    words.sort_by(|a, b| {
        chance_of_drawing(b, view.tiles).total_cmp(&chance_of_drawing(a, view.tiles))
    });
    let to_learn = |word: String| WordToLearn {
        exercise: Exercise::to_learn(&word, &view.lexicon, view.tiles, &lexicon),
        word,
    };
    GameAdvice { turns, words: words.into_iter().take(MAX_WORDS_TO_LEARN).map(to_learn).collect() }
}
