use std::fs;
use std::path::Path;

/// With `MALLETTE_WRITE_BINDINGS` set, as `make bindings` does, it writes them first.
#[test]
fn the_typescript_types_match_the_rust_ones() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src/generated");
    for (name, text) in mallette_app::bindings::files() {
        if std::env::var_os("MALLETTE_WRITE_BINDINGS").is_some() {
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join(&name), &text).unwrap();
        }
        let committed = fs::read_to_string(folder.join(&name)).unwrap_or_default();
        assert!(committed.replace("\r\n", "\n") == text, "{name} is stale: run `make bindings`");
    }
}
