//! Hands out each dictionary as the house plays it, and keeps the last few ready.

use std::sync::Mutex;
use std::sync::atomic::AtomicU8;

use mallette_lexicon::{HouseWords, Language, Lexicon, LexiconId, WordSet};
use mallette_store::{Name, WordList};

use crate::games::Occasion;
use crate::requests::words::WordsFault;
use crate::{App, Result, lock};

/// A list and its house version take two places.
const MOST_KEPT: usize = 4;

#[derive(Default)]
pub(crate) struct Shelf {
    /// The one used last is at the end.
    kept: Mutex<Vec<(Edition, Lexicon)>>,
    /// How far the import under way has come, in percent.
    pub import_progress: AtomicU8,
}

/// All that decides a lexicon's words. It is read afresh each time: another process may write.
#[derive(Clone, PartialEq)]
struct Edition {
    language: Language,
    list: Option<WordList>,
    house: HouseWords,
}

impl App {
    /// The dictionary of a game, with the house words. A game under way whose list is gone goes on
    /// with the built-in list of its language; a new one is refused.
    pub fn lexicon(&self, id: &LexiconId, occasion: &Occasion) -> Result<Lexicon> {
        if let (LexiconId::Imported(name), None) = (id, occasion.id) {
            self.existing_list(name)?;
        }
        if occasion.is_daily { self.plain_lexicon(id) } else { self.house_lexicon(id) }
    }

    /// With the house words; a list that is gone gives way to the built-in one.
    pub fn house_lexicon(&self, id: &LexiconId) -> Result<Lexicon> {
        let edition = self.plain_edition(id)?;
        self.take_from_shelf(&Edition { house: self.house_words(edition.language)?, ..edition })
    }

    /// Without the house words.
    pub(crate) fn plain_lexicon(&self, id: &LexiconId) -> Result<Lexicon> {
        self.take_from_shelf(&self.plain_edition(id)?)
    }

    pub(crate) fn language_of(&self, id: &LexiconId) -> Result<Language> {
        Ok(self.plain_edition(id)?.language)
    }

    pub fn house_words(&self, language: Language) -> Result<HouseWords> {
        let mut house = HouseWords::default();
        for row in self.store().house_words(language.code())? {
            if row.accepted { &mut house.accepted } else { &mut house.banned }.insert(row.word);
        }
        Ok(house)
    }

    pub(crate) fn existing_list(&self, name: &str) -> Result<WordList> {
        let list = self.list_named(name)?.filter(|list| !list.deleted);
        Ok(list.ok_or_else(|| WordsFault::NoSuchList { name: name.to_owned() })?)
    }

    fn list_named(&self, name: &str) -> Result<Option<WordList>> {
        let Ok(name) = Name::new(name) else { return Ok(None) };
        Ok(self.store().word_list(&name)?)
    }

    fn plain_edition(&self, id: &LexiconId) -> Result<Edition> {
        let (language, list) = match id {
            LexiconId::Builtin(language) => (*language, None),
            LexiconId::Imported(name) => {
                let list = self.list_named(name)?;
                (list.as_ref().map(language_of_list).unwrap_or_default(), list)
            }
        };
        let list = list.filter(|list| !list.deleted);
        Ok(Edition { language, list, house: HouseWords::default() })
    }

    fn take_from_shelf(&self, edition: &Edition) -> Result<Lexicon> {
        let kept = {
            let mut kept = lock(&self.shelf.kept);
            let index = kept.iter().position(|(other, _)| other == edition);
            index.map(|index| {
                kept[index..].rotate_left(1);
                kept[kept.len() - 1].1.clone()
            })
        };
        if let Some(lexicon) = kept {
            return Ok(lexicon);
        }
        let lexicon = self.prepare(edition)?;
        let mut kept = lock(&self.shelf.kept);
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push((edition.clone(), lexicon.clone()));
        Ok(lexicon)
    }

    fn prepare(&self, edition: &Edition) -> Result<Lexicon> {
        if !edition.house.is_empty() {
            let plain = Edition { house: HouseWords::default(), ..edition.clone() };
            return Ok(self.take_from_shelf(&plain)?.with_house_words(&edition.house));
        }
        let Some(list) = &edition.list else { return Ok(Lexicon::builtin(edition.language)) };
        let bytes = self.store().word_list_bytes(list.id)?;
        let damaged = |_| WordsFault::DamagedList { name: list.name.clone() };
        Ok(Lexicon::new(edition.language, WordSet::from_bytes(&bytes).map_err(damaged)?))
    }
}

pub(crate) fn language_of_list(list: &WordList) -> Language {
    Language::from_code(&list.language).unwrap_or_default()
}
