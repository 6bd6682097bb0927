//! Keeps the last few dictionaries ready.

use std::sync::Mutex;

use mallette_lexicon::{HouseWords, Language, Lexicon, WordSet};
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::failure::WordsFault;
use crate::sync::lock;

/// A list and its house version take two places.
const MAX_KEPT: usize = 4;

/// All that decides a lexicon's words. It is plain data, so that a job can carry it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Edition {
    pub language: Language,
    /// None for the built-in list.
    pub list: Option<ListEdition>,
    pub house: HouseWords,
    /// Its top play is the same in every version.
    pub is_for_challenge: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListEdition {
    /// Its row in the store, which is new whenever the content is.
    pub id: u32,
    pub name: String,
    pub words: u32,
}

/// Gives the compiled bytes of the imported list in that row.
pub(crate) type ListBytes<'a> = &'a dyn Fn(u32) -> Result<Vec<u8>>;

#[derive(Default)]
pub(crate) struct LexiconCache {
    /// The one used last is at the end.
    kept: Mutex<Vec<(Edition, Lexicon)>>,
}

impl LexiconCache {
    pub fn get(&self, edition: &Edition, list_bytes: ListBytes) -> Result<Lexicon> {
        if let Some(lexicon) = self.find(edition) {
            return Ok(lexicon);
        }
        let lexicon = self.build(edition, list_bytes)?;
        let mut kept = lock(&self.kept);
        if kept.len() == MAX_KEPT {
            kept.remove(0);
        }
        kept.push((edition.clone(), lexicon.clone()));
        Ok(lexicon)
    }

    pub fn clear(&self) {
        lock(&self.kept).clear();
    }

    fn find(&self, edition: &Edition) -> Option<Lexicon> {
        let mut kept = lock(&self.kept);
        let index = kept.iter().position(|(other, _)| other == edition)?;
        kept[index..].rotate_left(1);
        kept.last().map(|(_, lexicon)| lexicon.clone())
    }

    fn build(&self, edition: &Edition, list_bytes: ListBytes) -> Result<Lexicon> {
        if !edition.house.is_empty() {
            let plain = Edition { house: HouseWords::default(), ..edition.clone() };
            return Ok(self.get(&plain, list_bytes)?.with_house_words(&edition.house));
        }
        let Some(list) = &edition.list else {
            let builtin =
                if edition.is_for_challenge { Lexicon::for_challenges } else { Lexicon::builtin };
            return Ok(builtin(edition.language));
        };
        let damaged = |_| WordsFault::DamagedList { name: list.name.clone() };
        let words = WordSet::from_bytes(&list_bytes(list.id)?).map_err(damaged)?;
        Ok(Lexicon::new(edition.language, words))
    }
}
