//! Three opponents: a beginner who slips, a steady player, and the solver.

use mallette_game::Rng;
use mallette_lexicon::Lexicon;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::{Action, GridView, Solver, View, Word};

/// How a bot below the top level plays.
struct Habits {
    /// It knows the commonest words for a first letter and a length, down to this rank, and the
    /// others only when it has racked its brains.
    vocabulary: usize,
    /// Chances in a hundred, for each try.
    forgets_a_row: u32,
    finds_a_rare_word: u32,
    misspells: u32,
}

const BEGINNER: Habits =
    Habits { vocabulary: 40, forgets_a_row: 60, finds_a_rare_word: 30, misspells: 15 };
const STEADY: Habits =
    Habits { vocabulary: 150, forgets_a_row: 25, finds_a_rare_word: 70, misspells: 5 };

pub(crate) fn choose(view: &View, level: u8, lexicon: &Lexicon, rng: &mut Rng) -> Action {
    let grid = &view.grid;
    if grid.answer.is_some() {
        return Action::Ready;
    }
    let opening = Solver::opening(lexicon, view.forms, grid);
    let word = match level {
        ..=1 => BEGINNER.recall(&opening, view, rng),
        2 => STEADY.recall(&opening, view, rng),
        _ => informed(&opening, grid, None).best_try(grid.tries_left()).map(String::from),
    };
    // No word fits when the answer was fixed outside the dictionary.
    let any = || untried(&opening, grid).next().map(String::from);
    let blank = || view.duel.then(|| grid.known.iter().flatten().collect());
    word.or_else(any).or_else(blank).map_or(Action::Resign, |word| Action::Try { word })
}

/// The solver after every row but the forgotten one.
fn informed(opening: &Solver, grid: &GridView, forgotten: Option<usize>) -> Solver {
    let mut solver = opening.clone();
    let rows = grid.rows.iter().enumerate().filter(|&(n, _)| Some(n) != forgotten);
    rows.for_each(|(_, row)| solver.learn(row, grid));
    solver
}

fn untried(solver: &Solver, grid: &GridView) -> impl Iterator<Item = Word> {
    let words = solver.candidates.iter().map(|candidate| candidate.word);
    words.filter(|word| grid.rows.iter().all(|row| row.word != word.as_str()))
}

impl Habits {
    fn recall(&self, opening: &Solver, view: &View, rng: &mut Rng) -> Option<String> {
        let grid = &view.grid;
        let forgets = !grid.rows.is_empty() && rng.random_ratio(self.forgets_a_row, 100);
        let forgotten = forgets.then(|| rng.random_range(0..grid.rows.len() as u32) as usize);
        let known: Vec<_> = untried(opening, grid).take(self.vocabulary).collect();
        let fitting: Vec<_> = untried(&informed(opening, grid, forgotten), grid).collect();
        let familiar: Vec<_> = known.iter().filter(|word| fitting.contains(word)).collect();

        let word = match (familiar.choose(rng), fitting.first()) {
            (Some(word), _) => *word,
            (None, Some(rare)) if rng.random_ratio(self.finds_a_rare_word, 100) => rare,
            (None, _) => known.iter().max_by_key(|word| letters_in_place(word, grid))?,
        };
        let mut letters: Vec<char> = word.as_str().chars().collect();
        // Alone, a slip would only be refused.
        if view.duel && rng.random_ratio(self.misspells, 100) {
            let at = usize::from(rng.random_range(1..word.length() - 1));
            letters.swap(at, at + 1);
        }
        Some(letters.into_iter().collect())
    }
}

fn letters_in_place(word: &Word, grid: &GridView) -> usize {
    word.as_str()
        .chars()
        .zip(&grid.known)
        .filter(|(letter, known)| **known == Some(*letter))
        .count()
}
