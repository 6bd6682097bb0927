use mallette_app::Failure;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::host;

/// Runs searches, one at a time. To cancel one, the page ends its worker.
#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher(mallette_app::Searcher);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// What was found, or a failure, as JSON.
    pub fn run(&self, request: &str, work: &str) -> Result<String, String> {
        let absent = |row| Failure::Internal { detail: format!("list {row} was not sent") };
        let list_bytes = |row| host::list_bytes(row).ok_or_else(|| absent(row));
        let progress = |percent| {
            host::advanced(percent);
        };
        self.0
            .run(request, work, list_bytes, progress)
            .map_err(|failure| json!(failure).to_string())
    }
}
