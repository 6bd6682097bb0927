//! What the worker's script does for the module: `ui/src/fronts/web/worker/host.ts`.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = malletteHost)]
extern "C" {
    /// If it is false, the page fetches that file and sends the request again.
    #[wasm_bindgen(js_name = hasData)]
    pub fn has_data(name: &str) -> bool;

    /// Ends the worker if the file is not there. The page then fetches it and starts another.
    #[wasm_bindgen(js_name = readData)]
    pub fn read_data(name: &str) -> Vec<u8>;

    /// In bytes, whether or not the file is on the device.
    #[wasm_bindgen(js_name = dataSize)]
    pub fn data_size(name: &str) -> u32;

    #[wasm_bindgen(js_name = pickedSize)]
    pub fn picked_size(address: &str) -> Option<f64>;

    #[wasm_bindgen(js_name = readPicked, catch)]
    pub fn read_picked(address: &str, from: f64, length: usize) -> Result<Vec<u8>, JsValue>;

    /// Starts a file afresh. False if the page gave no such address.
    #[wasm_bindgen(js_name = startFile)]
    pub fn start_file(address: &str) -> bool;

    #[wasm_bindgen(js_name = appendToFile)]
    pub fn append_to_file(bytes: &[u8]);

    #[wasm_bindgen(js_name = finishFile)]
    pub fn finish_file(address: &str);

    /// The compiled words of an imported list. If there are none, the page fetches them from the
    /// keeper and sends the search again.
    #[wasm_bindgen(js_name = listBytes)]
    pub fn list_bytes(row: u32) -> Option<Vec<u8>>;

    /// False if the page has cancelled the job.
    pub fn advanced(percent: u8) -> bool;

    pub fn panicked(message: &str);
}
