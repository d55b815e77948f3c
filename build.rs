//! Makes a typed accessor of each English message, and prepares the page to be split.

use std::{env, error::Error, fs, path::Path, process::ExitCode};

use messages::compiler::{Locale, SOURCE};

fn main() -> ExitCode {
    // The splitter follows the linker's relocations to see which code each route needs.
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    if is_wasm && cfg!(feature = "split") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=locales/{SOURCE}");
    if let Err(error) = write_accessors() {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn write_accessors() -> Result<(), Box<dyn Error>> {
    let accessors = Locale::read(Path::new("locales"), SOURCE)?.accessors();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("accessors.rs"), accessors)?)
}
