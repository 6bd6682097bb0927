//! The tries that a grid wasted, and the clue that each one overlooked.

use mallette_game::coach::{Finding, Theme};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::exercise::Exercise;
use crate::{Fault, GridView, Mark, Row, TryReview, View, Word};

const PLACED: Theme = Theme::new("placed_letter", "Lettres placées oubliées", "Placed letters");
const MISPLACED: Theme = Theme::new("misplaced_letter", "Lettres à déplacer", "Letters to move");
const ABSENT: Theme = Theme::new("absent_letter", "Lettres déjà exclues", "Letters ruled out");
const INVALID: Theme = Theme::new("invalid_try", "Essais refusés", "Invalid tries");
const TIME_UP: Theme = Theme::new("time_up", "Temps écoulé", "Out of time");

pub(crate) const THEMES: &[Theme] = &[PLACED, MISPLACED, ABSENT, INVALID, TIME_UP];

/// With more words still possible, the clues do not point to an answer.
const MAX_POSSIBLE: u32 = 12;

/// A clue that a word contradicts. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Clue {
    Placed {
        letter: char,
        column: u8,
    },
    NotThere {
        letter: char,
        column: u8,
    },
    /// The answer has that letter at least that many times.
    AtLeast {
        letter: char,
        times: u8,
    },
    AtMost {
        letter: char,
        times: u8,
    },
}

/// The plainest clue of these rows that rules `word` out; `None` if it could be the answer.
pub(crate) fn broken_clue(word: &str, rows: &[Row], answer: Word) -> Option<Clue> {
    let letter_at = |word: &str, column: u8| word.chars().nth(column.into());
    let count = |letter| word.matches(letter).count() as u8;
    let mut broken = Vec::new();
    for row in rows {
        let offered = row.bonus.and_then(|at| Some((at, letter_at(answer.as_str(), at)?)));
        if let Some((column, letter)) = offered
            && letter_at(word, column) != Some(letter)
        {
            broken.push(Clue::Placed { letter, column });
        }
        let marked = || row.word.chars().zip(&row.marks);
        for (column, (letter, mark)) in (0..).zip(marked()) {
            let is_there = letter_at(word, column) == Some(letter);
            let same = || marked().filter(|(other, _)| *other == letter);
            let times = same().filter(|(_, mark)| **mark != Mark::Absent).count() as u8;
            broken.extend(match mark {
                Mark::Placed if !is_there => Some(Clue::Placed { letter, column }),
                Mark::Absent if count(letter) > times => Some(Clue::AtMost { letter, times }),
                Mark::Absent | Mark::Misplaced if is_there => {
                    Some(Clue::NotThere { letter, column })
                }
                _ if count(letter) < times => Some(Clue::AtLeast { letter, times }),
                _ => None,
            });
        }
    }
    broken.into_iter().min_by_key(|clue| match clue {
        Clue::Placed { .. } => 0,
        Clue::AtLeast { .. } | Clue::NotThere { .. } => 1,
        Clue::AtMost { .. } => 2,
    })
}

/// Why a try was wasted, if it was. A word that cannot be the answer is a fair probe as long as
/// several words are left, a try remains, and it rules out at least two thirds of them.
pub(crate) fn waste(grid: &GridView, index: usize, review: &TryReview) -> Option<Theme> {
    let (row, answer) = (grid.rows.get(index)?, Word::parse(grid.answer.as_ref()?)?);
    if let Some(fault) = row.fault {
        return Some(if fault == Fault::TimeUp { TIME_UP } else { INVALID });
    }
    let clue = broken_clue(&row.word, &grid.rows[..index], answer)?;
    let is_probe = index + 1 < grid.height.into() && 3 * review.left <= review.possible;
    (!is_probe).then_some(match clue {
        Clue::Placed { .. } => PLACED,
        Clue::AtLeast { .. } | Clue::NotThere { .. } => MISPLACED,
        Clue::AtMost { .. } => ABSENT,
    })
}

pub(crate) fn findings(
    view: &View,
    grid: &GridView,
    tries: &[TryReview],
) -> Vec<Finding<Exercise>> {
    let finding = |(index, review): (usize, &TryReview)| {
        let theme = waste(grid, index, review)?;
        let is_clear = index > 0 && review.possible <= MAX_POSSIBLE;
        let exercise = is_clear.then(|| Exercise::before(view, grid, index)).flatten();
        // The fewer the words left, the plainer the lesson; then, the fewer the rows to read.
        let priority = (10 * MAX_POSSIBLE + 10).saturating_sub(10 * review.possible + index as u32);
        Some(Finding::new(grid.rows[index].seat, theme, 1, exercise).with_priority(priority))
    };
    tries.iter().enumerate().filter_map(finding).collect()
}

#[cfg(test)]
mod tests {
    use mallette_game::{Seat, seeded};
    use rand::RngExt;

    use super::*;

    #[test]
    fn a_word_breaks_no_clue_exactly_when_it_would_earn_the_same_marks() {
        let rng = &mut seeded(0);
        for _ in 0..20_000 {
            let mut draw = || {
                let letters: String = (0..5).map(|_| rng.random_range('X'..='Z')).collect();
                Word::parse(&letters).unwrap()
            };
            let (answer, tried, word) = (draw(), draw(), draw());
            let marks = answer.mark(tried).unwrap();
            let fits = word.mark(tried).unwrap() == marks;
            let row = Row { seat: Seat(0), word: tried.into(), marks, fault: None, bonus: None };
            let clue = broken_clue(word.as_str(), &[row], answer);
            assert_eq!(clue.is_none(), fits, "{answer} {tried} {word}");
        }
    }
}
