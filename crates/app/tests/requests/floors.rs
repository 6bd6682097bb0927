//! The crate's modules stand on the floors that `lib.rs` lists, with no circle of imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The code of a module and of those in it, without comments and unit tests.
fn code_at(path: &Path) -> String {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        let is_code = |path: &PathBuf| path.extension().is_none_or(|ending| ending == "rs");
        return entries.filter(is_code).map(|path| code_at(&path)).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    let code = text.split("#[cfg(test)]").next().unwrap();
    code.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The names that follow each `crate::`.
fn roots(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => words(group.split('}').next().unwrap()).collect::<Vec<_>>(),
        None => words(rest).take(1).collect(),
    })
}

#[test]
fn no_module_imports_itself_through_others() {
    let lib = code_at(&source().join("lib"));
    let declared = lib.lines().filter(|line| line.contains("mod ") && line.ends_with(';'));
    let modules: Vec<_> = declared.filter_map(|line| words(line).last()).collect();
    let mut home: BTreeMap<_, _> = modules.iter().map(|&module| (module, module)).collect();
    for export in lib.split("\npub use ").skip(1) {
        let mut names = words(export.split(';').next().unwrap());
        let module = names.next().filter(|module| modules.contains(module));
        home.extend(
            module
                .into_iter()
                .flat_map(|module| names.by_ref().map(|name| (name, module)).collect::<Vec<_>>()),
        );
    }
    let imports_of = |module: &str| -> BTreeSet<_> {
        let code = code_at(&source().join(module));
        roots(&code).filter_map(|name| home.get(name).copied()).filter(|m| *m != module).collect()
    };
    let mut left: BTreeMap<_, _> = modules.iter().map(|&name| (name, imports_of(name))).collect();
    assert!(left["router"].contains("app"), "the imports were not read");
    while let Some((&low, _)) =
        left.iter().find(|(_, imports)| imports.iter().all(|other| !left.contains_key(other)))
    {
        left.remove(low);
    }
    assert!(left.is_empty(), "a circle among {left:#?}");
}

#[test]
fn nothing_asks_which_processor_it_runs_on() {
    assert!(!code_at(&source()).contains("target_arch"));
}
