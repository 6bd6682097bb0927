use mallette_lexicon::import::{Layout, MOST_LIST_BYTES, Pick, Report, read_table};
use mallette_lexicon::{Language, Lexicon, LexiconId};
use mallette_store::Name;
use mallette_text::Unreadable;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::failure::WordsFault;
use crate::files::source::MAX_HELD_BYTES;
use crate::jobs::{Scope, SearchContext};
use crate::platform::DataFile;
use crate::request::{Search, Step};
use crate::words::{MAX_GRAPH_BYTES, language_of_list, save_list};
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
    let file = ListFile { content: Bytes(content), pick: None, known: Language::ALL.to_vec() };
    let (lexicon, report, _) = file.read(decoded)?;
    if lexicon.is_empty() { Err(WordsFault::NoWords { report }) } else { Ok((lexicon, report)) }
}

/// A list, and how to read it.
#[derive(Serialize, Deserialize)]
pub(crate) struct ListFile {
    content: Bytes,
    pick: Option<Pick>,
    /// The languages whose words are on the device, by which a title or a language is told.
    known: Vec<Language>,
}

impl ListFile {
    fn on(app: &App, content: Vec<u8>, pick: Option<Pick>) -> Self {
        let is_here =
            |&language: &Language| app.device.platform.require(DataFile::Words(language)).is_ok();
        Self {
            content: Bytes(content),
            pick,
            known: Language::ALL.into_iter().filter(is_here).collect(),
        }
    }

    fn read(
        self,
        decoded: impl FnOnce(),
    ) -> std::result::Result<(Lexicon, Report, Layout), WordsFault> {
        let text = match self.content.0.len() > MOST_LIST_BYTES as usize {
            true => Err(Unreadable::TooLarge { limit: MOST_LIST_BYTES }),
            false => mallette_text::decode(&self.content.0),
        };
        drop(self.content);
        let text = text.map_err(|cause| WordsFault::UnreadableList { cause })?;
        decoded();
        let known: Vec<_> = self.known.into_iter().map(Lexicon::builtin).collect();
        Ok(read_table(&text, self.pick, &known))
    }
}

/// Says how a picked list would be read, and saves nothing.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct PreviewWordList {
    pub address: String,
    /// By default, the likeliest column.
    pub pick: Option<Pick>,
}

#[derive(Debug, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct ListPreview {
    pub language: Language,
    pub report: Report,
    pub layout: Layout,
}

impl Request for PreviewWordList {
    const NAME: &'static str = "preview_word_list";
    type Answer = ListPreview;

    fn run(self, app: &App) -> Result<ListPreview> {
        app.search(self)
    }
}

impl Search for PreviewWordList {
    type Job = ListFile;
    type Found = ListPreview;

    fn scope(&self) -> Scope {
        Scope::Task
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let file = ListFile::on(app, read_picked_list(app, &self.address)?, self.pick);
        Ok(Step::search(file, |_, preview| preview))
    }

    fn search(file: ListFile, _: &SearchContext) -> Result<ListPreview> {
        let (lexicon, report, layout) = file.read(|| ())?;
        Ok(ListPreview { language: lexicon.language(), report, layout })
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
    fn of(file: ListFile, max_graph_bytes: usize, context: &SearchContext) -> Result<Self> {
        let [decoded, read, compiled] = MILESTONES;
        let (lexicon, report, _) = file.read(|| context.report(decoded))?;
        if lexicon.is_empty() {
            return Err(WordsFault::NoWords { report }.into());
        }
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
    type Job = ListFile;
    type Found = CompiledList;

    fn scope(&self) -> Scope {
        Scope::Task
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let (name, chosen) = (Name::new(&self.name)?, self.language);
        Ok(Step::search(
            ListFile::on(app, self.content.0, None),
            move |app, list: Result<CompiledList>| list?.save(app, &name, chosen),
        ))
    }

    fn search(file: ListFile, context: &SearchContext) -> Result<CompiledList> {
        CompiledList::of(file, MAX_GRAPH_BYTES, context)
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
    #[serde(default)]
    pub pick: Option<Pick>,
}

/// The bytes of a picked list, unless it has more of them, or more lines, than a phone can take.
fn read_picked_list(app: &App, address: &str) -> Result<Vec<u8>> {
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
    type Job = ListFile;
    type Found = CompiledList;

    fn scope(&self) -> Scope {
        Scope::Task
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let (name, chosen) = (Name::new(&self.name)?, self.language);
        let file = ListFile::on(app, read_picked_list(app, &self.address)?, self.pick);
        Ok(Step::search(file, move |app, list: Result<CompiledList>| {
            list?.save(app, &name, chosen)
        }))
    }

    fn search(file: ListFile, context: &SearchContext) -> Result<CompiledList> {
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
