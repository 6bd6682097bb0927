use mallette_game::Rng;
use mallette_lexicon::graph::WordSet;
use mallette_scrabble::bot::{Leaves, Move, Stage};
use mallette_scrabble::engine::{Generator, Position};
use mallette_scrabble::{Bag, Board, Ending, Rack, TileSet};
use rand::RngExt;
use rand::seq::SliceRandom;

/// Ends a game of nothing but exchanges.
const MAX_TURNS: usize = 60;

/// What became of a leave, once the bag had made it up to seven.
pub struct Turn {
    pub leave: Rack,
    pub score: i32,
    pub next_leave: Rack,
}

/// Plays until the bag is too small for an exchange. Beside each real turn it tries a random part
/// of the rack on the same board, so that the leaves a good player avoids are learnt too.
pub fn game(
    words: &WordSet,
    set: TileSet,
    leaves: &Leaves,
    rng: &mut Rng,
    mut observe: impl FnMut(Turn),
) {
    let mut position = Position::new(&Board::default(), set, words);
    let mut generator = Generator::default();
    let mut bag = Bag::shuffled(&set.all(), rng);
    let mut kept = [Rack::default(); 2];
    let mut racks = kept.map(|leave| bag.refill(leave));
    for seat in [0, 1].into_iter().cycle().take(MAX_TURNS) {
        if bag.len() < Rack::SIZE {
            break;
        }
        let stage = Stage { leaves, ending: Ending::Classic, bag: bag.len(), others_hold: 0 };
        let mut play = |leave: Rack, rack: Rack| {
            let action = stage.choose(&mut generator, &position, &rack, true).action;
            let next_leave = rack.minus(&action.tiles());
            if !position.is_empty() {
                observe(Turn { leave, score: action.score(), next_leave });
            }
            (action, next_leave)
        };

        let mut tiles: Vec<_> = racks[seat].tiles().collect();
        tiles.shuffle(rng);
        let part: Rack =
            tiles.into_iter().take(rng.random_range(0..Rack::SIZE as u32) as usize).collect();
        play(part, Bag::shuffled(&bag.tiles().plus(&racks[1 - seat]), rng).refill(part));

        let (action, leave) = play(kept[seat], racks[seat]);
        (kept[seat], racks[seat]) = (leave, bag.refill(leave));
        match action {
            Move::Play(play) => position.play(&play),
            _ => bag = Bag::shuffled(&bag.tiles().plus(&action.tiles()), rng),
        }
    }
}
