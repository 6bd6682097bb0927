//! Picks the try that should leave the fewest tries to go. It knows the dictionary and how common
//! each word is, never the list of answers.

use mallette_lexicon::{Frequency, Lexicon};

use crate::word::Pattern;
use crate::{Forms, GridView, Row, TRIES, Word};

/// Markings for one choice. It bounds the time without reading a clock, so choices repeat.
const MARKINGS: usize = 250_000;
/// Tries are rated against this many of the likeliest answers.
const LIKELIEST: usize = 250;

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub word: Word,
    /// `None` for a word that is a valid try but never drawn as an answer.
    pub commonness: Option<Frequency>,
    weight: f32,
}

/// The words of one length and first letter, and those that still fit the clues.
#[derive(Clone)]
pub struct Solver {
    tries: Vec<Word>,
    /// The likeliest first.
    pub(crate) candidates: Vec<Candidate>,
}

impl Solver {
    pub fn new(lexicon: &Lexicon, forms: Forms, first_letter: char, length: u8) -> Self {
        let entries = lexicon.entries(&first_letter.to_string(), length.into());
        let mut candidates: Vec<_> = entries
            .iter()
            .filter(|entry| !entry.usage.unkind && forms.allows_try(&entry.usage))
            .filter_map(|entry| {
                let commonness = forms.commonness(&entry.usage);
                let weight = commonness.map_or(1e-4 * weight(entry.usage.frequency), weight);
                Some(Candidate { word: Word::parse(&entry.word)?, commonness, weight })
            })
            .collect();
        candidates.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        Self { tries: candidates.iter().map(|candidate| candidate.word).collect(), candidates }
    }

    /// The solver for a grid, before any of its rows.
    pub(crate) fn opening(lexicon: &Lexicon, forms: Forms, grid: &GridView) -> Self {
        let first_letter = grid.known.first().copied().flatten().unwrap_or('A');
        Self::new(lexicon, forms, first_letter, grid.known.len() as u8)
    }

    /// Keeps the words that agree with a row of that grid, and with the bonus letter after it.
    pub(crate) fn learn(&mut self, row: &Row, grid: &GridView) {
        if let Some(tried) = Word::parse(&row.word).filter(|_| row.fault.is_none()) {
            self.keep(tried, Pattern::of(&row.marks));
        }
        if let Some(column) = row.bonus.map(usize::from) {
            let letter = grid.known.get(column).copied().flatten();
            self.candidates.retain(|c| c.word.as_str().chars().nth(column) == letter);
        }
    }

    fn keep(&mut self, tried: Word, pattern: Pattern) {
        self.candidates.retain(|candidate| candidate.word.pattern(&tried) == pattern);
    }

    /// The tries played against `answer`, which only marks them. They end with it, unless the
    /// dictionary lacks it. `opening` saves choosing the first try again for each answer.
    pub fn play(&self, answer: Word, opening: Option<Word>) -> Vec<Word> {
        let mut solver = self.clone();
        let mut tries = Vec::new();
        let mut next = opening.or_else(|| self.best_try(TRIES));
        while let Some(tried) = next {
            tries.push(tried);
            solver.keep(tried, answer.pattern(&tried));
            let left = TRIES.saturating_sub(tries.len() as u8);
            next = if tried == answer { None } else { solver.best_try(left) };
        }
        tries
    }

    /// `None` when no word of the dictionary fits the clues.
    pub fn best_try(&self, tries_left: u8) -> Option<Word> {
        let likeliest = self.candidates.first()?.word;
        if tries_left <= 1 || self.candidates.len() <= 2 {
            return Some(likeliest);
        }
        let answers = &self.candidates[..self.candidates.len().min(LIKELIEST)];
        let mut rater = Rater::new(answers, tries_left);
        let shortlist = self.shortlist(answers, MARKINGS / answers.len());
        let rated = shortlist.map(|word| (word, rater.tries_after(&word)));
        rated.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(word, _)| word)
    }

    /// The likeliest answers, then the tries whose letters split the answers most evenly.
    fn shortlist(&self, answers: &[Candidate], most: usize) -> impl Iterator<Item = Word> {
        let mut others = self.tries.clone();
        if others.len() > most {
            let total: f32 = answers.iter().map(|answer| answer.weight).sum();
            let mut share = [0.0; FEATURES];
            for answer in answers {
                features(&answer.word).for_each(|n| share[n] += answer.weight / total);
            }
            let split =
                |word: &Word| features(word).map(|n| share[n] * (1.0 - share[n])).sum::<f32>();
            others.sort_by_cached_key(|word| (-1e6 * split(word)) as i32);
        }
        answers.iter().map(|answer| answer.word).chain(others).take(most + answers.len())
    }
}

/// Any word that people know is about as likely an answer as another; rarer ones fade out.
fn weight(frequency: Frequency) -> f32 {
    let zipf = f32::from(frequency.0) / 10.0;
    1e-3 + 1e-3 * zipf + 1.0 / (1.0 + (5.0 * (3.0 - zipf)).exp())
}

const FEATURES: usize = 32 * 11;

/// One number for each letter in its column, and one for each distinct letter after the first.
fn features(word: &Word) -> impl Iterator<Item = usize> {
    let letters = &word.bytes()[1..];
    letters.iter().enumerate().flat_map(move |(column, letter)| {
        let index = usize::from(letter % 32);
        let anywhere = (!letters[..column].contains(letter)).then_some(index);
        anywhere.into_iter().chain([32 * (column + 1) + index])
    })
}

/// The answers that give one pattern.
#[derive(Clone, Copy, Default)]
struct Group {
    weight: f32,
    /// The sum of each weight times its rank, from 0.
    ranked: f32,
    size: u16,
}

struct Rater<'a> {
    answers: &'a [Candidate],
    tries_left: u8,
    groups: Vec<Group>,
    used: Vec<usize>,
}

impl<'a> Rater<'a> {
    fn new(answers: &'a [Candidate], tries_left: u8) -> Self {
        let groups = vec![Group::default(); Pattern::count(answers[0].word.length())];
        Self { answers, tries_left, groups, used: Vec::new() }
    }

    /// The tries expected after this one, times the total weight.
    fn tries_after(&mut self, tried: &Word) -> f32 {
        // Past this rank in its group, an answer cannot be reached by trying each in turn.
        let reach = u16::from(self.tries_left - 1).pow(2);
        let mut risk = 0.0;
        for answer in self.answers.iter().filter(|answer| answer.word != *tried) {
            let pattern = usize::from(answer.word.pattern(tried).0);
            let group = &mut self.groups[pattern];
            if group.size == 0 {
                self.used.push(pattern);
            }
            if group.size >= reach {
                risk += answer.weight;
            }
            group.ranked += answer.weight * f32::from(group.size);
            group.weight += answer.weight;
            group.size += 1;
        }
        // Two equal answers take half a try more than one; larger groups split well, so the cost
        // then grows slowly with the mean rank.
        let cost = |group: Group| {
            let rank = group.ranked / group.weight;
            group.weight * (1.0 + rank / (0.6 + 0.8 * rank) * 0.85 + 0.02 * rank)
        };
        let groups = self.used.drain(..).map(|pattern| std::mem::take(&mut self.groups[pattern]));
        groups.map(cost).sum::<f32>() + if self.tries_left <= 3 { 5.0 * risk } else { 0.0 }
    }
}
