//! Which words are answers, and drawing them without repeats.

use std::cmp::Reverse;
use std::collections::HashMap;

use mallette_game::Rng;
use mallette_lexicon::{Frequency, Lexicon, Usage};
use rand::seq::SliceRandom;

use crate::{Forms, Level, Options, Word};

/// Where each level ends among the commonest words of a length.
const LEVEL_ENDS: [usize; 3] = [300, 650, 1000];

/// The expert's answers come next, as far as this.
const EXPERT_END: usize = 1800;

/// The dictionary, and the answers that the game's players have had before.
#[derive(Clone)]
pub struct Knowledge {
    pub lexicon: Lexicon,
    times_had: HashMap<Word, u32>,
}

impl Knowledge {
    pub fn new(lexicon: Lexicon) -> Self {
        Self { lexicon, times_had: HashMap::new() }
    }

    /// Counts those answers as had once more.
    pub fn having_had(mut self, answers: impl IntoIterator<Item = Word>) -> Self {
        answers.into_iter().for_each(|word| *self.times_had.entry(word).or_default() += 1);
        self
    }

    /// Answers among those had least often; none if the dictionary has no word of that length.
    pub(crate) fn draw(
        &self,
        options: &Options,
        is_expert: bool,
        grids: u8,
        rng: &mut Rng,
    ) -> Vec<Word> {
        let mut pool = match is_expert {
            true => expert_answers(&self.lexicon, options.length, options.forms),
            false => answers(&self.lexicon, options.length, options.level, options.forms),
        };
        pool.shuffle(rng);
        pool.sort_by_key(|word| self.times_had.get(word));
        pool.into_iter().cycle().take(grids.into()).collect()
    }
}

impl Forms {
    /// How common a word is as an answer; `None` if it cannot be one.
    pub(crate) fn commonness(self, usage: &Usage) -> Option<Frequency> {
        match self {
            _ if usage.unkind => None,
            Self::All => Some(usage.frequency),
            // A headword counts for at most ten times its own uses: VACANCE is not as common as
            // its plural.
            Self::Mixed | Self::Base => usage.base_form.then(|| {
                usage.lemma_frequency.min(Frequency(usage.frequency.0.saturating_add(10)))
            }),
        }
    }

    pub(crate) fn allows_try(self, usage: &Usage) -> bool {
        self != Self::Base || usage.base_form
    }
}

/// The answers of a level, in alphabetical order. A short list is shared out in proportion.
pub fn answers(lexicon: &Lexicon, length: u8, level: Level, forms: Forms) -> Vec<Word> {
    let ranked = commonest(lexicon, length, forms, LEVEL_ENDS[2]);
    let end = |level: usize| LEVEL_ENDS[level] * ranked.len() / LEVEL_ENDS[2];
    let range = (level as usize).checked_sub(1).map_or(0, end)..end(level as usize);
    sorted(if range.is_empty() { &ranked } else { &ranked[range] })
}

/// Words rarer than those of any [`Level`]; the hardest, in a list that has no more.
pub fn expert_answers(lexicon: &Lexicon, length: u8, forms: Forms) -> Vec<Word> {
    match commonest(lexicon, length, forms, EXPERT_END).get(LEVEL_ENDS[2]..) {
        Some(rare @ [_, ..]) => sorted(rare),
        _ => answers(lexicon, length, Level::Hard, forms),
    }
}

fn commonest(lexicon: &Lexicon, length: u8, forms: Forms, count: usize) -> Vec<Word> {
    let entries = lexicon.entries("", length.into());
    let mut ranked: Vec<_> = entries
        .iter()
        .filter_map(|entry| {
            Some((forms.commonness(&entry.usage)?, Word::parse(&entry.word)?, entry))
        })
        .collect();
    ranked.sort_by_cached_key(|&(frequency, word, _)| (Reverse(frequency.0), scramble(word)));
    let askable = ranked.into_iter().filter(|(.., entry)| lexicon.is_askable(&entry.word));
    askable.map(|(_, word, _)| word).take(count).collect()
}

fn sorted(words: &[Word]) -> Vec<Word> {
    let mut words = words.to_vec();
    words.sort();
    words
}

/// Orders equally common words without favouring the start of the alphabet (FNV-1a).
fn scramble(word: Word) -> u32 {
    let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    word.bytes().iter().fold(0x811c_9dc5, mix).swap_bytes().wrapping_mul(0x9e37_79b1)
}
