//! Tells a one-word heading, such as "Mots", or a total from the words of a list.

use super::as_word;
use super::entry::Style;
use super::table::SampleRow;
use crate::{Lexicon, fold};

/// What a list or its columns are usually called.
const HEADINGS: &str = "ANGLAIS CATEGORIE CATEGORY CLASS CLASSE COMMENT COMMENTAIRE COUNT \
    DEFINITION DICTIONARY DICTIONNAIRE ENGLISH ENTREE ENTRY FORME FRANCAIS FRENCH FREQ FREQUENCE \
    FREQUENCY GENRE GRAPHIE ID INDEX LEMMA LEMME LENGTH LEXICON LEXIQUE LIST LISTE LONGUEUR \
    MEANING MOT MOTS NAME NATURE NOM NUMERO ORTHO POINTS POS RANG RANK SCORE SCRABBLE SENS TERM \
    TERME TITLE TITRE TRADUCTION TRANSLATION TYPE VOCABULAIRE VOCABULARY WORD WORDS";
const TOTALS: &str = "AVERAGE COUNT MEAN MOYENNE NOMBRE SOMME SUBTOTAL SUM TOTAL TOTAUX";
/// How many words below the first are compared with it, and the fewest that show a habit.
const SAMPLE: usize = 30;
const HABIT: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Lower,
    Upper,
    Mixed,
}

/// How an entry is written, to compare it with its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Look {
    case: Case,
    has_number: bool,
}

impl Look {
    pub fn of(word: &str, row: &str) -> Self {
        Self { case: case(word), has_number: row.contains(|c: char| c.is_ascii_digit()) }
    }
}

/// Whether a row such as `Total;19` sums up the list, where `total;19` may be one of its words.
pub(super) fn is_total(word: &str, look: Look, previous: Look, after: &str) -> bool {
    let is_last = || look.case != Case::Lower && !after.contains(char::is_alphanumeric);
    look.has_number
        && (look.case != previous.case || !previous.has_number || is_last())
        && is_named(word, TOTALS)
}

/// The row of the first entry that reads as a word, if it stands apart from the words below it:
/// in one way if it is named like a heading or is no known word, and else in two.
pub(super) fn find(
    rows: &[SampleRow],
    column: usize,
    style: Style,
    known: &[Lexicon],
) -> Option<usize> {
    let mut words = rows.iter().enumerate().filter_map(|(at, row)| {
        let entry = style.word_in(row.cell(column));
        let is_bare = !row.is_wide() && entry == row.cell(column);
        Some((at, case(entry), is_bare, as_word(entry).ok()?))
    });
    let (at, own_case, is_bare, word) = words.next()?;
    let below: Vec<_> = words.take(SAMPLE).filter(|it| !is_named(&it.3, TOTALS)).collect();
    let (next_at, next_case, _, next_word) = below.first()?;

    let has_own_case =
        own_case != *next_case && below.len() > 1 && below.iter().all(|it| it.1 == *next_case);
    let has_own_shape = below.iter().all(|it| it.2 != is_bare);
    let is_title = if is_heading(&word) {
        let is_in_order = below.len() >= HABIT && below.is_sorted_by_key(|it| &it.3);
        let is_set_off = rows[at].is_set_off && below.len() > 1 && !rows[*next_at].is_set_off;
        has_own_case || is_set_off || has_own_shape || (is_in_order && word > *next_word)
    } else {
        let is_known = || known.iter().any(|lexicon| lexicon.contains(&word));
        has_own_case && (has_own_shape || !is_known())
    };
    is_title.then_some(at)
}

pub(super) fn is_heading(text: &str) -> bool {
    is_named(text, HEADINGS)
}

/// Whether the text is one of these names, which spaces separate.
pub(super) fn is_named(text: &str, names: &str) -> bool {
    fold(text).is_some_and(|word| names.split(' ').any(|name| name == word))
}

fn case(word: &str) -> Case {
    match (word.contains(char::is_lowercase), word.contains(char::is_uppercase)) {
        (true, true) => Case::Mixed,
        (true, false) => Case::Lower,
        (false, _) => Case::Upper,
    }
}
