//! What the tiles kept are worth: a weight for each tile, pair and trio among them, and one for
//! their numbers of vowels and consonants. `xtask leaves` learns the weights from self-play.

use std::sync::LazyLock;

use crate::engine::{Equity, SUBSETS};
use crate::{Rack, Tile, TileSet};

/// Sorted trios of the 27 tiles and "no tile".
const GROUPS: usize = 28 * 29 * 30 / 6;

#[derive(Clone)]
pub struct Leaves(Vec<i16>);

impl Leaves {
    pub const WEIGHTS: usize = GROUPS + 64;

    pub fn learnt(set: TileSet) -> &'static Self {
        static FR: LazyLock<Leaves> =
            LazyLock::new(|| Leaves::read(include_bytes!("leaves/fr.bin")));
        static EN: LazyLock<Leaves> =
            LazyLock::new(|| Leaves::read(include_bytes!("leaves/en.bin")));
        match set {
            TileSet::Fr => &FR,
            TileSet::En => &EN,
        }
    }

    /// Weights are in hundredths of a point.
    pub fn from_weights(weight: impl Fn(usize) -> i16) -> Self {
        Self((0..Self::WEIGHTS).map(weight).collect())
    }

    fn read(bytes: &[u8; 2 * Self::WEIGHTS]) -> Self {
        Self::from_weights(|n| i16::from_le_bytes([bytes[2 * n], bytes[2 * n + 1]]))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The weights that add up to the worth of these tiles; one may come several times.
    pub fn features(leave: &Rack) -> Vec<usize> {
        let tiles: Vec<_> = leave.tiles().take(Rack::SIZE).collect();
        let mut features = Vec::new();
        each_group(&tiles, |_, group| features.push(group));
        let balance: usize = tiles.iter().map(|tile| balance_step(*tile)).sum();
        features.extend((balance > 0).then_some(GROUPS + balance));
        features
    }

    pub fn value(&self, leave: &Rack) -> Equity {
        Self::features(leave).into_iter().map(|feature| Equity::from(self.0[feature])).sum()
    }

    /// The worth of every part of these sorted tiles, by mask.
    pub(super) fn of_each_part(&self, tiles: &[Tile]) -> [Equity; SUBSETS] {
        let (mut values, mut balances) = ([0; SUBSETS], [0; SUBSETS]);
        each_group(tiles, |part, group| values[part] = self.0[group].into());
        for (slot, tile) in tiles.iter().enumerate() {
            let bit = 1 << slot;
            for halves in values.chunks_exact_mut(2 * bit) {
                let (without, with) = halves.split_at_mut(bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with += *without);
            }
            let step = balance_step(*tile);
            (0..bit).for_each(|part| balances[part | bit] = balances[part] + step);
        }
        for (value, balance) in values.iter_mut().zip(balances).filter(|(_, b)| *b > 0) {
            *value += Equity::from(self.0[GROUPS + balance]);
        }
        values
    }
}

/// Visits the mask and the weight's number of each group of one to three tiles.
fn each_group(tiles: &[Tile], mut visit: impl FnMut(usize, usize)) {
    let code = |slot: usize| tiles[slot].index() + 1;
    for c in 0..tiles.len() {
        let single = code(c) * (code(c) + 1) * (code(c) + 2) / 6;
        visit(1 << c, single);
        for b in 0..c {
            let pair = single + code(b) * (code(b) + 1) / 2;
            visit(1 << c | 1 << b, pair);
            (0..b).for_each(|a| visit(1 << c | 1 << b | 1 << a, pair + code(a)));
        }
    }
}

/// Vowels count in eights and consonants in ones.
fn balance_step(tile: Tile) -> usize {
    match tile.to_char() {
        '?' => 0,
        'A' | 'E' | 'I' | 'O' | 'U' => 8,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Hand, POINT};

    #[test]
    fn the_table_of_a_rack_agrees_with_the_sum_for_each_leave() {
        let leaves = Leaves::from_weights(|n| (n * 7919 % 1001) as i16 - 500);
        let hand = Hand::new(&"AEEQSZ?".parse().unwrap(), TileSet::Fr);
        let table = leaves.of_each_part(hand.tiles());
        assert!(
            (0..=hand.all()).all(|kept| table[usize::from(kept)] == leaves.value(&hand.part(kept)))
        );
    }

    #[test]
    fn learnt_values_prize_the_blank_and_balance_and_fear_the_q() {
        for set in [TileSet::Fr, TileSet::En] {
            let value = |leave: &str| Leaves::learnt(set).value(&leave.parse().unwrap()) / POINT;
            assert_eq!(value(""), 0);
            assert!(value("?") > 15 && value("ERS") > 8 && value("Q") < -2 && value("IIUU") < -12);
            assert!(value("QU") > value("Q") + value("U"));
        }
    }
}
