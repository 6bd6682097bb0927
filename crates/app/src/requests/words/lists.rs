use mallette_lexicon::import::{MOST_LIST_BYTES, Report, read_list};
use mallette_lexicon::{Language, Lexicon, LexiconId};
use mallette_store::Name;
use mallette_text::Unreadable;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::failure::WordsFault;
use crate::files::source::MAX_HELD_BYTES;
use crate::jobs::{Scope, SearchContext};
use crate::request::{Search, Step};
use crate::words::{MOST_GRAPH_BYTES, language_of_list, save_list};
use crate::{App, Bytes, Request, Result};

/// Where the progress stands once the text is decoded, once its words are read, and once they
/// are compiled.
const MILESTONES: [u8; 3] = [5, 25, 95];

/// Within these, and `MAX_HELD_BYTES`, an import takes under 150 MB. The French list has 405,000
/// words and compiles to 6.5 MB.
const MAX_PICKED_LINES: usize = 1_500_000;
const MAX_PICKED_GRAPH_BYTES: usize = 20 << 20;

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
            words: app.device.platform.word_count(language),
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

impl Request for ImportWordList {
    const NAME: &'static str = "import_word_list";
    type Answer = ImportedList;

    fn run(self, app: &App) -> Result<ImportedList> {
        app.search(self)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CompiledList {
    language: Language,
    graphs: Bytes,
    report: Report,
}

impl CompiledList {
    fn of(file: Bytes, max_graph_bytes: usize, context: &SearchContext) -> Result<Self> {
        let [decoded, read, compiled] = MILESTONES;
        let (lexicon, report) = read_word_list(file.0, || context.report(decoded))?;
        context.advance(read.into(), 100)?;
        let advance =
            |share: f32| context.report(read + (share * f32::from(compiled - read)) as u8);
        lexicon.prepare_gaddag(max_graph_bytes, advance).map_err(|_| WordsFault::ListTooLarge)?;
        context.report(compiled);
        Ok(Self { language: lexicon.language(), graphs: Bytes(lexicon.to_bytes()), report })
    }

    fn save(self, app: &App, name: &Name, chosen: Option<Language>) -> Result<ImportedList> {
        let Self { language, graphs, report } = self;
        let (language, words, store) = (chosen.unwrap_or(language), report.words, app.store());
        let name = store.atomically(|| save_list(&store, name, language, words, &graphs.0))?;
        Ok(ImportedList { dictionary: Dictionary::imported(&name, language, words), report })
    }
}

impl Search for ImportWordList {
    /// The file.
    type Job = Bytes;
    type Found = CompiledList;

    fn scope(&self) -> Scope {
        Scope::Task
    }

    fn prepare(self, _: &App) -> Result<Step<Self>> {
        let (name, chosen) = (Name::new(&self.name)?, self.language);
        Ok(Step::search(self.content, move |app, list: Result<CompiledList>| {
            list?.save(app, &name, chosen)
        }))
    }

    fn search(file: Bytes, context: &SearchContext) -> Result<CompiledList> {
        CompiledList::of(file, MOST_GRAPH_BYTES, context)
    }
}

/// As `import_word_list`, from a file that the user picked, and within a phone's memory.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[non_exhaustive]
pub struct ImportWordListFile {
    pub address: String,
    pub name: String,
    #[serde(default)]
    pub language: Option<Language>,
}

/// The bytes of a picked list, unless it has more of them, or more lines, than a phone can take.
pub(crate) fn read_picked_list(app: &App, address: &str) -> Result<Vec<u8>> {
    let file = app.device.platform.files().open(address).map_err(Unreadable::from);
    let content = file.and_then(|file| mallette_text::read_bytes(file, MAX_HELD_BYTES));
    let content = content.map_err(|cause| WordsFault::UnreadableList { cause })?;
    let is_too_many =
        |end: u8| content.iter().filter(|&&byte| byte == end).count() > MAX_PICKED_LINES;
    if is_too_many(b'\n') || is_too_many(b'\r') {
        return Err(WordsFault::ListTooLarge.into());
    }
    Ok(content)
}

impl Request for ImportWordListFile {
    const NAME: &'static str = "import_word_list_file";
    type Answer = ImportedList;

    fn run(self, app: &App) -> Result<ImportedList> {
        app.search(self)
    }
}

impl Search for ImportWordListFile {
    type Job = Bytes;
    type Found = CompiledList;

    fn scope(&self) -> Scope {
        Scope::Task
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let (name, chosen) = (Name::new(&self.name)?, self.language);
        let file = Bytes(read_picked_list(app, &self.address)?);
        Ok(Step::search(file, move |app, list: Result<CompiledList>| {
            list?.save(app, &name, chosen)
        }))
    }

    fn search(file: Bytes, context: &SearchContext) -> Result<CompiledList> {
        CompiledList::of(file, MAX_PICKED_GRAPH_BYTES, context)
    }
}

/// How far the import under way has come, in percent; 0 if there is none.
#[derive(Debug, Deserialize, TS)]
pub struct ImportProgress {}

impl Request for ImportProgress {
    const NAME: &'static str = "word_list_progress";
    type Answer = u8;

    fn run(self, app: &App) -> Result<u8> {
        let import = app.jobs.list().into_iter().find(|job| job.request == ImportWordList::NAME);
        Ok(import.map_or(0, |job| job.percent))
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
        let list = app.device.words().existing_list(&self.name)?;
        Ok(app.store().delete_word_list(list.id)?)
    }
}
