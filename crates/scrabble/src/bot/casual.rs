//! Levels 3 and 4 play the best move that they notice among the words that they know.
//!
//! As with people, a word is harder to notice the more tiles it takes and the rarer it is, and a
//! place the more cross words it needs.

use mallette_game::Rng;
use mallette_lexicon::{Frequency, Language, Lexicon};
use rand::RngExt;

use super::{Level, Move, Situation};
use crate::engine::{Found, Generator, Hand, Position};

/// A word this frequent comes to mind as easily as any.
const EVERYDAY: Frequency = Frequency(45);
/// The chance of thinking of a word falls by this factor for each step of frequency below that.
const RARITY: f32 = 0.98;
/// No level below the club player's goes under this, even for want of another play.
const WIDELY_KNOWN: Frequency = Frequency(29);

pub(super) struct Player {
    /// The rarest word that it knows.
    vocabulary: Frequency,
    /// It has learnt every word up to this length.
    short_words: usize,
    /// The chance of noticing a word falls by this factor for each tile past the second.
    per_tile: f32,
    /// The chance of noticing a place, and again for each cross word.
    per_word: f32,
    /// The points that it wants for spending a blank.
    blank_price: i32,
}

impl Player {
    /// The chances are set so that two equals average about 320 points. The club player sees as
    /// well as level 3, and knows more.
    pub fn of(level: Level, language: Language) -> Option<Self> {
        let (vocabulary, short_words, blank_price, french, english) = match level {
            Level::Regular => (WIDELY_KNOWN, 0, 12, (0.82, 0.86), (0.90, 0.94)),
            Level::Club => (Frequency(15), 3, 20, (0.82, 0.86), (0.90, 0.94)),
            _ => return None,
        };
        let (per_tile, per_word) = if language == Language::Fr { french } else { english };
        Some(Self { vocabulary, short_words, per_tile, per_word, blank_price })
    }

    pub fn choose(
        &self,
        situation: &Situation,
        position: &Position,
        lexicon: &Lexicon,
        generator: &mut Generator,
        rng: &mut Rng,
    ) -> Move {
        let hand = Hand::new(&situation.rack, situation.set);
        let keeps_blanks = situation.ending.is_some() && situation.bag > 0;
        let price = if keeps_blanks { self.blank_price } else { 0 };
        let appeal =
            |play: &Found| play.score() - price * (play.used() & hand.blanks()).count_ones() as i32;
        let mut plays = generator.all(position, &hand).to_vec();
        plays.sort_unstable_by_key(|play| (-appeal(play), *play));

        // The least unlikely known play stands in when none is noticed.
        let (turn, mut nearest) = (rng.random(), None);
        for play in &plays {
            let Some(ease) = self.ease(play, position, lexicon, turn) else { continue };
            if ease >= 1.0 {
                return Move::Play(*play);
            } else if nearest.is_none_or(|(best, _)| ease > best) {
                nearest = Some((ease, play));
            }
        }
        let play = nearest.map(|(_, play)| play);
        let play =
            play.or_else(|| plays.iter().find(|play| self.is_last_resort(play, position, lexicon)));
        play.map_or_else(|| situation.give_up(), |play| Move::Play(*play))
    }

    /// At least 1 if it notices the play in this turn; `None` if it does not know all its words.
    /// The dice are per word and per place, so that a word with many places is no easier to find.
    fn ease(&self, play: &Found, position: &Position, lexicon: &Lexicon, turn: u64) -> Option<f32> {
        let (mut known, mut words, mut word_ease) = (true, 0, 0.0);
        position.each_word(play, |word| {
            if !known {
                return;
            }
            let frequency = familiarity(lexicon, word);
            known = frequency >= self.vocabulary || word.len() <= self.short_words;
            if words == 0 {
                let chance = self.per_tile.powi(play.tile_count().saturating_sub(2) as i32)
                    * RARITY.powi(EVERYDAY.0.saturating_sub(frequency.0).into());
                word_ease = chance / roll(turn, word.bytes());
            }
            words += 1;
        });
        let place = play.laid().take(1).map(|laid| laid.square.index() as u8);
        known.then(|| word_ease.min(self.per_word.powi(words) / roll(turn, place)))
    }

    /// Words a little beyond it, and those of the players' own lists, beat losing the turn.
    fn is_last_resort(&self, play: &Found, position: &Position, lexicon: &Lexicon) -> bool {
        let (builtin, mut fair) = (Lexicon::builtin(lexicon.language()), true);
        position.each_word(play, |word| {
            fair &= self.short_words > 0
                || familiarity(lexicon, word) >= WIDELY_KNOWN
                || !builtin.contains(word);
        });
        fair
    }
}

/// Whoever knows a word well also knows its rarer forms, though less readily.
fn familiarity(lexicon: &Lexicon, word: &str) -> Frequency {
    let usage = lexicon.usage(word);
    usage.frequency.max(Frequency(usage.lemma_frequency.0.saturating_sub(15)))
}

/// A number above 0 and up to 1 that depends only on the turn and the subject.
pub(super) fn roll(turn: u64, subject: impl Iterator<Item = u8>) -> f32 {
    let seed =
        subject.fold(turn, |seed, byte| (seed ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    1.0 - mallette_game::seeded(seed).random::<f32>()
}
