//! The transposition table: what earlier searches found in a position.

use cozy_chess::Move;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Unknown,
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub best: Option<Move>,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    /// Whether its score is the answer for that window.
    pub fn settles(&self, score: i32, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Unknown => false,
            Bound::AtMost => score <= alpha,
            Bound::AtLeast => score >= beta,
            Bound::Exact => true,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    age: u8,
    entry: Entry,
}

pub(super) struct Table {
    slots: Vec<Slot>,
    age: u8,
}

impl Table {
    pub fn new(kilobytes: usize) -> Self {
        Self { slots: vec![Slot::default(); kilobytes.max(1) * 1024 / size_of::<Slot>()], age: 0 }
    }

    /// From now on, what is stored may replace any older entry.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// Starts to read a slot, which is seldom in the processor's cache.
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.slots, self.index(key));
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let slot = &self.slots[self.index(key)];
        (slot.check == key as u32 && slot.age != 0).then_some(slot.entry)
    }

    pub fn put(&mut self, key: u64, mut entry: Entry) {
        let (index, age) = (self.index(key), self.age.max(1));
        let slot = &mut self.slots[index];
        let is_same = slot.check == key as u32;
        let is_lesser = entry.bound != Bound::Exact && entry.depth + 4 <= slot.entry.depth;
        if is_lesser && (is_same || slot.age == age) {
            return;
        }
        if is_same {
            entry.best = entry.best.or(slot.entry.best);
        }
        *slot = Slot { check: key as u32, age, entry };
    }
}
