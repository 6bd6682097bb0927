//! Finds which words a dictionary's name stands for. The store is read afresh each time, since
//! another process may write to it.

use std::sync::MutexGuard;

use mallette_lexicon::import::as_word;
use mallette_lexicon::{HouseWords, Language, Lexicon, LexiconId};
use mallette_store::{GameId, Name, Store, WordList};

use super::cache::{Edition, LexiconCache, ListEdition};
use super::lists::language_of_list;
use crate::Result;
use crate::failure::WordsFault;
use crate::platform::{DataFile, Platform};

pub(crate) struct Words<'a> {
    pub store: Box<dyn Fn() -> MutexGuard<'a, Store> + 'a>,
    pub cache: &'a LexiconCache,
    pub platform: &'a dyn Platform,
}

impl Words<'_> {
    pub fn lexicon(&self, edition: &Edition) -> Result<Lexicon> {
        // An imported list needs them too, for how common each word is.
        self.platform.require(DataFile::Words(edition.language))?;
        self.cache.get(edition, &|id| Ok((self.store)().word_list_bytes(id)?))
    }

    pub fn plain_lexicon(&self, id: &LexiconId) -> Result<Lexicon> {
        self.lexicon(&self.plain_edition(id)?)
    }

    pub fn house_edition(&self, id: &LexiconId) -> Result<Edition> {
        self.with_house_words(self.plain_edition(id)?)
    }

    /// The list that a game was dealt with, whatever it is called here and whatever else has its
    /// name. If it is not on this device, the built-in list of its language.
    pub fn edition_of_game(&self, game: GameId, id: &LexiconId) -> Result<Edition> {
        let Some(uid) = (self.store)().game_word_list(game)? else { return self.plain_edition(id) };
        let list = (self.store)().word_lists_with_uid(&uid)?.into_iter().next();
        let language = list.as_ref().map(language_of_list);
        let language = language.or_else(|| Language::from_code(uid.split('-').next()?));
        Ok(plain(language.unwrap_or_default(), list))
    }

    pub fn with_house_words(&self, edition: Edition) -> Result<Edition> {
        Ok(Edition { house: self.house_words(edition.language)?, ..edition })
    }

    /// Without the house words. A list that is gone gives way to the built-in one.
    pub fn plain_edition(&self, id: &LexiconId) -> Result<Edition> {
        let (language, list) = match id {
            LexiconId::Builtin(language) => (*language, None),
            LexiconId::Imported(name) => {
                let list = self.list_named(name)?;
                (list.as_ref().map(language_of_list).unwrap_or_default(), list)
            }
        };
        Ok(plain(language, list.filter(|list| !list.deleted)))
    }

    pub fn language_of(&self, id: &LexiconId) -> Result<Language> {
        Ok(self.plain_edition(id)?.language)
    }

    pub fn house_words(&self, language: Language) -> Result<HouseWords> {
        let mut house = HouseWords::default();
        for row in (self.store)().house_words(language.code())? {
            if row.accepted { &mut house.accepted } else { &mut house.banned }.insert(row.word);
        }
        Ok(house)
    }

    pub fn existing_list(&self, name: &str) -> Result<WordList> {
        let list = self.list_named(name)?.filter(|list| !list.deleted);
        Ok(list.ok_or_else(|| WordsFault::NoSuchList { name: name.to_owned() })?)
    }

    fn list_named(&self, name: &str) -> Result<Option<WordList>> {
        let Ok(name) = Name::new(name) else { return Ok(None) };
        Ok((self.store)().word_list(&name)?)
    }
}

fn plain(language: Language, list: Option<WordList>) -> Edition {
    let list = list.map(|WordList { id, name, words, .. }| ListEdition { id, name, words });
    Edition { language, list, house: HouseWords::default(), is_for_challenge: false }
}

pub(crate) fn typed_word(text: &str) -> std::result::Result<String, WordsFault> {
    as_word(text.trim()).map_err(|flaw| WordsFault::NotAWord { flaw })
}
