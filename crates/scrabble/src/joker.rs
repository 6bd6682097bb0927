//! Joker duplicate: the blank stays on the rack for as long as the bag has the letter it played.

use mallette_game::Rng;
use mallette_lexicon::Lexicon;

use crate::{Bag, Laid, Placement, Rack, Refusal, Tile, TileSet, duplicate};

/// What is left once a round's top has gone on the board.
pub(crate) struct Remains {
    /// As they go on the board.
    pub laid: Placement,
    /// The tiles that stay on the rack whatever happens, and those that a redraw would take back.
    pub held: Rack,
    pub kept: Rack,
    pub bag: Bag,
    pub spare_blanks: Option<u8>,
}

impl Remains {
    /// `spare_blanks` is `None` unless it is a joker game.
    pub fn after(top: &Placement, rack: Rack, mut bag: Bag, mut spare_blanks: Option<u8>) -> Self {
        let (mut kept, mut held) = (rack.minus(&top.rack()), Rack::default());
        let Some(spare) = &mut spare_blanks else {
            return Self { laid: top.clone(), held, kept, bag, spare_blanks };
        };
        if kept.remove(Tile::BLANK) {
            held.add(Tile::BLANK);
        }
        let mut lay = |&laid: &Laid| {
            let real = laid.face.on_blank(false);
            let is_replaced = laid.face.is_blank() && bag.take(real.tile());
            if is_replaced || laid.face.is_blank() && *spare > 0 {
                *spare -= u8::from(!is_replaced);
                held.add(Tile::BLANK);
            }
            Laid { face: if is_replaced { real } else { laid.face }, ..laid }
        };
        let laid = top.tiles().iter().map(&mut lay).collect();
        Self { laid, held, kept, bag, spare_blanks }
    }
}

/// The same tiles with a blank first, then six that open the game, and the other blanks last.
pub(crate) fn opening_bag(
    bag: Bag,
    set: TileSet,
    lexicon: &Lexicon,
    rng: &mut Rng,
) -> Result<Bag, Refusal> {
    let (blanks, letters): (Vec<_>, Vec<_>) =
        bag.first(bag.len()).iter().partition(|tile| tile.is_blank());
    let letters = duplicate::opening_bag(letters.into_iter().collect(), set, lexicon, rng)?;
    let (first, others) = blanks.split_at(blanks.len().min(1));
    Ok(first.iter().chain(letters.first(letters.len())).chain(others).copied().collect())
}
