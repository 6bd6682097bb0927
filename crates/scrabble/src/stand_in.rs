//! Holds the place of the lexicon's house words and of the engine's top play.

use std::collections::BTreeSet;

use mallette_lexicon::{Language, Lexicon};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Direction, Rack, Scored, Square, TileSet, typed};

pub type LexiconId = Language;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct HouseWords {
    pub accepted: BTreeSet<String>,
    pub banned: BTreeSet<String>,
}

pub fn with_house_words(lexicon: &Lexicon, house: &HouseWords) -> Lexicon {
    let kept = lexicon.words().filter(|word| !house.banned.contains(word));
    Lexicon::from_words(kept.chain(house.accepted.iter().cloned()))
}

pub fn top(board: &Board, rack: &Rack, set: TileSet, lexicon: &Lexicon) -> Option<Scored> {
    let mut plays = Vec::new();
    let reach = rack.plus(&board.tiles());
    for word in
        lexicon.words().filter(|w| w.parse::<Rack>().is_ok_and(|w| w.minus(&reach).len() < 3))
    {
        for (square, direction) in Square::all().flat_map(|s| Direction::BOTH.map(|d| (s, d))) {
            let start = set.notation().write(square, direction);
            let play =
                typed::play(&start, &word, board, rack, set).and_then(|t| board.score(&t, set));
            plays.extend(play.ok().filter(|p| p.words().all(|w| lexicon.contains(&w.folded()))));
        }
    }
    let blanks = |play: &Scored| play.tiles.rack().count(crate::Tile::BLANK);
    plays.into_iter().min_by_key(|play| (-play.score, blanks(play), play.main.direction))
}
