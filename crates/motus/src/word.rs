//! Words, and the marks that a try earns.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const LENGTHS: RangeInclusive<u8> = 5..=10;
const LONGEST: usize = *LENGTHS.end() as usize;

/// From the least to the most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Absent,
    Misplaced,
    Placed,
}

/// Five to ten letters from A to Z.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word {
    /// Padded with zeros.
    letters: [u8; LONGEST],
    length: u8,
}

/// The marks of a whole try, as a number in base 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern(pub u16);

impl Pattern {
    pub fn count(length: u8) -> usize {
        3usize.pow(length.into())
    }

    pub fn of(marks: &[Mark]) -> Self {
        Self(marks.iter().take(LONGEST).fold(0, |pattern, &mark| pattern * 3 + mark as u16))
    }
}

impl Word {
    /// Folds case, accents and ligatures.
    pub fn parse(text: &str) -> Option<Self> {
        let folded = mallette_lexicon::fold(text.trim())?;
        let length = u8::try_from(folded.len()).ok().filter(|n| LENGTHS.contains(n))?;
        let mut letters = [0; LONGEST];
        letters[..folded.len()].copy_from_slice(folded.as_bytes());
        Some(Self { letters, length })
    }

    pub fn length(self) -> u8 {
        self.length
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(self.bytes()).expect("a word is ASCII")
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.letters[..self.length.into()]
    }

    pub fn first_letter(self) -> char {
        self.letters[0].into()
    }

    /// The marks of a try against this answer; `None` if their lengths differ.
    pub fn mark(self, tried: Word) -> Option<Vec<Mark>> {
        (self.length == tried.length).then(|| self.marks(&tried)[..self.length.into()].to_vec())
    }

    pub fn mark_as_text(self, tried: Word) -> Option<String> {
        Some(marks_as_text(tried.as_str(), &self.mark(tried)?))
    }

    pub(crate) fn pattern(&self, tried: &Word) -> Pattern {
        Pattern::of(&self.marks(tried)[..self.length.into()])
    }

    /// Placed letters first, then the others from the left, each letter of the answer once.
    #[inline]
    fn marks(&self, tried: &Word) -> [Mark; LONGEST] {
        let pairs = self.bytes().iter().zip(&tried.letters);
        let mut unmatched = [0u8; 32];
        for (&own, &other) in pairs.clone() {
            unmatched[usize::from(own % 32)] += u8::from(own != other);
        }
        let mut marks = [Mark::Absent; LONGEST];
        for (mark, (&own, &other)) in marks.iter_mut().zip(pairs) {
            // No branch: the solver marks a million tries for each move, and none is predictable.
            let left = &mut unmatched[usize::from(other % 32)];
            let misplaced = u8::from((own != other) & (*left > 0));
            *left -= misplaced;
            let rank = 2 * u8::from(own == other) + misplaced;
            *mark = [Mark::Absent, Mark::Misplaced, Mark::Placed][usize::from(rank)];
        }
        marks
    }
}

/// Placed letters in upper case, misplaced ones in lower case, absent ones as dashes.
pub fn marks_as_text(tried: &str, marks: &[Mark]) -> String {
    let shown = |(letter, mark): (char, &Mark)| match mark {
        Mark::Placed => letter,
        Mark::Misplaced => letter.to_ascii_lowercase(),
        Mark::Absent => '-',
    };
    tried.chars().zip(marks).map(shown).collect()
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.to_string()
    }
}

impl TryFrom<String> for Word {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a Motus word has 5 to 10 letters")
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    fn marked(answer: &str, tried: &str) -> String {
        Word::parse(answer).unwrap().mark_as_text(Word::parse(tried).unwrap()).unwrap()
    }

    #[test]
    fn placed_letters_are_matched_first_and_each_letter_of_the_answer_once() {
        assert_eq!(marked("CARTON", "CANARD"), "CAn-r-");
        assert_eq!(marked("élève", "Épées"), "E-Ee-");
        assert_eq!(marked("SOLEIL", "SEVERE"), "S--E--");
    }

    #[test]
    fn marks_agree_with_crossing_letters_out_on_words_full_of_repeats() {
        let rng = &mut mallette_game::seeded(0);
        for _ in 0..20_000 {
            let length = rng.random_range(LENGTHS);
            let mut draw = || (0..length).map(|_| rng.random_range('W'..='Z')).collect::<Vec<_>>();
            let (answer, tried) = (draw(), draw());
            let misses = (0..answer.len()).filter(|&n| answer[n] != tried[n]);
            let mut left: Vec<char> = misses.clone().map(|n| answer[n]).collect();
            let mut expected = tried.clone();
            for n in misses {
                let found = left.iter().position(|&letter| letter == tried[n]);
                expected[n] = found.map_or('-', |at| left.remove(at).to_ascii_lowercase());
            }
            let [answer, tried, expected] = [answer, tried, expected].map(String::from_iter);
            assert_eq!(marked(&answer, &tried), expected, "{answer} {tried}");
        }
    }
}
