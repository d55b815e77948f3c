//! The JavaScript through which a wasm program reaches the browser.

use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

/// What `wasm-bindgen --target web --no-typescript` would do.
pub fn for_web(program: &Path) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).web(true)?.typescript(false).omit_default_module_path(false);
    Ok(bindgen)
}
