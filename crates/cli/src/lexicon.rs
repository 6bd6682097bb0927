//! `--lexicon`: `fr`, `en`, an imported list, or a text file with one word a line.

use std::path::Path;

use mallette_app::requests::words::{
    Dictionaries, Dictionary, ImportWordList, ImportedList, WordsFault, read_word_list,
};
use mallette_app::{App, Bytes, DATABASE_FILE, Failure};
use mallette_lexicon::import::{Flaw, Layout, MOST_LIST_BYTES, Pick, Report, read_table};
use mallette_lexicon::{Language, Lexicon, LexiconId};

use crate::output::{note, quoted};
use crate::{Console, Result, Stop, input, progress, t, tr};

pub fn help() -> &'static str {
    t(
        "fr, en, une liste importée, ou un fichier texte d’un mot par ligne",
        "fr, en, an imported list, or a text file with one word a line",
    )
}

/// What an argument names.
pub(crate) enum Source<'a> {
    Saved(LexiconId),
    File(&'a Path),
}

/// A file wins over an imported list of the same name; `list:NAME` is always the list.
pub(crate) fn source<'a>(given: Option<&'a str>, console: &Console) -> Result<Source<'a>> {
    let Some(given) = given else { return Ok(Source::Saved(LexiconId::default())) };
    if let Some(language) = Language::from_code(&given.to_lowercase()) {
        return Ok(Source::Saved(LexiconId::Builtin(language)));
    }
    if Path::new(given).exists() {
        return Ok(Source::File(Path::new(given)));
    }
    let prefixed = given.strip_prefix("list:");
    let name = prefixed.unwrap_or(given);
    let lists = saved_data(console)?.map(|app| app.run(Dictionaries {})).transpose()?;
    let is_named = |list: &Dictionary| {
        list.name.as_ref().is_some_and(|own| own.to_lowercase() == name.to_lowercase())
    };
    match (lists.into_iter().flatten().find(is_named), prefixed) {
        (Some(list), _) => Ok(Source::Saved(list.id)),
        (None, Some(name)) => Err(refusal(WordsFault::NoSuchList { name: name.into() })),
        (None, None) => Ok(Source::File(Path::new(given))),
    }
}

/// The saved data if there is any: a tool creates none.
pub(crate) fn saved_data(console: &Console) -> Result<Option<&App>> {
    let exists = console.data_dir().is_ok_and(|folder| folder.join(DATABASE_FILE).exists());
    exists.then(|| console.app()).transpose()
}

/// For a tool. A file is read as it is and not stored; any other list has the house words.
pub fn open(given: Option<&str>, console: &Console) -> Result<Lexicon> {
    match source(given, console)? {
        Source::File(path) => read_file(path),
        Source::Saved(id) => match (saved_data(console)?, &id) {
            (None, LexiconId::Builtin(language)) => Ok(Lexicon::builtin(*language)),
            _ => Ok(console.app()?.house_lexicon(&id)?),
        },
    }
}

pub(crate) fn read_file(path: &Path) -> Result<Lexicon> {
    let read = read_word_list(input::bytes(Some(path), MOST_LIST_BYTES)?, || ());
    let (lexicon, report) = read.map_err(|fault| refusal(fault).at(path.display()))?;
    note(&left_out(&report));
    Ok(lexicon)
}

/// For a new game. A file is imported, so that the game can be resumed without it.
pub fn choose(given: Option<&str>, usual: LexiconId, console: &Console) -> Result<LexiconId> {
    if given.is_some() {
        return match source(given, console)? {
            Source::Saved(id) => Ok(id),
            Source::File(path) => {
                let imported = import(path, None, None, None, console)?;
                note(&summary(&imported));
                Ok(imported.dictionary.id)
            }
        };
    }
    let dictionaries = console.run(Dictionaries {})?;
    let choices: Vec<_> = dictionaries.iter().map(|it| (it.id.clone(), label(it))).collect();
    let usual =
        if choices.iter().any(|(id, _)| *id == usual) { usual } else { LexiconId::default() };
    console.choose(None, t("Dictionnaire", "Dictionary"), &choices, usual)
}

pub(crate) fn label(dictionary: &Dictionary) -> &str {
    dictionary.name.as_deref().unwrap_or(language_name(dictionary.language))
}

pub(crate) fn language_name(language: Language) -> &'static str {
    match language {
        Language::Fr => t("français", "French"),
        Language::En => t("anglais", "English"),
    }
}

pub(crate) fn import(
    path: &Path,
    name: Option<String>,
    language: Option<Language>,
    column: Option<u32>,
    console: &Console,
) -> Result<ImportedList> {
    const NAME_CHARACTERS: usize = 40;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = name.unwrap_or_else(|| stem.chars().take(NAME_CHARACTERS).collect());
    let mut content = input::bytes(Some(path), MOST_LIST_BYTES)?;
    let pick = column.map(|number| if number == 0 { Pick::All } else { Pick::Column(number) });
    let table = mallette_text::decode(&content).ok();
    let table = table.map(|text| read_table(&text, pick, &Language::ALL.map(Lexicon::builtin)));
    let mut picked_report = None;
    if let Some((words, report, layout)) = table {
        note(&understanding(&layout));
        if pick.is_some() {
            if words.is_empty() {
                return Err(refusal(WordsFault::NoWords { report }).at(path.display()));
            }
            content = words.words().flat_map(|word| (word + "\n").into_bytes()).collect();
            picked_report = Some(report);
        }
    }
    let (app, content) = (console.app()?, Bytes(content));
    let imported = progress::watch(app, || app.run(ImportWordList { name, content, language }));
    let imported = imported.map_err(|failure| progress::stop(failure).at(path.display()))?;
    Ok(ImportedList { report: picked_report.unwrap_or(imported.report), ..imported })
}

/// How a file was read, where it was more than one word a line.
fn understanding(layout: &Layout) -> String {
    let mut lines = Vec::new();
    if let (Pick::Column(number), [_, _, ..]) = (layout.pick, &layout.columns[..]) {
        let words = layout.first_words.join(" ");
        lines.push(tr!(
            "Colonne {number} (--column en choisit une autre) : {words}",
            "Column {number} (--column picks another): {words}"
        ));
    }
    let aside = layout.set_aside.iter().map(|row| quoted(row));
    lines.extend(aside.map(|row| tr!("Ligne ignorée : {row}", "Line skipped: {row}")));
    if layout.has_suffix_rules {
        lines.push(tr!(
            "Dictionnaire de correcteur : ses règles de suffixes ne sont pas appliquées.",
            "A spelling checker's dictionary: its suffix rules are not applied."
        ));
    }
    lines.join("\n")
}

pub(crate) fn summary(ImportedList { dictionary, report }: &ImportedList) -> String {
    let (name, language) = (quoted(label(dictionary)), language_name(dictionary.language));
    let Report { words, duplicates, .. } = report;
    let head = tr!(
        "Liste {name} ({language}). Mots : {words}. Doublons : {duplicates}.",
        "List {name} ({language}). Words: {words}. Duplicates: {duplicates}."
    );
    format!("{head}\n{}", left_out(report)).trim_end().to_owned()
}

fn left_out(report: &Report) -> String {
    let title = report.title.as_deref().map(quoted);
    let title = title.map(|title| tr!("Titre ignoré : {title}", "Title skipped: {title}"));
    let skipped = report.skipped.iter().map(|skipped| {
        let (cause, count) = (flaw(skipped.flaw), skipped.count);
        let examples: Vec<_> = skipped.examples.iter().map(|example| quoted(example)).collect();
        let examples = examples.join(", ");
        tr!(
            "Entrées ignorées ({cause}) : {count}, dont {examples}",
            "Entries skipped ({cause}): {count}, such as {examples}"
        )
    });
    title.into_iter().chain(skipped).collect::<Vec<_>>().join("\n")
}

fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Hyphen => t("trait d’union", "hyphen"),
        Flaw::Digit => t("chiffre", "digit"),
        Flaw::Space => t("espace", "space"),
        Flaw::Symbol => t("signe autre qu’une lettre", "a sign that is not a letter"),
        Flaw::Length => t("il faut de 2 à 25 lettres", "2 to 25 letters are needed"),
    }
}

pub(crate) fn refusal(fault: WordsFault) -> Stop {
    Failure::from(fault).into()
}

pub(crate) fn word_fault(fault: &WordsFault) -> String {
    match fault {
        WordsFault::NotAWord { flaw: cause } => {
            tr!("Ce n’est pas un mot ({}).", "This is not a word ({}).", flaw(*cause))
        }
        WordsFault::BadCharacter { character } => {
            let character = quoted(&character.to_string());
            tr!("{character} n’est pas une lettre.", "{character} is not a letter.")
        }
        WordsFault::TooManyLetters { most } => {
            tr!("{most} lettres au plus.", "At most {most} letters.")
        }
        WordsFault::UnreadableList { cause } => t(cause.in_french(), cause.to_string()),
        WordsFault::NoWords { report } if report.skipped.is_empty() => {
            tr!("le fichier est vide", "the file is empty")
        }
        WordsFault::NoWords { report } => tr!(
            "aucun mot ; il en faut un par ligne, en première colonne\n{}",
            "no word; there must be one a line, in the first column\n{}",
            left_out(report)
        ),
        WordsFault::ListTooLarge => {
            tr!("la liste est trop grande pour être compilée", "the list is too large to compile")
        }
        WordsFault::NoSuchList { name } => {
            tr!("Il n’y a pas de liste {}.", "There is no list {}.", quoted(name))
        }
        WordsFault::DamagedList { name } => tr!(
            "La liste {} est abîmée : supprimez-la, puis importez-la de nouveau.",
            "The list {} is damaged: delete it, then import it again.",
            quoted(name)
        ),
    }
}
