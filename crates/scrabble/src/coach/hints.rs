use std::collections::HashSet;

use mallette_lexicon::{Lexicon, fold};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Advice;
use crate::engine::{Found, Generator, Hand, Position};
use crate::{Rack, Refusal, Scored, TileSet, View, rack_words};

const MAX_WORDS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WordValue {
    pub word: String,
    pub value: i32,
}

pub(super) fn words_of(rack: &Rack, set: TileSet, lexicon: &Lexicon) -> Advice {
    let mut words = rack_words(rack, 0, set, lexicon.kind());
    words.retain(|found| found.word.len() > 1);
    let more = words.len().saturating_sub(MAX_WORDS) as u32;
    let words = words.into_iter().take(MAX_WORDS);
    Advice::RackWords {
        words: words.map(|w| WordValue { word: w.word, value: w.value }).collect(),
        more,
    }
}

/// Each place once, with its blanks where they cost least.
pub(super) fn places(
    view: &View,
    rack: &Rack,
    text: &str,
    lexicon: &Lexicon,
) -> Result<Vec<Scored>, Refusal> {
    let word = fold(text.trim()).filter(|word| (2..=crate::SIDE.into()).contains(&word.len()));
    let word = word.ok_or_else(|| Refusal::not_a_word(text))?;
    if !lexicon.contains(&word) {
        return Err(Refusal::NotInDictionary { words: vec![word] });
    }
    // The player named this word; the coach adds no unkind one across it.
    let position = Position::new(&view.board, view.tiles, lexicon);
    let spells_it = |play: &Found| {
        let (mut first, mut spelt, mut kind) = (true, false, true);
        position.each_word(play, |made| {
            spelt |= made == word && (first || play.tile_count() == 1);
            kind &= made == word || !spelt || !lexicon.is_unkind(made);
            first = false;
        });
        spelt && kind
    };
    let plays = ranked(&position, rack, spells_it);
    let mut seen = HashSet::new();
    let is_new =
        |play: &&Found| seen.insert(play.laid().map(|laid| laid.square).collect::<Vec<_>>());
    Ok(plays
        .iter()
        .filter(is_new)
        .filter_map(|play| play.scored(&view.board, view.tiles))
        .collect())
}

/// The wanted plays by falling score; between ties, those that keep a blank come first.
pub(super) fn ranked(
    position: &Position,
    rack: &Rack,
    wanted: impl Fn(&Found) -> bool,
) -> Vec<Found> {
    let hand = Hand::keeping_blanks(rack, position.set());
    let mut plays: Vec<_> =
        Generator::default().all(position, &hand).iter().copied().filter(wanted).collect();
    plays.sort_unstable_by_key(|play| (-hand.equity(play), *play));
    plays
}
