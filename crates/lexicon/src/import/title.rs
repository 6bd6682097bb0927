//! Tells a one-word heading, such as "Mots", from the first word of a list.

use super::{Row, as_word};
use crate::{Language, Lexicon, fold};

/// What a list or its columns are usually called.
const HEADINGS: &str = "COUNT DEFINITION DICTIONARY DICTIONNAIRE ENTREE ENTRY FORME FREQUENCE \
    FREQUENCY LEMMA LEMME LEXICON LEXIQUE LIST LISTE MEANING MOT MOTS NAME \
    ORTHO POINTS SCORE SCRABBLE SENS TERM TERME TITLE TITRE VOCABULAIRE \
    VOCABULARY WORD WORDS";
/// How many words below the first are compared with it, and the fewest that show a habit.
const SAMPLE: usize = 30;
const HABIT: usize = 8;

#[derive(PartialEq)]
enum Case {
    Lower,
    Upper,
    Mixed,
}

/// The number and the entry of the last line of a list's heading, if it has one made of letters.
pub(super) fn find(text: &str) -> Option<(usize, &str)> {
    header_row(text).or_else(|| lone_title(text))
}

/// A row such as `mot;définition`, at the top or just under a title.
fn header_row(text: &str) -> Option<(usize, &str)> {
    let rows = text.lines().map(Row::of).enumerate();
    let mut top = rows.filter(|(_, row)| as_word(row.entry).is_ok()).take(2);
    let header = top.find(|(_, row)| is_heading(row.entry) && is_heading(Row::of(row.rest).entry));
    header.map(|(number, row)| (number, row.entry))
}

/// The first entry that reads as a word, if it is named like a heading (or is no known word) and
/// also stands apart from the words below it.
fn lone_title(text: &str) -> Option<(usize, &str)> {
    let rows = text.lines().map(Row::of).enumerate();
    let mut words = rows.filter_map(|(number, row)| Some((number, row, as_word(row.entry).ok()?)));
    let (number, first, word) = words.next()?;
    let below: Vec<_> = words.take(SAMPLE).collect();
    let (next_number, next, next_word) = below.first()?;
    let all = |test: &dyn Fn(&Row) -> bool| below.iter().all(|(_, row, _)| test(row));

    let is_known = Language::ALL.into_iter().any(|it| Lexicon::builtin(it).contains(&word));
    let has_digit = |row: &Row| row.rest.contains(|c: char| c.is_ascii_digit());
    let is_in_order = below.len() >= HABIT && below.is_sorted_by_key(|(_, _, word)| word);
    let under = text.lines().nth(number + 1).unwrap_or_default();

    let has_own_case = case(first.entry) != case(next.entry)
        && below.len() > 1
        && all(&|row| case(row.entry) == case(next.entry));
    let names_columns = !first.rest.is_empty()
        && (is_heading(Row::of(first.rest).entry) || (!has_digit(&first) && all(&has_digit)));
    let is_set_off = !under.contains(char::is_alphanumeric)
        && below.get(1).is_some_and(|(after, ..)| *after == next_number + 1);
    let has_own_shape = first.rest.is_empty() != next.rest.is_empty()
        && all(&|row| row.rest.is_empty() == next.rest.is_empty());

    let is_title = match (is_heading(first.entry), is_known) {
        (true, _) => {
            let breaks_order = is_in_order && word > *next_word;
            has_own_case || names_columns || is_set_off || has_own_shape || breaks_order
        }
        (false, false) => has_own_case || names_columns,
        (false, true) => names_columns && below.len() >= HABIT && all(&has_digit),
    };
    is_title.then_some((number, first.entry))
}

fn is_heading(text: &str) -> bool {
    fold(text).is_some_and(|word| HEADINGS.split(' ').any(|heading| heading == word))
}

fn case(word: &str) -> Case {
    match (word.contains(char::is_lowercase), word.contains(char::is_uppercase)) {
        (true, true) => Case::Mixed,
        (true, false) => Case::Lower,
        (false, _) => Case::Upper,
    }
}
