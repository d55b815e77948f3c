//! The JavaScript through which a wasm program reaches the browser.

use std::{fs, path::Path};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::files::read_text;

/// What `wasm-bindgen --target web --no-typescript` would do.
pub fn for_web(program: &Path) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).web(true)?.typescript(false).omit_default_module_path(false);
    Ok(bindgen)
}

/// Writes the bindings, with a number in place of each import's name. Those names end in a hash, which
/// does not compress, and is in both the program and its `script`.
pub fn write_short(bindgen: &mut Bindgen, folder: &Path, script: &Path) -> Result<()> {
    let mut output = bindgen.generate_output()?;
    let imports = output.wasm_mut().imports.iter_mut();
    let mut renamed = Vec::new();
    for (number, import) in imports.filter(|import| import.name.starts_with("__wbg_")).enumerate() {
        let short = format!("_{number}");
        renamed.push((std::mem::replace(&mut import.name, short.clone()), short));
    }
    output.emit(folder)?;
    let shorten = |text: String, (long, short): (String, String)| text.replace(&long, &short);
    Ok(fs::write(script, renamed.into_iter().fold(read_text(script)?, shorten))?)
}
