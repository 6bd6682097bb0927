//! The first moves of the common openings, so that games against the bot differ.

use mallette_game::Rng;
use rand::seq::IndexedRandom;

use super::Level;
use crate::position::repetition_key;
use crate::{Letters, Move, Position};

const OPENINGS: &[&str] = &[
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7",
    "e4 e5 Nf3 Nc6 Bb5 Nf6 d3 Bc5 c3 O-O",
    "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6",
    "e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7 O-O O-O",
    "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nc3 Bb4",
    "e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4 O-O O-O",
    "e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4 d5",
    "e4 e5 Nc3 Nf6 Bc4 Nc6 d3 Bc5",
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
    "e4 c5 Nf3 d6 Bb5 Bd7 Bxd7 Qxd7 O-O Nf6",
    "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5",
    "e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6 Nc3 Qc7",
    "e4 c5 c3 Nf6 e5 Nd5 d4 cxd4 Nf3 Nc6",
    "e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5",
    "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6",
    "e4 e6 d4 d5 Nd2 c5 exd5 exd5 Ngf3 Nc6",
    "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6",
    "e4 c6 d4 d5 e5 Bf5 Nf3 e6 Be2 c5",
    "e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3 c6",
    "e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7 Be2 O-O",
    "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O",
    "d4 d5 c4 e6 Nf3 Nf6 g3 Be7 Bg2 O-O",
    "d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5",
    "d4 d5 c4 c6 Nc3 Nf6 e3 e6 Nf3 Nbd7",
    "d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5",
    "d4 d5 Bf4 Nf6 e3 c5 c3 Nc6 Nd2 e6",
    "d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5",
    "d4 Nf6 c4 e6 Nf3 b6 g3 Bb7 Bg2 Be7",
    "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O",
    "d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5 e4 Nxc3",
    "d4 Nf6 Nf3 e6 Bg5 c5 e3 Be7",
    "d4 f5 g3 Nf6 Bg2 e6 Nf3 d5 O-O Bd6",
    "c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5 cxd5 Nxd5",
    "c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7 Nf3 Nf6",
    "c4 Nf6 Nc3 e6 Nf3 d5 d4 Be7",
    "Nf3 d5 g3 Nf6 Bg2 c6 O-O Bg4 d3 Nbd7",
    "Nf3 Nf6 c4 g6 g3 Bg7 Bg2 O-O O-O d6",
    "Nf3 c5 c4 Nf6 Nc3 Nc6 d4 cxd4 Nxd4 e6",
];

/// A known move, drawn at random. A level knows as many moves of each opening as its number.
pub fn opening_move(position: &Position, level: Level, rng: &mut Rng) -> Option<Move> {
    if position.move_number() > level.number().into() {
        return None;
    }
    let key = repetition_key(&position.board);
    let known = OPENINGS.iter().flat_map(|opening| follow(opening));
    let here: Vec<_> = known.filter(|(at, _)| repetition_key(&at.board) == key).collect();
    here.choose(rng).map(|(_, mv)| *mv)
}

fn follow(opening: &str) -> impl Iterator<Item = (Position, Move)> {
    opening.split(' ').scan(Position::default(), |position, text| {
        let mv = position.read_move(text, Letters::English).ok()?;
        let next = position.play(mv)?;
        Some((std::mem::replace(position, next), mv))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opening_is_legal_to_its_end() {
        for opening in OPENINGS {
            assert_eq!(follow(opening).count(), opening.split(' ').count(), "{opening}");
        }
    }
}
