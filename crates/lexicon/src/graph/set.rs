use std::fmt;
use std::sync::OnceLock;

use super::build::{self, Change};
use super::rank::Ranks;
use super::{Anagrams, Damaged, Graph, Stored, TURN, Words, bytes, spell};

/// A GADDAG that would pass the size allowed for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the word list is too large to compile")]
pub struct TooLarge;

/// A set of folded words. Its GADDAG, which only Scrabble needs, is built on first use unless it
/// came with the bytes.
#[derive(Clone)]
pub struct WordSet {
    forward: Stored,
    gaddag: OnceLock<Stored>,
    ranks: OnceLock<Ranks>,
    anagrams: OnceLock<Anagrams>,
}

impl WordSet {
    /// Takes words in any order, repeated or not. It leaves out those that are not folded or are
    /// longer than [`super::MAX_LETTERS`].
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let changes = sorted(words.into_iter().filter_map(|word| Change::add(word.as_ref())));
        Self::new(build::forward(Stored::empty().graph(), &changes), None)
    }

    /// This set with more words and without others; a word in both lists is left out. It costs
    /// a copy of the graphs and the changed paths, not a rebuild. Ranks change.
    pub fn amended(
        &self,
        added: impl IntoIterator<Item = impl AsRef<str>>,
        removed: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let added = added.into_iter().filter_map(|word| Change::add(word.as_ref()));
        let removed = removed.into_iter().filter_map(|word| Change::remove(word.as_ref()));
        let changes = sorted(added.chain(removed));
        let gaddag =
            self.gaddag.get().map(|gaddag| build::gaddag(gaddag.graph(), &changes, |_, _| true));
        Self::new(build::forward(self.forward(), &changes), gaddag)
    }

    /// Reads bytes embedded in the program, in place. Only their header is checked.
    pub fn from_static(bytes: &'static [u8]) -> Result<Self, Damaged> {
        let (forward, gaddag) = bytes::split(bytes)?;
        Ok(Self::new(bytes::borrowed(forward), gaddag.map(bytes::borrowed)))
    }

    /// Reads bytes from a file or a database, and checks every state.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damaged> {
        let (forward, gaddag) = bytes::split(bytes)?;
        let gaddag = gaddag.map(|gaddag| bytes::checked(gaddag, true)).transpose()?;
        let set = Self::new(bytes::checked(forward, false)?, gaddag);
        if set.ranks().total(set.forward()) == u32::MAX { Err(Damaged) } else { Ok(set) }
    }

    /// Both graphs; this builds the GADDAG if need be.
    pub fn to_bytes(&self) -> Vec<u8> {
        bytes::write(self.forward(), Some(self.gaddag()))
    }

    /// The forward graph alone: about an eighth of the size, and nothing to build.
    pub fn to_bytes_without_gaddag(&self) -> Vec<u8> {
        bytes::write(self.forward(), None)
    }

    /// Whether it holds this folded word.
    pub fn contains(&self, word: &str) -> bool {
        self.forward().walk(self.forward().root(), spell(word)).ends_word()
    }

    pub fn words(&self) -> Words<'_> {
        Words::new(self.forward())
    }

    pub fn len(&self) -> usize {
        self.ranks().total(self.forward()) as usize
    }

    pub fn is_empty(&self) -> bool {
        self.forward().root().is_dead()
    }

    /// The word's place in alphabetical order, from 0.
    pub fn rank(&self, word: &str) -> Option<u32> {
        self.ranks().rank(self.forward(), word)
    }

    /// The word of that [`WordSet::rank`].
    pub fn word(&self, rank: u32) -> Option<String> {
        self.ranks().word(self.forward(), rank)
    }

    /// Each word from left to right.
    pub fn forward(&self) -> Graph<'_> {
        self.forward.graph()
    }

    /// Each word of 2 to 15 letters, from each of its letters: leftwards to its start, then, if
    /// letters remain, [`TURN`] and those. CAR is `C^AR`, `AC^R` and `RAC`.
    pub fn gaddag(&self) -> Graph<'_> {
        self.gaddag.get_or_init(|| self.build_gaddag(|_, _| true)).graph()
    }

    /// Builds the GADDAG now, with `progress` from 0 to 1, unless it would pass `max_bytes`.
    pub fn prepare_gaddag(
        &self,
        max_bytes: usize,
        mut progress: impl FnMut(f32),
    ) -> Result<(), TooLarge> {
        if self.gaddag.get().is_none() {
            let gaddag = self.build_gaddag(|letter, bytes| {
                progress(f32::from(letter) / f32::from(TURN));
                bytes <= max_bytes
            });
            if gaddag.graph().size_in_bytes() > max_bytes {
                return Err(TooLarge);
            }
            self.gaddag.get_or_init(|| gaddag);
        }
        Ok(())
    }

    /// Built on first use, in one pass over the words.
    pub fn anagrams(&self) -> &Anagrams {
        self.anagrams.get_or_init(|| Anagrams::of(self.forward(), self.len()))
    }

    fn build_gaddag(&self, go_on: impl FnMut(u8, usize) -> bool) -> Stored {
        let mut words = self.words();
        let changes: Vec<_> = std::iter::from_fn(|| Change::add(words.advance()?)).collect();
        build::gaddag(Stored::empty().graph(), &changes, go_on)
    }

    fn new(forward: Stored, gaddag: Option<Stored>) -> Self {
        let gaddag = gaddag.map_or_else(OnceLock::new, OnceLock::from);
        Self { forward, gaddag, ranks: OnceLock::new(), anagrams: OnceLock::new() }
    }

    fn ranks(&self) -> &Ranks {
        self.ranks.get_or_init(|| Ranks::of(self.forward()))
    }
}

impl fmt::Debug for WordSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "WordSet({} words)", self.len())
    }
}

fn sorted(changes: impl Iterator<Item = Change>) -> Vec<Change> {
    let mut changes: Vec<_> = changes.collect();
    changes.sort_unstable();
    changes
}
