//! The cores in a browser. One worker holds the [`Keeper`], with the database; others each hold a
//! [`Searcher`]. `ui/src/fronts/web` carries the messages between them.
#![cfg(target_arch = "wasm32")]

mod browser;
mod host;
mod keeper;
mod picked;
mod pool;
mod searcher;

use wasm_bindgen::prelude::wasm_bindgen;

pub use keeper::Keeper;
pub use searcher::Searcher;

#[wasm_bindgen(start)]
fn start() {
    // A panic aborts the module, so the page starts another worker and shows this text.
    std::panic::set_hook(Box::new(|panic| {
        host::panicked(panic.payload_as_str().unwrap_or("panic"))
    }));
    mallette_lexicon::supply_files(|name| host::read_data(name).leak());
    mallette_chess::engine::supply_network(|| host::read_data("chess/network.bin"));
    mallette_chess::puzzles::supply(|| {
        String::from_utf8_lossy(&host::read_data("chess/puzzles.bin")).into_owned()
    });
}
