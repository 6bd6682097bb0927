use std::sync::atomic::Ordering::Relaxed;

use mallette_lexicon::import::{MOST_LIST_BYTES, Report, read_list};
use mallette_lexicon::{Language, Lexicon, LexiconId};
use mallette_store::{Name, Store};
use mallette_text::Unreadable;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::WordsFault;
use crate::shelf::language_of_list;
use crate::{App, Bytes, Request, Result};

/// Real lists take about 20 bytes a word; only millions of random strings come near this.
pub(crate) const MOST_GRAPH_BYTES: usize = 400 << 20;
/// Where the progress stands once the text is decoded, once its words are read, and once they
/// are compiled.
const MILESTONES: [u8; 3] = [5, 25, 95];

/// The built-in dictionaries, then the imported ones by name.
#[derive(Debug, Deserialize, TS)]
pub struct Dictionaries {}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Dictionary {
    pub id: LexiconId,
    /// None for a built-in one.
    pub name: Option<String>,
    pub language: Language,
    pub words: u32,
}

impl Dictionary {
    fn imported(name: &str, language: Language, words: u32) -> Self {
        Self { id: LexiconId::Imported(name.into()), name: Some(name.into()), language, words }
    }
}

impl Request for Dictionaries {
    const NAME: &'static str = "dictionaries";
    type Answer = Vec<Dictionary>;

    fn run(self, app: &App) -> Result<Vec<Dictionary>> {
        let builtin = Language::ALL.map(|language| Dictionary {
            id: LexiconId::Builtin(language),
            name: None,
            language,
            words: Lexicon::builtin(language).len() as u32,
        });
        let lists = app.store().word_lists()?.into_iter();
        let imported =
            lists.map(|it| Dictionary::imported(&it.name, language_of_list(&it), it.words));
        Ok(builtin.into_iter().chain(imported).collect())
    }
}

/// Compiles and stores a list. It never replaces one: a name that is taken by other words gets a
/// number, and the same words again change nothing.
#[derive(Debug, Deserialize, TS)]
pub struct ImportWordList {
    pub name: String,
    pub content: Bytes,
    /// By default, the one that its words look like.
    #[serde(default)]
    pub language: Option<Language>,
}

#[derive(Debug, Serialize, TS)]
pub struct ImportedList {
    pub dictionary: Dictionary,
    pub report: Report,
}

/// Reads a file without storing it. `decoded` is called once its bytes have become text.
pub fn read_word_list(
    content: Vec<u8>,
    decoded: impl FnOnce(),
) -> std::result::Result<(Lexicon, Report), WordsFault> {
    let text = match content.len() > MOST_LIST_BYTES as usize {
        true => Err(Unreadable::TooLarge { limit: MOST_LIST_BYTES }),
        false => mallette_text::decode(&content),
    };
    drop(content);
    let text = text.map_err(|cause| WordsFault::UnreadableList { cause })?;
    decoded();
    match read_list(&text) {
        (lexicon, report) if lexicon.is_empty() => Err(WordsFault::NoWords { report }),
        read => Ok(read),
    }
}

impl ImportWordList {
    fn import(self, app: &App, progress: impl Fn(u8)) -> Result<ImportedList> {
        let [decoded, read, compiled] = MILESTONES;
        let name = Name::new(&self.name)?;
        let (lexicon, report) = read_word_list(self.content.0, || progress(decoded))?;
        let language = self.language.unwrap_or(lexicon.language());
        progress(read);
        let advance = |share: f32| progress(read + (share * f32::from(compiled - read)) as u8);
        lexicon.prepare_gaddag(MOST_GRAPH_BYTES, advance).map_err(|_| WordsFault::ListTooLarge)?;
        let bytes = lexicon.to_bytes();
        drop(lexicon);
        progress(compiled);

        let store = app.store();
        let name = store.atomically(|| save(&store, &name, language, report.words, &bytes))?;
        Ok(ImportedList { dictionary: Dictionary::imported(&name, language, report.words), report })
    }
}

/// Returns the name that the list now has.
pub(crate) fn save(
    store: &Store,
    wish: &Name,
    language: Language,
    words: u32,
    bytes: &[u8],
) -> Result<String> {
    const ROOM_FOR_NUMBER: usize = 6;
    let room = usize::from(Name::MOST_CHARACTERS) - ROOM_FOR_NUMBER;
    let stem: String = wish.as_str().chars().take(room).collect();
    let (mut name, mut number) = (wish.clone(), 1);
    while let Some(list) = store.word_list(&name)?.filter(|list| !list.deleted) {
        let is_alike = (language_of_list(&list), list.words) == (language, words);
        if is_alike && store.word_list_bytes(list.id)? == bytes {
            return Ok(list.name);
        }
        number += 1;
        name = Name::new(&format!("{stem} {number}"))?;
    }
    store.save_word_list(&name, language.code(), words, bytes)?;
    Ok(name.as_str().to_owned())
}

impl Request for ImportWordList {
    const NAME: &'static str = "import_word_list";
    type Answer = ImportedList;

    fn run(self, app: &App) -> Result<ImportedList> {
        let progress = |percent| app.shelf.import_progress.store(percent, Relaxed);
        let imported = self.import(app, progress);
        progress(0);
        imported
    }
}

/// How far the import under way has come, in percent; 0 if there is none.
#[derive(Debug, Deserialize, TS)]
pub struct ImportProgress {}

impl Request for ImportProgress {
    const NAME: &'static str = "word_list_progress";
    type Answer = u8;

    fn run(self, app: &App) -> Result<u8> {
        Ok(app.shelf.import_progress.load(Relaxed))
    }
}

/// Its saved games stay, and go on with the built-in list of its language.
#[derive(Debug, Deserialize, TS)]
pub struct DeleteWordList {
    pub name: String,
}

impl Request for DeleteWordList {
    const NAME: &'static str = "delete_word_list";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        let list = app.existing_list(&self.name)?;
        Ok(app.store().delete_word_list(list.id)?)
    }
}
