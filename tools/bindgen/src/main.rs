//! `mallette-bindgen MODULE FOLDER` writes `cores.js` and `cores_bg.wasm`.
//!
//! The generator must have exactly the version of the `wasm-bindgen` in the module. Built from the
//! same lock file, it always has, and nothing needs installing.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: mallette-bindgen MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("cores").web(true)?.omit_default_module_path(true);
    Ok(bindgen.demangle(false).remove_name_section(true).generate(folder)?)
}
