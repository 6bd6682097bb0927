//! Why a turn lost points, and the play worth learning from it.

use mallette_game::coach::{Finding, Theme};
use mallette_lexicon::{Frequency, Lexicon};

use super::exercise::{Exercise, Task};
use super::hints::ranked;
use super::review::is_fit;
use super::{Grade, Moment, Review};
use crate::engine::Position;
use crate::{Deed, Scored, View};

pub(super) const MISSED_SCRABBLE: Theme =
    Theme::new("missed_scrabble", "Scrabbles manqués", "Missed bingos");
pub(super) const SHORT_WORD: Theme =
    Theme::new("short_word", "Petits mots chers", "Short, high-value words");
pub(super) const PARALLEL: Theme = Theme::new("parallel_play", "Mots collés", "Parallel plays");
const PREMIUM: Theme = Theme::new("premium_square", "Cases multiplicatrices", "Premium squares");
const BETTER_WORD: Theme = Theme::new("better_word", "Mots plus payants", "Higher-scoring words");
pub(super) const RARE_WORD: Theme = Theme::new("rare_word", "Mots rares", "Rare words");
const LEAVE: Theme = Theme::new("leave", "Lettres gardées", "Tiles kept").without_exercises();
pub(super) const INVALID_WORD: Theme = Theme::new("invalid_word", "Mots refusés", "Invalid words");

pub(super) const THEMES: &[Theme] =
    &[MISSED_SCRABBLE, SHORT_WORD, PARALLEL, PREMIUM, BETTER_WORD, RARE_WORD, LEAVE, INVALID_WORD];

/// A play that gains fewer points than this is no clear improvement.
const MIN_GAIN: i32 = 12;
/// About once in three million words: most adults know such a word.
const FAMILIAR: Frequency = Frequency(25);
/// Words this short are few and pay at every game, so they are worth learning even if rare.
const MAX_SHORT_LENGTH: usize = 3;
/// A longer scrabble is built on the board, and makes a poor anagram.
const MAX_ANAGRAM_LENGTH: usize = 8;
const HIGH_TILE_VALUE: i32 = 8;

fn theme_of(play: &Scored) -> Theme {
    let has_high_tile = play.main.letters.iter().any(|letter| letter.value >= HIGH_TILE_VALUE);
    let has_premium = |multiplier| multiplier > 1;
    if play.is_scrabble() {
        MISSED_SCRABBLE
    } else if has_high_tile && play.main.word.len() <= 4 {
        SHORT_WORD
    } else if play.crossing.len() >= 2 {
        PARALLEL
    } else if has_premium(play.main.multiplier)
        || play.main.letters.iter().any(|letter| has_premium(letter.multiplier))
    {
        PREMIUM
    } else {
        BETTER_WORD
    }
}

pub(super) fn finding(
    view: &View,
    moment: &Moment,
    review: &Review,
    lexicon: &Lexicon,
) -> Option<Finding<Exercise>> {
    review.grade.filter(|grade| matches!(grade, Grade::Fair | Grade::Poor))?;
    let Moment { turn, board, .. } = moment;
    let position = Position::new(board, view.tiles, lexicon.kind());
    let gains = ranked(&position, &review.rack, |play| play.score() >= review.scored + MIN_GAIN);
    let mut gains = gains
        .iter()
        .filter_map(|play| play.scored(board, view.tiles))
        .filter(|play| is_fit(play, lexicon));
    let is_familiar = |play: &Scored| {
        play.words().map(|word| word.folded()).all(|word| {
            word.len() <= MAX_SHORT_LENGTH || lexicon.usage(&word).frequency >= FAMILIAR
        })
    };

    let familiar = gains.clone().find(is_familiar);
    let Some(best) = familiar.clone().or_else(|| gains.next()) else {
        let theme = match turn.deed {
            Deed::Rejected { .. } => INVALID_WORD,
            _ if 2 * (review.reachable - review.scored) < review.loss => LEAVE,
            _ => BETTER_WORD,
        };
        return Some(Finding::new(turn.seat, theme, review.loss.unsigned_abs(), None));
    };
    let cost = (best.score - review.scored).unsigned_abs();
    let (theme, priority) = match turn.deed {
        Deed::Rejected { .. } => (INVALID_WORD, cost),
        _ if familiar.is_some() => (theme_of(&best), cost),
        _ => (RARE_WORD, cost / 5),
    };
    let task = match best.is_scrabble() && best.main.word.len() <= MAX_ANAGRAM_LENGTH {
        true => Some(Task::anagram(&best.main.folded(), view.tiles, lexicon)),
        false => shows_only_fit_words(view, moment, lexicon).then(|| Task::Board {
            board: Box::new(board.clone()),
            rack: review.rack,
            best,
        }),
    };
    let names_unfit_word = turn.play().is_some_and(|play| !is_fit(play, lexicon));
    let exercise = task
        .filter(|_| !names_unfit_word)
        .map(|task| Exercise::of_turn(view, moment, review, task));
    Some(Finding::new(turn.seat, theme, cost, exercise).with_priority(priority))
}

/// Whether the board of that moment is fit to be set before a child.
fn shows_only_fit_words(view: &View, moment: &Moment, lexicon: &Lexicon) -> bool {
    let tops = view.rounds.iter().filter_map(|round| round.top.as_ref());
    let is_laid = |play: &&Scored| {
        play.tiles.tiles().iter().all(|laid| moment.board.get(laid.square) == Some(laid.face))
    };
    let plays = view.turns.iter().filter_map(|turn| turn.play()).chain(tops);
    plays.filter(is_laid).all(|play| is_fit(play, lexicon))
}
