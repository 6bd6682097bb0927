//! The drills that clubs do, made from any word list.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use mallette_game::coach::{Theme, Wish};
use mallette_game::{Rng, seeded};
use mallette_lexicon::{Entry, Hooks, Lexicon};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Vocabulary;
use super::advice::best_known_play;
use super::exercise::{Task, shuffled, tiles_of};
use super::findings::{INVALID_WORD, MISSED_SCRABBLE, PARALLEL, RARE_WORD, SHORT_WORD};
use crate::engine::top_play;
use crate::{Bag, Board, Rack, Tile, TileSet};

const ANAGRAM_7: Theme =
    Theme::new("anagram_7", "Anagrammes de 7 lettres", "Seven-letter anagrams");
const ANAGRAM_8: Theme =
    Theme::new("anagram_8", "Anagrammes de 8 lettres", "Eight-letter anagrams");
const SEVEN_PLUS_ONE: Theme = Theme::new("seven_plus_one", "Sept plus un", "Seven plus one");
const TWO_LETTERS: Theme = Theme::new("two_letters", "Mots de 2 lettres", "Two-letter words");
const THREE_LETTERS: Theme = Theme::new("three_letters", "Mots de 3 lettres", "Three-letter words");
const COSTLY: Theme =
    Theme::new("costly_words", "Petits mots chers", "Short words with costly tiles");
const HOOKS: Theme = Theme::new("hooks", "Rallonges", "Hooks");
const BENJAMINS: Theme = Theme::new("benjamins", "Benjamins", "Three-letter front hooks");
const TOP: Theme = Theme::new("top", "Trouvez le top", "Find the top");
pub(super) const DRILLS: &[Theme] = &[
    TOP,
    ANAGRAM_7,
    ANAGRAM_8,
    SEVEN_PLUS_ONE,
    TWO_LETTERS,
    THREE_LETTERS,
    COSTLY,
    HOOKS,
    BENJAMINS,
];

/// A set grows by this many once it is known.
const SET_STEP: usize = 500;
/// The next exercise is drawn among this many of the first that are new.
const WINDOW: usize = 20;
/// From this rating, anagrams come by the chance of drawing them, and not by how common they are.
const CLUB_RATING: u16 = 1600;
const COSTLY_VALUE: i32 = 8;
const MAX_HOOKS: usize = 5;
/// A word with more, such as AIENT, is only an ending.
const MAX_BENJAMINS: usize = 4;
const MIN_TOP: i32 = 18;

/// The number of ways to draw a word's letters with the rest of a rack of eight, over all the racks.
pub(super) fn chance_of_drawing(word: &str, set: TileSet) -> f64 {
    let choose = |n: usize, k: usize| {
        (0..k).map(|i| n.saturating_sub(i) as f64 / (i + 1) as f64).product::<f64>()
    };
    let (all, letters) = (set.all(), tiles_of(word));
    let ways: f64 = Tile::all()
        .map(|tile| choose(all.count(tile).into(), letters.count(tile).into()))
        .product();
    ways * choose(Rack::SIZE + 1, word.len()) / choose(all.len(), word.len())
}

fn commonest_first(
    lexicon: &Lexicon,
    lengths: impl Iterator<Item = usize>,
) -> impl Iterator<Item = String> {
    let mut entries: Vec<Entry> = lengths.flat_map(|length| lexicon.entries("", length)).collect();
    entries.sort_by_key(|entry| Reverse(entry.usage.frequency));
    entries.into_iter().map(|entry| entry.word)
}

/// The words of each rack of that length, the commonest first. No rack has a word unfit for a child.
fn racks(lexicon: &Lexicon, length: usize) -> Vec<Vec<String>> {
    let (mut places, mut racks) = (BTreeMap::new(), Vec::<Vec<String>>::new());
    for word in commonest_first(lexicon, length..=length) {
        let place = *places.entry(*tiles_of(&word).counts()).or_insert(racks.len());
        racks.resize_with(racks.len().max(place + 1), Vec::new);
        racks[place].push(word);
    }
    racks.retain(|words| !words.iter().any(|word| lexicon.is_unfit(word)));
    racks
}

/// Shuffled racks of that length, each with every word that it makes, in alphabetical order.
pub fn anagram_racks(
    lexicon: &Lexicon,
    length: usize,
    seed: u32,
) -> impl Iterator<Item = (String, Vec<String>)> + use<> {
    let mut racks = racks(lexicon, length);
    racks.shuffle(&mut seeded(seed.into()));
    racks.into_iter().filter_map(move |mut words| {
        words.sort();
        Some((shuffled(&tiles_of(&words[0]), None, &words, seed)?, words))
    })
}

/// The drill that trains a kind of mistake, or the drill of that id.
pub(super) fn drill_for(theme: &str) -> Theme {
    let trains = [
        (MISSED_SCRABBLE, ANAGRAM_7),
        (SHORT_WORD, COSTLY),
        (PARALLEL, TWO_LETTERS),
        (INVALID_WORD, THREE_LETTERS),
        (RARE_WORD, HOOKS),
    ];
    let own = trains.into_iter().chain(DRILLS.iter().map(|drill| (*drill, *drill)));
    own.filter(|(it, _)| it.id == theme).map(|(_, drill)| drill).next().unwrap_or(TOP)
}

pub(super) struct Drill<'a> {
    pub wish: &'a Wish,
    pub set: TileSet,
    pub lexicon: &'a Lexicon,
}

impl Drill<'_> {
    fn anagrams(&self, length: usize) -> impl Iterator<Item = Vec<String>> {
        let mut racks = racks(self.lexicon, length);
        if self.wish.rating >= CLUB_RATING {
            racks.sort_by_cached_key(|words| {
                Reverse(chance_of_drawing(&words[0], self.set).to_bits())
            });
        }
        racks.into_iter().filter(|words| self.lexicon.is_askable(&words[0]))
    }

    /// The letter that leaves a seven-letter word, if there is one.
    fn eighth_letter(&self, word: &str) -> Option<char> {
        word.chars().rev().find(|&letter| {
            let seven = tiles_of(word).minus(&tiles_of(&letter.to_string()));
            crate::rack_words(&seven, 0, self.set, self.lexicon)
                .iter()
                .any(|made| made.word.len() == Rack::SIZE)
        })
    }

    fn hooks(&self, word: String) -> Option<Task> {
        let letters = |make: &dyn Fn(char) -> String| {
            ('A'..='Z').filter(|&it| self.lexicon.contains(&make(it))).collect::<String>()
        };
        let (front, back) =
            (letters(&|hook| format!("{hook}{word}")), letters(&|hook| format!("{word}{hook}")));
        let mut made = front
            .chars()
            .map(|hook| format!("{hook}{word}"))
            .chain(back.chars().map(|hook| format!("{word}{hook}")));
        let teaches = (!front.is_empty() || !["", "S"].contains(&back.as_str()))
            && front.len() + back.len() <= MAX_HOOKS;
        (teaches && !made.any(|word| self.lexicon.is_unfit(&word))).then(|| Task::Hooks {
            word: word.clone(),
            front: front.clone(),
            back: back.clone(),
        })
    }

    /// Every exercise of a drill, in the order in which they are worth learning.
    fn tasks(&self, drill: Theme) -> Box<dyn Iterator<Item = Task> + '_> {
        let words = |lengths| {
            commonest_first(self.lexicon, lengths).filter(|word| self.lexicon.is_askable(word))
        };
        let valid = |word| Task::Validity { word, is_valid: true };
        let is_costly =
            |word: &String| tiles_of(word).tiles().any(|tile| self.set.value(tile) >= COSTLY_VALUE);
        match drill {
            ANAGRAM_7 => {
                Box::new(self.anagrams(7).map(|words| Task::Anagram { words, extra: None }))
            }
            ANAGRAM_8 | SEVEN_PLUS_ONE => {
                Box::new(self.anagrams(8).map(|words| Task::Anagram { words, extra: None }))
            }
            TWO_LETTERS => Box::new(words(2..=2).map(valid)),
            THREE_LETTERS => Box::new(words(3..=3).map(valid)),
            COSTLY => Box::new(words(2..=4).filter(is_costly).map(valid)),
            HOOKS => Box::new(words(3..=5).filter_map(|word| self.hooks(word))),
            BENJAMINS => {
                let mut counts = BTreeMap::<String, usize>::new();
                for long in self.lexicon.entries("", 8) {
                    *counts.entry(long.word[3..].to_owned()).or_default() += 1;
                }
                let has_base = move |long: &String| {
                    counts.remove(&long[3..]).is_some_and(|count| count <= MAX_BENJAMINS)
                        && self.lexicon.contains(&long[3..])
                        && self.lexicon.is_askable(&long[3..])
                };
                Box::new(
                    words(8..=8).filter(has_base).map(|long| Task::Benjamins {
                        word: long[3..].to_owned(),
                        words: vec![long],
                    }),
                )
            }
            _ => Box::new(std::iter::empty()),
        }
    }

    /// The first exercises of a drill, as far as the first step that is not all known.
    fn current_set(&self, drill: Theme) -> Vec<Task> {
        let (mut tasks, mut set) = (self.tasks(drill), Vec::new());
        while set.iter().all(|task: &Task| self.wish.knows(&task.identity(self.set))) {
            let before = set.len();
            set.extend(tasks.by_ref().take(SET_STEP));
            if set.len() == before {
                break;
            }
        }
        set
    }

    pub fn progress(&self) -> Option<(u32, u32)> {
        let drill = Some(drill_for(&self.wish.theme)).filter(|drill| *drill != TOP)?;
        Some(self.wish.progress(self.current_set(drill).iter().map(|task| task.identity(self.set))))
    }

    pub fn next(&self) -> Option<Task> {
        let (drill, rng) = (drill_for(&self.wish.theme), &mut seeded(self.wish.seed.into()));
        if drill == TOP {
            return (0..WINDOW).find_map(|_| self.top(rng));
        }
        let mut set = self.current_set(drill);
        // New ones first, then those that were missed.
        set.sort_by_cached_key(|task| self.wish.history.get(&task.identity(self.set)).copied());
        Some(match set[..set.len().min(WINDOW)].choose(rng)?.clone() {
            Task::Anagram { words, .. } if drill == SEVEN_PLUS_ONE => Task::Anagram {
                extra: self.eighth_letter(&words[0]).or(words[0].chars().last()),
                words,
            },
            Task::Validity { word, .. } if rng.random_bool(0.45) => {
                self.false_word(&word, rng).map_or(
                    Task::Validity { word, is_valid: true },
                    |word| Task::Validity { word, is_valid: false },
                )
            }
            Task::Benjamins { word, mut words } => {
                let others = Hooks::of(&word, self.lexicon).benjamins;
                words.extend(
                    others
                        .into_iter()
                        .filter(|other| *other != words[0] && !self.lexicon.is_unfit(other))
                        .collect::<Vec<_>>(),
                );
                Task::Benjamins { word, words }
            }
            task => task,
        })
    }

    /// A real word with one plain vowel or consonant changed for another.
    fn false_word(&self, word: &str, rng: &mut Rng) -> Option<String> {
        let builtin = Lexicon::builtin(self.lexicon.language());
        let mut tries = std::iter::repeat_with(|| {
            let mut letters = word.as_bytes().to_vec();
            let letter = letters.get_mut(rng.random_range(0..word.len()))?;
            let kind =
                [&b"AEIOU"[..], b"BCDFGLMNPRSTV"].into_iter().find(|kind| kind.contains(letter))?;
            *letter = *kind.choose(rng)?;
            String::from_utf8(letters)
                .ok()
                .filter(|made| !self.lexicon.contains(made) && !builtin.is_unfit(made))
        });
        tries.by_ref().take(WINDOW).flatten().next()
    }

    /// A game of everyday words is played for a few moves, until a rack whose top the player knows.
    fn top(&self, rng: &mut Rng) -> Option<Task> {
        let (set, lexicon) = (self.set, self.lexicon);
        let vocabulary = Vocabulary::new(self.wish.clone(), []);
        let letters: Rack = set.all().tiles().filter(|tile| !tile.is_blank()).collect();
        let (mut bag, mut board, first_asked) =
            (Bag::shuffled(&letters, rng), Board::default(), rng.random_range(2..9));
        for turn in 0.. {
            let rack = Some(bag.refill(Rack::default())).filter(|rack| rack.len() == Rack::SIZE)?;
            let best = best_known_play(&board, &rack, set, lexicon, &vocabulary)?;
            let is_top = || {
                top_play(&board, &rack, set, lexicon.kind())
                    .is_some_and(|top| top.score == best.score)
            };
            if turn >= first_asked && best.score >= MIN_TOP && is_top() {
                return Some(Task::Board { board: Box::new(board), rack, best });
            }
            board.lay(&best.tiles);
            bag = bag.followed_by(rack.minus(&best.tiles.rack()).tiles().collect());
        }
        None
    }
}
