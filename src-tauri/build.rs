//! Builds the UI when it is out of date, so that `cargo build` and `cargo install` are enough.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{fs, io};

const UI_SOURCES: [&str; 6] = [
    "../ui/src",
    "../ui/public",
    "../ui/index.html",
    "../ui/vite.config.ts",
    "../names.json",
    "../package-lock.json",
];
const UI_BUILT: &str = "../ui/dist/index.html";

fn main() {
    if let Err(cause) = build_ui() {
        println!("cargo::error=the UI could not be built: {cause}");
        return;
    }
    tauri_build::build();
}

fn build_ui() -> Result<(), String> {
    for path in UI_SOURCES.iter().chain([&UI_BUILT]) {
        println!("cargo::rerun-if-changed={path}");
    }
    if UI_SOURCES.iter().all(|source| last_change(source) <= last_change(UI_BUILT)) {
        return Ok(());
    }
    if last_change("../node_modules/.package-lock.json") < last_change("../package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "build"])
}

/// When a file, or anything in a folder, last changed; `None` if it does not exist.
fn last_change(path: impl AsRef<Path>) -> Option<SystemTime> {
    let own = fs::metadata(&path).and_then(|file| file.modified()).ok();
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    entries.map(|entry| last_change(entry.path())).fold(own, Ord::max)
}

fn npm(arguments: &[&str]) -> Result<(), String> {
    let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .current_dir("..")
        // Cargo reads a build script's standard output as instructions.
        .stdout(Stdio::from(io::stderr()))
        .status()
        .map_err(|error| format!("npm did not start ({error}); install Node.js 22.12 or later"))?;
    if status.success() {
        Ok(())
    } else {
        Err(format!("`npm {}` failed; run it in the repository to see why", arguments.join(" ")))
    }
}
