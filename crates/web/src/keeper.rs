//! The app and its database. It prepares searches and commits them, and never runs one.

use std::io::ErrorKind::ResourceBusy;

use mallette_app::{App, Begun, Failure, PendingSearch, StorageCause};
use mallette_store::StoreError;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::browser::Browser;
use crate::pool;

#[wasm_bindgen]
pub struct Keeper {
    app: App,
    searches: Vec<PendingSearch>,
}

fn text_of(failure: Failure) -> String {
    json!(failure).to_string()
}

/// Every text that comes in or goes out is JSON. An `Err` is a failure.
#[wasm_bindgen]
impl Keeper {
    pub async fn open() -> Result<Keeper, String> {
        pool::install().await.map_err(|error| {
            text_of(Failure::from(match error.kind() {
                ResourceBusy => StoreError::new(StorageCause::Busy, error),
                _ => error.into(),
            }))
        })?;
        Ok(Self { app: App::on(Browser::default()).map_err(text_of)?, searches: Vec::new() })
    }

    /// Gives `{"reply": …}`, or `{"search": …}` for a searcher to run.
    pub fn begin(&mut self, request: &str) -> String {
        let begun = match serde_json::from_str(request) {
            Ok(request) => self.app.begin(request),
            Err(error) => {
                Begun::Reply(json!({ "error": Failure::BadRequest { detail: error.to_string() } }))
            }
        };
        match begun {
            Begun::Reply(reply) => json!({ "reply": reply }),
            Begun::Search { pending, work } => {
                let (job, is_background) = (pending.id(), pending.is_background());
                self.searches.push(pending);
                json!({ "search": { "job": job, "work": work, "isBackground": is_background } })
            }
        }
        .to_string()
    }

    pub fn report(&self, job: u32, percent: u8) {
        if let Some(search) = self.searches.iter().find(|search| search.id().0 == job) {
            search.report(percent);
        }
    }

    /// Ends a search with what it found or else with a failure, and replies to its request.
    pub fn finish(&mut self, job: u32, found: Option<String>, failure: Option<String>) -> String {
        let Some(index) = self.searches.iter().position(|search| search.id().0 == job) else {
            return json!({ "error": Failure::Cancelled }).to_string();
        };
        let failure = failure.and_then(|text| serde_json::from_str(&text).ok());
        let found = found.as_deref().ok_or(failure.unwrap_or(Failure::Cancelled));
        self.app.finish(self.searches.swap_remove(index), found).to_string()
    }

    /// The jobs whose searchers are to be ended.
    pub fn cancelled(&self) -> Vec<u32> {
        let cancelled = self.searches.iter().filter(|search| search.is_cancelled());
        cancelled.map(|search| search.id().0).collect()
    }

    #[wasm_bindgen(js_name = listBytes)]
    pub fn list_bytes(&self, row: u32) -> Result<Vec<u8>, String> {
        self.app.list_bytes(row).map_err(text_of)
    }

    pub fn suspend(&self) {
        self.app.suspend();
    }
}
