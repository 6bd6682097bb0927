//! Levels 1 and 2 play like a child and a casual adult: a real word of a few tiles, in a plain
//! place, with some regard for its points. They know a word by its own form, not by its verb.

use mallette_game::Rng;
use mallette_lexicon::{Frequency, Language, Lexicon};
use rand::RngExt;

use super::casual::roll;
use super::{Level, Move, Situation};
use crate::engine::{Found, Generator, Hand, Position};
use crate::{Rack, Tile};

/// How inviting a play of that many tiles is, from one.
const BY_TILES: [f32; 7] = [-4.0, 0.0, 0.9, 0.9, 0.3, -1.0, -2.5];
/// It is glad to be rid of costly tiles: what each of their points adds to a play's appeal.
const PER_BURDEN: f32 = 0.4;
/// With no other way to get rid of its tiles, it digs up words as rare as this.
const LAST_RESORT: Frequency = Frequency(22);
/// Stands for the words of the players' own list, which have no frequency.
const OWN_WORDS: Frequency = Frequency(u8::MAX);
/// It digs those words up sooner to be rid of a tile worth this much.
const DREADED_VALUE: i32 = 10;
/// While there are tiles to draw, it keeps a blank for a play of this many points.
const BLANK_WORTH: i32 = 14;
/// It would rather exchange than lay one tile for fewer points than this.
const SINGLE_TILE_WORTH: i32 = 9;

pub(super) struct Beginner {
    /// The rarest form that it knows.
    vocabulary: Frequency,
    /// What a point adds to the appeal of a play, and what a cross word takes from it.
    per_point: f32,
    per_cross_word: f32,
}

impl Beginner {
    /// `per_point` is set so that two equals average about 170 and 250 points.
    pub fn of(level: Level, language: Language) -> Option<Self> {
        let (vocabulary, per_cross_word, french, english) = match level {
            Level::Novice => (Frequency(37), 2.0, -0.13, -0.14),
            Level::Amateur => (Frequency(33), 1.2, 0.09, 0.25),
            _ => return None,
        };
        let per_point = if language == Language::Fr { french } else { english };
        Some(Self { vocabulary, per_point, per_cross_word })
    }

    pub fn choose(
        &self,
        situation: &Situation,
        position: &Position,
        lexicon: &Lexicon,
        rng: &mut Rng,
    ) -> Move {
        let hand = Hand::new(&situation.rack, situation.set);
        let keeps_blanks = situation.ending.is_some() && situation.bag > 0;
        let wastes_blank = |play: &Found| {
            keeps_blanks && play.used() & hand.blanks() != 0 && play.score() < BLANK_WORTH
        };
        let mut plays = Generator::default().all(position, &hand).to_vec();
        plays.retain(|play| !wastes_blank(play));
        plays.sort_unstable();
        let turn = rng.random();
        let favourite = |rarest: Frequency| {
            let appeal =
                |play: &Found| Some((self.appeal(play, position, lexicon, rarest, turn)?, *play));
            plays.iter().filter_map(appeal).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, play)| play)
        };
        let is_paltry = |play: &Found| play.tile_count() == 1 && play.score() < SINGLE_TILE_WORTH;
        match favourite(self.vocabulary).or_else(|| favourite(OWN_WORDS)) {
            Some(play) if !is_paltry(&play) || !situation.may_exchange() => Move::Play(play),
            _ if situation.may_exchange() => {
                awkward_tiles(situation).map_or_else(|| situation.give_up(), Move::Exchange)
            }
            _ => favourite(LAST_RESORT).map_or_else(|| situation.give_up(), Move::Play),
        }
    }

    /// `None` if one of its words is too rare. The dice are per word and per place, so that a word
    /// with many places is no likelier.
    fn appeal(
        &self,
        play: &Found,
        position: &Position,
        lexicon: &Lexicon,
        rarest: Frequency,
        turn: u64,
    ) -> Option<f32> {
        let builtin = Lexicon::builtin(lexicon.language());
        let luck = |roll: f32| -(-roll.min(0.9999).ln()).ln();
        let is_dreaded = |tile: Tile| {
            position.set().value(tile) >= DREADED_VALUE && matches!(tile.to_char(), 'K' | 'W')
        };
        let sheds_dreaded = play.rack().tiles().any(is_dreaded);
        let (mut is_known, mut words, mut appeal) = (true, 0, 0.0);
        position.each_word(play, |word| {
            if !is_known {
                return;
            }
            let frequency = lexicon.usage(word).frequency;
            // When stuck, it reads the list of two-letter words.
            is_known = match rarest {
                OWN_WORDS => !builtin.contains(word),
                _ if rarest == LAST_RESORT || sheds_dreaded => {
                    frequency >= LAST_RESORT || word.len() == 2
                }
                _ => frequency >= rarest,
            };
            appeal += match words {
                0 => luck(roll(turn, word.bytes())) + 0.05 * f32::from(frequency.0.min(50)),
                _ => -self.per_cross_word,
            };
            words += 1;
        });
        let place = play.laid().take(1).map(|laid| laid.square.index() as u8);
        let shape = BY_TILES[(play.tile_count()).clamp(1, 7) - 1];
        let burden = play.rack().value(position.set()) - play.tile_count() as i32;
        let points = self.per_point * play.score() as f32 + PER_BURDEN * burden as f32;
        is_known.then(|| appeal + shape + points + 0.5 * luck(roll(turn, place)))
    }
}

/// The costly tiles and the second of a kind, which is what a beginner throws back.
fn awkward_tiles(situation: &Situation) -> Option<Rack> {
    let mut kept = Vec::new();
    let is_awkward = |tile: &Tile| {
        let is_awkward =
            *tile != Tile::BLANK && (situation.set.value(*tile) > 2 || kept.contains(tile));
        kept.push(*tile);
        is_awkward
    };
    Some(situation.rack.tiles().filter(is_awkward).collect::<Rack>())
        .filter(|tiles| tiles.len() > 1)
}
