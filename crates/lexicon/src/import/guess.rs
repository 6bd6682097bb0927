//! The language that a list looks like.

use crate::{Language, Lexicon, WordSet};

const SAMPLE: usize = 1000;
/// Fewer words than this tell nothing.
const EVIDENCE: usize = 20;

/// With both lexicons: French, unless a fair sample is clearly English. With one: its language,
/// unless it lacks most of the sample.
pub(super) fn language(words: &WordSet, known: &[Lexicon]) -> Language {
    let ranks = (0..words.len() as u32).step_by(words.len().div_ceil(SAMPLE).max(1));
    let sample: Vec<_> = ranks.filter_map(|rank| words.word(rank)).collect();
    let only = |own: &Lexicon, other: &Lexicon| {
        sample.iter().filter(|word| own.contains(word) && !other.contains(word)).count()
    };
    let lacks_most = |own: &Lexicon| {
        let lacking = sample.iter().filter(|word| !own.contains(word)).count();
        lacking >= EVIDENCE.max(2 * (sample.len() - lacking))
    };
    let of = |language| known.iter().find(|lexicon| lexicon.language() == language);
    let is_english = match (of(Language::Fr), of(Language::En)) {
        (Some(french), Some(english)) => {
            only(english, french) >= EVIDENCE.max(2 * only(french, english))
        }
        (Some(french), None) => lacks_most(french),
        (None, Some(english)) => !lacks_most(english),
        (None, None) => false,
    };
    if is_english { Language::En } else { Language::Fr }
}
