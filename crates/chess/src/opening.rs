//! Names the opening of a game, from Lichess's list.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::position::repetition_key;
use crate::{Line, Position};

/// A line is a code, a family and its moves.
const NAMED: &str = include_str!("../data/openings.tsv");
/// A line is a family and its French name.
const IN_FRENCH: &str = include_str!("../data/openings-fr.tsv");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Opening {
    /// In the Encyclopaedia of Chess Openings, as C50.
    pub code: String,
    pub fr: String,
    pub en: String,
    /// The ply, from 0, after which the game followed no named line; none if it never left them.
    pub left_at: Option<u32>,
}

/// Each position on the way to a named one; the named ones have their code and family.
static BOOK: LazyLock<HashMap<u64, Option<(&str, &str)>>> = LazyLock::new(|| {
    let mut book = HashMap::new();
    for line in NAMED.lines() {
        let [code, family, moves] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let end = moves.split(' ').try_fold(Position::default(), |position, mv| {
            book.entry(repetition_key(&position.board)).or_default();
            position.play(mv.parse().ok()?)
        });
        book.extend(end.map(|end| (repetition_key(&end.board), Some((code, family)))));
    }
    book
});

/// The last named position of a game from the usual start, in whatever order it was reached.
pub fn of(line: &Line) -> Option<Opening> {
    let positions = line.past().iter().map(|(position, _)| position).chain([line.now()]);
    let entries: Vec<_> =
        positions.map(|position| BOOK.get(&repetition_key(&position.board))).collect();
    let (code, family) = entries.iter().rev().find_map(|entry| *(*entry)?)?;
    let last_known = entries.iter().rposition(Option::is_some)?;
    let french =
        IN_FRENCH.lines().filter_map(|line| line.split_once('\t')).find(|(en, _)| *en == family);
    (*line.start() == Position::default()).then(|| Opening {
        code: code.to_owned(),
        fr: french.map_or(family, |(_, fr)| fr).to_owned(),
        en: family.to_owned(),
        left_at: (last_known < line.plies()).then_some(last_known as u32),
    })
}
