//! Why a good word has no place on the board.

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Direction, Face, Play, Rack, Square, Tile, TileSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// Whatever the rack, the board has no room for it.
    NoRoom,
    /// What the rack lacks, at the place where it lacks least. Its blanks stand for only `blanks`
    /// of these.
    MissingTiles { tiles: Rack, blanks: u8 },
    /// The rack can lay it, but only by forming a bad word across it.
    CrossWords,
}

impl Obstacle {
    /// For a word, in capitals, for which the coach has found no place.
    pub fn to(word: &str, board: &Board, rack: &Rack) -> Self {
        let word: Vec<_> = word.chars().filter_map(Face::from_char).collect();
        let lacking_at = |(start, direction)| {
            let tiles = Play { start, direction, word: word.clone() }.placement(board).ok()?;
            // Only the shape is judged here, and it is the same with either set.
            board.score(&tiles, TileSet::Fr).ok()?;
            let mut after = board.clone();
            after.lay(&tiles);
            (after.run(start, direction).len() == word.len()).then(|| tiles.rack().minus(rack))
        };
        let starts = Square::all().flat_map(|at| [(at, Direction::Across), (at, Direction::Down)]);
        let blanks = rack.count(Tile::BLANK);
        match starts.filter_map(lacking_at).min_by_key(Rack::len) {
            None => Self::NoRoom,
            Some(tiles) if tiles.len() > blanks.into() => Self::MissingTiles { tiles, blanks },
            Some(_) => Self::CrossWords,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn obstacle(word: &str, rack: &str) -> Obstacle {
        let mut board = Board::default();
        board.lay(&"8D DEPIT".parse::<Play>().unwrap().placement(&board).unwrap());
        Obstacle::to(word, &board, &rack.parse().unwrap())
    }

    #[test]
    fn the_missing_tiles_are_those_that_neither_the_rack_nor_the_board_gives() {
        let missing =
            |tiles: &str, blanks| Obstacle::MissingTiles { tiles: tiles.parse().unwrap(), blanks };
        assert_eq!(obstacle("KEPI", "PIAAAAA"), missing("K", 0));
        assert_eq!(obstacle("WHISKY", "WHS?AAA"), missing("KY", 1));
        assert_eq!(obstacle("KEPI", "PI?AAAA"), Obstacle::CrossWords);
        assert_eq!(obstacle("ABRACADABRANTES", "ABRACAD"), Obstacle::NoRoom);
    }
}
